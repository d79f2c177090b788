"""Finds a board's drive, and says what it is."""

import os
from pathlib import Path

import psutil

from carom_handheld.profiles import OWN_BOARD_FILE
from carom_tools.drive.flashing.firmware import read_firmware
from carom_tools.drive.folder import BACKUP_FOLDER, BOOT_FILE, WINDOWS_LITTER
from carom_tools.errors import InputError

_BOOTLOADER_FILE = "INFO_UF2.TXT"
# FAT, as Linux, macOS and Windows name it. Looking into a network mount could hang.
_FAT = {"vfat", "msdos", "lifs", "fat", "fat12", "fat16", "fat32", "fuseblk", "fuse.fusefat"}


def find_drive() -> Path:
    """The drive of the one board that is plugged in, whatever it is called."""
    mounts = sorted(
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if partition.fstype.lower() in _FAT or "CIRCUITPY" in partition.mountpoint
    )
    # os.path, unlike pathlib, says False for a mount that we may not enter.
    boards = _distinct([mount for mount in mounts if os.path.isfile(mount / BOOT_FILE)])
    if len(boards) > 1:
        choices = "".join(f'\n  --drive "{drive}"  ({read_firmware(drive)})' for drive in boards)
        raise InputError(f"several boards are plugged in; choose one:{choices}")
    drives = boards or [mount for mount in mounts if os.path.isfile(mount / _BOOTLOADER_FILE)]
    if drives:
        return drives[0]
    raise InputError(
        "found no CIRCUITPY drive; plug the board in with a data cable, switch it on and see "
        "that its drive is mounted, or name the drive with --drive"
    )


def describe_drive(drive: Path) -> str:
    """Say what `drive` is. Raises InputError unless it is a board or a folder that we may use."""
    if not drive.is_dir():
        raise InputError(
            f"{drive}: there is no such drive or folder; plug the board in, "
            "or use --output to make a folder"
        )
    if _has(drive, BOOT_FILE):
        wiring = f", wired as in its {OWN_BOARD_FILE}" if _has(drive, OWN_BOARD_FILE) else ""
        return f"{read_firmware(drive)}{wiring}"
    if _has(drive, _BOOTLOADER_FILE):
        raise InputError(
            f"{drive}: the board is in its bootloader; reset it, "
            "or install CircuitPython from circuitpython.org first"
        )
    names = {name.lower() for name in os.listdir(drive) if not name.startswith(".")}
    if names - WINDOWS_LITTER - {OWN_BOARD_FILE} and BACKUP_FOLDER not in names:
        raise InputError(
            f"{drive}: not a board, as it has no {BOOT_FILE}; name a CIRCUITPY drive "
            "(reset the board if the file was deleted) or an empty folder"
        )
    return "a plain folder"


def _distinct(drives: list[Path]) -> list[Path]:
    """One drive may be mounted in two places."""
    found: list[Path] = []
    for drive in drives:
        if not any(map(drive.samefile, found)):
            found.append(drive)
    return found


def _has(drive: Path, name: str) -> bool:
    return (drive / name).is_file()
