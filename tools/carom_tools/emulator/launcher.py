"""Holding code.py back until the PC listens: CircuitPython drops what is printed before that."""

from collections.abc import Mapping

from carom_tools.errors import InputError

# CircuitPython runs this name in preference to code.py.
_NAME = "code.txt"
# It waits for the PC's Ctrl-D. In safe mode no file runs, and that key has the cause printed.
_SOURCE = b"""\
import supervisor, sys
if supervisor.runtime.run_reason is supervisor.RunReason.STARTUP:
    sys.stdin.read(1)
supervisor.set_next_code_file("code.py")
supervisor.reload()
"""
_HIDE_CONSOLE = b"""\
import displayio
for layer in displayio.CIRCUITPYTHON_TERMINAL:
    layer.hidden = True
"""


def with_launcher(files: Mapping[str, bytes], *, draw_console: bool) -> dict[str, bytes]:
    """The drive's `files`, and one more that starts code.py afresh once the serial port is open."""
    names = {name.lower() for name in files}
    if "code.py" not in names:
        raise InputError("there is no code.py for the board to run")
    if _NAME in names:
        raise InputError(f"{_NAME}: the board would run this file in place of code.py")
    return {**files, _NAME: _SOURCE if draw_console else _HIDE_CONSOLE + _SOURCE}
