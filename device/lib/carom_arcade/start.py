"""carom_start.txt: what to play at power-on, as `key: value` lines."""

import errno

from carom.rng import MAX_SEED
from carom_arcade import GAMES

START_FILE = "carom_start.txt"

_VERSION = "1"
_MAX_BYTES = 2048
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class StartError(ValueError):
    """Something on the drive keeps a game from starting. Its arguments are a title and a cause."""


class Start:
    """The game's name, its seed if it has one, and the path of its level pack if it has one."""

    def __init__(self) -> None:
        self.game = GAMES[0]
        self.seed: int | None = None
        self.levels: str | None = None


def read_start() -> Start:
    """Read the start file. Without one, all is as by default."""
    try:
        with open(START_FILE, "rb") as file:
            return parse_start(file.read(_MAX_BYTES + 1))
    except OSError as error:
        if error.errno == errno.ENOENT:
            return Start()
        raise _malformed(" cannot be read.") from None


def parse_start(data: bytes) -> Start:
    """Parse a start file's contents. Blank lines and lines that begin with # are skipped."""
    if len(data) > _MAX_BYTES:
        raise _malformed(f" is longer than {_MAX_BYTES} bytes.")
    if data.startswith(_BYTE_ORDER_MARK):
        data = data[len(_BYTE_ORDER_MARK) :]
    try:
        text = data.decode("utf-8")
    except UnicodeError:
        raise _malformed(" is not UTF-8 text.") from None
    if "\0" in text:
        raise _malformed(" is not UTF-8 text.")
    start = Start()
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip()[:1] not in ("", "#"):
            _apply(start, line, f" line {number}: ")
    return start


def _apply(start: Start, line: str, place: str) -> None:
    key, _, value = line.partition(":")
    key = key.strip().lower()
    value = value.strip()
    if not value:
        raise _malformed(place + "expected 'key: value'.")
    if key == "version":
        if value != _VERSION:
            raise _malformed(place + f"this Carom reads version {_VERSION}, not {value}.")
    elif key == "game":
        start.game = value.lower()
        if start.game not in GAMES:
            games = ", ".join(GAMES)
            raise StartError("Unknown game", f"{START_FILE}{place}no game '{value}'. Try: {games}.")
    elif key == "seed":
        if value.strip("0123456789") or int(value) > MAX_SEED:
            raise _malformed(place + f"seed must be from 0 to {MAX_SEED}, not '{value}'.")
        start.seed = int(value)
    elif key == "levels":
        start.levels = value
    else:
        raise _malformed(place + f"no key '{key}'. Try: version, game, seed, levels.")


def _malformed(cause: str) -> StartError:
    return StartError("Bad start file", START_FILE + cause)
