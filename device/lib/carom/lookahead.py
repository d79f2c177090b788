"""Where a ball will go, found without disturbing it: for aim lines, opponents and solvers."""

from carom._ball import Ball
from carom._check import check
from carom.world import MIN_REACH, World


class LookAhead(World):
    """A scratch world whose one `ball` stands in for a ball of the real one.

    It runs the same code, so the path is the same to the unit for as long as the walls and
    gravity stay as they are. It keeps its place between calls, so work can be spread over
    frames. To try a shot, `follow` a ball of the right kind, then `place` or `launch` the
    stand-in. Only making a LookAhead allocates.
    """

    def __init__(self, world: World, *, max_contacts: int = 4) -> None:
        if not isinstance(world, World):
            raise ValueError(f"world must be a World, not {world!r}")
        super().__init__(
            world.maze,
            thickness=world.thickness,
            max_contacts=max_contacts,
            gravity=world._may_fall,
        )
        self._real = world
        self.ball = self.add_ball(0, 0, radius=max(MIN_REACH - world.thickness // 2, 0))
        self.expire(self.ball)

    def follow(self, ball: Ball) -> None:
        """Start again from the present: `ball` as it is now, under the gravity there is now."""
        real = self._real
        real._check_own(ball)
        self.set_gravity(real.gravity_x, real.gravity_y)
        self.contact_count = 0
        self._now = real._now
        self._revision = real._revision
        self.ball._imitate(ball)

    def advance(self, steps: int) -> int:
        """Take up to `steps` steps, stopping after one in which the ball bounces or expires.

        Returns the number taken. With no gravity, the way to the next tile costs one step's time.
        """
        check("steps", steps, 0, 100_000_000)
        ball = self.ball
        bounces = ball.bounces
        left = steps
        while left and ball.alive and ball.bounces == bounces:
            free = min(ball._due - self._now, left - 1)
            if free > 0 and not self._mover.bulge and self._revision == self.maze._revision:
                ball.x += free * ball.vx
                ball.y += free * ball.vy
                self._now += free
                left -= free
            self.step()
            left -= 1
        return steps - left
