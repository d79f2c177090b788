"""Reads map files into levels, telling their formats apart by content.

A reader is a function from a `Source` to its levels. It returns None for a file that is not in
its format, and raises `source.error(...)` for one that is, but is broken.
"""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from carom.level import Level
from carom_tools.errors import InputError
from carom_tools.maps import packs, posts
from carom_tools.maps.source import Source

_MAX_MAP_BYTES = 2 * 1024 * 1024

# The surest signs come first.
_READERS: tuple[Callable[[Source], list[Level] | None], ...] = (
    packs.read_binary,
    packs.read_python,
    posts.read,
)


def read_maps(paths: Iterable[Path]) -> list[Level]:
    """The levels of all `paths`, in order. Warnings go to stderr; one error names each bad file."""
    levels = []
    problems = []
    warnings = []
    for path in paths:
        try:
            source = _load(path)
            levels += _read(source)
            warnings += source.warnings
        except InputError as error:
            problems.append(str(error))
    if len(problems) > 1:
        problems.insert(0, f"{len(problems)} files cannot be read:")
    if problems:
        raise InputError("\n".join(problems))
    for warning in warnings:
        print(f"carom: warning: {warning}", file=sys.stderr)
    return levels


def is_editable_map(path: Path) -> bool:
    """Whether `path` holds a map that someone made, as against a pack or anything else."""
    try:
        if not path.is_file():
            return False
        source = _load(path)
        return not packs.is_pack(source) and bool(_read(source))
    except (InputError, OSError):
        return False


def _load(path: Path) -> Source:
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name the map files in it")
        with path.open("rb") as file:
            source = Source(path, file.read(_MAX_MAP_BYTES + 1))
            limit = _MAX_MAP_BYTES
            if len(source.data) > limit and packs.is_pack(source):
                limit = packs.MAX_FILE_BYTES
                source = Source(path, source.data + file.read(limit + 1 - len(source.data)))
    except OSError as error:
        raise InputError(f"{path}: cannot read: {error.strerror}") from error
    if len(source.data) > limit:
        raise source.error(f"the file is larger than the limit of {limit >> 20} MiB")
    return source


def _read(source: Source) -> list[Level]:
    for reader in _READERS:
        levels = reader(source)
        if levels is not None:
            return levels
    if not source.text.strip():
        raise source.error("the file is empty")
    raise source.error("found neither a level pack nor a drawing with posts (+---+ or o---o)")
