"""A folder on the PC, as device code sees it: the root of its file system."""

import errno
import io
import os
import posixpath
import tomllib
from pathlib import Path
from typing import IO, Any

from carom_sim.hardware.os_errors import os_error

# No board's drive is larger, so a program that writes without end cannot fill the PC's disk.
_MOST_WRITTEN_BYTES = 16 * 1024 * 1024


class Drive:
    """It keeps its own current folder, so that `os.chdir` on a device leaves the PC's alone."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self.current_folder = "/"
        self.is_read_only = True  # As `storage.remount` has left it.
        self.ignores_read_only = False  # boot.py may always write.
        self.card_is_writable = False  # The folder /sd stands for an SD card.
        self._grown_bytes = 0

    def top_files(self) -> list[str]:
        return [entry.name for entry in self._root.iterdir() if entry.is_file()]

    def file_sizes(self) -> list[int]:
        return [entry.stat().st_size for entry in self._root.rglob("*") if entry.is_file()]

    def absolute(self, path: str | bytes) -> str:
        text = path.decode() if isinstance(path, bytes) else path
        return posixpath.normpath(posixpath.join(self.current_folder, text).replace("\\", "/"))

    def host_path(self, path: str) -> Path:
        """The file on the PC, which is always inside the folder. As on FAT, case is ignored."""
        return _in_any_case(self._root, self.absolute(path).replace(":", "_").split("/"))

    def stored_name(self, host_path: Path) -> str:
        """The POSIX path from the top of the drive, for a result of `host_path`."""
        return host_path.relative_to(self._root).as_posix()

    def existing(self, path: str) -> Path:
        """Like `host_path`, with an error that names the path as the device code gave it."""
        found = self.host_path(path)
        if not found.exists():
            raise os_error(errno.ENOENT, path)
        return found

    def changeable(self, path: str) -> Path:
        """Like `host_path`, for a file or folder that is about to be made, changed or removed."""
        is_on_card = self.card_is_writable and self.absolute(path).startswith("/sd/")
        if self.is_read_only and not (self.ignores_read_only or is_on_card):
            raise os_error(errno.EROFS)
        found = self.host_path(path)
        if found == self._root or not found.parent.is_dir():
            raise os_error(errno.ENOENT, path)
        return found

    def grow(self, size: int) -> None:
        """Account for the drive holding this many more bytes, or fewer if it is negative."""
        if self._grown_bytes + size > _MOST_WRITTEN_BYTES:
            raise os_error(errno.ENOSPC)
        self._grown_bytes += size

    def open(
        self, file: str, mode: str = "r", buffering: int = -1, encoding: str | None = None
    ) -> IO[Any]:
        """The board's `open`. Text is always UTF-8 and keeps its line ends."""
        writes = bool(set(mode) & set("wax+"))
        found = self.changeable(file) if writes else self.host_path(file)
        if found.is_dir() or ("r" in mode and not found.exists()):
            raise os_error(errno.ENOENT, file)
        if "x" in mode and found.exists():
            raise os_error(errno.EEXIST, file)
        binary = _WritableFile(self, found, mode) if writes else found.open("rb")
        if "b" in mode:
            return binary
        return io.TextIOWrapper(binary, "utf-8", newline="\n", write_through=True)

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


def _in_any_case(folder: Path, names: list[str]) -> Path:
    """The PC may hold a program's `Lib` beside the `lib` that Carom adds. Both are searched."""
    exact = folder.joinpath(*names)
    if exact.exists() or not folder.is_dir():
        return exact
    name, *rest = filter(None, names)
    alike = sorted(entry for entry in folder.iterdir() if entry.name.lower() == name.lower())
    found = [_in_any_case(entry, rest) for entry in alike] or [exact]
    return next(filter(Path.exists, found), found[0])


class _WritableFile(io.FileIO):
    def __init__(self, drive: Drive, path: Path, mode: str) -> None:
        self._drive = drive
        if "w" in mode and path.exists():
            drive.grow(-path.stat().st_size)
        super().__init__(path, mode.replace("t", ""))

    def write(self, data: Any, /) -> int:  # noqa: ANN401 (whatever device code passes)
        data = data.encode() if isinstance(data, str) else data  # A board takes text here too.
        end = self.tell() + memoryview(data).nbytes
        self._drive.grow(max(0, end - os.fstat(self.fileno()).st_size))
        return super().write(data)
