"""Levels as a picture: walls, and a lettered disc for each marker."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageFont

from carom import TILE
from carom.level import GOAL, HOLE, START, Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.canvas import INK, PAPER, Canvas, encode_png
from carom_tools.levels.maps.markers import KEYS, Door, doors

MAX_LEVELS = 100

_THICKNESS = TILE // 10
_MARKER_RADIUS = 0.34 * TILE
_KEY_COLOUR = "#c48a00"
_COLOURS = {START: "#1b9e6b", GOAL: "#e4572e", HOLE: INK} | dict.fromkeys(KEYS, _KEY_COLOUR)
_OTHER_COLOUR = "#1f7ac4"

# On a sheet of several levels, in pixels.
_PANEL = 344
_CAPTION = 28
_CAPTION_FONT = 15
_CAPTION_LETTERS = 36


def as_png(levels: Sequence[Level]) -> bytes:
    """One level fills the picture. Several make a sheet, each above its number and name."""
    if len(levels) == 1:
        return encode_png(_with_markers(Canvas(levels[0].maze, _THICKNESS), levels[0]))
    columns = ceil(sqrt(len(levels)))
    size = columns * _PANEL, ceil(len(levels) / columns) * (_PANEL + _CAPTION)
    sheet = Image.new("RGB", size, PAPER)
    font = ImageFont.load_default(_CAPTION_FONT)
    for index, level in enumerate(levels):
        left, top = index % columns * _PANEL, index // columns * (_PANEL + _CAPTION)
        panel = _with_markers(Canvas(level.maze, _THICKNESS, _PANEL - _CAPTION), level)
        panel.thumbnail((_PANEL, _PANEL))
        sheet.paste(panel, (left + (_PANEL - panel.width) // 2, top + _PANEL - panel.height))
        caption = " ".join([f"{index + 1}.", *level.name.split()])[:_CAPTION_LETTERS]
        middle = left + (_PANEL - font.getlength(caption)) / 2
        ImageDraw.Draw(sheet).text((middle, top + _PANEL), caption, INK, font)
    return encode_png(sheet)


def _with_markers(canvas: Canvas, level: Level) -> Image.Image:
    """A walled-in tile is filled, as a block. Markers that share a tile stand side by side."""
    markers = set(level.markers)
    marked = {(column, row) for _, column, row in markers}
    for index, wall_id in enumerate(level.maze.wall_ids()):
        row, column = divmod(index, level.maze.width)
        if wall_id == LEFT | UP | RIGHT | DOWN and (column, row) not in marked:
            canvas.tile(column, row, INK)
    for door in doors(level):
        _draw_door(canvas, door)
        markers.discard(door.marker())
    tiles = defaultdict(list)
    for kind, column, row in sorted(markers):
        tiles[column, row].append(kind)
    for (column, row), kinds in tiles.items():
        radius = max(_MARKER_RADIUS / len(kinds), canvas.pixel)
        for index, kind in enumerate(kinds):
            offset = round((2 * index + 1 - len(kinds)) * radius)
            centre = column * TILE + TILE // 2 + offset, row * TILE + TILE // 2
            canvas.disc(centre, radius, _COLOURS.get(kind, _OTHER_COLOUR))
            canvas.letter(centre, kind, 1.4 * radius, PAPER)
    return canvas.image()


def _draw_door(canvas: Canvas, door: Door) -> None:
    x, y = (door.column + 1) * TILE, (door.row + 1) * TILE
    across, down = (0, TILE // 2) if door.side == RIGHT else (TILE // 2, 0)
    middle = x - across, y - down
    canvas.bar((x - 2 * across, y - 2 * down), (x, y), _THICKNESS, _KEY_COLOUR)
    canvas.disc(middle, _MARKER_RADIUS / 2, _KEY_COLOUR)
    canvas.letter(middle, door.key, 0.7 * _MARKER_RADIUS, PAPER)
