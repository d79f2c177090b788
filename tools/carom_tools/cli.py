"""The `carom` command: picks a subcommand and turns bad input into a message."""

import argparse
import errno
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version

from carom_tools.commands import bench, check, emulate, flash, init, new, pack, play, show, trace
from carom_tools.errors import InputError
from carom_tools.streams import guarded_streams

_COMMANDS = (play, init, new, check, pack, show, trace, flash, emulate, bench)

_BAD_INPUT = 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    with guarded_streams() as output:
        try:
            try:
                args = _parser().parse_args(argv)
                exit_code: int = args.run(args)
            finally:
                with suppress(BrokenPipeError):
                    output.flush()
        except InputError as error:
            return _refuse(str(error))
        except KeyboardInterrupt:
            return _INTERRUPTED
        except MemoryError:
            return _refuse("the PC has run out of memory; see that no input is far too large")
        except (OSError, SystemExit) as error:
            if output.fault:
                return _report_lost_output(output.fault)
            if isinstance(error, SystemExit):
                raise
            return _refuse(_explain(error))
        if output.fault and output.is_needed:
            return _report_lost_output(output.fault)
        if output.fault:
            lost = f"cannot write to standard output: {output.fault.strerror}"
            print(f"carom: warning: {lost}; the work was finished all the same", file=sys.stderr)
        return exit_code


def _refuse(message: str) -> int:
    print(f"carom: {message}", file=sys.stderr)
    return _BAD_INPUT


def _report_lost_output(fault: OSError) -> int:
    if isinstance(fault, BrokenPipeError):
        return _PIPE_CLOSED  # The reader, such as `head`, has all that it wanted.
    return _refuse(f"cannot write to standard output: {fault.strerror}")


def _explain(error: OSError) -> str:
    """Each file that a user names has its own message, so a full disk here is the temporary one."""
    advice = "make room there, or set TMPDIR to another folder"
    if error.errno in _NO_ROOM:
        return f"{tempfile.tempdir}: cannot write a temporary file: {error.strerror}; {advice}"
    if "No usable temporary directory" in str(error):
        return f"no temporary folder can be written to; {advice}"
    return f"{error.filename}: {error.strerror}" if error.filename else str(error)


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
