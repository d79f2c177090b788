"""Finds a game's art and level files among its others, and puts them in the forms a board reads."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from carom_tools.drive.art import art_file
from carom_tools.errors import InputError
from carom_tools.levels.maps import BY_CONTENT, Reading, is_editable_map, packs, read_maps
from carom_tools.levels.maps.source import Source
from carom_tools.levels.packing import pack_levels

_CAROMS_FOLDER = r"(lib/)?carom(_handheld|_draw|_kit|_arcade)?/(.+/)?"
_CAROMS_GAME = r"(lib/)?carom_arcade/games/[^/]+/"
# What is kept with levels but is of no use to a board: notes, pictures, the other files of Tiled,
# solutions and an editor's backups.
_BESIDE_LEVELS = re.compile(
    r"(readme|licen[cs]e|copying|notes|todo|credits)(\.\w+)?|.*[~#]|.*\.(md|rst|pdf|png|gif|jpe?g"
    r"|bmp|svg|ase|aseprite|xcf|psd|tsx|tsj|tx|tj|world|tiled-\w+|input|rec|recording|bak|orig)",
    re.IGNORECASE,
)
_TILESET = re.compile(rb'<tileset\b|"type"\s*:\s*"tileset"')
_TILED_MAP = re.compile(rb'<map\b|"layers"\s*:')


def convert(
    files: Mapping[str, bytes],
    root: Path,
    *,
    is_kit_game: bool = False,
    reading: Reading = BY_CONTENT,
) -> dict[str, bytes]:
    """`files`, which came from under `root`, with art and levels converted.

    Those of Carom's packages always are. Those of art/ and levels/ are if `is_kit_game`.
    """
    games = f"{_CAROMS_GAME}|" if is_kit_game else _CAROMS_GAME  # A kit game's prefix is empty.
    art = re.compile(rf"(({_CAROMS_FOLDER}|{games})art/(.+/)?[^./]+)(\.[^/]*)?\.png", re.I)
    levels = re.compile(rf"(?P<game>{games})levels/(?P<inner>.+)", re.I)
    result: dict[str, bytes] = {}
    # By folder and then by picture.
    drawings: dict[str, dict[bytes, dict[Path, bytes]]] = defaultdict(lambda: defaultdict(dict))
    maps: dict[str, list[str]] = defaultdict(list)
    for name, data in files.items():
        if found := art.fullmatch(name):
            folder, picture = re.split(r"(?i)(?:^|(?<=/))art/", found[1], maxsplit=1)
            drawings[folder][os.fsencode(picture).lower()][root / name] = data
        elif not (found := levels.fullmatch(name)) or _is_program(root / name, data):
            result[name] = data
        elif "/" not in found["inner"] and not _is_plainly_no_map(root / name, data):
            maps[found["game"]].append(name)

    for folder, pictures in drawings.items():
        _check_free(f"{folder}art.pic", result, root, "the pictures in art/")
        result[f"{folder}art.pic"] = art_file(pictures)
    for game, names in maps.items():
        _check_free(f"{game}levels.pack", result, root, "the maps in levels/")
        contents = {root / name: files[name] for name in sorted(names, key=_natural_order)}
        found_levels = read_maps(list(contents), replace(reading, own_game=True), contents)
        result[f"{game}levels.pack"] = pack_levels(found_levels)
    return result


def _is_plainly_no_map(path: Path, data: bytes) -> bool:
    """Any other file is read as a map, so that a broken level is reported and not dropped."""
    if path.suffix.lower() == ".md" and not _BESIDE_LEVELS.fullmatch(path.stem):
        return not is_editable_map(path)
    is_tileset = _TILESET.search(data) and not _TILED_MAP.search(data)
    return bool(is_tileset or _BESIDE_LEVELS.fullmatch(path.name))


def _is_program(path: Path, data: bytes) -> bool:
    return path.suffix in (".py", ".mpy") and not packs.is_pack(Source(path, data))


def _check_free(made: str, files: Mapping[str, bytes], root: Path, source: str) -> None:
    for name in files:
        if f"{name.lower()}/".startswith(f"{made.lower()}/"):
            raise InputError(
                f"{root / name[: len(made)]}: Carom makes a file of this name from {source}; "
                "remove or rename one of the two"
            )


def _natural_order(name: str) -> tuple[list[str | int], str]:
    """Puts 2.txt before 10.txt, and 2.txt before 2b.txt."""
    parts = re.split(r"([0-9]+)", PurePosixPath(name).stem.lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
