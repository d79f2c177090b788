"""The renderer of the Stage library, which composes layers and sends them to the panel."""

from functools import lru_cache

from PIL import Image
from PIL.Image import Transpose

from carom_sim.hardware.screen import RANGE, SET_COLUMNS, SET_ROWS, WRITE_PIXELS

from ._arguments import at_least, buffer_of, exactly, integer, wrapped
from ._display import Display
from ._pins import Native

__all__ = ["Layer", "Text", "render"]

_CLEAR = b"\xf8\x1f"  # Magenta, with its bytes in the order of the wire, as all colours here are.
_GRAPHIC_BYTES = 2048
_PALETTE_BYTES = 32
# Pillow's turns are anticlockwise, and Stage's are clockwise.
_ROTATIONS = {
    1: Transpose.ROTATE_270, 2: Transpose.ROTATE_180, 3: Transpose.ROTATE_90,
    4: Transpose.FLIP_LEFT_RIGHT, 5: Transpose.TRANSPOSE, 6: Transpose.FLIP_TOP_BOTTOM,
    7: Transpose.TRANSVERSE,
}  # fmt: skip


def _bytes_of(value: object, length: int, name: str) -> memoryview:
    view = buffer_of(value).cast("B")
    if len(view) != length:
        raise ValueError(f"{name} length must be {length}")
    return view


def _square(side: int, inks: list[int], palette: bytes) -> Image.Image:
    """Its red and green bands hold the two bytes of each pixel, so that Pillow can paste it."""
    colours = (palette[at : at + 2] for at in range(0, _PALETTE_BYTES, 2))
    pixels = [colour + (b"\0\0" if colour == _CLEAR else b"\0\xff") for colour in colours]
    return Image.frombytes("RGBA", (side, side), b"".join(pixels[ink] for ink in inks))


# These two are cached by their contents, as a game may change a graphic or a palette in place.
@lru_cache(1024)
def _tile(graphic: bytes, palette: bytes, rotation: int) -> Image.Image:
    tile = _square(16, [ink for pair in graphic for ink in divmod(pair, 16)], palette)
    return tile.transpose(_ROTATIONS[rotation]) if rotation in _ROTATIONS else tile


@lru_cache(1024)
def _glyph(graphic: bytes, palette: bytes, first_ink: int) -> Image.Image:
    inks = [first_ink + (four >> shift & 3) for four in graphic for shift in (0, 2, 4, 6)]
    return _square(8, inks, palette)


class _Grid(Native):
    """`width` by `height` square cells."""

    _SIDE: int

    def __init__(self, width: int, height: int, palette: object) -> None:
        self._width = at_least(width, 0, "width") & 0xFF
        self._height = at_least(height, 0, "height") & 0xFF
        self._palette = _bytes_of(palette, _PALETTE_BYTES, "palette")
        self._x = self._y = 0

    def move(self, x: int, y: int, /) -> None:
        self._x, self._y = wrapped(x, "x"), wrapped(y, "y")

    def _draw(self, canvas: Image.Image, left: int, top: int) -> None:
        """Draw over `canvas`, whose corner is at (left, top) in the scene."""
        x, y, side = self._x - left, self._y - top, self._SIDE
        columns = range(max(0, -x // side), min(self._width, -((x - canvas.width) // side)))
        rows = range(max(0, -y // side), min(self._height, -((y - canvas.height) // side)))
        for row in rows:
            for column in columns:
                if cell := self._cell(column, row):
                    canvas.paste(cell, (x + column * side, y + row * side), cell)

    def _cell(self, column: int, row: int) -> Image.Image | None:
        raise NotImplementedError


class Layer(_Grid):
    """Tiles of 16x16 at four bits. Without a `grid`, every cell shows the same frame."""

    _SIDE = 16

    def __init__(
        self, width: int, height: int, graphic: object, palette: object, grid: object = ..., /
    ) -> None:
        self._graphic = _bytes_of(graphic, _GRAPHIC_BYTES, "graphic")
        super().__init__(width, height, palette)
        self._grid = None if grid is ... else buffer_of(grid).cast("B")
        if self._grid is not None and len(self._grid) < width * height // 2:
            raise ValueError("map buffer too small")
        self._frame = self._rotation = 0

    def frame(self, frame: int, rotation: int, /) -> None:
        # A board takes frames above 15 from whatever follows the graphic in its memory.
        self._frame = integer(frame, "frame") & 0x0F
        self._rotation = integer(rotation, "rotation") & 0xFF

    def _cell(self, column: int, row: int) -> Image.Image:
        frame = self._frame
        if self._grid is not None:
            at = (row * self._width + column) // 2
            # An odd number of cells is allowed a map that lacks its last byte.
            pair = self._grid[at] if at < len(self._grid) else 0
            frame = pair & 0x0F if column % 2 else pair >> 4
        graphic = self._graphic[frame * 128 : (frame + 1) * 128]
        return _tile(graphic.tobytes(), self._palette.tobytes(), self._rotation)


class Text(_Grid):
    """Characters of 8x8 at two bits. Those from 128 on take the next four colours."""

    _SIDE = 8

    def __init__(
        self, width: int, height: int, font: object, palette: object, chars: object, /
    ) -> None:
        self._font = _bytes_of(font, _GRAPHIC_BYTES, "font")
        super().__init__(width, height, palette)
        self._chars = buffer_of(chars).cast("B")
        if len(self._chars) < width * height:
            raise ValueError("chars buffer too small")

    def _cell(self, column: int, row: int) -> Image.Image | None:
        highlight, character = divmod(self._chars[row * self._width + column], 128)
        if not character:
            return None
        graphic = self._font[character * 16 : (character + 1) * 16]
        return _glyph(graphic.tobytes(), self._palette.tobytes(), 4 * highlight)


def render(
    x0: int,
    y0: int,
    x1: int,
    y1: int,
    layers: list[object],
    buffer: object,
    display: Display,
    scale: int,
    vx: int,
    vy: int,
    /,
) -> None:
    """Earlier layers are in front, and whatever else is in the list is passed over."""
    x0, y0, x1, y1 = (integer(edge, "coordinate") & 0xFFFF for edge in (x0, y0, x1, y1))
    exactly(layers, "layers", list, tuple)
    buffer_of(buffer, writable=True)
    if not isinstance(display, Display):
        raise TypeError("argument num/types mismatch")
    scale = integer(scale, "scale") & 0xFF
    left, top = wrapped(x0 + integer(vx, "vx"), "vx"), wrapped(y0 + integer(vy, "vy"), "vy")
    if x1 <= x0 or y1 <= y0 or not scale:
        return
    canvas = Image.new("RGBA", (x1 - x0, y1 - y0))
    for layer in reversed(layers):
        if isinstance(layer, _Grid):
            layer._draw(canvas, left, top)
    canvas = canvas.resize((canvas.width * scale, canvas.height * scale), Image.Resampling.NEAREST)
    # Stage empties the root group as it starts. A board has drawn that by the time that a game has
    # loaded its pictures, but here loading takes no time, and it would wipe the first scene.
    display._background()
    send = display.bus.send
    send(SET_COLUMNS, RANGE.pack(x0 * scale & 0xFFFF, x1 * scale - 1 & 0xFFFF))
    send(SET_ROWS, RANGE.pack(y0 * scale & 0xFFFF, y1 * scale - 1 & 0xFFFF))
    send(WRITE_PIXELS, Image.merge("LA", canvas.split()[:2]).tobytes())
