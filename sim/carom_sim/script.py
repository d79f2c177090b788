"""Input files: lines of `FRAME BUTTONS`, each held from that frame on.

A recording is an input file whose opening comments say how the run began. docs/simulator.md
gives the format.
"""

import base64
import codecs
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path

from carom.rng import MAX_SEED
from carom_sim.gesture import CENTRE, Axes, Gesture
from carom_sim.hardware.boards import ALL_BUTTONS, BOARDS

RECORDING_TITLE = "# Carom recording, version "
_VERSION = "1"
_SETTING_MARK = "#:"
# Not a setting, as Carom 0.1.0 refuses a setting that it does not know and passes over a comment.
_PROGRAM_MARK = "# program "
_PROGRAM_LINE = re.compile(_PROGRAM_MARK + "([0-9a-f]{8})")
_SETTINGS = ("board", "game", "seed", "maps", "frames", "nvm")
_MAX_FRAME = 999_999_999
_MAX_BYTES = 64 << 20  # Hours of play, with the tilt changing in every frame.
_MAX_NVM_BYTES = 1 << 16
_QUOTED_CHARACTERS = 40
_AXES_NAME = re.compile(r"\s(\w+)\s*=")


class ScriptError(ValueError):
    """An input file cannot be used. The message names the file, the line and the cause."""


@dataclass
class Recording:
    """The gesture from each frame at which it changes. A plain input file has nothing else."""

    changes: dict[int, Gesture] = field(default_factory=dict)
    board: str | None = None
    game: str | None = None
    seed: int | None = None
    maps: str | None = None  # A checksum of the map files.
    frames: int | None = None
    nvm: bytes | None = None  # As it was at power-on.
    program: str | None = None  # A checksum of the program that ran.


def read_recording(path: Path) -> Recording:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ScriptError(f"{path}: {error.strerror}") from None
    if len(data) > _MAX_BYTES:
        raise ScriptError(f"{path}: the file is larger than the limit of {_MAX_BYTES >> 20} MiB")
    # Windows PowerShell's `>` writes UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    recording = Recording()
    titled = False
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        try:
            if line.startswith(RECORDING_TITLE):
                _check_version(line.removeprefix(RECORDING_TITLE))
                titled = True
            elif titled and line.startswith(_SETTING_MARK):
                _read_setting(recording, line.removeprefix(_SETTING_MARK))
            elif titled and (program := _PROGRAM_LINE.fullmatch(line)):
                recording.program = program[1]
            elif content := line.partition("#")[0].strip():
                _read_change(recording.changes, content)
        except ValueError as error:
            raise ScriptError(f"{path}:{number}: {error}") from None
    return recording


def format_recording(recording: Recording) -> str:
    settings = {name: getattr(recording, name) for name in _SETTINGS}
    if recording.nvm is not None:
        settings["nvm"] = base64.b64encode(zlib.compress(recording.nvm)).decode()
    lines = [RECORDING_TITLE + _VERSION]
    lines += [f"{_SETTING_MARK} {key} {text}" for key, text in settings.items() if text is not None]
    if recording.program is not None:
        lines.append(_PROGRAM_MARK + recording.program)
    lines += [_format_change(frame, gesture) for frame, gesture in recording.changes.items()]
    return "".join(f"{line}\n" for line in lines)


def _format_change(frame: int, gesture: Gesture) -> str:
    line = f"{frame} {'+'.join(name for name in ALL_BUTTONS if name in gesture.buttons) or '-'}"
    for name, (x, y) in (("tilt", gesture.tilt), ("stick", gesture.stick)):
        if (x, y) != CENTRE:
            line += f" {name}={x!r},{y!r}"
    return line


def _check_version(version: str) -> None:
    if version != _VERSION:
        raise ValueError(f"this Carom reads version {_VERSION}, not {_quote(version)}")


def _read_setting(recording: Recording, line: str) -> None:
    match line.split():
        case ["board", board]:
            if board not in BOARDS:
                raise ValueError(f"there is no board {_quote(board)}; choose {', '.join(BOARDS)}")
            recording.board = board
        case ["game", game]:
            recording.game = game
        case ["seed", seed]:
            recording.seed = _number("seed", seed, MAX_SEED)
        case ["maps", checksum]:
            recording.maps = checksum
        case ["frames", frames]:
            recording.frames = _number("frames", frames, _MAX_FRAME)
        case ["nvm", packed]:
            recording.nvm = _unpack_nvm(packed)
        case _:
            raise ValueError(
                f"expected one of {', '.join(_SETTINGS)} and its value, not {_quote(line.strip())}"
            )


def _number(name: str, text: str, most: int) -> int:
    if not text.isdecimal() or len(text) > _QUOTED_CHARACTERS or int(text) > most:
        raise ValueError(f"{name} must be from 0 to {most}, not {_quote(text)}")
    return int(text)


def _unpack_nvm(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        nvm = unpacker.decompress(base64.b64decode(packed, validate=True), _MAX_NVM_BYTES)
    except (ValueError, zlib.error):
        raise ValueError("the nvm is damaged") from None
    if not unpacker.eof:
        raise ValueError("the nvm is cut short, or is larger than any board's")
    return nvm


def _read_change(changes: dict[int, Gesture], line: str) -> None:
    head, *named = _AXES_NAME.split(line)
    fields = head.split(maxsplit=1)
    if len(fields) != 2 or not fields[0].isdecimal():
        raise ValueError(
            f"expected FRAME BUTTONS, as in '30 RIGHT+A' or '45 -', not {_quote(line)}"
        )
    frame = _number("the frame", fields[0], _MAX_FRAME)
    if frame <= (previous := next(reversed(changes), -1)):
        raise ValueError(f"frame {frame} follows frame {previous}; frames must increase")
    axes: dict[str, Axes] = {}
    for name, text in zip(map(str.lower, named[::2]), named[1::2], strict=True):
        if name not in ("tilt", "stick") or name in axes:
            raise ValueError(f"unexpected {_quote(name)}; use tilt=X,Y and stick=X,Y once each")
        axes[name] = _axes(name, text.strip())
    changes[frame] = Gesture(_buttons(fields[1].strip()), **axes)


def _buttons(text: str) -> frozenset[str]:
    if text == "-":
        return frozenset()
    names = [name.strip() for name in text.split("+")]
    for name in names:
        if name.upper() not in ALL_BUTTONS:
            raise ValueError(
                f"unknown button {_quote(name)}; "
                f"use {' '.join(ALL_BUTTONS)} joined by +, or - for none"
            )
    return frozenset(name.upper() for name in names)


def _axes(name: str, text: str) -> Axes:
    try:
        x, y = map(float, text.split(","))
        if abs(x) <= 1 and abs(y) <= 1:
            return x, y
    except ValueError:
        pass
    raise ValueError(f"{name} must be X,Y with each from -1 to 1, not {_quote(text)}")


def _quote(text: str) -> str:
    return repr(text[:_QUOTED_CHARACTERS])
