"""The files that a PC leaves on a drive unasked."""

import os
from pathlib import Path

from carom_tools.drive.folder import WINDOWS_LITTER

_FOLDER_SETTINGS = {".ds_store", ".directory", *WINDOWS_LITTER}


def is_litter(name: str) -> bool:
    """For the last part of a file's path. A folder that holds only such files counts as empty."""
    return name.startswith("._") or name.lower() in _FOLDER_SETTINGS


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
