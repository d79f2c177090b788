"""`carom show`: a map or a pack, in the terminal, as JSON or as a picture."""

import argparse
import json
import os
import sys
from pathlib import Path

from carom.level import Level
from carom_tools.commands import Subparsers, map_options
from carom_tools.errors import InputError


def add_parser(subparsers: Subparsers) -> None:
    summary = "draw a map, or every level of a pack"
    parser = subparsers.add_parser("show", help=summary, description=summary)
    parser.add_argument("map", metavar="MAP", type=Path, help="a map or a pack")
    parser.add_argument(
        "--json",
        action="store_true",
        help="print width, height, walls, start and goals; for several levels, a list of those",
    )
    parser.add_argument("--png", metavar="F", type=Path, help="also save a picture, with markers")
    map_options.add_arguments(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.levels.describing import as_json, as_text
    from carom_tools.levels.maps import read_maps

    levels = read_maps([args.map], map_options.reading(args))
    if args.png is not None:
        _save_picture(levels, args.png, args.map)
    if args.json:
        objects = [as_json(level) for level in levels]
        print(json.dumps(objects if len(objects) > 1 else objects[0]))
    else:
        print("\n\n".join(as_text(level) for level in levels))
    return 0


def _save_picture(levels: list[Level], path: Path, map_path: Path) -> None:
    from carom_tools.files import write_whole
    from carom_tools.levels.maps import is_editable_map
    from carom_tools.levels.picture import MAX_LEVELS, as_png

    if is_editable_map(path) or (os.path.exists(path) and path.samefile(map_path)):
        raise InputError(f"{path}: this is a map, which the picture would overwrite; change --png")
    write_whole(path, as_png(levels[:MAX_LEVELS]))
    if len(levels) > MAX_LEVELS:
        shown = f"shows the first {MAX_LEVELS} levels of {len(levels)}"
        print(f"carom: warning: {path}: {shown}", file=sys.stderr)
