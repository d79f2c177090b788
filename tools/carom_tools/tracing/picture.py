"""A scene's walls and paths as a picture."""

from collections.abc import Iterator
from itertools import cycle

from carom import Ball, World
from carom_tools.levels.canvas import PAPER, Canvas, Point, encode_png
from carom_tools.tracing.scene import Scene

_BALLS = ("#e4572e", "#1f7ac4", "#1b9e6b", "#9b51c9", "#d99a00", "#d6408b", "#129fb0", "#7a8b1e")
_SMALLEST_BALL = 2.5  # In pixels of the finished picture.
_MAX_CONTACTS = 1024  # More than one ball can have in a step.


def as_png(scene: Scene) -> bytes:
    """Each ball is a ring where it starts, a line through its contacts, and a disc at its end."""
    canvas = Canvas(scene.maze, scene.thickness)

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
        canvas.disc(first, radius - canvas.pen, PAPER)
    for _, last, colour in ends:
        canvas.disc(last, radius, colour)
    return encode_png(canvas.image())


def _path(world: World, ball: Ball, steps: int) -> Iterator[tuple[Point, bool]]:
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
