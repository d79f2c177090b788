"""The files that a PC leaves on a drive unasked."""

import os
from pathlib import Path

from carom_tools.drive.folder import WINDOWS_LITTER

_FOLDER_SETTINGS = {".ds_store", ".directory", *WINDOWS_LITTER}
# How a `._` file of macOS begins, unless a late write has left it blank.
_APPLE_DOUBLE = b"\0\5\x16\7"


def is_litter(path: Path) -> bool:
    """A folder that holds only such files counts as empty."""
    if not path.name.startswith("._"):
        return path.name.lower() in _FOLDER_SETTINGS
    with path.open("rb") as file:
        return _APPLE_DOUBLE.startswith(file.read(len(_APPLE_DOUBLE)).rstrip(b"\0"))


def remove_attributes(path: Path) -> None:
    if os.path.isfile(_attributes(path)):
        _attributes(path).unlink()


def move_attributes(path: Path, target: Path) -> None:
    """After `path` has moved to `target`. macOS does this by itself, and other systems do not."""
    if os.path.isfile(_attributes(path)):
        _attributes(path).replace(_attributes(target))


def _attributes(path: Path) -> Path:
    """Where macOS keeps what FAT cannot hold about a file or a folder. It takes 4 KiB."""
    return path.with_name(f"._{path.name}")
