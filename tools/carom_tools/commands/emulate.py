"""`carom emulate`: the app, or any folder with a code.py, on CircuitPython's own firmware."""

from __future__ import annotations

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from carom_tools.commands import Subparsers, run_options
from carom_tools.errors import InputError

if TYPE_CHECKING:
    from carom_tools.emulator import Lockstep
    from carom_tools.playing.outputs import Outputs
    from carom_tools.playing.run import Setup

_BOARD = "pimoroni_picosystem"
_CRASHED = 1


def add_parser(subparsers: Subparsers) -> None:
    summary = "run the games, or your own program, on real firmware on an emulated PicoSystem"
    parser = subparsers.add_parser("emulate", help=summary, description=summary)
    add = parser.add_argument
    add(
        "--firmware",
        metavar="F.uf2",
        type=Path,
        required=True,
        help=f"CircuitPython, from https://circuitpython.org/board/{_BOARD}/",
    )
    run_options.add_arguments(parser)
    add(
        "--heap",
        metavar="BYTES",
        type=int,
        help="start the program with only this much free, as on a board with less RAM",
    )
    add(
        "--source",
        action="store_true",
        help="run Carom's packages as .py files, whose tracebacks have line numbers",
    )
    add("--board", metavar="ID", default=_BOARD, help=f"only {_BOARD} is emulated")
    add("--headless", action="store_true", default=True, help="always so: there is no window")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from carom_tools.playing.outputs import Outputs

    if args.board != _BOARD:
        raise InputError(f"--board: only {_BOARD} is emulated, not {args.board!r}")
    run_options.check_options(args)
    recording = run_options.read_input(args.input)
    setup = run_options.setup(args, recording)
    outputs = Outputs(setup.board, screenshot=args.screenshot, gif=args.gif, record=None)
    with closing(outputs):
        outputs.check([args.firmware, *run_options.input_paths(args)])
        nvm = run_options.recorded_nvm(args.input, recording, setup)
        run_options.warn_of_changes(args.input, recording, setup)
        return _emulate(args, setup, outputs, nvm, run_options.length(args, recording))


def _emulate(
    args: argparse.Namespace, setup: Setup, outputs: Outputs, nvm: bytes | None, frames: int
) -> int:
    from carom_tools.drive.bytecode import compile_kit
    from carom_tools.emulator import FirmwareError, Lockstep
    from carom_tools.progress import Progress

    progress = Progress("emulate")

    def print_line(line: str) -> None:
        progress.clear()
        print(line, flush=True)

    files = setup.files(runs_mpy=True)
    run: Lockstep = Lockstep(
        args.firmware,
        files if args.source else compile_kit(files, setup.folder),
        frames=frames,
        buttons={frame: held.on(setup.board).buttons for frame, held in setup.script.items()},
        seed=setup.seed,
        nvm=nvm,
        heap=args.heap,
        on_line=print_line,
        on_frame=lambda: outputs.add_picture(run.screenshot),
    )
    failure = None
    try:
        run.run(on_progress=lambda: progress.show(_state(run, frames)))
    except FirmwareError as error:
        failure = error
    finally:
        progress.clear()
    if failure is None:
        print(run.measurement)
    else:
        print(f"carom: {failure}", file=sys.stderr)
    if run.started:
        outputs.write_pictures(run.screenshot())
    return 0 if failure is None else _CRASHED


def _state(run: Lockstep, frames: int) -> str:
    if not run.started:
        return "booting"
    if run.measurement.frames == 0:
        return f"loading the program, {run.seconds:.1f} s after power-on"
    return f"frame {run.measurement.frames} of {frames}"
