"""The options of every command that takes a map."""

from __future__ import annotations

import argparse
import glob
import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from carom_tools.levels.maps import Reading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading maps", "Needed only where a message asks for one.")
    group.add_argument(
        "--format",
        metavar="NAME",
        type=str.lower,
        help="read maps as this format, such as masks, classic, blocks or solid "
        "(default: tell by content)",
    )
    group.add_argument(
        "--tile-width",
        metavar="N",
        type=int,
        help="the characters between two posts, in a drawing that hides its posts",
    )
    group.add_argument(
        "--solid-layer",
        metavar="NAME",
        help="in a Tiled map, read every tile of this layer as a solid block",
    )


def reading(args: argparse.Namespace) -> Reading:
    from carom_tools.levels.maps import Reading

    return Reading(args.format, args.tile_width, solid_layer=args.solid_layer)


def expand(names: list[Path]) -> list[Path]:
    return [path for name in names for path in _expand(name)]


def _expand(path: Path) -> list[Path]:
    """Windows shells leave patterns to the program. One that matches nothing is reported later."""
    if os.path.lexists(path):
        return [path]
    # As on Windows, only * and ? are wild: brackets are common in names.
    matches = glob.glob(str(path).replace("[", "[[]"))
    return [Path(name) for name in sorted(matches) if os.path.isfile(name)] or [path]
