"""Reads CircuitPython's serial console to follow one program, through any reloads."""

import re
from collections.abc import Callable

from carom_tools.emulator.launcher import CRASHED, HIDDEN_FOLDER, LAUNCHER

# The status bar is sent as a window title, and may land in the middle of a line.
_TITLE = re.compile(rb"\x1b\]0;.*?\x1b\\", re.DOTALL)
_CURSOR_MOVE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_STARTED = re.compile(rf"(?!{re.escape(LAUNCHER)} ).+ output:")
_STOPPED = "Code done running."
_NOT_RELOADING = "Press any key to enter the REPL"
_SAFE_MODE_EXPLAINED = "Press reset to exit safe mode"
_TRACEBACK = "Traceback (most recent call last):"
_CHAINED = ("During handling of the above exception", "The above exception was the direct cause")
_OWN_CALL = re.compile(rf'  File "/?{re.escape(HIDDEN_FOLDER)}/')


class Console:
    """Sorts the bytes from the serial port into the program's lines and CircuitPython's own."""

    def __init__(self, on_line: Callable[[str], None] | None = None) -> None:
        self.started = False
        self.ended = False
        self.in_safe_mode = False
        self._on_line = on_line
        self._unread = b""
        self._lines: list[str] = []
        self._notices: list[str] = []
        self._blank_held = False
        self._running = False
        self._is_watched = self._is_crashing = self._crashed = False
        self._traceback_start: int | None = None

    @property
    def text(self) -> str:
        """The whole lines that the program has printed, its traceback among them."""
        return "".join(line + "\n" for line in self._lines)

    @property
    def notices(self) -> str:
        """What CircuitPython itself has said."""
        return "\n".join(self._notices)

    @property
    def traceback(self) -> str | None:
        """The traceback of the exception that ended the program, if one did."""
        # The launcher cannot confirm a crash in a file that the program started by itself.
        # There, any traceback that was printed counts as one.
        crashed = self._crashed or (self.ended and not self._is_watched)
        if self._traceback_start is None:
            # With no RAM left for a traceback, CircuitPython prints only the exception.
            return self._lines[-1] if self._crashed and self._lines else None
        if not crashed:
            return None
        return "\n".join(self._lines[self._traceback_start :]).rstrip()

    def restart(self) -> None:
        """The board has reset, so what comes next is CircuitPython's own again."""
        self.started = self._running = False
        self._unread = b""
        self._notices.clear()

    def feed(self, data: bytes | bytearray) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            text = _TITLE.sub(b"", line).decode(errors="replace")
            text = _CURSOR_MOVE.sub("", text).rstrip("\r")
            if self._running:
                self._read_output(text)
            elif text:
                self._read_notice(text)

    def _read_notice(self, line: str) -> None:
        self._notices.append(line)
        self.in_safe_mode |= _SAFE_MODE_EXPLAINED in line
        self._crashed |= line == CRASHED
        self.ended |= self._crashed or (self.started and line.startswith(_NOT_RELOADING))
        if _STARTED.fullmatch(line):
            # The launcher's first heading is printed before the port opens, and so is lost.
            self._is_watched = not self.started or f"{LAUNCHER} output:" in self._notices
            self.started = self._running = True
            self._blank_held = False
            self._traceback_start = None

    def _read_output(self, line: str) -> None:
        if line == _STOPPED:
            self._running = False
            self._notices.clear()
            self._crashed |= self._is_crashing
        elif line.endswith(CRASHED):
            if line != CRASHED:
                self._read_output(line.removesuffix(CRASHED))
            self._is_crashing = True
            self._traceback_start = None
        elif not _OWN_CALL.match(line):
            # CircuitPython sends a newline of its own before it says that the code is done.
            if self._blank_held:
                self._keep("")
            self._blank_held = not line
            if line:
                self._keep(line)

    def _keep(self, line: str) -> None:
        if line.endswith(_TRACEBACK) and not any(x.startswith(_CHAINED) for x in self._lines[-2:]):
            self._traceback_start = len(self._lines)
        self._lines.append(line)
        if self._on_line:
            self._on_line(line)
