"""Who may write to the drive. A PC holds it over USB from the moment that boot.py has ended."""

from types import SimpleNamespace

from carom_sim.hardware.parts import current_hardware

__all__ = ["disable_usb_drive", "enable_usb_drive", "getmount", "remount"]

_hardware = current_hardware.get()
_drive = _hardware.drive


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
    if not _hardware.startup.is_booting:
        raise RuntimeError("Cannot change USB devices now")
    _drive.is_read_only = shared


def _check_mounted(path: str) -> None:
    if path != "/":
        raise OSError(22, "Invalid argument")
