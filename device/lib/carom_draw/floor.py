"""Laying a floor, such as sand or a hole, in every tile that has one kind of marker."""

from __future__ import annotations

from bitmaptools import blit

from carom_draw import mistake
from carom_draw.ground import Ground
from carom_draw.looks import MOST_FLOORS
from carom_draw.making import blank, read_picture
from carom_draw.picture import Picture, check_colour
from carom_draw.resizing import resized


def add_floor(ground: Ground, kind: str, look: str | int | Picture) -> None:
    """A Picture stands in the middle of the tile. A colour or the picture at a path fills it."""
    if not (isinstance(kind, str) and len(kind) == 1 and kind == kind.upper()):
        raise mistake("floor", kind)
    if len(ground.floors) == MOST_FLOORS:
        raise mistake("floors", MOST_FLOORS)
    tile = ground.layout.tile
    colours = ground.colours[1:3]
    placed = None
    if isinstance(look, Picture):
        placed = _centred(look, tile, ground.layout.wall)
    elif isinstance(look, str):
        placed = (_repeated(read_picture(look), tile), 0, 0)
    else:
        colours = [check_colour(look)] * 2
    ground.floors += kind
    ground.colours += colours
    ground.pictures += (placed, placed)


def _centred(picture: Picture, tile: int, wall: int) -> tuple[Picture, int, int]:
    """A cell begins with its wall, so the open part lies after that."""
    room = tile - wall
    width = min(picture.width, room)
    height = min(picture.height, room)
    if (picture.frames, picture._scale, picture.width, picture.height) != (1, 1, width, height):
        inks = len(picture._palette)
        frames = resized(picture._bitmap, inks, width * picture.frames, height)
        picture = Picture(blank(width, height, (None,) * inks)._bitmap, picture._palette)
        blit(picture._bitmap, frames, 0, 0)
    return picture, wall + (room - width) // 2, wall + (room - height) // 2


def _repeated(pattern: Picture, tile: int) -> Picture:
    bitmap = blank(tile, tile, (None,) * len(pattern._palette))._bitmap
    for x in range(0, tile, pattern.width):
        for y in range(0, tile, pattern.height):
            blit(bitmap, pattern._bitmap, x, y)
    return Picture(bitmap, pattern._palette)
