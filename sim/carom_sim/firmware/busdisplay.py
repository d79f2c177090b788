"""A display that the code sets up itself."""

from collections.abc import Iterator

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of, real
from ._display import Display
from ._mending import seal
from ._pins import Peripheral, Pin, display_parts, free_pin, pin_named
from .fourwire import FourWire

__all__ = ["BusDisplay"]

_hardware = current_hardware.get()

# A board has room for one display, so `board.DISPLAY` becomes whichever was made last.
displays: list["BusDisplay"] = []

_DELAY_FOLLOWS = 0x80
# These suit the picture to one panel's memory, which is not modelled: it is always upright.
_PANEL_OPTIONS = frozenset((
    "SH1107_addressing", "backlight_pwm_frequency",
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
        brightness: float = 1.0,
        backlight_on_high: bool = True,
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
        self._attach(display_bus, auto_refresh, backlight_pin, backlight_on_high)
        self._light(real(brightness, "brightness"))

    @classmethod
    def _built_in(cls) -> "BusDisplay":
        display = cls.__new__(cls)
        panel = _hardware.board.panel
        backlight = pin_named(panel.backlight) if panel.backlight else None
        display._attach(FourWire._built_in(), panel.auto_refresh, backlight, lit_when_high=True)
        return display

    @property
    def brightness(self) -> float:
        return self._light_level

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        if not 0 <= real(brightness, "brightness") <= 1:
            raise ValueError("brightness must be 0-1")
        if self._light_pin is None and self._is_attached:
            raise RuntimeError("Brightness not adjustable")
        self._light(float(brightness))

    def _attach(
        self, bus: FourWire, auto_refresh: bool, backlight: Pin | None, lit_when_high: bool
    ) -> None:
        self._light_pin, self._lit_when_high = backlight, lit_when_high
        self._is_attached = False  # Blinka's constructor sets the brightness, pin or no pin.
        super().__init__(_hardware, bus)
        self._is_attached = True
        self.auto_refresh = auto_refresh
        for earlier in displays:
            earlier.__dict__ = self.__dict__
        displays.append(self)

    def _light(self, level: float) -> None:
        self._light_level = level
        if self._light_pin is not None:
            duty = min(max(level if self._lit_when_high else 1 - level, 0), 1)
            _hardware.circuit.pulse(self._light_pin._id, duty)


seal(BusDisplay)


def _commands(sequence: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + 1 < len(sequence):
        command, size = sequence[at : at + 2]
        end = at + 2 + (size & ~_DELAY_FOLLOWS)
        yield command, sequence[at + 2 : end]
        at = end + bool(size & _DELAY_FOLLOWS)
