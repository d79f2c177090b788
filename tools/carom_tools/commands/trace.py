"""`carom trace`: the engine alone, from a scene in JSON to its paths in CSV or a picture."""

import argparse
import os
import sys
from pathlib import Path

from carom_tools.commands import Subparsers
from carom_tools.errors import InputError
from carom_tools.files import write_whole


def add_parser(subparsers: Subparsers) -> None:
    summary = "run the engine on a scene, and print each ball's path as CSV"
    parser = subparsers.add_parser(
        "trace",
        help=summary,
        description=summary,
        epilog='A scene, in tiles and steps: {"walls": ["73e", "98e"], "steps": 300, '
        '"balls": [[0.5, 0.5, 0.03, 0.05]]}. Optional keys: radius, thickness, gravity, '
        "restitution, friction, drag, rolling, max_bounces, lifetime, collide. "
        "A fifth number in a ball is its mass.",
    )
    parser.add_argument("scene", metavar="SCENE.json", type=Path, help="walls, balls and steps")
    parser.add_argument("--png", metavar="F", type=Path, help="also draw the walls and the paths")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.tracing.reading import read_scene
    from carom_tools.tracing.table import csv_chunks

    scene = read_scene(args.scene)
    # The picture comes first: if it cannot be written there is no CSV, and `| head` cannot lose it.
    if args.png is not None:
        from carom_tools.tracing.picture import as_png

        if os.path.exists(args.png) and args.png.samefile(args.scene):
            raise InputError(f"{args.png}: this is the scene; give --png another name")
        write_whole(args.png, as_png(scene))
    sys.stdout.writelines(csv_chunks(scene))
    return 0
