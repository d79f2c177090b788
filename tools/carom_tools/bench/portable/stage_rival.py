"""The same work with `_stage`, the C renderer of the Stage library. It runs only on a board.

This is its best case. Its maze has Stage's own tiles of 16 pixels, which do not follow the walls,
and a ball is drawn over the maze alone, so balls that meet erase each other.
"""

# mypy: ignore-errors

import time

import _stage
import board

from carom import TILE, Rng, World, random_maze

from .drawing_game import BALL_COUNTS, throw_balls

_TILE_PIXELS = 26
_FRAMES = 31


def print_times() -> None:
    """Each line has "stage", what was timed, and the microseconds that it took."""
    display = board.DISPLAY
    display.auto_refresh = False
    graphic, palette, buffer = bytes(2048), bytes(32), bytearray(512)
    maze = _stage.Layer(16, 15, graphic, palette, bytes(120))
    start = time.monotonic_ns()
    _stage.render(0, 24, 240, 240, [maze], buffer, display, 1, 0, 0)
    print("stage", "maze", (time.monotonic_ns() - start) // 1000)
    for count in BALL_COUNTS:
        world = World(random_maze(9, 8, Rng(1)), thickness=2 * TILE // _TILE_PIXELS)
        throw_balls(world, count, _TILE_PIXELS)
        sprite = _stage.Layer(1, 1, graphic, palette)
        layers = [sprite, maze]
        frames = []
        for _ in range(_FRAMES):
            start = time.monotonic_ns()
            world.step()
            for ball in world.balls:
                x = ball.x * _TILE_PIXELS >> 16
                y = ball.y * _TILE_PIXELS >> 16
                sprite.move(x, y)
                _stage.render(x, y, x + 6, y + 5, layers, buffer, display, 1, 0, 0)
            frames.append(time.monotonic_ns() - start)
        print("stage", f"balls_{count}", sorted(frames)[_FRAMES // 2] // 1000)
