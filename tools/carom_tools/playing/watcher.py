"""Notices that a program's files have changed."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from carom_tools.drive.contents import source_paths
from carom_tools.playing.captures import CAPTURE_NAME

_STDOUT, _STDERR = 1, 2


class Watcher:
    """Compares sizes and times, which works on every kind of drive, and a drive has few files."""

    def __init__(self, folder: Path | None, maps: Sequence[Path]) -> None:
        self._folder, self._maps = folder, maps
        # `carom play . > log.txt` would otherwise reload at each line that it prints.
        self._logs = []
        for stream in (_STDOUT, _STDERR):
            with suppress(OSError):
                self._logs.append(os.fstat(stream))
        self._loaded = self._last_seen = self._look()

    def changed(self) -> bool:
        """True once for each change, when two calls agree: an editor saves in several steps."""
        seen, earlier = self._look(), self._last_seen
        self._last_seen = seen
        if seen != earlier or seen == self._loaded:
            return False
        self._loaded = seen
        return True

    def _look(self) -> dict[Path, tuple[int, int, int]]:
        stamps = {}
        with suppress(OSError):  # The reload will say what cannot be read.
            for path in source_paths(self._folder, self._maps):
                with suppress(OSError):
                    status = path.stat()
                    if not self._is_by_product(path, status):
                        stamps[path] = (status.st_mtime_ns, status.st_size, status.st_mode)
        return stamps

    def _is_by_product(self, path: Path, status: os.stat_result) -> bool:
        """Whether it is a capture, our own log or an editor's backup."""
        return (
            CAPTURE_NAME.fullmatch(path.name) is not None
            or path.name.endswith(("~", "#"))
            or any(log.st_ino and os.path.samestat(status, log) for log in self._logs)
        )
