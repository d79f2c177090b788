"""The changes that can be made to a drive. Where their order matters, they reach the disk in it."""

import errno
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from carom_tools.drive.flashing.litter import move_attributes, remove_attributes
from carom_tools.drive.flashing.pace import Pace
from carom_tools.drive.folder import BACKUP_FOLDER
from carom_tools.errors import InputError

Action = Literal["write", "remove", "keep", "return", "rename", "make folder", "remove folder"]


@dataclass
class Step:
    """Paths are POSIX paths from the drive's root, spelt as the drive spells them."""

    action: Action
    name: str
    moved_to: str = ""
    data: bytes = b""
    # The size of the file that this removes or replaces.
    freed_bytes: int = 0
    # Whether the owner is told of it. Folders and the manifest are only our means.
    listed: bool = True
    # For what is in a new folder: its path while that folder has its partial name.
    draft_name: str = ""

    def __str__(self) -> str:
        if self.action == "return":
            return f"return {self.moved_to} from {self.name}"
        return f"{self.action:6} {self.name}" + (f" as {self.moved_to}" if self.moved_to else "")


def partial_name(name: str) -> str:
    """Where a file or a new folder is until it is whole. The next run clears it away."""
    folder, slash, file = name.rpartition("/")
    return f"{folder}{slash}.{file}.carom-partial"


def carry_out(drive: Path, steps: Sequence[Step], report: Callable[[str], None]) -> None:
    """Take `steps` in order, with a line of progress before each that is listed."""
    total = sum(step.listed for step in steps)
    done = 0
    pace = Pace([len(step.data) for step in steps])
    unflushed: set[Path] = set()
    for index, step in enumerate(steps):
        if step.listed:
            done += 1
            report(f"[{done:{len(str(total))}}/{total}] {step}{pace.time_left(index)}")
        if _must_keep_its_place(step):
            _flush_folders(unflushed)
        with _explained(drive, step):
            _take(drive, step)
        names = filter(None, (step.moved_to, step.draft_name or step.name))
        unflushed.update((drive / name).parent for name in names)
        if _must_keep_its_place(step):
            _flush_folders(unflushed)
    _flush_folders(unflushed)
    # On a damaged drive, one write can spoil an earlier one.
    for step in {step.name: step for step in steps}.values():
        if step.action == "write":
            with _explained(drive, step):
                _read_back(drive / step.name, step.data)


def _must_keep_its_place(step: Step) -> bool:
    """Moves, the manifest and the program at the top do. Libraries may land in any order."""
    in_backup = step.name.lower().startswith(f"{BACKUP_FOLDER}/")
    return bool(step.moved_to) or in_backup or "/" not in step.name


@contextmanager
def _explained(drive: Path, step: Step) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{drive / step.name}: cannot {step.action}: {error.strerror}; "
            f"{_remedy(error)}, then run the same command again to finish"
        ) from error


def _remedy(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "move some files off the drive"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "see that the drive is not read-only and that no program has the file open"
    return "plug the board in again"


def _take(drive: Path, step: Step) -> None:
    path = drive / (step.draft_name or step.name)
    match step.action:
        case "write" if step.draft_name:
            _create(path, step.data)
        case "write":
            partial = drive / partial_name(step.name)
            _create(partial, step.data)
            partial.replace(path)
        case "remove":
            remove_attributes(path)
            path.unlink(missing_ok=True)  # macOS removes a `._` file along with its file.
        case "make folder":
            path.mkdir()
        case "remove folder":
            remove_attributes(path)
            path.rmdir()
        case "keep" | "return" | "rename":
            target = drive / step.moved_to
            if os.path.lexists(target):
                raise FileExistsError(errno.EEXIST, f"{step.moved_to} is in the way")
            path.rename(target)
            move_attributes(path, target)
    # A small drive cannot spare the room for those that macOS adds to what is new.
    if step.action in ("write", "make folder"):
        remove_attributes(path)


def _create(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _read_back(path, data)


def _read_back(path: Path, data: bytes) -> None:
    if sys.platform == "linux":
        # Otherwise what is read comes from the PC's memory.
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if path.read_bytes() != data:
        raise OSError(errno.EIO, "it reads back wrong, so the cable or the drive may be faulty")


def _flush_folders(folders: set[Path]) -> None:
    """Flush them, innermost first, and empty the set."""
    for folder in sorted(folders, reverse=True):
        # Windows, and some file systems elsewhere, cannot flush a folder. It may also have gone.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
    folders.clear()
