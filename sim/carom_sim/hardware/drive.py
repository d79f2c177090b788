"""A folder on the PC, as device code sees it: the root of its file system."""

import errno
import posixpath
import tomllib
from pathlib import Path
from typing import IO, Any

_MESSAGES = {errno.ENOENT: "No such file/directory", errno.EROFS: "Read-only filesystem"}


def drive_error(number: int, path: str | None = None) -> OSError:
    """A board raises a plain OSError. CPython's `OSError(number, ...)` would make a subclass."""
    error = OSError()
    error.args = error.errno, error.strerror = number, _MESSAGES[number]
    if path is not None:
        error.filename = path
    return error


class Drive:
    """It keeps its own current folder, so that `os.chdir` on a device leaves the PC's alone."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self.current_folder = "/"

    def absolute(self, path: str | bytes) -> str:
        text = path.decode() if isinstance(path, bytes) else path
        return posixpath.normpath(posixpath.join(self.current_folder, text).replace("\\", "/"))

    def host_path(self, path: str) -> Path:
        """The file on the PC, which is always inside the folder. As on FAT, case is ignored."""
        found = self._root
        for name in self.absolute(path).replace(":", "_").split("/"):
            exact = found / name
            if not exact.exists() and found.is_dir():
                alike = (entry for entry in found.iterdir() if entry.name.lower() == name.lower())
                exact = min(alike, default=exact)
            found = exact
        return found

    def stored_name(self, host_path: Path) -> str:
        """The POSIX path from the top of the drive, for a result of `host_path`."""
        return host_path.relative_to(self._root).as_posix()

    def existing(self, path: str) -> Path:
        """Like `host_path`, with an error that names the path as the device code gave it."""
        found = self.host_path(path)
        if not found.exists():
            raise drive_error(errno.ENOENT, path)
        return found

    def open(
        self, file: str, mode: str = "r", buffering: int = -1, encoding: str | None = None
    ) -> IO[Any]:
        """The board's `open`: read-only; text is always UTF-8 and keeps its line ends."""
        found = self.host_path(file)
        if set(mode) & set("wax+"):
            raise drive_error(errno.EROFS)
        if not found.is_file():
            raise drive_error(errno.ENOENT, file)
        if "b" in mode:
            return found.open(mode)
        return found.open(mode, encoding="utf-8", newline="\n")

    def setting(self, key: str) -> object:
        """A value in settings.toml, or None. A board skips the lines that it cannot read."""
        file = self.host_path("/settings.toml")
        for line in file.read_text("utf-8-sig", "replace").splitlines() if file.is_file() else ():
            if line.lstrip().startswith("["):
                break
            if line.partition("=")[0].strip() == key:
                try:
                    return tomllib.loads(line)[key]
                except (tomllib.TOMLDecodeError, KeyError):
                    return None
        return None
