"""Reads which board a drive belongs to, and checks that it can run what we would write."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from carom_handheld.profiles import OWN_BOARD_FILE, PROFILES
from carom_tools.drive.flashing.steps import Step
from carom_tools.drive.libraries import ENGINE, HANDHELD, PACKAGES, library_of
from carom_tools.drive.program import BOOT_FILE
from carom_tools.errors import InputError

_OLDEST_FOR_ENGINE = "9.2"
_OLDEST_FOR_KIT = "10.0.3"


class Firmware(NamedTuple):
    """What boot_out.txt says. Either part is empty if it does not say."""

    board: str
    version: str

    def __str__(self) -> str:
        return f"{self.board or 'a board'} with CircuitPython {self.version or 'of some version'}"


def read_firmware(drive: Path) -> Firmware:
    text = (drive / BOOT_FILE).read_text(encoding="utf-8", errors="replace")
    version = re.search(r"CircuitPython (\d{1,4}\.\d{1,4}(?!\d)[\w.+-]*)", text, re.ASCII)
    board = re.search(r"^Board ID: *([!-~]+)", text, re.MULTILINE)
    return Firmware(board[1] if board else "", version[1] if version else "")


def check_firmware(drive: Path, files: Collection[str], steps: Sequence[Step]) -> None:
    """Raise InputError if `drive` is a board that could not run `files` after `steps`."""
    boot_file = drive / BOOT_FILE
    if not boot_file.is_file():
        return
    board, version = read_firmware(drive)
    packages = {library_of(name) for name in files if name.endswith((".py", ".mpy"))}
    needs_kit = bool(packages.intersection(PACKAGES) - {ENGINE})
    oldest = _OLDEST_FOR_KIT if needs_kit else _OLDEST_FOR_ENGINE
    if version and _numbers(version) < _numbers(oldest):
        page = f"board/{board}/" if board else "downloads"
        raise InputError(
            f"{boot_file}: CircuitPython {version} is too old; install {oldest} or later. "
            f"Copy your files to your PC, download the .uf2 file from "
            f"https://circuitpython.org/{page}, start the board in its bootloader as that page "
            "describes, and copy the file to the drive that appears"
        )
    if not (version and board):
        raise InputError(
            f"{boot_file}: it names no CircuitPython version and board ID; "
            "reset the board, which writes it again"
        )
    if HANDHELD in packages and board not in PROFILES and not _will_have_board_file(drive, steps):
        known = ", ".join(sorted(PROFILES))
        raise InputError(
            f"{boot_file}: unknown board {board!r}; Carom runs on {known}. For another, "
            f"first put a {OWN_BOARD_FILE} on its drive or beside code.py: see docs/boards.md"
        )


def _numbers(version: str) -> list[int]:
    return [int(number[:9]) for number in re.findall(r"\d+", version.partition("-")[0])[:3]]


def _will_have_board_file(drive: Path, steps: Sequence[Step]) -> bool:
    """One that came with an earlier game leaves with that game."""
    has = (drive / OWN_BOARD_FILE).is_file()
    for step in steps:
        if OWN_BOARD_FILE in (step.name.lower(), step.moved_to.lower()):
            has = step.action in ("write", "return")
    return has
