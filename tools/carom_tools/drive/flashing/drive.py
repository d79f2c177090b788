"""Finds a board's drive, and checks that Carom can run from it."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import psutil

from carom_handheld.profiles import OWN_BOARD_FILE, PROFILES
from carom_tools.drive.flashing.manifest import BACKUP_FOLDER
from carom_tools.errors import InputError

_BOOT_FILE = "boot_out.txt"
_BOOTLOADER_FILE = "INFO_UF2.TXT"
_OLDEST_VERSION = (9, 2)
# FAT, as Linux, macOS and Windows name it. Looking into a network mount could hang.
_FAT = {"vfat", "msdos", "lifs", "fat", "fat12", "fat16", "fat32", "fuseblk", "fuse.fusefat"}
_WINDOWS_LITTER = {"system volume information", "desktop.ini", "$recycle.bin"}


class _Firmware(NamedTuple):
    """What boot_out.txt says. Either part is empty if it does not say."""

    board: str
    version: str

    def __str__(self) -> str:
        return f"{self.board or 'a board'} with CircuitPython {self.version or 'of some version'}"


def find_drive() -> Path:
    """The drive of the one board that is plugged in, whatever it is called."""
    mounts = sorted(
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if partition.fstype.lower() in _FAT or "CIRCUITPY" in partition.mountpoint
    )
    # os.path, unlike pathlib, says False for a mount that we may not enter.
    boards = _distinct([mount for mount in mounts if os.path.isfile(mount / _BOOT_FILE)])
    if len(boards) > 1:
        choices = "".join(f'\n  --drive "{drive}"  ({_read_firmware(drive)})' for drive in boards)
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
    if _has(drive, _BOOT_FILE):
        wiring = f", wired as in its {OWN_BOARD_FILE}" if _has(drive, OWN_BOARD_FILE) else ""
        return f"{_read_firmware(drive)}{wiring}"
    if _has(drive, _BOOTLOADER_FILE):
        raise InputError(
            f"{drive}: the board is in its bootloader; reset it, "
            "or install CircuitPython from circuitpython.org first"
        )
    names = {name.lower() for name in os.listdir(drive) if not name.startswith(".")}
    if names - _WINDOWS_LITTER - {OWN_BOARD_FILE} and BACKUP_FOLDER not in names:
        raise InputError(
            f"{drive}: not a board, as it has no {_BOOT_FILE}; name a CIRCUITPY drive "
            "(reset the board if the file was deleted) or an empty folder"
        )
    return "a plain folder"


def check_firmware(drive: Path, *, needs_profile: bool) -> None:
    """Raise InputError if `drive` is a board that cannot run what we would write."""
    if not _has(drive, _BOOT_FILE):
        return
    boot_file = drive / _BOOT_FILE
    board, version = _read_firmware(drive)
    if version and tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST_VERSION:
        oldest = ".".join(map(str, _OLDEST_VERSION))
        raise InputError(
            f"{boot_file}: CircuitPython {version} is too old; "
            f"install {oldest} or later from circuitpython.org"
        )
    if not (version and board):
        raise InputError(
            f"{boot_file}: it names no CircuitPython version and board ID; "
            "reset the board, which writes it again"
        )
    if needs_profile and board not in PROFILES and not _has(drive, OWN_BOARD_FILE):
        known = ", ".join(sorted(PROFILES))
        raise InputError(
            f"{boot_file}: unknown board {board!r}; Carom runs on {known}. "
            f"For another, first put a {OWN_BOARD_FILE} on its drive: see docs/boards.md"
        )


def _distinct(drives: list[Path]) -> list[Path]:
    """One drive may be mounted in two places."""
    found: list[Path] = []
    for drive in drives:
        if not any(map(drive.samefile, found)):
            found.append(drive)
    return found


def _has(drive: Path, name: str) -> bool:
    return (drive / name).is_file()


def _read_firmware(drive: Path) -> _Firmware:
    text = (drive / _BOOT_FILE).read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython (\d{1,4}\.\d{1,4}(?!\d)[\w.+-]*)", text, re.ASCII)
    board = re.search(r"^Board ID: *([!-~]+)", text, re.MULTILINE)
    return _Firmware(board[1] if board else "", version[1] if version else "")
