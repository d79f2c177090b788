"""`carom play`: the app, or any folder with a code.py, on a simulated board."""

from __future__ import annotations

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from carom_sim.hardware.boards import BOARDS
from carom_tools.commands import Subparsers, run_options

if TYPE_CHECKING:
    from carom_tools.playing.outputs import Outputs
    from carom_tools.playing.run import Setup

_CRASHED = 1
_BAD_INPUT = 2


def add_parser(subparsers: Subparsers) -> None:
    summary = "run the games, or your own program, on a simulated board"
    parser = subparsers.add_parser("play", help=summary, description=summary)
    run_options.add_arguments(parser)
    add = parser.add_argument
    add("--board", metavar="ID", help=f"{', '.join(BOARDS)} (default: {run_options.DEFAULT_BOARD})")
    add("--headless", action="store_true", help="run with no window, as fast as the PC can")
    add("--record", metavar="FILE", type=Path, help="save the run, for --input to replay exactly")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_sim.debugging import device_breakpoints
    from carom_tools.playing.outputs import Outputs

    run_options.check_options(args)
    recording = run_options.read_input(args.input)
    setup = run_options.setup(args, recording)
    outputs = Outputs(setup.board, screenshot=args.screenshot, gif=args.gif, record=args.record)
    with closing(outputs), device_breakpoints():
        outputs.check(run_options.input_paths(args))
        nvm = run_options.recorded_nvm(args.input, recording, setup)
        run_options.warn_of_changes(args.input, recording, setup)
        if not args.headless:
            return _play_in_window(setup, outputs, nvm, args.frames)
        return _play_headless(setup, outputs, nvm, run_options.length(args, recording))


def _play_headless(setup: Setup, outputs: Outputs, nvm: bytes | None, frames: int) -> int:
    from carom_tools.playing.run import Run

    with closing(Run(setup, nvm)) as run:
        while run.device.frame < frames and not run.device.finished:
            run.step()
            outputs.add_frame(run)
        if run.crash is not None:
            print(run.crash, file=sys.stderr)
        outputs.write(run)
    return 0 if run.crash is None else _CRASHED


def _play_in_window(setup: Setup, outputs: Outputs, nvm: bytes | None, frames: int | None) -> int:
    from carom_tools.playing.kept_nvm import KeptNvm
    from carom_tools.playing.live import LiveSession

    kept = KeptNvm(setup.board, setup.folder) if nvm is None else None
    session = LiveSession(setup, outputs, nvm, kept)
    session.play(frames)
    if session.bad_input is not None:
        return _BAD_INPUT
    return 0 if session.run.crash is None else _CRASHED
