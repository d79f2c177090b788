"""Works out what a flash must change, and changes it in an order that is safe to cut short."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from carom_tools.errors import InputError
from carom_tools.files import write_whole
from carom_tools.flashing.manifest import BACKUP_FOLDER, MANIFEST_FILE, Manifest, digest

_CODE = "code.py"
# What FAT allots at a time on a board's small drive.
_CLUSTER_BYTES = 1024


class Step(NamedTuple):
    """One change to the drive."""

    action: Literal["keep", "remove", "write"]
    name: str
    kept_as: str = ""

    def __str__(self) -> str:
        return f"{self.action:6} {self.name}" + (f" as {self.kept_as}" if self.kept_as else "")


class Plan:
    """The steps that make `drive` hold `files`. Making a plan writes nothing."""

    def __init__(self, drive: Path, files: Mapping[str, bytes]) -> None:
        self._drive = drive
        self._files = files
        try:
            self._manifest = Manifest.load(drive)
            self.steps = self._find_steps()
            if self.steps:
                self._record_steps()
                self._check_room()
        except OSError as error:
            raise InputError(f"{error.filename}: cannot read: {error.strerror}") from error

    def carry_out(self, report: Callable[[Step], None]) -> None:
        """Take the steps. The manifest goes first, so that it covers any state in between."""
        try:
            (self._drive / BACKUP_FOLDER).mkdir(exist_ok=True)
            write_whole(self._drive / MANIFEST_FILE, self._manifest.to_bytes())
            for step in self.steps:
                report(step)
                self._take(step)
        except (OSError, InputError) as error:
            raise InputError(f"{error}; run the same command again to finish") from error

    def _find_steps(self) -> list[Step]:
        changed = [name for name, data in self._files.items() if self._contents(name) != data]
        # The board restarts as files change, and must not start the new code.py too soon.
        changed.sort(key=lambda name: (name == _CODE, name))
        obstacles = {obstacle for name in changed for obstacle in self._obstacles(name)}
        rivals = {rival for name in self._files for rival in self._rivals(name)}
        stale = self._manifest.written.keys() - self._files.keys()
        shelf = self._free_shelf()
        return [
            *(Step("keep", name, f"{shelf}/{name}") for name in sorted(obstacles | rivals)),
            *(Step("remove", name) for name in sorted(stale) if self._is_ours(name)),
            *(Step("write", name) for name in changed),
        ]

    def _obstacles(self, name: str) -> Iterator[str]:
        """What the owner has where the file `name`, or a folder above it, must go."""
        for folder in _folders_above(name):
            if self._exists(folder) and not (self._drive / folder).is_dir():
                yield folder
        if self._exists(name) and not self._is_ours(name):
            yield name

    def _rivals(self, name: str) -> Iterator[str]:
        """What CircuitPython would run or import in place of `name`."""
        rivals = []
        if name == _CODE:
            rivals = ["code.txt"]
        elif name.startswith("lib/") and name.endswith(".py"):
            # The root is searched before lib, and a folder is preferred to a file.
            module = name.split("/")[1].removesuffix(".py")
            rivals = [module, f"{module}.py", f"{module}.mpy", name.removesuffix(".py")]
        return filter(self._exists, rivals)

    def _free_shelf(self) -> str:
        """A new folder for what this flash keeps, so that nothing kept before is replaced."""
        shelves = (f"{BACKUP_FOLDER}/{number}" for number in count(1))
        return next(shelf for shelf in shelves if not self._exists(shelf))

    def _record_steps(self) -> None:
        manifest = self._manifest
        # A flash that was cut short may have recorded moves that it never made.
        manifest.originals = {
            name: kept
            for name, kept in manifest.originals.items()
            if kept is None or self._exists(kept)
        }
        for action, name, kept_as in self.steps:
            manifest.originals.setdefault(name, kept_as or None)
            if action == "write":
                # Until the write is done, the file may still be our previous one.
                old = [digest(self._contents(name) or b"")] if self._is_ours(name) else []
                manifest.written[name] = [*old, digest(self._files[name])]
                for folder in _folders_above(name):
                    if not ((self._drive / folder).is_dir() or folder in manifest.folders):
                        manifest.folders.append(folder)

    def _check_room(self) -> None:
        if not os.access(self._drive, os.W_OK):
            raise InputError(
                f"{self._drive}: the drive is read-only; if its boot.py calls storage.remount, "
                "start the board in safe mode"
            )
        # A file is written beside the one that it replaces, which is freed only afterwards.
        used = peak = _clusters(len(self._manifest.to_bytes())) + len(self._manifest.folders) + 1
        for action, name, kept_as in self.steps:
            if action == "write":
                used += _clusters(len(self._files[name]))
            used += kept_as.count("/")
            peak = max(peak, used)
            if self._is_ours(name):
                used -= _clusters((self._drive / name).stat().st_size)
        needed, free = peak * _CLUSTER_BYTES, shutil.disk_usage(self._drive).free
        if needed > free:
            raise InputError(
                f"{self._drive}: the drive is too full: {free // 1024} KiB are free and about "
                f"{needed // 1024} are needed; move some files off it"
            )

    def _take(self, step: Step) -> None:
        path = self._drive / step.name
        if step.action == "keep":
            kept = self._drive / step.kept_as
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.rename(kept)
        elif step.action == "remove":
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, self._files[step.name])

    def _exists(self, name: str) -> bool:
        return os.path.lexists(self._drive / name)

    def _contents(self, name: str) -> bytes | None:
        path = self._drive / name
        return path.read_bytes() if path.is_file() else None

    def _is_ours(self, name: str) -> bool:
        contents = self._contents(name)
        return contents is not None and digest(contents) in self._manifest.written.get(name, ())


def _folders_above(name: str) -> list[str]:
    return [str(folder) for folder in reversed(PurePosixPath(name).parents[:-1])]


def _clusters(size: int) -> int:
    return -(-size // _CLUSTER_BYTES)
