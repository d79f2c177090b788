"""`carom flash`: the games, or a program of your own, onto a CIRCUITPY drive."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from carom_tools.commands import Subparsers, map_options
from carom_tools.errors import InputError

if TYPE_CHECKING:
    from carom_tools.drive.flashing.steps import Step

_EJECT = "Eject the drive before you unplug or reset the board."


def add_parser(subparsers: Subparsers) -> None:
    summary = "copy the games, or your own program, to a board"
    parser = subparsers.add_parser("flash", help=summary, description=summary)
    parser.add_argument(
        "folder", metavar="DIR", type=Path, nargs="?", help="has a code.py (default: the games)"
    )
    parser.add_argument(
        "--drive",
        metavar="DRIVE",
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
    parser.add_argument(
        "--restore", action="store_true", help="take Carom off the drive and put your files back"
    )
    parser.add_argument(
        "--engine-only",
        action="store_true",
        help="copy only lib/carom, for a code.py of your own",
    )
    parser.add_argument(
        "--mpy-cross",
        metavar="PATH",
        help="compile the libraries with Adafruit's mpy-cross, for a quicker start",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        help="write the files to a new folder, or to OUT.zip, for copying by hand",
    )
    map_options.add_arguments(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    _check_options(args)
    try:
        if args.restore:
            _restore(args.drive, dry_run=args.dry_run)
        elif args.output:
            _export(args.output, _files(args), args.folder, dry_run=args.dry_run)
        else:
            _flash(args.drive, _files(args), args.folder, dry_run=args.dry_run)
    except BrokenPipeError:
        raise
    except OSError as error:  # A write that fails says so itself.
        raise InputError(
            f"{error.filename or 'the drive'}: cannot read: {error.strerror}; "
            "check its permissions, or plug the board in again"
        ) from error
    return 0


def _check_options(args: argparse.Namespace) -> None:
    games = {"--map": args.maps, "--game": args.game}
    contents = {"--engine-only": args.engine_only, "--mpy-cross": args.mpy_cross}
    for option, is_given, excluded in (
        (
            "DIR",
            args.folder,
            {"--game": args.game, "--engine-only": args.engine_only, "--restore": args.restore},
        ),
        ("--restore", args.restore, games | contents | {"--output": args.output}),
        ("--engine-only", args.engine_only, games),
        ("--output", args.output, {"--drive": args.drive}),
    ):
        for other, value in excluded.items():
            if is_given and value:
                raise InputError(f"{option} cannot be used with {other}; leave one out")


def _files(args: argparse.Namespace) -> dict[str, bytes]:
    from carom_tools.drive.contents import app_files, engine_files
    from carom_tools.drive.flashing.mpy import compile_libraries
    from carom_tools.drive.flashing.own_program import ready_for_board

    own: Collection[str] = ()
    if args.engine_only:
        files = engine_files()
    else:
        reading = map_options.reading(args)
        files = app_files(
            folder=args.folder, game=args.game, maps=args.maps, reading=reading, runs_mpy=True
        )
    if args.folder is not None:
        files, own = ready_for_board(args.folder, files)
    return files if args.mpy_cross is None else compile_libraries(files, args.mpy_cross, own=own)


def _flash(
    named: Path | None, files: dict[str, bytes], folder: Path | None, *, dry_run: bool
) -> None:
    from carom_tools.drive.flashing.firmware import check_firmware
    from carom_tools.drive.flashing.own_program import check_apart
    from carom_tools.drive.flashing.plan import plan_flash

    drive = _choose_drive(named)
    if folder is not None:
        check_apart(folder, drive)
    steps = plan_flash(drive, files)
    check_firmware(drive, files, steps)
    if not steps:
        print("Already up to date.")
    elif _take(drive, steps, dry_run=dry_run):
        if any(step.action == "keep" for step in steps):
            print("Your files that were in the way are kept: carom flash --restore puts them back.")
        if any("boot.py" in (step.name, step.moved_to) for step in steps):
            print("boot.py has changed, and takes effect only when you reset the board.")
        print(f"Done. {_EJECT}")


def _restore(named: Path | None, *, dry_run: bool) -> None:
    from carom_tools.drive.flashing.manifest import BACKUP_FOLDER
    from carom_tools.drive.flashing.restore import plan_restore

    drive = _choose_drive(named)
    steps = plan_restore(drive)
    if not steps:
        print("Nothing to restore: the drive has no record of a flash.")
    elif _take(drive, steps, dry_run=dry_run):
        for step in steps:
            if step.action == "keep":
                print(f"A version that you made after flashing is now {step.moved_to}")
        print(f"Restored. {_EJECT}")
    if not dry_run and os.path.lexists(drive / BACKUP_FOLDER):
        print(f"{BACKUP_FOLDER} stays, as it holds files that Carom has no record of.")


def _export(output: Path, files: dict[str, bytes], folder: Path | None, *, dry_run: bool) -> None:
    from carom_tools.drive.flashing.export import check_output, export
    from carom_tools.drive.flashing.own_program import check_apart
    from carom_tools.drive.flashing.plan import in_order

    if folder is not None:
        check_apart(folder, output)
    check_output(output, files)
    if dry_run:
        print(*(f"write  {name}" for name in in_order(files)), "Nothing was written.", sep="\n")
    else:
        export(output, files, _report)
        print(f"{output}: {len(files)} files. Copying them by hand keeps no backup of yours.")


def _choose_drive(named: Path | None) -> Path:
    from carom_tools.drive.flashing.drive import describe_drive, find_drive

    drive = named or find_drive()
    print(f"{drive}: {describe_drive(drive)}")
    return drive


def _take(drive: Path, steps: list[Step], *, dry_run: bool) -> bool:
    """Take the steps, or only list them. Returns whether they were taken."""
    from carom_tools.drive.flashing.room import check_room, check_writable
    from carom_tools.drive.flashing.steps import carry_out

    check_writable(drive, steps)
    check_room(drive, steps)
    if dry_run:
        print(*(step for step in steps if step.listed), "Nothing was written.", sep="\n")
        return False
    try:
        carry_out(drive, steps, _report)
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to finish.", file=sys.stderr)
        raise
    return True


def _report(line: str) -> None:
    print(line, flush=True)
