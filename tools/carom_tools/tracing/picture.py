"""A scene's walls and paths as a picture."""

from collections.abc import Iterator
from itertools import cycle

from carom import ONE, Ball, World
from carom_tools.levels.canvas import PAPER, Canvas, Point, encode_png
from carom_tools.tracing.scene import Scene

_BALLS = ("#e4572e", "#1f7ac4", "#1b9e6b", "#9b51c9", "#d99a00", "#d6408b", "#129fb0", "#7a8b1e")
_SMALLEST_BALL = 2.5  # In pixels of the finished picture.
_MAX_CONTACTS = 1024  # The most that a world reports, and more than a lone ball has in a step.


def as_png(scene: Scene) -> bytes:
    """Each ball is a ring where it starts, a line through its contacts, and a disc at its end."""
    canvas = Canvas(scene.maze, scene.thickness)
    world = scene.empty_world(max_contacts=_MAX_CONTACTS)
    palette = cycle(_BALLS)
    ends = []
    # Balls that do not meet run alone, each with the whole contact buffer to itself.
    for group in [scene.starts] if scene.collide else [[start] for start in scene.starts]:
        colours = {scene.add_ball(world, start): next(palette) for start in group}
        first = {ball: (ball.x, ball.y) for ball in colours}
        last = dict(first)
        for ball, point, is_contact in _paths(world, scene.steps):
            canvas.line(last[ball], point, canvas.pen, colours[ball])
            if is_contact:
                canvas.disc(point, 1.5 * canvas.pen, colours[ball])
            last[ball] = point
        for ball, colour in colours.items():
            ends.append((first[ball], last[ball], colour))
            world.remove_ball(ball)

    radius = max(scene.radius, _SMALLEST_BALL * canvas.pixel)
    for ring, _, colour in ends:
        canvas.disc(ring, radius, colour)
        canvas.disc(ring, radius - canvas.pen, PAPER)
    for _, disc, colour in ends:
        canvas.disc(disc, radius, colour)
    return encode_png(canvas.image())


def _paths(world: World, steps: int) -> Iterator[tuple[Ball, Point, bool]]:
    """Run the world. Gives each point where a path bends or ends, and whether it is a contact."""
    for _ in range(steps):
        if all(ball.resting or not ball.alive for ball in world.balls):
            break
        before = [(ball, ball.x, ball.y, ball.vx, ball.vy) for ball in world.balls]
        world.step()
        contacts = _contacts_by_ball(world)
        for ball, x, y, vx, vy in before:
            flew_straight = (ball.vx, ball.vy, ball.x - x, ball.y - y) == (vx, vy, vx, vy)
            if ball in contacts or not flew_straight:
                yield ball, (x, y), False
                for point in contacts.get(ball, ()):
                    yield ball, point, True
                yield ball, (ball.x, ball.y), False
    for ball in world.balls:
        yield ball, (ball.x, ball.y), False


def _contacts_by_ball(world: World) -> dict[Ball, list[Point]]:
    """Where each ball's centre was at its contacts in the last step."""
    points: dict[Ball, list[Point]] = {}
    for contact in world.contacts[: world.contact_count]:
        points.setdefault(contact.ball, []).append((contact.x, contact.y))
        if contact.other is not None:
            apart = contact.ball.radius + contact.other.radius
            x = contact.x - contact.normal_x * apart // ONE
            y = contact.y - contact.normal_y * apart // ONE
            points.setdefault(contact.other, []).append((x, y))
    return points
