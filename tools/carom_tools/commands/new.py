"""`carom new`: a level to edit, as text or as a Tiled map."""

import argparse
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from carom_tools.commands import Subparsers
from carom_tools.errors import InputError

_TILESET_STEM = "carom-tiles"


def add_parser(subparsers: Subparsers) -> None:
    summary = "start a level, as text or as a Tiled map"
    parser = subparsers.add_parser("new", help=summary, description=summary)
    parser.add_argument(
        "output",
        metavar="OUT",
        type=Path,
        help="OUT.tmx and OUT.tmj are Tiled maps; any other name is text. It must not exist yet",
    )
    parser.add_argument("--size", metavar="WxH", default="10x8", help="in tiles (default: 10x8)")
    parser.add_argument("--generate", action="store_true", help="a maze, not an empty room")
    parser.add_argument("--seed", metavar="N", type=int, help="generate the maze of this seed")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    import random

    from carom.rng import MAX_SEED
    from carom_tools.levels.authoring.generating import blank_level, generated_level
    from carom_tools.levels.authoring.text import level_text
    from carom_tools.levels.authoring.tiled_map import as_tmj, as_tmx
    from carom_tools.levels.authoring.tileset import tileset_png
    from carom_tools.levels.describing import is_printable

    output: Path = args.output
    width, height = _size(args.size)
    name = "".join(char if is_printable(char) else "?" for char in output.stem)
    seed = random.randrange(100_000) if args.generate and args.seed is None else args.seed
    if seed is None:
        level, what = blank_level(name, width, height), "an empty room"
    elif 0 <= seed <= MAX_SEED:
        level, what = generated_level(name, width, height, seed), f"the maze of seed {seed}"
    else:
        raise InputError(f"--seed must be from 0 to {MAX_SEED}, not {seed}")
    report = f"{output}: {what}, {width}x{height} tiles"

    if writer := {".tmx": as_tmx, ".tmj": as_tmj}.get(output.suffix.lower()):
        picture = tileset_png()
        image = _tileset_path(output.parent, picture)
        files = {output: writer(level, image.name).encode()}
        if not os.path.lexists(image):
            files[image] = picture
        report += f"; its tileset is {image}"
    else:
        files = {output: level_text(level).encode()}
    _create_all(files)
    print(os.fsencode(report).decode(errors="replace"))
    return 0


def _size(text: str) -> tuple[int, int]:
    from carom.maze import MAX_SIDE

    found = re.fullmatch("([0-9]{1,9})(?:[xX,]([0-9]{1,9}))?", text)
    width, height = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not (width * height > 1 and max(width, height) <= MAX_SIDE):
        limits = f"from 2x1 to {MAX_SIDE}x{MAX_SIDE}"
        raise InputError(f"--size must be a width and a height like 10x8, {limits}, not {text!r}")
    return width, height


def _tileset_path(folder: Path, picture: bytes) -> Path:
    """Maps in one folder share the picture. One that was repainted is left alone."""
    for number in count(1):
        path = folder / f"{_TILESET_STEM}{f'-{number}' * (number > 1)}.png"
        if not os.path.lexists(path):
            break
        with suppress(OSError):
            if path.stat().st_size == len(picture) and path.read_bytes() == picture:
                break
    return path


def _create_all(files: dict[Path, bytes]) -> None:
    """All of `files` or none, and never in place of one that exists."""
    created = []
    try:
        for path, data in files.items():
            with path.open("xb") as file:
                created.append(path)
                file.write(data)
        created.clear()
    except FileExistsError as error:
        raise InputError(f"{path}: it exists already; choose another name") from error
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from error
    finally:
        for unfinished in created:
            with suppress(OSError):
                unfinished.unlink()
