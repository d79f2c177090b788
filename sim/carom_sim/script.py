"""Input files: lines of `FRAME BUTTONS`, each held from that frame on."""

import codecs
from pathlib import Path

from carom_sim.boards import BUTTONS

Script = dict[int, frozenset[str]]


class ScriptError(ValueError):
    """An input file cannot be used. The message names the file, the line and the cause."""


def read_script(path: Path) -> Script:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ScriptError(f"{path}: {error.strerror}") from None
    # Windows PowerShell's `>` writes UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    script: Script = {}
    for number, line in enumerate(text.splitlines(), start=1):
        if content := line.partition("#")[0].strip():
            try:
                frame, buttons = _parse_line(content, previous=next(reversed(script), -1))
            except ValueError as error:
                raise ScriptError(f"{path}:{number}: {error}") from None
            script[frame] = buttons
    return script


def _parse_line(line: str, previous: int) -> tuple[int, frozenset[str]]:
    fields = line.split(maxsplit=1)
    if len(fields) != 2 or not fields[0].isdecimal():
        raise ValueError(f"expected FRAME BUTTONS, as in '30 RIGHT+A' or '45 -', not {line[:40]!r}")
    frame = int(fields[0])
    if frame <= previous:
        raise ValueError(f"frame {frame} follows frame {previous}; frames must increase")
    if fields[1] == "-":
        return frame, frozenset()
    names = [name.strip() for name in fields[1].split("+")]
    for name in names:
        if name.upper() not in BUTTONS:
            raise ValueError(
                f"unknown button {name[:40]!r}; use {' '.join(BUTTONS)} joined by +, or - for none"
            )
    return frame, frozenset(name.upper() for name in names)
