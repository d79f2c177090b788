"""The options of every command that takes a map."""

from __future__ import annotations

import argparse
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


def reading(args: argparse.Namespace) -> Reading:
    from carom_tools.levels.maps import Reading

    return Reading(args.format, args.tile_width)
