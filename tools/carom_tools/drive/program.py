"""A user's folder with a code.py: which of its files go on a drive, and in what form."""

import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from carom_tools.drive.converting import convert
from carom_tools.drive.flashing.manifest import BACKUP_FOLDER
from carom_tools.drive.folders import list_tree, read_file
from carom_tools.drive.imports import possible_imports
from carom_tools.drive.libraries import KIT, PACKAGES, library_of, needed_files
from carom_tools.errors import InputError
from carom_tools.levels.maps import Reading
from carom_tools.playing.captures import CAPTURE_NAME

BOOT_FILE = "boot_out.txt"

_PYTESTS_FILE = re.compile(
    r"(.*/)?(test_[^/]*|conftest)\.py|(tests|htmlcov)/.*|pytest\.ini|pyproject\.toml|coverage\.xml"
)


class Program:
    """The folder as it is now. A kit game is a program that imports `carom_kit`."""

    def __init__(self, folder: Path) -> None:
        try:
            if not folder.is_dir():
                raise InputError(f"{folder}: there is no such folder")
            if not (folder / "code.py").is_file():
                raise InputError(f"{folder}: this folder has no code.py")
            tree = list_tree(folder)
        except OSError as error:
            raise InputError(f"{error.filename}: cannot read: {error.strerror}") from error
        if "lib" in tree:
            raise InputError(f"{tree['lib']}: a board needs this name for a folder; rename it")
        # A board's drive, or a copy of one, may hold the backup that an earlier flash made.
        everything = {
            name: path for name, path in tree.items() if name.split("/")[0].lower() != BACKUP_FOLDER
        }
        game = {name: path for name, path in everything.items() if not _stays_on_pc(name)}
        code = {
            name: read_file(path)
            for name, path in game.items()
            if name.endswith((".py", ".mpy")) and library_of(name) not in PACKAGES
        }
        self.is_kit_game = bool(possible_imports(code, [KIT]))
        self.paths = game if self.is_kit_game else everything

    def reading(self, given: Reading) -> Reading:
        """How to read maps for this program."""
        return replace(given, own_game=True) if self.is_kit_game else given

    def files(self, reading: Reading) -> dict[str, bytes]:
        """Its files by drive path. None is altered, but a kit game's art and maps are converted."""
        if self.is_kit_game:
            return convert(self.paths, ["art"], ["levels"], self.reading(reading))
        return {name: read_file(path) for name, path in self.paths.items()}

    def missing_libraries(self) -> list[str]:
        """The libraries that it imports and has in neither .py nor .mpy form."""
        names = [name for name in self.paths if name.endswith((".py", ".mpy"))]
        code = {name: read_file(self.paths[name]) for name in names}
        return sorted(set(map(library_of, needed_files(code, skip=set(map(library_of, names))))))


def warn_of_missing_libraries(folder: Path | None) -> None:
    """On a real board's drive, a program could otherwise run on the PC and fail on the board."""
    if folder is None or not os.path.isfile(folder / BOOT_FILE):
        return
    if missing := Program(folder).missing_libraries():
        print(
            f"carom: warning: {folder} is a board's drive that lacks {', '.join(missing)}, which "
            "Carom supplied for this run only. To run the program on the board, copy it to a "
            "folder on your PC and run `carom flash FOLDER`",
            file=sys.stderr,
        )


def _stays_on_pc(name: str) -> bool:
    return bool(_PYTESTS_FILE.fullmatch(name) or CAPTURE_NAME.fullmatch(name.rpartition("/")[2]))
