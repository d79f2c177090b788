"""Holding the program back until the PC listens: CircuitPython drops what is printed before."""

from collections.abc import Mapping
from pathlib import Path

from carom_sim.hardware.startup import startup_file
from carom_tools.emulator import onboard
from carom_tools.errors import InputError

# CircuitPython runs this name in preference to code.py, so a user's own has to step aside.
LAUNCHER = "code.txt"
_MOVED = "code.txt~"
HIDDEN_FOLDER = ".carom"
CRASHED = "[carom: the program crashed]"

# The launcher waits for the PC's Ctrl-D. In safe mode no file runs, and the same key makes the
# firmware print the cause. The launcher runs again after a crash and announces it, because on the
# console a crash looks just like a traceback that the program caught and printed.
_SOURCE = """\
import supervisor, sys
if supervisor.runtime.run_reason is supervisor.RunReason.STARTUP:
    sys.stdin.read(1)
else:
    last = supervisor.get_previous_traceback()
    if last and "ReloadException" not in last.split()[-1]:
        print({crashed!r})
        sys.exit()
supervisor.set_next_code_file({next!r}, reload_on_error=True)
supervisor.reload()
"""
_HIDE_CONSOLE = """\
import displayio
for layer in displayio.CIRCUITPYTHON_TERMINAL:
    layer.hidden = True
"""
# The program gets this file's globals, so that it is `__main__`. A crash is announced here too,
# because firmware that has run out of RAM may keep no traceback for the launcher to find.
_LOCKSTEP = """\
__import__("sys").path.insert(0, "/{folder}")
import carom_onboard.stand_ins as __stand_ins__
__import__("sys").path.pop(0)
__file__ = {name!r}
try:
    __program__ = __stand_ins__.begin({program!r})
    __stand_ins__.limit_heap()
    exec(__program__)
except Exception:
    print({crashed!r})
    raise
finally:
    __stand_ins__.finish()
"""


def with_launcher(
    files: Mapping[str, bytes], *, draw_console: bool, lockstep: bool = False
) -> dict[str, bytes]:
    """The drive's `files`, and what starts the program afresh once the serial port is open."""
    drive = {_MOVED if name.lower() == LAUNCHER else name: data for name, data in files.items()}
    if (started := startup_file(files)) is None:
        raise InputError("there is no code.py or main.py for the board to run")
    program = _MOVED if started.lower() == LAUNCHER else started.lower()
    if lockstep:
        drive |= _lockstep_files(program)
        program = f"{HIDDEN_FOLDER}/run.py"
    source = _SOURCE.format(next=program, crashed=CRASHED)
    return drive | {LAUNCHER: (source if draw_console else _HIDE_CONSOLE + source).encode()}


def _lockstep_files(program: str) -> dict[str, bytes]:
    run = _LOCKSTEP.format(
        folder=HIDDEN_FOLDER, program=program, name=program.rstrip("~"), crashed=CRASHED
    )
    files = {"run.py": run.encode(), "carom_onboard/blank.py": b""}
    for path in sorted(Path(onboard.__path__[0]).glob("*.py")):
        files[f"carom_onboard/{path.name}"] = path.read_bytes()
    return {f"{HIDDEN_FOLDER}/{name}": data for name, data in files.items()}
