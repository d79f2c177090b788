"""What a board says of itself in boot_out.txt, and whether it can run what is to be flashed."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from carom_handheld.profiles import OWN_BOARD_FILE, PROFILES
from carom_tools.drive.flashing.steps import Step
from carom_tools.drive.folder import BOOT_FILE
from carom_tools.drive.packages import ENGINE, HANDHELD, PACKAGES
from carom_tools.errors import InputError

_HEAD_CHARACTERS = 1 << 16  # The rest is what boot.py printed.
_OLDEST_FOR_THE_ENGINE = "9.2"
_OLDEST_FOR_GAMES = "10.0.3"


class Firmware(NamedTuple):
    """Either part is empty if boot_out.txt does not give it."""

    board: str
    version: str

    def __str__(self) -> str:
        return f"{self.board or 'a board'} with CircuitPython {self.version or 'of some version'}"


def read_firmware(drive: Path) -> Firmware:
    with (drive / BOOT_FILE).open(encoding="utf-8", errors="replace") as file:
        text = file.read(_HEAD_CHARACTERS)
    version = re.search(r"CircuitPython (\d{1,4}\.\d{1,4}(?!\d)[\w.+-]{0,40})", text, re.ASCII)
    board = re.search(r"^Board ID: *([!-~]+)", text, re.MULTILINE)
    return Firmware(board[1] if board else "", version[1] if version else "")


def check_firmware(drive: Path, modules: Collection[str], steps: Sequence[Step]) -> None:
    """Raise InputError if, after `steps`, the board cannot run a program that imports `modules`."""
    boot_file = drive / BOOT_FILE
    if not boot_file.is_file():
        return
    board, version = read_firmware(drive)
    is_game = any(package in modules for package in PACKAGES if package != ENGINE)
    oldest = _OLDEST_FOR_GAMES if is_game else _OLDEST_FOR_THE_ENGINE
    if version and _rank(version) < _rank(oldest):
        page = f"board/{board}/" if board else "downloads"
        raise InputError(
            f"{boot_file}: CircuitPython {version} is too old; install {oldest} or "
            f"later. Copy your files off the drive, download the .uf2 file from "
            f"https://circuitpython.org/{page} and copy it to the drive that appears when the "
            "board is started in its bootloader (on many boards, by pressing reset twice)"
        )
    if not (version and board):
        raise InputError(
            f"{boot_file}: it names no CircuitPython version and board ID; "
            "reset the board, which writes it again"
        )
    if HANDHELD in modules and board not in PROFILES and not _will_have_board_file(drive, steps):
        known = ", ".join(sorted(PROFILES))
        raise InputError(
            f"{boot_file}: unknown board {board!r}; Carom runs on {known}. For another, first put "
            f"a {OWN_BOARD_FILE} on its drive, or in your game's folder: see docs/boards.md"
        )


def _rank(version: str) -> tuple[int, ...]:
    """Puts 10.0.3-rc.1 before 10.0.3, and the builds made after a release level with it."""
    numbers = [*map(int, re.findall(r"\d+", version.partition("-")[0])), 0, 0]
    return *numbers[:3], not re.search("-(alpha|beta|rc)", version)


def _will_have_board_file(drive: Path, steps: Sequence[Step]) -> bool:
    """A flash may bring one, or remove the one that came with an earlier game."""
    has_one = (drive / OWN_BOARD_FILE).is_file()
    for step in steps:
        if step.name.lower() == OWN_BOARD_FILE:
            has_one = step.action == "write"
        has_one |= step.moved_to.lower() == OWN_BOARD_FILE
    return has_one
