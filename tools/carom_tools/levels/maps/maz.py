"""Reads the micromouse binary format, a byte a tile, as a file or as an array in C source."""

import re
from math import isqrt
from typing import NamedTuple

from carom.level import Level
from carom.maze import MAX_SIDE
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.evidence import Faults, with_bits
from carom_tools.levels.maps.mending import check_size, clean_maze
from carom_tools.levels.maps.source import Source, place_in

# North, east, south and west, from the lowest bit. The high four are a robot's own flags.
COMPASS = (UP, RIGHT, DOWN, LEFT)

_MAX_TILES = MAX_SIDE * MAX_SIDE
_ANY_FAULT = Faults(1, 0)  # Only a reading with none beats this.
_WALL_BYTES = bytes(range(16))
_PRINTABLE = bytes(range(32, 127)) + b"\t\r\n"
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)
_ARRAY = re.compile(r"\][\w\s]{0,40}=\s*+\{(?=[\s{]*+[0-9])")
_ITEM = re.compile(r"[{}]|[^\s,;{}]+")
_LITERAL = re.compile(r"(0x[0-9a-f]{1,8}|0b[01]{1,8}|[0-9]{1,8})[ul]{0,3}", re.IGNORECASE)


class _Layout(NamedTuple):
    width: int
    wall_ids: bytes
    faults: Faults

    def is_likely(self) -> bool:
        """Noise is wrong at half of the edges."""
        height = len(self.wall_ids) // self.width
        inner_edges = 2 * len(self.wall_ids) - self.width - height
        return (
            self.faults.gaps <= (self.width + height) // 4
            and self.faults.one_sided <= (inner_edges + 4) // 8
        )


def read_binary(source: Source) -> list[Level] | None:
    data = _without_line_end(source.data)
    forced = source.format and not _ARRAY.search(source.text)
    if data.strip() and (forced or not data.translate(None, _WALL_BYTES) or _is_flagged_maze(data)):
        return [_level(source, data)]
    return None


def read_c(source: Source) -> list[Level] | None:
    if "{" not in source.text:
        return None
    # Comments become spaces, so that all else keeps its place.
    code = _COMMENT.sub(lambda found: re.sub("[^\n]", " ", found[0]), source.plain_text)
    array = _ARRAY.search(code)
    if array is None:
        return None
    data, end = _array_bytes(source, code, array.end())
    if second := _ARRAY.search(code, end):
        raise source.error("a second array; a file holds one maze", *place_in(code, second.start()))
    return [_level(source, data)]


def _without_line_end(data: bytes) -> bytes:
    """An editor may add one. Its bytes are wall values too, so the rest must be a sound maze."""
    body = data.removesuffix(b"\n")
    for each in (body, body.removesuffix(b"\r")) if body != data else ():
        is_square = 4 <= len(each) <= _MAX_TILES and isqrt(len(each)) ** 2 == len(each)
        if is_square and not any(_by_columns(each).faults):
            return each
    return data


def _is_flagged_maze(data: bytes) -> bool:
    """Flags can make any byte, so only the walls can tell such a file from others."""
    if not 4 <= len(data) <= _MAX_TILES or isqrt(len(data)) ** 2 != len(data):
        return False
    if len(data.translate(None, _PRINTABLE)) > len(data) // 8:
        return _by_columns(data).is_likely() or _by_rows(data, isqrt(len(data))).is_likely()
    return len(data) >= 16 and len(set(data)) > 2 and not any(_by_columns(data).faults)


def _array_bytes(source: Source, code: str, start: int) -> tuple[bytes, int]:
    """The values up to the closing brace, and where that is."""
    data = bytearray()
    depth = 1
    for item in _ITEM.finditer(code, start):
        if item[0] in ("{", "}"):
            depth += 1 if item[0] == "{" else -1
            if not depth:
                return bytes(data), item.end()
            continue
        value = _literal(item[0])
        if value is None or value > 255:
            cause = f"expected a byte, such as 0x0E, not {item[0][:20]!r}"
            raise source.error(cause, *place_in(code, item.start()))
        data.append(value)
        if len(data) > _MAX_TILES:
            cause = f"the array is longer than the limit of {MAX_SIDE}x{MAX_SIDE} tiles"
            raise source.error(cause, *place_in(code, item.start()))
    raise source.error("this array has no closing brace", *place_in(code, start - 1))


def _literal(text: str) -> int | None:
    found = _LITERAL.fullmatch(text)
    if found is None:
        return None
    try:
        return int(found[1], 8 if re.match("0[0-9]", text) else 0)
    except ValueError:
        return None


def _level(source: Source, data: bytes) -> Level:
    width, wall_ids, _ = _choose_layout(source, data)
    return Level(source.name, clean_maze(source, width, len(data) // width, wall_ids))


def _choose_layout(source: Source, data: bytes) -> _Layout:
    side = isqrt(len(data))
    check_size(source, side, side)
    usual = _by_columns(data) if side * side == len(data) else None
    if usual and source.format != "maz-rows" and (source.format or not any(usual.faults)):
        return usual
    rival = _best_by_rows(data)
    if rival and source.format == "maz-rows":
        return rival
    rival_fits = rival and not source.format and rival.is_likely()
    if rival and rival_fits and rival.faults.beats(usual.faults if usual else _ANY_FAULT):
        source.warn("read row by row from the top, as its walls fit that way (--format maz-rows)")
        return rival
    if usual is None:
        raise source.error(
            f"{len(data)} bytes, one a tile, do not make a square maze (16x16 takes 256); "
            "the file may be cut short"
        )
    if not rival or rival.wall_ids == usual.wall_ids:
        return usual
    if not (usual.faults.beats(rival.faults) or (usual.is_likely() and not rival_fits)):
        raise source.error(
            "cannot tell the order of the tiles, as the walls fit neither well; give --format maz "
            "(up each column from the left) or --format maz-rows (row by row from the top)"
        )
    source.warn("read in the usual order, up each column; the other is --format maz-rows")
    return usual


def _by_columns(data: bytes) -> _Layout:
    side = isqrt(len(data))
    wall_ids = with_bits(b"".join(data[y::side] for y in reversed(range(side))), COMPASS)
    return _Layout(side, wall_ids, Faults.of(side, wall_ids))


def _by_rows(data: bytes, width: int) -> _Layout:
    wall_ids = with_bits(data, COMPASS)
    return _Layout(width, wall_ids, Faults.of(width, wall_ids))


def _best_by_rows(data: bytes) -> _Layout | None:
    """This layout need not be square, so the walls must tell its width."""
    count = len(data)
    widths = [w for w in range(1, MAX_SIDE + 1) if count % w == 0 and count // w <= MAX_SIDE]
    widths.sort(key=lambda width: abs(width - count // width))
    layouts = (_by_rows(data, width) for width in widths)
    return min(layouts, key=lambda layout: sum(layout.faults), default=None)
