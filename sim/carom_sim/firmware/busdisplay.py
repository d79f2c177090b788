"""A display that the code sets up itself."""

from collections.abc import Iterator

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of
from ._display import Display
from ._mending import seal
from ._pins import Peripheral, Pin, display_parts, free_pin
from .fourwire import FourWire

__all__ = ["BusDisplay"]

_hardware = current_hardware.get()

_DELAY_FOLLOWS = 0x80
# These suit the picture to one panel's memory, which is not modelled: it is always upright.
_PANEL_OPTIONS = frozenset((
    "SH1107_addressing", "backlight_on_high", "backlight_pwm_frequency", "brightness",
    "brightness_command", "bytes_per_cell", "color_depth", "colstart", "data_as_commands",
    "grayscale", "native_frames_per_second", "pixels_in_byte_share_row", "reverse_bytes_in_word",
    "reverse_pixels_in_byte", "rowstart", "set_column_command", "set_row_command",
    "single_byte_bounds", "write_ram_command",
))  # fmt: skip


class BusDisplay(Display):
    """The screen stays dark unless the bus is on its pins, and the sequence wakes and shows it."""

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: object,
        *,
        width: int,
        height: int,
        rotation: int = 0,
        backlight_pin: Pin | None = None,
        auto_refresh: bool = True,
        **options: object,
    ) -> None:
        if unknown := options.keys() - _PANEL_OPTIONS:
            raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
        if not isinstance(display_bus, FourWire):
            raise ValueError("Unsupported display bus type")
        if rotation % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        board = _hardware.board
        if (width, height) != (board.width, board.height):
            raise ValueError(
                f"the simulated screen is {board.width}x{board.height}, not {width}x{height}"
            )
        for command, data in _commands(buffer_of(init_sequence).tobytes()):
            display_bus._set_up_panel(command, data)
        if backlight_pin is not None:
            backlight = Peripheral()
            backlight._hold(free_pin(backlight_pin, "backlight_pin"))
            display_parts.append(backlight)
        self._attach(display_bus, auto_refresh)

    @classmethod
    def _built_in(cls) -> "BusDisplay":
        display = cls.__new__(cls)
        display._attach(FourWire._built_in(), _hardware.board.panel.auto_refresh)
        return display

    def _attach(self, bus: FourWire, auto_refresh: bool) -> None:
        super().__init__(_hardware, bus)
        self.auto_refresh = auto_refresh


seal(BusDisplay)


def _commands(sequence: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + 1 < len(sequence):
        command, size = sequence[at : at + 2]
        end = at + 2 + (size & ~_DELAY_FOLLOWS)
        yield command, sequence[at + 2 : end]
        at = end + bool(size & _DELAY_FOLLOWS)
