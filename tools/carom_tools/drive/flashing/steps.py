"""The changes that can be made to a drive. Each reaches the disk before the next begins."""

import errno
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from carom_tools.errors import InputError

Action = Literal["write", "remove", "keep", "return", "make folder", "remove folder"]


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

    def __str__(self) -> str:
        if self.action == "return":
            return f"return {self.moved_to} from {self.name}"
        return f"{self.action:6} {self.name}" + (f" as {self.moved_to}" if self.moved_to else "")


def partial_name(name: str) -> str:
    """Where a file is until it is whole. It is fixed, so that the next run can clear it away."""
    folder, slash, file = name.rpartition("/")
    return f"{folder}{slash}.{file}.carom-partial"


def carry_out(drive: Path, steps: Sequence[Step], report: Callable[[str], None]) -> None:
    """Take `steps` in order, with a line of progress before each that is listed."""
    total = sum(step.listed for step in steps)
    done = 0
    for step in steps:
        if step.listed:
            done += 1
            report(f"[{done:{len(str(total))}}/{total}] {step}")
        with _explained(drive, step):
            _take(drive, step)
    # On a damaged drive, one write can spoil an earlier one.
    for step in steps:
        if step.listed and step.action == "write":
            with _explained(drive, step):
                _read_back(drive / step.name, step.data)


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
    path = drive / step.name
    match step.action:
        case "write":
            _write(path, drive / partial_name(step.name), step.data)
        case "remove":
            path.unlink()
        case "make folder":
            path.mkdir()
        case "remove folder":
            path.rmdir()
        case "keep" | "return":
            target = drive / step.moved_to
            if os.path.lexists(target):
                raise FileExistsError(errno.EEXIST, f"{step.moved_to} is in the way")
            path.rename(target)
            _flush_folder(target.parent)
    _flush_folder(path.parent)


def _write(path: Path, partial: Path, data: bytes) -> None:
    # macOS may add 4 KiB of attributes beside each new file, which a small drive cannot spare.
    attributes = path.with_name(f"._{path.name}")
    had_attributes = os.path.lexists(attributes)
    with partial.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _read_back(partial, data)
    partial.replace(path)
    if not had_attributes and os.path.lexists(attributes):
        attributes.unlink()


def _read_back(path: Path, data: bytes) -> None:
    if sys.platform == "linux":
        # Otherwise what is read comes from the PC's memory.
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if path.read_bytes() != data:
        raise OSError(errno.EIO, "it reads back wrong, so the cable or the drive may be faulty")


def _flush_folder(folder: Path) -> None:
    # Windows, and some file systems elsewhere, cannot flush a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
