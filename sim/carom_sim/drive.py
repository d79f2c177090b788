"""A folder on the PC, as device code sees it: the root of its file system."""

import errno
import posixpath
from pathlib import Path
from typing import IO, Any


class Drive:
    """Has its own current folder, because the process's is shared with the host."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self.current_folder = "/"

    def absolute(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self.current_folder, path))

    def host_path(self, path: str) -> Path:
        return self._root / self.absolute(path).lstrip("/")

    def existing(self, path: str) -> Path:
        """Like `host_path`, with an error that names the path as the device code gave it."""
        found = self.host_path(path)
        if not found.exists():
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return found

    def open(self, file: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        """The board's `open`: read-only; text is always UTF-8 and keeps its line ends."""
        if set(mode) & set("wax+"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if "b" in mode:
            return self.existing(file).open(mode)
        return self.existing(file).open(mode, encoding="utf-8", newline="\n")
