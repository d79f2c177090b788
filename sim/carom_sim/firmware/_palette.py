"""Makes Blinka's Palette check its indices and colours as the core does."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from typing import Any

from displayio import ColorConverter, Palette

from ._arguments import position, within
from ._mending import convert, mends, original, seal, truth

_blinka = original(Palette)


def _rgb(color: Any) -> int:
    if isinstance(color, int):
        if not 0 <= color <= 0xFFFFFF:
            raise TypeError("color must be between 0x000000 and 0xffffff")
        return int(color)
    if isinstance(color, tuple | list):
        color = bytes(color)
    try:
        parts = memoryview(color.encode() if isinstance(color, str) else color)
    except TypeError:
        raise TypeError("color buffer must be a buffer, tuple, list, or int") from None
    if parts.itemsize != 1 or len(parts) not in (3, 4):
        raise ValueError("color buffer must be 3 bytes (RGB) or 4 bytes (RGB + pad byte)")
    return int.from_bytes(parts[:3])


def _entry(palette: Any, index: object) -> int:
    return within(index, 0, len(palette._colors) - 1, "palette_index")


@mends(Palette)
class _Palette:
    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        _blinka.__init__(self, within(color_count, 1, 32767, "color_count"), dither=bool(dither))

    def __getitem__(self: Any, index: object) -> Any:
        return self._colors[position(index, len(self._colors))].rgb888

    def __setitem__(self: Any, index: object, color: object) -> None:
        self._set_color(position(index, len(self._colors)), _rgb(color))

    def make_transparent(self, index: int, /) -> None:
        _blinka.make_transparent(self, _entry(self, index))

    def make_opaque(self, index: int, /) -> None:
        _blinka.make_opaque(self, _entry(self, index))

    def is_transparent(self, index: int, /) -> Any:
        return _blinka.is_transparent(self, _entry(self, index))

    def _get_color(self: Any, colorspace: object, source: Any, result: Any) -> None:
        if source.pixel < len(self._colors):  # Blinka's own test lets one more through.
            _blinka._get_color(self, colorspace, source, result)
        else:
            result.opaque = False


convert(Palette, "dither", truth)
seal(Palette)
seal(ColorConverter)
