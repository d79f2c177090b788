"""The `carom` command: picks a subcommand and turns bad input into a message."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from carom_tools.commands import bench, check, emulate, flash, init, new, pack, play, show, trace
from carom_tools.errors import InputError

_COMMANDS = (play, init, new, check, pack, show, trace, flash, emulate, bench)

_BAD_INPUT = 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A level's name may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        exit_code: int = args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"carom: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on exit, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return exit_code


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="carom",
        description="Balls that bounce through tile mazes, on CircuitPython handhelds and your PC.",
    )
    parser.add_argument("--version", action="version", version=f"carom {version('carom')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.add_parser(subparsers)
    return parser
