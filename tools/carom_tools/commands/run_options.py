"""The options that `carom play` and `carom emulate` share, and what they mean."""

from __future__ import annotations

import argparse
import io
import random
import sys
from contextlib import redirect_stderr
from pathlib import Path
from typing import TYPE_CHECKING

from carom.rng import MAX_SEED
from carom_sim.hardware.boards import BOARDS
from carom_tools.commands import map_options
from carom_tools.drive.folder import program_file
from carom_tools.errors import InputError

if TYPE_CHECKING:
    from carom_sim.script import Recording
    from carom_tools.playing.run import Setup

DEFAULT_BOARD = "pybadge"
_HEADLESS_SEED = 1
# Without --frames, a headless run goes on for this long after its last input.
_SETTLE_FRAMES = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        metavar="DIR",
        type=Path,
        nargs="?",
        help="has a code.py or main.py (default: the games)",
    )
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
    add(
        "--frames",
        metavar="N",
        type=int,
        help="stop after N frames of 1/60 s (headless default: a recording's length, or 60 past "
        "the last input)",
    )
    add("--input", metavar="FILE", type=Path, help="a recording, or lines like '30 RIGHT+A'")
    add("--screenshot", metavar="F.png", type=Path, help="save the last frame as a PNG")
    add("--gif", metavar="F.gif", type=Path, help="save the whole run as an animated GIF")
    map_options.add_arguments(parser)


def check_options(args: argparse.Namespace) -> None:
    if args.board is not None and args.board not in BOARDS:
        raise InputError(f"there is no board {args.board!r}; choose {', '.join(BOARDS)}")
    if args.frames is not None and args.frames < 1:
        raise InputError(f"--frames must be at least 1, not {args.frames}")
    if args.seed is not None and not 0 <= args.seed <= MAX_SEED:
        raise InputError(f"--seed must be from 0 to {MAX_SEED}, not {args.seed}")


def read_input(path: Path | None) -> Recording:
    from carom_sim.script import Recording, ScriptError, read_recording

    try:
        return Recording() if path is None else read_recording(path)
    except ScriptError as error:
        raise InputError(str(error)) from error


def setup(args: argparse.Namespace, recording: Recording) -> Setup:
    """The command line comes first, then the recording, then the defaults."""
    from carom_tools.playing.run import Setup

    seed = recording.seed if args.seed is None else args.seed
    if seed is None and args.headless:
        seed = _HEADLESS_SEED
    elif seed is None and args.record is not None:
        seed = random.randint(0, MAX_SEED)
    return Setup(
        folder=args.folder,
        board=BOARDS[args.board or recording.board or DEFAULT_BOARD],
        game=recording.game if args.game is None else args.game,
        maps=args.maps,
        seed=seed,
        script=recording.changes,
        reading=map_options.reading(args),
    )


def recorded_nvm(path: Path, recording: Recording, setup: Setup) -> bytes | None:
    board = setup.board
    if recording.nvm is None:
        return None
    if recording.board not in (None, board.id):
        return b"\xff" * board.chip.nvm_bytes  # Another board's saves may not fit this one.
    if len(recording.nvm) != board.chip.nvm_bytes:
        raise InputError(
            f"{path}: its nvm has {len(recording.nvm)} bytes, "
            f"and {board.id} has {board.chip.nvm_bytes}"
        )
    return recording.nvm


def warn_of_changes(path: Path, recording: Recording, setup: Setup) -> None:
    """Say so if the maps or the program are not those that the recording was made with."""
    from carom_tools.playing.checksums import maps_checksum, program_checksum

    if recording.board is None:  # It is a plain input file.
        return
    with redirect_stderr(io.StringIO()):  # The run itself gives any warnings about the levels.
        files = setup.files()
    if recording.maps != maps_checksum(setup.maps):
        message = "was recorded with other --map files, so the replay may differ"
        print(f"carom: {path} {message}", file=sys.stderr)
    if recording.program is None:
        # Carom 0.1.0 wrote no checksum, and its games have changed since.
        changed = setup.folder is None
    else:
        changed = recording.program != program_checksum(files, has_maps=bool(setup.maps))
    if changed:
        program = "Carom's games" if setup.folder is None else "this program or its libraries"
        message = f"was recorded with another version of {program}, so the picture may differ"
        print(f"carom: {path} {message}", file=sys.stderr)


def input_paths(args: argparse.Namespace) -> list[Path]:
    """The files that no output may overwrite."""
    paths = [args.input, args.folder and program_file(args.folder), *args.maps]
    return [path for path in paths if path is not None]


def length(args: argparse.Namespace, recording: Recording) -> int:
    """The frames in a run with no window."""
    frames = recording.frames
    if frames is None or frames <= max(recording.changes, default=-1):  # Lines were added.
        frames = max(recording.changes, default=0) + _SETTLE_FRAMES
    return int(args.frames or frames)
