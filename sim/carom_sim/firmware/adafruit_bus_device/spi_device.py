"""One device on an SPI bus."""

from .._arguments import of_type
from .._pins import Native
from ..busio import SPI
from ..digitalio import DigitalInOut

__all__ = ["SPIDevice"]


class SPIDevice(Native):
    def __init__(
        self,
        spi: SPI,
        chip_select: DigitalInOut | None = None,
        *,
        cs_active_value: bool = False,
        baudrate: int = 100_000,
        polarity: int = 0,
        phase: int = 0,
        extra_clocks: int = 0,
    ) -> None:
        self._spi = spi
        self._chip_select = chip_select
        self._active = bool(cs_active_value)
        self._settings = {"baudrate": baudrate, "polarity": polarity, "phase": phase}
        self._select(False)

    def __enter__(self) -> SPI:
        while not self._spi.try_lock():
            pass
        self._spi.configure(**self._settings)
        self._select(True)
        return self._spi

    def __exit__(self, *_: object) -> None:
        self._select(False)
        self._spi.unlock()

    def _select(self, selected: bool) -> None:
        if self._chip_select is not None:
            pin = of_type(self._chip_select, DigitalInOut, "chip_select")
            pin.switch_to_output(selected == self._active)
