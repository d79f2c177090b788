"""Reads the micromouse binary format, a byte a tile, as a file or as an array in C source."""

import re
from math import isqrt

from carom.level import Level
from carom.maze import MAX_SIDE
from carom_tools.levels.maps.mending import check_size, clean_maze
from carom_tools.levels.maps.numbering import COMPASS, Layout, with_bits
from carom_tools.levels.maps.source import Source, place_in

_WALL_BYTES = bytes(range(16))
_PRINTABLE = bytes(range(32, 127)) + b"\t\r\n"
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)
_ARRAY = re.compile(r"\][\w\s]{0,40}=\s*+\{(?=[\s{]*+[0-9])")
_ITEM = re.compile(r"[{}]|[^\s,;{}]+")
_LITERAL = re.compile(r"(?i)(0x[0-9a-f]{1,8}|0b[01]{1,8}|[1-9][0-9]{0,2}|(0[0-7]{0,7}))[ul]{0,3}")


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
    data = bytearray()
    depth = 1
    for item in _ITEM.finditer(code, array.end()):
        literal = _LITERAL.fullmatch(item[0])
        if literal and (value := int(literal[1], 8 if literal[2] else 0)) < 256:
            data.append(value)
        elif item[0] in ("{", "}"):
            depth += 1 if item[0] == "{" else -1
        else:
            cause = f"expected a byte, such as 0x0E, not {item[0][:20]!r}"
            raise source.error(cause, *place_in(code, item.start()))
        if not depth:
            if second := _ARRAY.search(code, item.end()):
                cause = "a second array; a file holds one maze"
                raise source.error(cause, *place_in(code, second.start()))
            return [_level(source, bytes(data))]
    raise source.error("this array has no closing brace", *place_in(code, array.end() - 1))


def _is_square(data: bytes) -> bool:
    return 4 <= len(data) <= MAX_SIDE**2 and isqrt(len(data)) ** 2 == len(data)


def _without_line_end(data: bytes) -> bytes:
    """An editor may add one. Its bytes are wall values too, so the rest must be a sound maze."""
    body = data.removesuffix(b"\n")
    for each in (body, body.removesuffix(b"\r")) if body != data else ():
        if _is_square(each) and not any(_by_columns(each).faults):
            return each
    return data


def _is_flagged_maze(data: bytes) -> bool:
    """Flags can make any byte, so only the walls can tell such a file from others."""
    if not _is_square(data):
        return False
    if len(data.translate(None, _PRINTABLE)) > len(data) // 8:
        return _by_columns(data).is_likely() or _by_rows(data, isqrt(len(data))).is_likely()
    return len(data) >= 16 and len(set(data)) > 2 and not any(_by_columns(data).faults)


def _level(source: Source, data: bytes) -> Level:
    width, wall_ids, _ = _choose_layout(source, data)
    return Level(source.name, clean_maze(source, width, wall_ids))


def _choose_layout(source: Source, data: bytes) -> Layout:
    side = isqrt(len(data))
    check_size(source, side, side)
    usual = _by_columns(data) if side * side == len(data) else None
    if usual and source.format != "maz-rows" and (source.format or not any(usual.faults)):
        return usual
    # The other layout need not be square, so the walls must tell its width.
    count = len(data)
    widths = [w for w in range(1, MAX_SIDE + 1) if count % w == 0 and count // w <= MAX_SIDE]
    widths.sort(key=lambda width: abs(width - count // width))
    rival = min((_by_rows(data, w) for w in widths), key=lambda x: sum(x.faults), default=None)
    if rival and source.format == "maz-rows":
        return rival
    rival_fits = rival and not source.format and rival.is_likely()
    if rival and rival_fits and (rival.beats(usual) if usual else not any(rival.faults)):
        source.warn("read row by row from the top, as its walls fit that way (--format maz-rows)")
        return rival
    if usual is None:
        raise source.error(
            f"{len(data)} bytes, one a tile, do not make a square maze (16x16 takes 256); "
            "the file may be cut short"
        )
    if not rival or rival.wall_ids == usual.wall_ids:
        return usual
    if not (usual.beats(rival) or (usual.is_likely() and not rival_fits)):
        raise source.error(
            "cannot tell the order of the tiles, as the walls fit neither well; give --format maz "
            "(up each column from the left) or --format maz-rows (row by row from the top)"
        )
    source.warn("read in the usual order, up each column; the other is --format maz-rows")
    return usual


def _by_columns(data: bytes) -> Layout:
    side = isqrt(len(data))
    return _by_rows(b"".join(data[y::side] for y in reversed(range(side))), side)


def _by_rows(data: bytes, width: int) -> Layout:
    return Layout.of(width, with_bits(data, COMPASS))
