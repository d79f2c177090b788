"""Looking around the drive, its settings, and the board's entropy."""

import errno
import stat as modes
from pathlib import Path
from typing import NamedTuple, NoReturn

from carom_sim.hardware.drive import drive_error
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
        raise drive_error(errno.ENOENT, path)
    return found


def chdir(path: str) -> None:
    _folder(path)
    _drive.current_folder = _drive.absolute(path)


def listdir(path: str = "", /) -> list[str]:
    return sorted(entry.name for entry in _folder(path).iterdir())


def _refuse_to_write() -> NoReturn:
    raise drive_error(errno.EROFS)


def mkdir(path: str, /) -> None:
    _refuse_to_write()


def remove(path: str, /) -> None:
    _refuse_to_write()


def rename(old_path: str, new_path: str, /) -> None:
    _refuse_to_write()


def utime(path: str, times: tuple[int, int], /) -> None:
    _refuse_to_write()


rmdir = unlink = remove


def sync() -> None:
    """Nothing can have been written."""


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


def getenv(key: str, default: str | None = None) -> str | None:
    value = _drive.setting(key)
    if value is None:
        return default
    return str(value).lower() if isinstance(value, bool) else str(value)


def urandom(size: int) -> bytes:
    return _hardware.entropy.randbytes(size)
