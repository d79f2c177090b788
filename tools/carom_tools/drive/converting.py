"""Turns a game's `art/` and `levels/` folders into the files that a board reads."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from carom_tools.drive.art import picture_file
from carom_tools.drive.folders import read_file
from carom_tools.errors import InputError
from carom_tools.levels.maps import Reading, is_editable_map, read_maps
from carom_tools.levels.maps.packs import is_pack
from carom_tools.levels.maps.source import Source
from carom_tools.levels.packing import pack_levels

_NO_MAP_NAME = re.compile(
    r"(readme|licen[cs]e|copying)(\..*)?|thumbs\.db|desktop\.ini|.*[~#]"
    r"|.*\.(png|gif|bmp|jpe?g|svg|webp|ase|aseprite|xcf|psd|pdf|zip|input|bak|orig|swp|tmp|mpy)"
    r"|.*\.(tsx|tsj|tx|tj|world|tiled-project|tiled-session)",
    re.IGNORECASE,
)
_TILESET = re.compile(rb'\A[^<]*(<\?.*?\?>\s*)?<tileset\b|"type"\s*:\s*"tileset"')
_NOTES_NAME = re.compile(r"(notes?|todo|credits)(\..*)?|.*\.(md|rst)", re.IGNORECASE)


def convert(
    paths: Mapping[str, Path], art: Iterable[str], levels: Iterable[str], reading: Reading
) -> dict[str, bytes]:
    """The contents of `paths`, with the folders named in `art` and `levels` converted."""
    left, made = dict(paths), {}

    def add(name: str, data: bytes, origin: Path) -> None:
        for other, path in paths.items():
            if other.lower() == name.lower():
                raise InputError(f"{path}: Carom makes this file from {origin}; remove one of them")
        made[name] = data

    for folder in art:
        pictures: dict[str, dict[Path, bytes]] = {}
        for name in _children(paths, folder):
            if name.lower().endswith(".png"):
                path = left.pop(name)
                pictures.setdefault(path.name.partition(".")[0], {})[path] = read_file(path)
        for picture, pngs in pictures.items():
            add(f"{folder}/{picture}.pic", picture_file(pngs), next(iter(pngs)))
    for folder in levels:
        names = [name for name in _children(paths, folder) if _is_map(paths[name])]
        if maps := [left.pop(name) for name in sorted(names, key=_natural_order)]:
            add(f"{folder}.pack", pack_levels(read_maps(maps, reading)), maps[0].parent)
        for name in list(left):
            # Tilesets, notes and solutions stay on the PC. A module may be imported, so it goes.
            if name.startswith(f"{folder}/") and not name.endswith((".py", ".mpy")):
                del left[name]
    return {name: read_file(path) for name, path in left.items()} | made


def _children(paths: Iterable[str], folder: str) -> list[str]:
    return [name for name in paths if name.rpartition("/")[0] == folder]


def _is_map(path: Path) -> bool:
    """A file counts as a map unless it plainly is none, so that a broken level is reported."""
    if _NO_MAP_NAME.fullmatch(path.name):
        return False
    if _NOTES_NAME.fullmatch(path.name):
        return is_editable_map(path)
    data = read_file(path)
    if path.suffix == ".py":
        return is_pack(Source(path, data))
    return b'"layers"' in data or not _TILESET.search(data)


def _natural_order(name: str) -> tuple[list[str | int], str]:
    """Numbers compare by value, so 2 comes before 10, and `cave` comes before `cave-2`."""
    parts = re.split("([0-9]+)", name.lower().removesuffix(Path(name).suffix.lower()))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
