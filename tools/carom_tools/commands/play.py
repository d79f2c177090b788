"""`carom play`: the app, or any folder with a code.py, on a simulated board."""

from __future__ import annotations

import argparse
import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from carom.rng import MAX_SEED
from carom_tools.commands import Subparsers
from carom_tools.errors import InputError
from carom_tools.files import write_whole

if TYPE_CHECKING:
    from carom_sim.device import Device
    from carom_sim.script import Script

_CRASHED = 1
_HEADLESS_SEED = 1
# Without --frames, a headless run goes on for this long after its last input.
_SETTLE_FRAMES = 60


def add_parser(subparsers: Subparsers) -> None:
    summary = "run the games, or your own program, on a simulated board"
    parser = subparsers.add_parser("play", help=summary, description=summary)
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, nargs="?", help="has a code.py (default: the games)")
    add("--board", metavar="ID", default="pybadge", help="pybadge (default) or pimoroni_picosystem")
    add("--game", metavar="NAME", help="go straight into this game")
    add(
        "--map",
        metavar="FILE",
        dest="maps",
        type=Path,
        action="append",
        default=[],
        help="a map or a pack to play in; may be repeated",
    )
    add("--seed", metavar="N", type=int, help="make the run repeatable (headless default: 1)")
    add("--headless", action="store_true", help="run with no window, as fast as the PC can")
    add(
        "--frames",
        metavar="N",
        type=int,
        help="stop after N frames of 1/60 s (headless default: 60 past the last input)",
    )
    add("--input", metavar="FILE", type=Path, help="buttons to hold, in lines like '30 RIGHT+A'")
    add("--screenshot", metavar="F.png", type=Path, help="save the last frame as a PNG")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from tempfile import TemporaryDirectory

    from carom_sim.boards import BOARDS
    from carom_sim.device import Device
    from carom_tools.app import app_files, write_folder

    if args.board not in BOARDS:
        raise InputError(f"there is no board {args.board!r}; choose {', '.join(BOARDS)}")
    _check_options(args)
    script = _read_input(args.input)
    seed = _HEADLESS_SEED if args.headless and args.seed is None else args.seed
    files = app_files(folder=args.folder, game=args.game, seed=seed, maps=args.maps)
    # Windows cannot delete a file that the device code has left open.
    with TemporaryDirectory(prefix="carom-", ignore_cleanup_errors=True) as drive:
        write_folder(files, Path(drive))
        with Device(Path(drive), BOARDS[args.board], seed=seed) as device:
            exit_code = _play(device, script, args)
            if args.screenshot is not None:
                png = io.BytesIO()
                device.screenshot().save(png, "PNG")
                write_whole(args.screenshot, png.getvalue())
    return exit_code


def _check_options(args: argparse.Namespace) -> None:
    if args.frames is not None and args.frames < 1:
        raise InputError(f"--frames must be at least 1, not {args.frames}")
    if args.seed is not None and not 0 <= args.seed <= MAX_SEED:
        raise InputError(f"--seed must be from 0 to {MAX_SEED}, not {args.seed}")
    # Found out now, and not at the end of a long game.
    if args.screenshot is not None and not os.path.isdir(args.screenshot.parent):
        raise InputError(f"{args.screenshot}: cannot write: there is no such folder")


def _read_input(path: Path | None) -> Script:
    from carom_sim.script import ScriptError, read_script

    try:
        return {} if path is None else read_script(path)
    except ScriptError as error:
        raise InputError(str(error)) from error


def _play(device: Device, script: Script, args: argparse.Namespace) -> int:
    from carom_sim.crash import CrashError
    from carom_sim.headless import run_headless

    try:
        if args.headless:
            run_headless(device, script, args.frames or max(script, default=0) + _SETTLE_FRAMES)
        else:
            _play_in_window(device, script, args.frames)
    except CrashError as crash:
        if isinstance(crash.error, BrokenPipeError):
            raise crash.error from None  # Our output was closed, which is no fault of the code's.
        print(crash, file=sys.stderr)
        return _CRASHED
    return 0


def _play_in_window(device: Device, script: Script, frames: int | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from carom_sim.window import NoWindowError, run_in_window

    try:
        run_in_window(device, script, frames)
    except NoWindowError as error:
        raise InputError(f"cannot open a window: {error}; try --headless") from error
