"""An SD card. The drive's `sd` folder stands for it, and the slot is empty if that folder is."""

from carom_sim.hardware.parts import current_hardware

from ._arguments import integer, of_type
from ._pins import Peripheral, Pin, free_pin, pin_named
from .busio import SPI

__all__ = ["SDCard"]

_hardware = current_hardware.get()


class SDCard(Peripheral):
    def __init__(self, spi: SPI, cs: Pin, baudrate: int = 8_000_000) -> None:
        of_type(spi, SPI, "spi")._check()
        integer(baudrate, "baudrate")
        if free_pin(cs, "cs") is not pin_named("SD_CS") or not _card_has_files():
            raise OSError("no SD card")
        self._hold(cs)


def _card_has_files() -> bool:
    # A board puts placeholder.txt in the folder of a new drive.
    entries = _hardware.drive.host_path("/sd").glob("[!.]*")
    return any(entry.name != "placeholder.txt" for entry in entries)
