"""`carom pack`: maps into one level pack."""

import argparse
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
    from carom_tools.checking.review import Review
    from carom_tools.files import write_whole
    from carom_tools.levels.maps import is_editable_map, read_maps
    from carom_tools.levels.packing import as_python, pack_levels

    output: Path = args.output
    if is_editable_map(output):
        raise InputError(f"{output}: this is a map, which the pack would overwrite; change -o")
    levels = read_maps(map_options.expand(args.maps), map_options.reading(args), review=Review())
    pack = pack_levels(levels)
    write_whole(output, as_python(pack).encode() if output.suffix.lower() == ".py" else pack)
    print(f"{output}: {len(levels)} level{'s' * (len(levels) != 1)} in {len(pack)} bytes")
    return 0
