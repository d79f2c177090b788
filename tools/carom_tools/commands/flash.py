"""`carom flash`: Carom's games, or a user's own program, onto a CIRCUITPY drive."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from carom_tools.commands import Subparsers, map_options
from carom_tools.errors import InputError
from carom_tools.streams import go_on_without_output

if TYPE_CHECKING:
    from carom_tools.drive.flashing.steps import Step

_EJECT = "Eject the drive before you unplug or reset the board."
_RESTART = "If the board is in a game, press MENU on it to start the new files."
_READ_AT_RESET = ("boot.py", "settings.toml")


def add_parser(subparsers: Subparsers) -> None:
    summary = "copy the games, or your own program, to a board"
    parser = subparsers.add_parser("flash", help=summary, description=summary)
    parser.add_argument(
        "folder", metavar="DIR", type=Path, nargs="?", help="your program (default: the games)"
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
        help="compile all the libraries that Carom supplies with this mpy-cross of Adafruit's",
    )
    parser.add_argument(
        "--source", action="store_true", help="copy Carom's packages as .py files, not compiled"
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
    if not args.dry_run:
        go_on_without_output()
    _check_apart(args.folder, args.output or args.drive)
    if args.output:
        _export(args.output, _build(args)[0], dry_run=args.dry_run)
        return 0
    from carom_tools.drive.flashing.drive import describe_drive, find_drive
    from carom_tools.drive.flashing.lock import locked

    with _reading():
        drive = args.drive or find_drive()
        heading = f"{drive}: {describe_drive(drive)}"
    _check_apart(args.folder, drive)
    with locked(drive):
        built = None if args.restore else _build(args)
        print(heading)
        with _reading():
            if built:
                _flash(drive, *built, dry_run=args.dry_run)
            else:
                _restore(drive, dry_run=args.dry_run)
    return 0


@contextmanager
def _reading() -> Iterator[None]:
    """A write that fails says so itself."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            f"{error.filename or 'the drive'}: cannot read: {error.strerror}; "
            "check its permissions, or plug the board in again"
        ) from error


def _check_options(args: argparse.Namespace) -> None:
    games = {f"a folder ({args.folder})": args.folder, "--map": args.maps, "--game": args.game}
    compiler = {"--mpy-cross": args.mpy_cross}
    contents = {"--engine-only": args.engine_only, "--source": args.source} | compiler
    for option, is_given, excluded in (
        ("--restore", args.restore, games | contents | {"--output": args.output}),
        ("--engine-only", args.engine_only, games),
        ("--source", args.source, compiler),
        ("--output", args.output, {"--drive": args.drive}),
    ):
        for other, value in excluded.items():
            if is_given and value:
                raise InputError(f"{option} cannot be used with {other}; leave one out")


def _build(args: argparse.Namespace) -> tuple[dict[str, bytes], set[str]]:
    """The files to write, and the modules that their program imports."""
    from carom_tools.drive.bytecode import compile_kit, compile_libraries
    from carom_tools.drive.contents import app_files, engine_files
    from carom_tools.drive.flashing.own_program import check_program
    from carom_tools.drive.folder import BOOT_FILE
    from carom_tools.drive.needs import LIBRARIES, Needs
    from carom_tools.drive.packages import ARCADE

    folder, reading = args.folder, map_options.reading(args)
    if args.engine_only:
        files = engine_files()
    else:
        files = app_files(
            folder=folder, game=args.game, maps=args.maps, reading=reading, runs_mpy=True
        )
    # A copy of a drive has the file in which some other board described itself.
    files = {name: data for name, data in files.items() if name.lower() != BOOT_FILE}
    modules = Needs(files, own=LIBRARIES).modules
    if args.game and ARCADE not in modules:
        raise InputError(
            f"{folder}: --game chooses among Carom's games, and this program does not run them; "
            "leave one out"
        )
    for warning in check_program(folder, files) if folder else ():
        print(f"carom: warning: {warning}", file=sys.stderr)
    if args.mpy_cross is not None:
        files = compile_libraries(files, args.mpy_cross, folder)
    elif not args.source:
        files = compile_kit(files, folder)
    return files, modules


def _check_apart(folder: Path | None, target: Path | None) -> None:
    from carom_tools.drive.flashing.own_program import check_apart

    if folder and target:
        check_apart(folder, target)


def _flash(drive: Path, files: dict[str, bytes], modules: set[str], *, dry_run: bool) -> None:
    from carom_tools.drive.flashing.firmware import check_firmware
    from carom_tools.drive.flashing.late_writes import remember
    from carom_tools.drive.flashing.plan import plan_flash

    remember(files.values())
    steps = plan_flash(drive, files)
    check_firmware(drive, modules, steps)
    if not steps:
        print("Already up to date.")
    elif _take(drive, steps, dry_run=dry_run):
        if any(step.action == "keep" for step in steps):
            print("Your files that were in the way are kept: carom flash --restore puts them back.")
        names = {name.lower() for step in steps for name in (step.name, step.moved_to)}
        if changed := [name for name in _READ_AT_RESET if name in names]:
            print(f"Reset the board for the change to {' and '.join(changed)} to take effect.")
        print(f"Done. {_RESTART} {_EJECT}")


def _restore(drive: Path, *, dry_run: bool) -> None:
    from carom_tools.drive.flashing.restore import plan_restore
    from carom_tools.drive.folder import BACKUP_FOLDER

    steps = plan_restore(drive)
    if not steps:
        print("Nothing to restore: the drive has no record of a flash.")
    elif _take(drive, steps, dry_run=dry_run):
        for step in steps:
            if step.action == "keep":
                print(f"A version that you made after flashing is now {step.moved_to}")
        print(f"Restored. {_RESTART} {_EJECT}")
    if not dry_run and os.path.lexists(drive / BACKUP_FOLDER):
        print(f"{BACKUP_FOLDER} stays, as it holds files that Carom has no record of.")


def _export(output: Path, files: dict[str, bytes], *, dry_run: bool) -> None:
    from carom_tools.drive.flashing.export import check_output, export
    from carom_tools.drive.flashing.plan import in_order

    with _reading():
        check_output(output, files)
    if dry_run:
        print(*(f"write  {name}" for name in in_order(files)), "Nothing was written.", sep="\n")
    else:
        export(output, files, _report)
        print(f"{output}: {len(files)} files. Copying them by hand keeps no backup of yours.")


def _take(drive: Path, steps: list[Step], *, dry_run: bool) -> bool:
    """Take the steps, or only list them. Returns whether they were taken."""
    from carom_tools.drive.flashing.pace import slow_pc_note
    from carom_tools.drive.flashing.room import check_room, check_writable
    from carom_tools.drive.flashing.steps import carry_out

    check_writable(drive, steps)
    check_room(drive, steps)
    if dry_run:
        print(*(step for step in steps if step.listed), "Nothing was written.", sep="\n")
        return False
    if note := slow_pc_note():
        print(note)
    try:
        carry_out(drive, steps, _report)
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to finish.", file=sys.stderr)
        raise
    return True


def _report(line: str) -> None:
    print(line, flush=True)
