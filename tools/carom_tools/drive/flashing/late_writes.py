"""Tells a file of ours that a late write left unfinished from one that its owner has edited.

That takes the whole file to compare with, so a copy of what is flashed is kept on the PC.
"""

import hashlib
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

_KEPT_SECONDS = 90 * 24 * 3600


def digest(data: bytes) -> str:
    """How the manifest knows a file's contents."""
    return hashlib.sha256(data).hexdigest()


def remember(contents: Iterable[bytes]) -> None:
    """Without these copies, a file that is cut short only counts as its owner's."""
    folder = _copies_folder()
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for data in contents:
            (folder / digest(data)).write_bytes(data)
        for copy in folder.iterdir():
            if time.time() - copy.stat().st_mtime > _KEPT_SECONDS:
                copy.unlink()


def is_unfinished(found: bytes, digests: Iterable[str]) -> bool:
    """Whether `found` is only the start of a file that was flashed with one of these digests."""
    return not found or any(_is_cut(found, _recall(name)) for name in digests)


def _is_cut(found: bytes, whole: bytes) -> bool:
    # A file may also get its length and not its data.
    start = found.rstrip(b"\0")
    if len(found) > len(whole) or not whole.startswith(start):
        return False
    try:
        is_text = "\0" not in whole.decode()
    except UnicodeError:
        is_text = False
    # An owner may delete the end of a text. That leaves whole lines, or changes only the last
    # line of a file that has no final line feed.
    rest = whole[len(start) :]
    may_be_edit = start.endswith(b"\n") or rest.startswith((b"\r", b"\n")) or b"\n" not in rest
    return not (start and is_text and may_be_edit)


def _recall(name: str) -> bytes:
    """The file that has this digest, or nothing."""
    with suppress(OSError):
        if name.isalnum() and digest(data := (_copies_folder() / name).read_bytes()) == name:
            return data
    return b""


def _copies_folder() -> Path:
    return platformdirs.user_cache_path("carom", appauthor=False) / "flashed"
