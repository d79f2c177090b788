"""Draws the tileset for Tiled: 16 tiles, in the order of their wall IDs."""

import io

from PIL import Image, ImageDraw

from carom.walls import DOWN, LEFT, RIGHT, UP

TILE_PIXELS = 32
COLUMNS = 4
TILE_COUNT = 16
IMAGE_PIXELS = COLUMNS * TILE_PIXELS

_FLOOR = (24, 28, 44)
_POST = (84, 96, 128)
_WALL = (120, 200, 255)
# A tile draws its half of a wall, so one that the neighbour lacks looks thin.
_HALF_WALL = 3


def tileset_png() -> bytes:
    sheet = Image.new("RGB", (IMAGE_PIXELS, IMAGE_PIXELS))
    for wall_id in range(TILE_COUNT):
        row, column = divmod(wall_id, COLUMNS)
        sheet.paste(_tile(wall_id), (column * TILE_PIXELS, row * TILE_PIXELS))
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def _tile(wall_id: int) -> Image.Image:
    tile = Image.new("RGB", (TILE_PIXELS, TILE_PIXELS), _FLOOR)
    pen = ImageDraw.Draw(tile)
    near, far, last = _HALF_WALL - 1, TILE_PIXELS - _HALF_WALL, TILE_PIXELS - 1
    for x in (0, far):
        for y in (0, far):
            pen.rectangle((x, y, x + near, y + near), _POST)
    bars = {
        LEFT: (0, 0, near, last),
        UP: (0, 0, last, near),
        RIGHT: (far, 0, last, last),
        DOWN: (0, far, last, last),
    }
    for side, bar in bars.items():
        if wall_id & side:
            pen.rectangle(bar, _WALL)
    return tile
