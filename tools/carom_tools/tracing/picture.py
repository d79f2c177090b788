"""A scene's walls and paths as a picture."""

import io
from collections.abc import Iterator
from itertools import cycle

from PIL import Image, ImageDraw

from carom import TILE, Ball, Maze, World
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.tracing.scene import Scene

_Point = tuple[int, int]  # In the engine's units.

_PAPER = "#ffffff"
_FLOORS = ("#faf8f3", "#f2efe7")
_WALL = "#2b3245"
_BALLS = ("#e4572e", "#1f7ac4", "#1b9e6b", "#9b51c9", "#d99a00", "#d6408b", "#129fb0", "#7a8b1e")

# In pixels of the finished picture.
_LONGER_SIDE = 880
_MIN_TILE = 12
_MAX_TILE = 320
_MARGIN = 12
_THINNEST = 1.0
_SMALLEST_BALL = 2.5

_OVERSAMPLING = 3  # Pillow draws hard edges, so draw large and shrink.
_MAX_CONTACTS = 1024  # More than one ball can have in a step.


def as_png(scene: Scene) -> bytes:
    """Each ball is a ring where it starts, a line through its contacts, and a disc at its end."""
    canvas = _Canvas(scene.maze, scene.thickness)
    _draw_floor(canvas, scene.maze)
    _draw_walls(canvas, scene.maze, scene.thickness)

    # Balls do not meet, so each can run alone, with the whole contact buffer to itself.
    world = scene.empty_world(max_contacts=_MAX_CONTACTS)
    ends = []
    for start, colour in zip(scene.starts, cycle(_BALLS)):
        ball = scene.add_ball(world, start)
        first = last = (ball.x, ball.y)
        for point, is_contact in _path(world, ball, scene.steps):
            canvas.line(last, point, canvas.pen, colour)
            if is_contact:
                canvas.disc(point, 1.5 * canvas.pen, colour)
            last = point
        ends.append((first, last, colour))
        world.remove_ball(ball)

    radius = max(scene.radius, _SMALLEST_BALL * canvas.pixel)
    for first, _, colour in ends:
        canvas.disc(first, radius, colour)
        canvas.disc(first, radius - canvas.pen, _PAPER)
    for _, last, colour in ends:
        canvas.disc(last, radius, colour)
    return canvas.as_png()


def _path(world: World, ball: Ball, steps: int) -> Iterator[tuple[_Point, bool]]:
    """Run the world. Gives each point where the path bends or ends, and whether it is a contact."""
    for _ in range(steps):
        if ball.resting or not ball.alive:
            break
        before = (ball.x, ball.y)
        velocity = (ball.vx, ball.vy)
        world.step()
        if world.contact_count or (ball.vx, ball.vy) != velocity:
            yield before, False
            for contact in world.contacts[: world.contact_count]:
                yield (contact.x, contact.y), True
            yield (ball.x, ball.y), False
    yield (ball.x, ball.y), False


def _draw_floor(canvas: "_Canvas", maze: Maze) -> None:
    for row in range(maze.height):
        for column in range(maze.width):
            canvas.tile(column, row, _FLOORS[(column + row) % 2])


def _draw_walls(canvas: "_Canvas", maze: Maze, thickness: int) -> None:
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
                    canvas.bar(start, end, width, _WALL)


class _Canvas:
    """An image that is drawn on in the engine's units."""

    def __init__(self, maze: Maze, thickness: int) -> None:
        tile = max(_MIN_TILE, min(_LONGER_SIDE // max(maze.width, maze.height), _MAX_TILE))
        margin = _MARGIN + thickness * tile // (2 * TILE)
        self.pixel = TILE / tile
        self.pen = self.pixel * (2 if tile >= 80 else _THINNEST)
        self._scale = _OVERSAMPLING / self.pixel
        self._origin = _OVERSAMPLING * margin
        width = _OVERSAMPLING * (maze.width * tile + 2 * margin)
        height = _OVERSAMPLING * (maze.height * tile + 2 * margin)
        self._image = Image.new("RGB", (width, height), _PAPER)
        self._draw = ImageDraw.Draw(self._image)

    def tile(self, column: int, row: int, colour: str) -> None:
        x, y = column * TILE, row * TILE
        self._draw.rectangle(self._box((x, y), (x + TILE, y + TILE), 0), colour)

    def bar(self, start: _Point, end: _Point, width: float, colour: str) -> None:
        """An upright or level line with round ends."""
        box = self._box(start, end, width / 2)
        self._draw.rounded_rectangle(box, width / 2 * self._scale, colour)

    def disc(self, centre: _Point, radius: float, colour: str) -> None:
        self._draw.ellipse(self._box(centre, centre, radius), colour)

    def line(self, start: _Point, end: _Point, width: float, colour: str) -> None:
        if start != end:
            ends = [self._at(value) for value in (*start, *end)]
            self._draw.line(ends, colour, round(width * self._scale))

    def as_png(self) -> bytes:
        png = io.BytesIO()
        self._image.reduce(_OVERSAMPLING).save(png, "PNG")
        return png.getvalue()

    def _box(self, low: _Point, high: _Point, pad: float) -> tuple[int, int, int, int]:
        """Pillow's boxes include their last column and row."""
        right, bottom = self._at(high[0] + pad) - 1, self._at(high[1] + pad) - 1
        return self._at(low[0] - pad), self._at(low[1] - pad), right, bottom

    def _at(self, units: float) -> int:
        return self._origin + round(units * self._scale)
