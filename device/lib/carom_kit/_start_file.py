"""carom_start.txt: what to play at power-on, as `key: value` lines."""

import errno

from carom_kit._scene import Start, StartError

START_FILE = "carom_start.txt"

_VERSION = "1"
_MAX_BYTES = 2048
# The same as `carom.rng.MAX_SEED`. Importing the engine for it would keep the menu waiting.
MAX_SEED = 0x3FFFFFFF
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def read_start(games: "tuple[str, ...]") -> Start:
    """Read the start file, which may name one of `games`. Without a file, all is as by default."""
    try:
        with open(START_FILE, "rb") as file:
            return parse_start(file.read(_MAX_BYTES + 1), games)
    except OSError as error:
        if error.errno == errno.ENOENT:
            return Start()
        raise _malformed(" cannot be read.") from None


def parse_start(data: bytes, games: "tuple[str, ...]") -> Start:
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
            _apply(start, line, f" line {number}: ", games)
    return start


def _apply(start: Start, line: str, place: str, games: "tuple[str, ...]") -> None:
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
        if games and start.game not in games:
            names = ", ".join(games)
            raise StartError("Unknown game", f"{START_FILE}{place}no game '{value}'. Try: {names}.")
    elif key == "seed":
        if value.strip("0123456789") or int(value) > MAX_SEED:
            raise _malformed(place + f"seed must be from 0 to {MAX_SEED}, not '{value}'.")
        start.seed = int(value)
    elif key == "levels":
        start.levels = value
    elif key == "errors":
        if value.lower() not in ("menu", "stop"):
            raise _malformed(place + f"errors must be menu or stop, not '{value}'.")
        start.stop_on_error = value.lower() == "stop"
    elif key == "painter":
        start.painter = value.lower()
        if start.painter not in ("direct", "displayio"):
            raise _malformed(place + f"painter must be direct or displayio, not '{value}'.")
    else:
        keys = "version, game, seed, levels, errors, painter"
        raise _malformed(place + f"no key '{key}'. Try: {keys}.")


def _malformed(cause: str) -> StartError:
    return StartError("Bad start file", START_FILE + cause)
