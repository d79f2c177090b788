"""`carom pack`: maps into one level pack."""

import argparse
import glob
import os
from pathlib import Path

from carom_tools.commands import Subparsers, map_options
from carom_tools.errors import InputError


def add_parser(subparsers: Subparsers) -> None:
    summary = "pack maps into one compact file for a board"
    parser = subparsers.add_parser("pack", help=summary, description=summary)
    parser.add_argument(
        "maps",
        metavar="MAP",
        type=Path,
        nargs="+",
        help="a map, a pack, or a pattern such as *.txt",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="OUT.py holds a bytes literal named PACK; any other name is the binary pack",
    )
    map_options.add_arguments(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.files import write_whole
    from carom_tools.levels.maps import is_editable_map, read_maps
    from carom_tools.levels.packing import as_python, pack_levels

    output: Path = args.output
    if is_editable_map(output):
        raise InputError(f"{output}: this is a map, which the pack would overwrite; change -o")
    levels = read_maps(
        [path for name in args.maps for path in _expand(name)], map_options.reading(args)
    )
    pack = pack_levels(levels)
    write_whole(output, as_python(pack).encode() if output.suffix.lower() == ".py" else pack)
    print(f"{output}: {len(levels)} level{'s' * (len(levels) != 1)} in {len(pack)} bytes")
    return 0


def _expand(path: Path) -> list[Path]:
    """Windows shells leave patterns to the program. One that matches nothing is reported later."""
    if os.path.lexists(path):
        return [path]
    # As on Windows, only * and ? are wild: brackets are common in names.
    matches = glob.glob(str(path).replace("[", "[[]"))
    return [Path(name) for name in sorted(matches) if os.path.isfile(name)] or [path]
