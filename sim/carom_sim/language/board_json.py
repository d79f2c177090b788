"""A board's `json`. It reads commas and colons as spaces, so a slip in a file goes unnoticed."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import io
import json
import re
from typing import Any

from carom_sim.language.buffers import view_of

_TOKEN = re.compile(r'[\s,:]*("(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|null|true|false|.|$)', re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_CONTROLS = dict(zip("bfnrt", "\b\f\n\r\t", strict=True))
_WORDS = {"null": None, "true": True, "false": False}
_BAD_JSON = "syntax error in JSON"
_CHUNK_BYTES = 64


def dumps(value: object, /, *, separators: tuple[str, str] | None = None) -> str:
    return json.dumps(value, separators=separators, ensure_ascii=False)


def dump(value: object, file: Any, /, *, separators: tuple[str, str] | None = None) -> None:
    text = dumps(value, separators=separators)
    is_binary = isinstance(file, io.IOBase) and not isinstance(file, io.TextIOBase)
    file.write(bytearray(text, "utf-8") if is_binary else text)


def loads(source: Any, /) -> Any:
    value, rest = _first_value(source)
    if rest.strip():
        raise ValueError(_BAD_JSON)
    return value


def load(file: Any, /) -> Any:
    """A board stops reading after the first value, so anything may follow it."""
    if isinstance(file, io.TextIOBase | io.BufferedIOBase | io.RawIOBase) and file.seekable():
        start, source = file.tell(), file.read()
        value, rest = _first_value(source)
        file.seek(start)
        file.read(len(source) - len(rest if isinstance(source, str) else rest.encode()))
        return value
    if hasattr(file, "read"):
        return _first_value(file.read())[0]
    data, chunk = bytearray(), bytearray(_CHUNK_BYTES)
    while count := file.readinto(chunk):
        data += chunk[:count]
    return _first_value(data)[0]


def _first_value(source: Any) -> tuple[Any, str]:
    """The first JSON value in a string or a buffer, and the text that follows it."""
    text = str(view_of(source), "utf-8")
    # The items so far of each list or dict that is open, after its bracket.
    unclosed: list[list[Any]] = []
    for found in _TOKEN.finditer(text):
        token = found[1]
        if token in ("[", "{"):
            unclosed.append([token])
            continue
        value = _closed(unclosed.pop()) if token in ("]", "}") and unclosed else _plain(token)
        if not unclosed:
            return value, text[found.end() :]
        unclosed[-1].append(value)
    raise ValueError(_BAD_JSON)


def _closed(opened: list[Any]) -> Any:
    bracket, *items = opened
    if bracket == "[":
        return items
    if any(isinstance(key, list | dict) for key in items[::2]):
        raise ValueError(_BAD_JSON)
    return dict(zip(items[::2], items[1::2], strict=False))


def _plain(token: str) -> Any:
    if token in _WORDS:
        return _WORDS[token]
    if token.startswith('"') and len(token) > 1:
        # A board leaves an escaped emoji in two halves, which a PC could not print or encode.
        halves = _ESCAPE.sub(_unescaped, token[1:-1]).encode("utf-16", "surrogatepass")
        return halves.decode("utf-16", "replace")
    try:
        return float(token) if set(token) & set(".eE") else int(token)
    except ValueError:
        raise ValueError(_BAD_JSON) from None


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)
