"""One move of one ball, however fast, through any number of tiles and contacts.

The move is cut into legs. A leg runs straight to the end of the move, a wall face, a wall end or
the edge of the tile, whichever comes first, so each needs only the one cell that it lies in. A
ball leaves a tile by an open edge or not at all: containment does not depend on rounding.

While a ball is being moved, its velocity is the one with which the step will end, and
(`dx`, `dy`) is what remains of its move. A bounce changes both, along the normal only.
"""

from micropython import const

from carom._ball import NEVER, Ball, Contact
from carom._heading import Heading
from carom._wall_end import meet_end, restore_speed, set_against
from carom.fixed import _dot, _ratio, times
from carom.maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MAX_LEGS = const(128)

_TILE = const(65536)
_IN_TILE = const(65535)  # Masks a coordinate down to its distance from the start of its tile.
_HALF_TILE = const(32768)
_ONE = const(32768)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_ANY_FACE = const(0x0F)
_ANY_END = const(0xF0)

# This holds a result only within one call, so all worlds can share it.
_inward = Heading()


class Sweep:
    """What moving a ball needs of its world, the move itself, and the step's first few contacts.

    The code that works on it is in functions, which a board calls twice as fast as methods.
    """

    def __init__(self, maze: Maze, max_contacts: int) -> None:
        self.cells = maze._cells
        self.width = maze.width
        self.max_contacts = max_contacts
        self.contacts = [Contact() for _ in range(max_contacts)]
        self.contact_count = 0
        self.gentle = 0  # A meeting with a wall that is no faster than this is not a bounce.

        # `_falling.set_pull` sets all these, so that a world with no gravity is spared their code.
        self.gravity_x = self.gravity_y = 0
        self.carry: Any = None  # Makes a ball's move under gravity.
        self.accelerate: Any = None
        self.rebound: Any = None
        self.cut_short: Any = None
        self.bulge = 0  # No less than how far a step's parabola can stray from its chord.
        self.bend = 0  # A ball of less reach than this needs more than one chord for a step.

        # If set, this is called before each leg, with the ball and the rest of its step's move.
        self.on_leg: Callable[[Ball, int, int], None] | None = None
        # Whether the world's loop can slow a ball that has a flight plan: see `_slowing`.
        self.drag = self.rolling = False

        self.dx = self.dy = 0
        self.leg_x = self.leg_y = 0
        self.pull_x = self.pull_y = 0  # The part of gravity that no wall or floor bears.
        self.depth = self.speed = 0  # The outcome of `_reflect`.


def travel(sweep: Sweep, ball: Ball, later_x: int, later_y: int) -> bool:
    """Carry out the move, leg by leg, and return whether the ball touched a wall.

    If so, (`later_x`, `later_y`), the part of the step that was to follow this move, has
    been carried out too.
    """
    touched = False
    end_left = 0
    for _ in range(MAX_LEGS):
        dx = sweep.dx
        dy = sweep.dy
        if not ((dx or dy) and ball.alive):
            return touched
        stop = find_leg(sweep, ball, dx, dy, end_left)
        if sweep.on_leg is not None:
            sweep.on_leg(ball, dx + later_x, dy + later_y)
        leg_x = sweep.leg_x
        leg_y = sweep.leg_y
        ball.x += leg_x
        ball.y += leg_y
        if stop:
            sweep.dx = dx - leg_x + later_x
            sweep.dy = dy - leg_y + later_y
            later_x = later_y = 0
            touched = True
            end_left = bounce(sweep, ball, stop)
        elif leg_x == dx and leg_y == dy:
            return touched
        else:
            sweep.dx = dx - leg_x
            sweep.dy = dy - leg_y
    if sweep.gravity_x or sweep.gravity_y:
        sweep.cut_short(sweep, ball, sweep.dx, sweep.dy)
    return True


def find_leg(sweep: Sweep, ball: Ball, dx: int, dy: int, end_left: int) -> int:
    """Set (`leg_x`, `leg_y`) to the first leg of a move, and return what stops it.

    That is the sides of one or two faces, a wall end's number, or 0 for no wall. A straight
    line cannot meet again the wall end that it has just left, `end_left`. Remembering that spares
    the tolerance that telling it by arithmetic would need. Hot path: the axes are written out.
    """
    # Work with sizes, so that rounding is the same in every direction. On a grid line, the
    # ball is in the tile that it is heading into.
    x = ball.x
    if dx >= 0:
        column = x >> 16
        side_x = _RIGHT
        span_x = dx
        gap_x = _TILE - (x & _IN_TILE)
    else:
        column = (x - 1) >> 16
        side_x = _LEFT
        span_x = -dx
        gap_x = x - (column << 16)
    y = ball.y
    if dy >= 0:
        row = y >> 16
        side_y = _DOWN
        span_y = dy
        gap_y = _TILE - (y & _IN_TILE)
    else:
        row = (y - 1) >> 16
        side_y = _UP
        span_y = -dy
        gap_y = y - (row << 16)
    cell = sweep.cells[row * sweep.width + column]
    if cell & side_x:
        gap_x -= ball._reach
    if cell & side_y:
        gap_y -= ball._reach

    # A gap is negative where rounding at a wall end left the ball a hair inside a face.
    leg_x = span_x
    leg_y = span_y
    faces = 0
    if span_x > gap_x and dx:
        leg_x = gap_x if gap_x > 0 else 0
        leg_y = _ratio(leg_x, span_y, span_x)
        faces = cell & side_x
    if span_y > gap_y and dy and leg_y >= gap_y:
        leg_y = gap_y if gap_y > 0 else 0
        leg_x = _ratio(leg_y, span_x, span_y)
        faces = cell & side_y | (faces if leg_x >= gap_x else 0)
    sweep.leg_x = leg_x if dx >= 0 else -leg_x
    sweep.leg_y = leg_y if dy >= 0 else -leg_y

    if cell & _ANY_END:
        return meet_end(sweep, ball, cell, column << 16, row << 16, dx, dy, end_left) or faces
    return faces


def bounce(sweep: Sweep, ball: Ball, stop: int) -> int:
    """Bounce off what stopped the leg that the ball has just run. Returns any wall end."""
    if stop <= _ANY_FACE:
        if stop & (_LEFT | _RIGHT):
            hit_face(sweep, ball, stop & (_LEFT | _RIGHT))
        if stop & (_UP | _DOWN) and ball.alive:
            hit_face(sweep, ball, stop & (_UP | _DOWN))
        return 0
    # Setting the ball exactly on the circle must not shift where its move would end.
    end_x = ball.x + sweep.dx
    end_y = ball.y + sweep.dy
    set_against(ball, stop & ~_IN_TILE, (stop & _IN_TILE) << 16, _inward)
    sweep.dx = end_x - ball.x
    sweep.dy = end_y - ball.y
    impact = deflect(sweep, ball, _inward, ball._restitution)
    if impact:
        report(sweep, ball, None, 0, -_inward.x, -_inward.y, impact)
    return stop


def hit_face(sweep: Sweep, ball: Ball, side: int) -> None:
    """Set the ball on the face that it has all but reached on one side, and bounce it off."""
    reach = ball._reach
    restitution = ball._restitution
    if restitution != _ONE:
        ball._pace = 0
    sign = 1 if side & (_RIGHT | _DOWN) else -1
    # The face lies one reach before a grid line. The gap to it may be a little below zero,
    # so half a tile is added while the coordinate is masked.
    if side & (_LEFT | _RIGHT):
        gap = ((_HALF_TILE - reach - sign * ball.x) & _IN_TILE) - _HALF_TILE
        pull = sign * sweep.gravity_x
        depth = sign * sweep.dx - gap
        impact = _reflect(sweep, depth, sign * ball.vx, pull, restitution, reach)
        sweep.dx = sign * sweep.depth
        ball.x += sign * gap
        ball.vx = sign * sweep.speed
        if impact > sweep.gentle and impact > pull:
            report(sweep, ball, None, side, -sign * _ONE, 0, impact)
    else:
        gap = ((_HALF_TILE - reach - sign * ball.y) & _IN_TILE) - _HALF_TILE
        pull = sign * sweep.gravity_y
        depth = sign * sweep.dy - gap
        impact = _reflect(sweep, depth, sign * ball.vy, pull, restitution, reach)
        sweep.dy = sign * sweep.depth
        ball.y += sign * gap
        ball.vy = sign * sweep.speed
        if impact > sweep.gentle and impact > pull:
            report(sweep, ball, None, side, 0, -sign * _ONE, impact)


def deflect(sweep: Sweep, ball: Ball, inward: Heading, restitution: int) -> int:
    """Bounce off something round and firm: as off a face, in the frame of its normal.

    Returns the speed of impact, or 0 if that is only the weight of a ball that rolls or rests.
    """
    x = inward.x
    y = inward.y
    dx = sweep.dx
    dy = sweep.dy
    vx = ball.vx
    vy = ball.vy
    falling = sweep.gravity_x or sweep.gravity_y
    pull = _dot(sweep.gravity_x, sweep.gravity_y, x, y) if falling else 0
    impact = _reflect(sweep, _dot(dx, dy, x, y), _dot(vx, vy, x, y), pull, restitution, ball._reach)
    along = _dot(dx, dy, -y, x)
    sweep.dx = _dot(sweep.depth, along, x, -y)
    sweep.dy = _dot(sweep.depth, along, y, x)
    along = _dot(vx, vy, -y, x)
    ball.vx = _dot(sweep.speed, along, x, -y)
    ball.vy = _dot(sweep.speed, along, y, x)
    ball._pace = 0
    if restitution == _ONE and not falling:
        restore_speed(ball, vx, vy)
    return impact if impact > sweep.gentle and impact > pull else 0


def _reflect(sweep: Sweep, depth: int, speed: int, pull: int, restitution: int, reach: int) -> int:
    """Bounce in one dimension, where positive is into the wall, and return the speed of impact.

    With no wall, the ball would end the step `depth` past it at `speed`. The sweep is given the
    `depth` and `speed` with which it ends instead.
    """
    if speed <= 0 and (pull >= 0 or speed < pull):
        # Already leaving: only rounding, or the bend of its path, brought the ball here.
        sweep.depth = min(depth, 0)
        sweep.speed = speed
        return 0
    if depth < 0 < speed:
        depth = 0  # Still closing, so short of the wall only by rounding.
    if pull:
        impact: int = sweep.rebound(sweep, depth, speed, pull, restitution, reach)
        return impact
    sweep.depth = -depth if restitution == _ONE else -times(depth, restitution)
    sweep.speed = -speed if restitution == _ONE else -times(speed, restitution)
    return speed


def report(
    sweep: Sweep,
    ball: Ball,
    other: "Ball | None",
    side: int,
    normal_x: int,
    normal_y: int,
    speed: int,
) -> None:
    """Keep a contact if there is room for it, and count the ball's bounce."""
    count = sweep.contact_count
    if count < sweep.max_contacts:
        sweep.contact_count = count + 1
        contact = sweep.contacts[count]
        contact.ball = ball
        contact.other = other
        contact.x = ball.x
        contact.y = ball.y
        contact.side = side
        contact._back = side & ~sweep.cells[(ball.y >> 16) * sweep.width + (ball.x >> 16)] > 0
        contact.normal_x = normal_x
        contact.normal_y = normal_y
        contact.speed = speed
    count_bounce(ball)


def count_bounce(ball: Ball) -> None:
    """Count a bounce, at which the ball may expire."""
    bounces = ball.bounces + 1
    if bounces < NEVER:
        ball.bounces = bounces
        if bounces >= ball._max_bounces:
            ball._expire()
