"""A display's SPI bus and its control pins."""

from carom_sim.hardware.clock import SEND_US
from carom_sim.hardware.parts import current_hardware
from carom_sim.hardware.screen import RESET, SHOW, WAKE

from ._arguments import buffer_of, integer, of_type, within
from ._pins import Peripheral, Pin, display_parts, free_pin, pin_named
from .busio import SPI

__all__ = ["FourWire"]

_hardware = current_hardware.get()
_panel = _hardware.board.panel


class FourWire(Peripheral):
    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin | None = None,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        pins = [None if pin is None else free_pin(pin) for pin in (command, chip_select, reset)]
        of_type(spi_bus, SPI, "spi_bus")._check()
        integer(baudrate, "baudrate")
        within(polarity, 0, 1, "polarity")
        within(phase, 0, 1, "phase")
        if display_parts:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        self._hold(*pins)
        display_parts.append(self)
        wires = (_panel.clock, _panel.data, _panel.command, _panel.chip_select, _panel.reset)
        self._reaches_panel = all(
            wire is None or pin_named(wire) is pin
            for wire, pin in zip(wires, (spi_bus._clock, spi_bus._mosi, *pins), strict=True)
        )
        FourWire.reset(self)

    @classmethod
    def _built_in(cls) -> "FourWire":
        """The bus that the firmware has set up. Its pins are held from power-on."""
        bus = cls.__new__(cls)
        display_parts.append(bus)
        bus._reaches_panel = True
        bus._set_up_panel(WAKE)
        bus._set_up_panel(SHOW)
        return bus

    def reset(self) -> None:
        self._check()
        if _panel.reset is not None:
            self._set_up_panel(RESET)

    def send(self, command: int, data: object, *, toggle_every_byte: bool = False) -> None:
        self._check()
        command = within(command, 0, 255, "command")
        contents = buffer_of(data).tobytes()
        if self._reaches_panel:
            _hardware.screen_bus.send(command, contents)
        _hardware.clock.work(SEND_US)

    def _set_up_panel(self, command: int, data: bytes = b"") -> None:
        if self._reaches_panel:
            _hardware.screen_bus.screen.carry_out(command, data)
