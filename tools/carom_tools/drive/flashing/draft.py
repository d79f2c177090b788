"""A drive as it will be after the steps so far. Changing a draft only notes the step.

As on FAT, names match in any letter case. A path is followed only through the entries of real
folders, never through `..` or a link, so no step can lead off the drive.
"""

import stat
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import Literal

from carom_sim.hardware.startup import startup_file
from carom_tools.drive.flashing.litter import is_litter
from carom_tools.drive.flashing.steps import Action, Step, partial_name
from carom_tools.errors import InputError
from carom_tools.files import MOST_PROGRAM_BYTES

_WINDOWS_JUNCTION = 0xA0000003


@dataclass
class _Entry:
    kind: Literal["file", "folder", "link"]
    # Where it is before any step is taken.
    path: Path
    size: int = 0
    # A folder's entries, once they have been read.
    children: dict[str, "_Entry"] | None = None

    def entries(self) -> dict[str, "_Entry"]:
        if self.children is None:
            paths = self.path.iterdir() if self.kind == "folder" else ()
            self.children = {path.name: _read_entry(path) for path in paths}
        return self.children

    def holds_only_litter(self) -> bool:
        return all(
            entry.kind == "file" and is_litter(entry.path) for entry in self.entries().values()
        )


class Draft:
    def __init__(self, drive: Path) -> None:
        self.drive = drive
        self.steps: list[Step] = []
        self._root = _Entry("folder", drive)

    def exists(self, name: str) -> bool:
        return self._find(name)[1] is not None

    def is_folder(self, name: str) -> bool:
        entry = self._find(name)[1]
        return entry is not None and entry.kind == "folder"

    def spelling(self, name: str) -> str:
        """`name`, with as much of it as exists in the drive's own letter case."""
        return self._find(name)[0]

    def contents(self, name: str) -> bytes | None:
        """What the file held before any step. None if it is absent, or too large to be ours."""
        entry = self._find(name)[1]
        if entry and entry.kind == "file" and entry.size <= MOST_PROGRAM_BYTES:
            return entry.path.read_bytes()
        return None

    def program(self) -> str | None:
        """The file that the board would run."""
        entries = self._root.entries().items()
        return startup_file(name for name, entry in entries if entry.kind == "file")

    def obstacle(self, name: str) -> str | None:
        """What stands where `name` must go, or where a folder above it must."""
        for folder in folders_above(name):
            if self.exists(folder) and not self.is_folder(folder):
                return self.spelling(folder)
        return self.spelling(name) if self.exists(name) else None

    def write(self, name: str, data: bytes, *, listed: bool = True) -> Step:
        self.remove_partial(name)
        self._make_folders_above(name)
        name, old = self._find(name)
        self._put(name, _Entry("file", self.drive / name, len(data)))
        freed = old.size if old else 0
        self.steps.append(Step("write", name, data=data, freed_bytes=freed, listed=listed))
        return self.steps[-1]

    def write_all(self, files: Mapping[str, bytes]) -> None:
        """A new folder is filled under its partial name, which saves a rename for each file."""
        for folder, names in groupby(files, self._first_missing_folder):
            first = len(self.steps)
            for name in list(names):
                self.write(name, files[name])
            # Windows cannot rename a folder while a virus scanner has one of its files open.
            if folder and sys.platform != "win32":
                partial = partial_name(folder)
                for step in self.steps[first:]:
                    step.draft_name = partial + step.name[len(folder) :]
                self.steps.append(Step("rename", partial, moved_to=folder, listed=False))

    def remove(self, name: str, *, listed: bool = True) -> None:
        """Remove a file, or a folder with all that is in it."""
        name, entry = self._find(name)
        assert entry is not None
        while entry.entries():
            self.remove(f"{name}/{min(entry.entries())}", listed=False)
        self._pop(name)
        action: Action = "remove folder" if entry.kind == "folder" else "remove"
        self.steps.append(Step(action, name, freed_bytes=entry.size, listed=listed))

    def remove_partial(self, name: str) -> None:
        """Clear away what a write of `name` left if it was cut short."""
        if self.exists(partial_name(name)):
            self.remove(partial_name(name), listed=False)

    def move(
        self, action: Literal["keep", "return"], name: str, target: str, *, listed: bool = True
    ) -> None:
        self._make_folders_above(target)
        name, entry = self._pop(name)
        target = self.spelling(target)
        self._put(target, entry)
        self.steps.append(Step(action, name, moved_to=target, listed=listed))

    def remove_empty_folders(self, names: Iterable[str]) -> None:
        for name in sorted(set(names), key=lambda name: (-name.count("/"), name)):
            entry = self._find(name)[1]
            if entry and entry.kind == "folder" and entry.holds_only_litter():
                self.remove(name, listed=False)

    def _first_missing_folder(self, name: str) -> str | None:
        missing = (folder for folder in folders_above(name) if not self.exists(folder))
        return next(map(self.spelling, missing), None)

    def _make_folders_above(self, name: str) -> None:
        for folder in map(self.spelling, folders_above(name)):
            if not self.is_folder(folder):
                self._put(folder, _Entry("folder", self.drive / folder, children={}))
                self.steps.append(Step("make folder", folder, listed=False))

    def _find(self, name: str) -> tuple[str, _Entry | None]:
        entry: _Entry | None = self._root
        spelt: list[str] = []
        for part in name.split("/"):
            entries = entry.entries() if entry else {}
            matches = sorted(other for other in entries if other.lower() == part.lower())
            if len(matches) > 1:
                raise InputError(
                    f"{self.drive.joinpath(*spelt)}: {' and '.join(matches)} are the same name "
                    "on a board; rename one"
                )
            spelt.append(matches[0] if matches else part)
            entry = entries.get(spelt[-1])
        return "/".join(spelt), entry

    def _siblings(self, name: str) -> dict[str, _Entry]:
        folder = self._find(name.rpartition("/")[0])[1] if "/" in name else self._root
        assert folder is not None
        return folder.entries()

    def _put(self, name: str, entry: _Entry) -> None:
        self._siblings(name)[name.rpartition("/")[2]] = entry

    def _pop(self, name: str) -> tuple[str, _Entry]:
        """Its `._` file goes with it."""
        name = self.spelling(name)
        siblings, last = self._siblings(name), name.rpartition("/")[2]
        if (attributes := siblings.get(f"._{last}")) and attributes.kind == "file":
            del siblings[f"._{last}"]
        return name, siblings.pop(last)


def folders_above(name: str) -> list[str]:
    """Outermost first."""
    return [str(folder) for folder in reversed(PurePosixPath(name).parents[:-1])]


def is_within(name: str, folder: str) -> bool:
    return name.lower().startswith(f"{folder.lower()}/")


def overlap(one: str, other: str) -> bool:
    """Whether two paths are the same on a board, or one is within the other."""
    return one.lower() == other.lower() or is_within(one, other) or is_within(other, one)


def _read_entry(path: Path) -> _Entry:
    try:
        status = path.lstat()
    except PermissionError:  # Windows guards some folders of its own.
        return _Entry("link", path)
    if stat.S_ISREG(status.st_mode):
        return _Entry("file", path, status.st_size)
    is_junction = getattr(status, "st_reparse_tag", 0) == _WINDOWS_JUNCTION
    return _Entry("folder" if stat.S_ISDIR(status.st_mode) and not is_junction else "link", path)
