"""A display's SPI bus and its control pins."""

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of, integer, of_type, within
from ._pins import Peripheral, Pin, display_parts, free_pin, pin_named
from .busio import SPI

__all__ = ["FourWire"]

_panel = current_hardware.get().board.panel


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

    def reset(self) -> None:
        self._check()

    def send(self, command: int, data: object, *, toggle_every_byte: bool = False) -> None:
        """Checks its arguments, but the simulated screen does not act on commands."""
        self._check()
        within(command, 0, 255, "command")
        buffer_of(data)
