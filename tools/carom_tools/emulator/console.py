"""CircuitPython's serial console, read as the story of one run of code.py."""

import re
from collections.abc import Callable

# The status bar is sent as a window title, and may land in the middle of a line.
_TITLE = re.compile(rb"\x1b\]0;.*?\x1b\\", re.DOTALL)
_CURSOR_MOVE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_STARTED = "code.py output:"
_ENDED = "Code done running."
_SAFE_MODE_EXPLAINED = "Press reset to exit safe mode"
_TRACEBACK = "Traceback (most recent call last):"


class Console:
    """Sorts the bytes from the serial port into code.py's lines and CircuitPython's own."""

    def __init__(self, on_line: Callable[[str], None] | None = None) -> None:
        self.started = False
        self.ended = False
        self.in_safe_mode = False
        self._on_line = on_line
        self._unread = b""
        self._lines: list[str] = []
        self._notices: list[str] = []
        self._blank_held = False

    @property
    def text(self) -> str:
        """The whole lines that code.py has printed, its traceback among them."""
        return "".join(line + "\n" for line in self._lines)

    @property
    def notices(self) -> str:
        """What CircuitPython itself has said."""
        return "\n".join(self._notices)

    @property
    def traceback(self) -> str | None:
        """Once code.py has ended, its output from the first traceback on, if it printed one."""
        if not self.ended:
            return None
        _, heading, rest = self.text.partition(_TRACEBACK)
        return (heading + rest).rstrip() if heading else None

    def restart(self) -> None:
        """The board has reset, so what comes next is CircuitPython's own again."""
        self.started = False
        self._unread = b""
        self._notices.clear()

    def feed(self, data: bytes | bytearray) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            text = _TITLE.sub(b"", line).decode(errors="replace")
            self._read(_CURSOR_MOVE.sub("", text).rstrip("\r"))

    def _read(self, line: str) -> None:
        if not self.started or self.ended:
            self.started |= line == _STARTED
            self.in_safe_mode |= _SAFE_MODE_EXPLAINED in line
            if line:
                self._notices.append(line)
        elif line == _ENDED:
            self.ended = True
        else:
            # CircuitPython sends a newline of its own before it says that the code is done.
            if self._blank_held:
                self._keep("")
            self._blank_held = not line
            if line:
                self._keep(line)

    def _keep(self, line: str) -> None:
        self._lines.append(line)
        if self._on_line:
            self._on_line(line)
