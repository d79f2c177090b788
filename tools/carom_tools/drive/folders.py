"""Reads folders on the PC into files by drive path, and writes such files out again."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from carom_tools.errors import InputError

# Python and Windows make these, and Windows lets no one read the last two.
_NEVER_FOR_A_BOARD = ("__pycache__", "py.typed", "System Volume Information", "$RECYCLE.BIN")


def list_tree(root: Path) -> dict[str, Path]:
    """The files under `root` by POSIX path, without dot files, caches and virtual environments."""
    return {path.relative_to(root).as_posix(): path for path in _walk(root, ())}


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot read: {error.strerror}") from error


def write_folder(files: Mapping[str, bytes], path: Path) -> None:
    """Write `files` into a scratch folder, over whatever is there."""
    for name, data in files.items():
        target = path / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)


def _walk(folder: Path, outer: tuple[str, ...]) -> Iterator[Path]:
    """`outer` holds the folders that lead here, so that a link back to one is not followed."""
    real = os.path.realpath(folder)
    if real in outer:
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _NEVER_FOR_A_BOARD:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not (path / "pyvenv.cfg").exists():
            yield from _walk(path, (*outer, real))
