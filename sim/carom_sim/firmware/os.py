"""Looking around the drive, its settings, and the board's entropy."""

import errno
import stat as modes
from pathlib import Path
from typing import NamedTuple

from carom_sim.hardware.memory import check_room
from carom_sim.hardware.os_errors import os_error
from carom_sim.hardware.parts import current_hardware
from carom_sim.language.standard_library import VERSION

__all__ = [
    "chdir",
    "getcwd",
    "getenv",
    "listdir",
    "mkdir",
    "remove",
    "rename",
    "rmdir",
    "sep",
    "stat",
    "statvfs",
    "sync",
    "uname",
    "unlink",
    "urandom",
    "utime",
]

_hardware = current_hardware.get()
_drive = _hardware.drive

sep = "/"


def getcwd() -> str:
    return _drive.current_folder


def _folder(path: str) -> Path:
    found = _drive.host_path(path)
    if not found.is_dir():
        raise os_error(errno.ENOENT, path)
    return found


def chdir(path: str) -> None:
    _folder(path)
    _drive.current_folder = _drive.absolute(path)


def listdir(path: str = "", /) -> list[str]:
    return sorted(entry.name for entry in _folder(path).iterdir())


def mkdir(path: str, /) -> None:
    folder = _drive.changeable(path)
    if folder.exists():
        raise os_error(errno.EEXIST, path)
    folder.mkdir()


def rmdir(path: str, /) -> None:
    _drive.changeable(path)
    if listdir(path):
        raise os_error(errno.EACCES, path)
    _folder(path).rmdir()


def remove(path: str, /) -> None:
    _drive.changeable(path)
    file = _drive.existing(path)
    if file.is_dir():
        raise os_error(errno.EISDIR, path)
    _drive.grow(-file.stat().st_size)
    file.unlink()


unlink = remove


def rename(old_path: str, new_path: str, /) -> None:
    _drive.changeable(old_path)
    old, new = _drive.existing(old_path), _drive.changeable(new_path)
    if new.exists() and new != old:
        remove(new_path)
    old.rename(new)


def utime(path: str, times: tuple[int, int], /) -> None:
    """The simulator's files have no times."""
    _drive.changeable(path)
    _drive.existing(path)


def sync() -> None:
    """Each write has already reached its file."""


class _Uname(NamedTuple):
    sysname: str
    nodename: str
    release: str
    version: str
    machine: str


def uname() -> _Uname:
    board, release = _hardware.board, ".".join(map(str, VERSION))
    chip = board.chip.name
    return _Uname(chip, chip, release, release, f"{board.firmware_name or board.name} with {chip}")


def stat(path: str) -> tuple[int, ...]:
    """The mode and the size. Times are zero, so that a run does not depend on them."""
    found = _drive.existing(path)
    mode, size = (modes.S_IFDIR, 0) if found.is_dir() else (modes.S_IFREG, found.stat().st_size)
    return (mode, 0, 0, 0, 0, 0, size, 0, 0, 0)


def statvfs(path: str, /) -> tuple[int, ...]:
    """The drive's size and free space, with none taken for folders or for FAT's own tables."""
    blocks = _hardware.board.drive_kib
    free = max(0, blocks - sum(-(-size // 1024) for size in _drive.file_sizes()))
    return (1024, 1024, blocks, free, free, 0, 0, 0, 0, 255)


def getenv(key: str, default: str | None = None) -> str | None:
    value = _drive.setting(key)
    if value is None:
        return default
    return str(value).lower() if isinstance(value, bool) else str(value)


def urandom(size: int) -> bytes:
    check_room(size)
    return _hardware.entropy.randbytes(size)
