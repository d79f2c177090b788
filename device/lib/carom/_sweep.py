"""One move of one ball, however fast, through any number of tiles and contacts.

The move is cut into legs. A leg runs straight to the end of the move, a wall face, a wall end or
the edge of the tile, whichever comes first, so each needs only the one cell that it lies in. A
ball leaves a tile by an open edge or not at all: containment does not depend on rounding.

While a ball is being moved, its velocity is the one with which the step will end, and
(`dx`, `dy`) is what remains of its move. A bounce changes both, along the normal only.
"""

from micropython import const

from carom._ball import NEVER, Ball, Contact
from carom._rebound import Rebound, speed_before
from carom._wall_end import WallEnds, restore_speed
from carom.fixed import _dot, _ratio
from carom.maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAX_LEGS = const(128)

_TILE = const(65536)
_ONE = const(32768)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_ANY_END = const(0xF0)

# These hold results only within one move, so all worlds can share them.
_rebound = Rebound()
_ends = WallEnds()


class Sweep:
    """Carries balls through a maze, and keeps a step's first few contacts."""

    def __init__(self, maze: Maze, max_contacts: int) -> None:
        self.max_contacts = max_contacts
        self.contacts = [Contact() for _ in range(max_contacts)]
        self.contact_count = 0
        self.gravity_x = 0
        self.gravity_y = 0
        # If set, this is called with the two ends of each leg.
        self.on_leg: Callable[[int, int, int, int], None] | None = None
        self._cells = maze._cells
        self._width = maze.width
        self._dx = 0
        self._dy = 0

    def _travel(self, ball: Ball, later_x: int, later_y: int) -> bool:
        """Carry out the move, leg by leg, and return whether the ball touched a wall.

        If so, (`later_x`, `later_y`), the part of the step that was to follow this move, has
        been carried out too. Hot path: the axes are written out, not looped over.
        """
        touched = False
        reach = ball._reach
        on_leg = self.on_leg
        # A straight line that leaves a wall end cannot meet it again. Remembering that spares
        # the tolerance that telling it by arithmetic would need.
        last_end = 0
        for _ in range(MAX_LEGS):
            dx = self._dx
            dy = self._dy
            if not ((dx or dy) and ball.alive):
                return touched

            # Work with sizes, so that rounding is the same in every direction. On a grid line,
            # the ball is in the tile that it is heading into.
            x = ball.x
            if dx >= 0:
                column = x >> 16
                side_x = _RIGHT
                span_x = dx
                gap_x = _TILE - (x & 65535)
            else:
                column = x - 1 >> 16
                side_x = _LEFT
                span_x = -dx
                gap_x = x - (column << 16)
            y = ball.y
            if dy >= 0:
                row = y >> 16
                side_y = _DOWN
                span_y = dy
                gap_y = _TILE - (y & 65535)
            else:
                row = y - 1 >> 16
                side_y = _UP
                span_y = -dy
                gap_y = y - (row << 16)
            cell = self._cells[row * self._width + column]
            if cell & side_x:
                gap_x -= reach
            if cell & side_y:
                gap_y -= reach

            # A gap is negative where rounding at a wall end left the ball a hair inside a face.
            leg_x = span_x
            leg_y = span_y
            faces = 0
            if dx and span_x > gap_x:
                leg_x = gap_x if gap_x > 0 else 0
                leg_y = _ratio(leg_x, span_y, span_x)
                faces = cell & side_x
            if dy and span_y > gap_y and leg_y >= gap_y:
                leg_y = gap_y if gap_y > 0 else 0
                leg_x = _ratio(leg_y, span_x, span_y)
                faces = cell & side_y | (faces if leg_x >= gap_x else 0)
            if dx < 0:
                leg_x = -leg_x
            if dy < 0:
                leg_y = -leg_y

            if cell & _ANY_END:
                end = _ends.meet(
                    ball, cell, column << 16, row << 16, leg_x, leg_y, dx, dy, last_end
                )
                if end:
                    last_end = end
                    if on_leg:
                        on_leg(x, y, ball.x, ball.y)
                    self._hit_end(ball, x + dx + later_x - ball.x, y + dy + later_y - ball.y)
                    later_x = later_y = 0
                    touched = True
                    continue

            ball.x = x + leg_x
            ball.y = y + leg_y
            self._dx = dx - leg_x
            self._dy = dy - leg_y
            if on_leg:
                on_leg(x, y, ball.x, ball.y)
            if faces:
                if later_x or later_y:
                    self._dx += later_x
                    self._dy += later_y
                last_end = later_x = later_y = 0
                touched = True
                if faces & side_x:
                    self._hit_face(ball, side_x, gap_x if gap_x < 0 else 0)
                if faces & side_y and ball.alive:
                    self._hit_face(ball, side_y, gap_y if gap_y < 0 else 0)
            elif leg_x == dx and leg_y == dy:
                return touched

        # Out of legs. The ball loses the rest of its move, and the speed that falling it would add.
        ball.vx = _short_of(self._dx, ball.vx, self.gravity_x)
        ball.vy = _short_of(self._dy, ball.vy, self.gravity_y)
        return True

    def _hit_face(self, ball: Ball, side: int, gap: int) -> None:
        """Set the ball on the face that lies `gap` ahead on one side, and bounce it off."""
        rebound = _rebound
        sign = 1 if side & (_RIGHT | _DOWN) else -1
        if side & (_LEFT | _RIGHT):
            pull = sign * self.gravity_x
            impact = rebound.solve(sign * self._dx - gap, sign * ball.vx, pull, ball)
            self._dx = sign * rebound.depth
            ball.x += sign * gap
            ball.vx = sign * rebound.speed
            self._report(ball, -sign * _ONE, 0, impact, pull)
        else:
            pull = sign * self.gravity_y
            impact = rebound.solve(sign * self._dy - gap, sign * ball.vy, pull, ball)
            self._dy = sign * rebound.depth
            ball.y += sign * gap
            ball.vy = sign * rebound.speed
            self._report(ball, 0, -sign * _ONE, impact, pull)

    def _hit_end(self, ball: Ball, dx: int, dy: int) -> None:
        """Bounce off the wall end just met: as off a face, in the frame of its normal."""
        rebound = _rebound
        x = _ends.inward.x
        y = _ends.inward.y
        vx = ball.vx
        vy = ball.vy
        falling = self.gravity_x or self.gravity_y
        pull = _dot(self.gravity_x, self.gravity_y, x, y) if falling else 0
        impact = rebound.solve(_dot(dx, dy, x, y), _dot(vx, vy, x, y), pull, ball)
        along = _dot(dx, dy, -y, x)
        self._dx = _dot(rebound.depth, along, x, -y)
        self._dy = _dot(rebound.depth, along, y, x)
        along = _dot(vx, vy, -y, x)
        ball.vx = _dot(rebound.speed, along, x, -y)
        ball.vy = _dot(rebound.speed, along, y, x)
        if ball._restitution == _ONE and not falling:
            restore_speed(ball, vx, vy)
        self._report(ball, -x, -y, impact, pull)

    def _report(self, ball: Ball, normal_x: int, normal_y: int, impact: int, pull: int) -> None:
        """Count a bounce, unless it is only the weight of a ball that rolls or rests."""
        if impact <= 0 or impact <= pull:
            return
        count = self.contact_count
        if count < self.max_contacts:
            self.contact_count = count + 1
            contact = self.contacts[count]
            contact.ball = ball
            contact.x = ball.x
            contact.y = ball.y
            contact.normal_x = normal_x
            contact.normal_y = normal_y
            contact.speed = impact
        bounces = ball.bounces + 1
        if bounces < NEVER:
            ball.bounces = bounces
            if bounces >= ball._max_bounces:
                ball._expire()


def _short_of(distance: int, speed: int, pull: int) -> int:
    """`speed` without what it would gain in falling the last `distance`."""
    if not (speed and distance and pull and (distance < 0) == (pull < 0)):
        return speed
    return speed_before(distance, speed, pull) * (1 if speed > 0 else -1)
