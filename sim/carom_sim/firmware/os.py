"""Looking around the drive, its settings, and the board's entropy."""

import errno
import stat as modes
import tomllib

from carom_sim.hardware import current_hardware

__all__ = ["chdir", "getcwd", "getenv", "listdir", "sep", "stat", "urandom"]

_hardware = current_hardware.get()
_drive = _hardware.drive

sep = "/"


def getcwd() -> str:
    return _drive.current_folder


def chdir(path: str) -> None:
    if not _drive.existing(path).is_dir():
        raise OSError(errno.ENOENT, "No such file/directory", path)
    _drive.current_folder = _drive.absolute(path)


def listdir(path: str = "") -> list[str]:
    return sorted(entry.name for entry in _drive.existing(path).iterdir())


def stat(path: str) -> tuple[int, ...]:
    """The mode and the size. Times are zero, so that a run does not depend on them."""
    found = _drive.existing(path)
    mode, size = (modes.S_IFDIR, 0) if found.is_dir() else (modes.S_IFREG, found.stat().st_size)
    return (mode, 0, 0, 0, 0, 0, size, 0, 0, 0)


def getenv(key: str, default: str | None = None) -> str | None:
    settings = _drive.host_path("/settings.toml")
    value = tomllib.loads(settings.read_text("utf-8-sig")).get(key) if settings.exists() else None
    if value is None:
        return default
    return str(value).lower() if isinstance(value, bool) else str(value)


def urandom(size: int) -> bytes:
    return _hardware.entropy.randbytes(size)
