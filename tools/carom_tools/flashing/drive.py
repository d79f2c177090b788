"""Finds a board's drive, and checks that Carom can run from it."""

import os
import re
from pathlib import Path

import psutil

from carom_handheld.profiles import OWN_BOARD_FILE, PROFILES
from carom_tools.errors import InputError
from carom_tools.flashing.manifest import BACKUP_FOLDER

_BOOT_FILE = "boot_out.txt"
_BOOTLOADER_FILE = "INFO_UF2.TXT"
_OLDEST_VERSION = (9, 2)
# FAT, as Linux, macOS and Windows name it. Looking into a network mount could hang.
_FAT = {"vfat", "msdos", "lifs", "fat", "fat32"}
_WINDOWS_LITTER = {"System Volume Information", "desktop.ini"}


def find_drive() -> Path:
    """The drive of the one board that is plugged in, whatever it is called."""
    mounts = sorted(
        {
            Path(partition.mountpoint)
            for partition in psutil.disk_partitions(all=True)
            if partition.fstype.lower() in _FAT or "CIRCUITPY" in partition.mountpoint
        }
    )
    # os.path, unlike pathlib, says False for a mount that we may not enter.
    for sign in (_BOOT_FILE, _BOOTLOADER_FILE):
        drives = [mount for mount in mounts if os.path.isfile(mount / sign)]
        if len(drives) > 1:
            listed = ", ".join(map(str, drives))
            raise InputError(f"several boards are plugged in ({listed}); choose one with --drive")
        if drives:
            return drives[0]
    raise InputError(
        "found no CIRCUITPY drive; plug the board in with a data cable and switch it on, "
        "or name its drive with --drive"
    )


def check_drive(drive: Path) -> str:
    """Say what `drive` is, or raise InputError if the app does not belong on it."""
    try:
        if not drive.is_dir():
            raise InputError(f"{drive}: there is no such drive or folder")
        if (drive / _BOOT_FILE).is_file():
            return _describe_board(drive / _BOOT_FILE)
        if (drive / _BOOTLOADER_FILE).is_file():
            raise InputError(
                f"{drive}: the board is in its bootloader; reset it, "
                "or install CircuitPython from circuitpython.org first"
            )
        names = {name for name in os.listdir(drive) if not name.startswith(".")}
    except OSError as error:
        raise InputError(f"{error.filename}: cannot read: {error.strerror}") from error
    if names - _WINDOWS_LITTER - {OWN_BOARD_FILE} and BACKUP_FOLDER not in names:
        raise InputError(
            f"{drive}: not a board, as it has no {_BOOT_FILE}; "
            "name a CIRCUITPY drive or an empty folder"
        )
    return "a plain folder"


def _describe_board(boot_file: Path) -> str:
    text = boot_file.read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython ((\d{1,4})\.(\d{1,4})[\w.+-]*)", text)
    if version and (int(version[2]), int(version[3])) < _OLDEST_VERSION:
        oldest = ".".join(map(str, _OLDEST_VERSION))
        raise InputError(
            f"{boot_file}: CircuitPython {version[1]} is too old; "
            f"install {oldest} or later from circuitpython.org"
        )
    board = re.search(r"^Board ID: *(\S+)", text, re.MULTILINE)
    if not (version and board):
        raise InputError(
            f"{boot_file}: it names no CircuitPython version and board ID; "
            "reset the board, which writes it again"
        )
    described = f"{board[1]} with CircuitPython {version[1]}"
    if (boot_file.parent / OWN_BOARD_FILE).is_file():
        return f"{described}, wired as in its {OWN_BOARD_FILE}"
    if board[1] not in PROFILES:
        known = ", ".join(sorted(PROFILES))
        raise InputError(
            f"{boot_file}: unknown board {board[1]!r}; Carom runs on {known}. "
            f"For another, first put a {OWN_BOARD_FILE} on its drive: see docs/boards.md"
        )
    return described
