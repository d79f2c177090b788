"""The drive, as it is while a PC holds it over USB."""

from types import SimpleNamespace
from typing import NoReturn

__all__ = ["disable_usb_drive", "enable_usb_drive", "getmount", "remount"]


def getmount(mount_path: str) -> SimpleNamespace:
    _check_mounted(mount_path)
    return SimpleNamespace(label="CIRCUITPY", readonly=True)


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> NoReturn:
    _check_mounted(mount_path)
    raise RuntimeError("Cannot remount path when visible via USB.")


def disable_usb_drive() -> NoReturn:
    raise RuntimeError("Cannot change USB devices now")


enable_usb_drive = disable_usb_drive


def _check_mounted(path: str) -> None:
    if path != "/":
        raise OSError(22, "Invalid argument")
