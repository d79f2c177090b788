"""A user's folder with a code.py: which of its files go on a drive, and in what form."""

import re
from dataclasses import replace
from pathlib import Path

from carom_tools.drive.converting import convert
from carom_tools.drive.folders import list_tree, read_file
from carom_tools.drive.imports import possible_imports
from carom_tools.drive.libraries import KIT, PACKAGES, library_of
from carom_tools.errors import InputError
from carom_tools.levels.maps import Reading
from carom_tools.playing.captures import CAPTURE_NAME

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
            everything = list_tree(folder)
        except OSError as error:
            raise InputError(f"{error.filename}: cannot read: {error.strerror}") from error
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


def _stays_on_pc(name: str) -> bool:
    return bool(_PYTESTS_FILE.fullmatch(name) or CAPTURE_NAME.fullmatch(name.rpartition("/")[2]))
