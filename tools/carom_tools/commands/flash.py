"""`carom flash`: the app onto a CIRCUITPY drive."""

import argparse
from pathlib import Path

from carom_tools.commands import Subparsers, map_options


def add_parser(subparsers: Subparsers) -> None:
    summary = "copy the games to a board"
    parser = subparsers.add_parser("flash", help=summary, description=summary)
    parser.add_argument(
        "--drive",
        metavar="DIR",
        type=Path,
        help="the board's drive, or an empty folder (default: the board that is plugged in)",
    )
    parser.add_argument(
        "--map",
        metavar="FILE",
        dest="maps",
        type=Path,
        action="append",
        default=[],
        help="a map or a pack to play in; may be repeated",
    )
    parser.add_argument("--game", metavar="NAME", help="go straight into this game at power-on")
    parser.add_argument("--dry-run", action="store_true", help="list the plan and write nothing")
    map_options.add_arguments(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.app import app_files
    from carom_tools.flashing.drive import check_drive, find_drive
    from carom_tools.flashing.plan import Plan

    files = app_files(game=args.game, maps=args.maps, reading=map_options.reading(args))
    drive: Path = args.drive or find_drive()
    print(f"{drive}: {check_drive(drive)}")
    plan = Plan(drive, files)
    if not plan.steps:
        print("Already up to date.")
    elif args.dry_run:
        print(*plan.steps, "Nothing was written.", sep="\n")
    else:
        plan.carry_out(print)
        print("Done. Eject the drive before you unplug or reset the board.")
    return 0
