"""Who may write to the drive. A PC holds it over USB from the moment that boot.py has ended."""

from types import SimpleNamespace

from carom_sim.hardware.parts import current_hardware

from ._arguments import of_type
from ._pins import Native
from ._port import choose_usb
from .sdcardio import SDCard

__all__ = [
    "VfsFat", "disable_usb_drive", "enable_usb_drive", "getmount", "mount", "remount", "umount",
]  # fmt: skip

_hardware = current_hardware.get()
_drive = _hardware.drive


class VfsFat(Native):
    def __init__(self, block_device: SDCard, /) -> None:
        if not isinstance(block_device, SDCard):
            raise NotImplementedError("the simulator models storage.VfsFat only on sdcardio.SDCard")


def mount(filesystem: VfsFat, mount_path: str, *, readonly: bool = False) -> None:
    """The card's files are already in the drive's `sd` folder, so this only allows writing."""
    of_type(filesystem, VfsFat, "filesystem")
    if _drive.absolute(mount_path) != "/sd":
        raise NotImplementedError("the simulator mounts a card only at /sd")
    _drive.card_is_writable = not readonly


def umount(mount: str | VfsFat, /) -> None:
    _drive.card_is_writable = False


def getmount(mount_path: str) -> SimpleNamespace:
    _check_mounted(mount_path)
    return SimpleNamespace(label="CIRCUITPY", readonly=_drive.is_read_only)


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    _check_mounted(mount_path)
    if not _hardware.startup.is_booting and _drive.is_read_only:
        raise RuntimeError("Cannot remount path when visible via USB.")
    _drive.is_read_only = readonly and not disable_concurrent_write_protection


def disable_usb_drive() -> None:
    _share_with_pc(shared=False)


def enable_usb_drive() -> None:
    _share_with_pc(shared=True)


def _share_with_pc(*, shared: bool) -> None:
    choose_usb("storage", shared)
    _drive.is_read_only = shared


def _check_mounted(path: str) -> None:
    if path != "/":
        raise OSError(22, "Invalid argument")
