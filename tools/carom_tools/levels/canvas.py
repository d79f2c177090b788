"""Draws a maze, and shapes on it, as a picture."""

import io

from PIL import Image, ImageDraw, ImageFont

from carom import TILE, Maze
from carom.walls import DOWN, LEFT, RIGHT, UP

Point = tuple[int, int]  # In the engine's units.

PAPER = "#ffffff"
_FLOORS = ("#faf8f3", "#f2efe7")
INK = "#2b3245"

# In pixels of the finished picture.
_LONGER_SIDE = 880
_MIN_TILE = 12
_MAX_TILE = 320
_MARGIN = 12
_THINNEST = 1.0

_OVERSAMPLING = 3  # Pillow draws hard edges, so draw large and shrink.


def encode_png(image: Image.Image) -> bytes:
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _draw_floor(canvas: "Canvas", maze: Maze) -> None:
    for row in range(maze.height):
        for column in range(maze.width):
            canvas.tile(column, row, _FLOORS[(column + row) % 2])


def _draw_walls(canvas: "Canvas", maze: Maze, thickness: int) -> None:
    width = max(thickness, _THINNEST * canvas.pixel)
    for row in range(maze.height):
        for column in range(maze.width):
            left, top = column * TILE, row * TILE
            right, bottom = left + TILE, top + TILE
            edges = {
                LEFT: ((left, top), (left, bottom)),
                UP: ((left, top), (right, top)),
                RIGHT: ((right, top), (right, bottom)),
                DOWN: ((left, bottom), (right, bottom)),
            }
            for side, (start, end) in edges.items():
                if maze.walls_at(column, row) & side:
                    canvas.bar(start, end, width, INK)


class Canvas:
    """An image that is drawn on in the engine's units. It starts with the maze on it."""

    def __init__(self, maze: Maze, thickness: int, longer_side: int = _LONGER_SIDE) -> None:
        tile = max(_MIN_TILE, min(longer_side // max(maze.width, maze.height), _MAX_TILE))
        margin = _MARGIN + thickness * tile // (2 * TILE)
        self.pixel = TILE / tile
        self.pen = self.pixel * (2 if tile >= 80 else _THINNEST)
        self._scale = _OVERSAMPLING / self.pixel
        self._origin = _OVERSAMPLING * margin
        width = _OVERSAMPLING * (maze.width * tile + 2 * margin)
        height = _OVERSAMPLING * (maze.height * tile + 2 * margin)
        self._image = Image.new("RGB", (width, height), PAPER)
        self._draw = ImageDraw.Draw(self._image)
        _draw_floor(self, maze)
        _draw_walls(self, maze, thickness)

    def tile(self, column: int, row: int, colour: str) -> None:
        x, y = column * TILE, row * TILE
        self._draw.rectangle(self._box((x, y), (x + TILE, y + TILE), 0), colour)

    def bar(self, start: Point, end: Point, width: float, colour: str) -> None:
        """An upright or level line with round ends."""
        box = self._box(start, end, width / 2)
        self._draw.rounded_rectangle(box, width / 2 * self._scale, colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.ellipse(self._box(centre, centre, radius), colour)

    def line(self, start: Point, end: Point, width: float, colour: str) -> None:
        if start != end:
            ends = [self._at(value) for value in (*start, *end)]
            self._draw.line(ends, colour, round(width * self._scale))

    def letter(self, centre: Point, letter: str, size: float, colour: str) -> None:
        font = ImageFont.load_default(size * self._scale)
        left, top, right, bottom = font.getbbox(letter)
        x, y = self._at(centre[0]) - (left + right) / 2, self._at(centre[1]) - (top + bottom) / 2
        self._draw.text((x, y), letter, colour, font, stroke_width=round(size * self._scale / 40))

    def image(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)

    def _box(self, low: Point, high: Point, pad: float) -> tuple[int, int, int, int]:
        """Pillow's boxes include their last column and row."""
        right, bottom = self._at(high[0] + pad) - 1, self._at(high[1] + pad) - 1
        return self._at(low[0] - pad), self._at(low[1] - pad), right, bottom

    def _at(self, units: float) -> int:
        return self._origin + round(units * self._scale)
