"""`carom show`: a map or a pack, in the terminal or as JSON."""

import argparse
import json
from pathlib import Path

from carom_tools.commands import Subparsers, map_options


def add_parser(subparsers: Subparsers) -> None:
    summary = "print a map, or every level of a pack"
    parser = subparsers.add_parser("show", help=summary, description=summary)
    parser.add_argument("map", metavar="MAP", type=Path, help="a map or a pack")
    parser.add_argument(
        "--json",
        action="store_true",
        help="print width, height, walls, start and goals; for several levels, a list of those",
    )
    map_options.add_arguments(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.describing import as_json, as_text
    from carom_tools.maps import read_maps

    levels = read_maps([args.map], map_options.reading(args))
    if args.json:
        objects = [as_json(level) for level in levels]
        print(json.dumps(objects if len(objects) > 1 else objects[0]))
    else:
        print("\n\n".join(as_text(level) for level in levels))
    return 0
