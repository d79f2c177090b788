"""Where balls will go, found without disturbing them: for aim lines, opponents and solvers."""

from carom._ball import Ball
from carom._check import check
from carom.fixed import ONE
from carom.world import MIN_REACH, World


class LookAhead(World):
    """A scratch world whose `ball` stands in for a ball of the real one.

    It runs the same code, so the path is the same to the unit for as long as the walls and
    gravity stay as they are. It keeps its place between calls, so work can be spread over
    frames. To try a shot, `follow` a ball of the right kind, then `place` or `launch` the
    stand-in. Where balls collide, every ball has a twin here, unless `others` is False.
    """

    def __init__(self, world: World, *, max_contacts: int = 4, others: bool = True) -> None:
        if not isinstance(world, World):
            raise ValueError(f"world must be a World, not {world!r}")
        super().__init__(
            world.maze, thickness=world.thickness, max_contacts=max_contacts, gravity=False
        )
        # It borrows the real world's code. On a short heap, an import would load a second copy.
        self._fall = world._fall
        self._set_pull = world._set_pull
        self._ball_type = world._ball_type
        self._real = world
        if others and world._crowd is not None:
            self._crowd = type(world._crowd)(self._sweep, None)
            self._stepper = self._crowd.step
            self._add_twins(len(world.balls))
        self._add_twins(1)
        self.ball = self.balls[0]

    def follow(self, ball: Ball) -> None:
        """Start again from the present: `ball` as it is now, under the gravity there is now.

        This allocates only if a world whose balls collide has more of them than it ever had here.
        """
        real = self._real
        real._check_own(ball)
        if real._crowd is not None and self._crowd is None and ball._fixed:
            self.set_gravity(0, 0)  # Its stand-in is a plain ball, which would fall.
        elif real.gravity_x != self.gravity_x or real.gravity_y != self.gravity_y:
            self.set_gravity(real.gravity_x, real.gravity_y)
        self.contact_count = 0
        self._now = real._now
        self._next_expiry = real._next_expiry
        self._revision = real._revision
        if real._without_gravity is not self._without_gravity:
            self._choose_stepper(real._without_gravity, real._sweep.drag, real._sweep.rolling)
        if self._crowd is not None:
            self._add_twins(len(real.balls))
            self._crowd.follow(self.balls, real.balls, real._crowd)
            self.ball = self.twin(ball)
        else:
            self.ball._imitate(ball)

    def twin(self, ball: Ball) -> Ball:
        """The ball here that has stood in for a real `ball` since the last `follow`."""
        for twin in self.balls:
            if self._crowd is not None and twin._real is ball:  # type: ignore[attr-defined]
                return twin
        raise ValueError("twins need collide=True, and then follow()")

    def advance(self, steps: int) -> int:
        """Take up to `steps` steps, stopping after one in which `ball` bounces or expires.

        Returns the number taken. For a lone ball at a steady velocity, the way to the next tile
        costs one step's time.
        """
        check("steps", steps, 0, 100_000_000)
        ball = self.ball
        bounces = ball.bounces
        left = steps
        while left and ball.alive and ball.bounces == bounces:
            free = min(ball._free_until - self._now, self._next_expiry - self._now, left - 1)
            steady = ball._kept == ONE and not ball._rolling
            if free > 0 and steady and self._revision == self.maze._revision:
                ball.x += free * ball.vx
                ball.y += free * ball.vy
                self._now += free
                left -= free
            self.step()
            left -= 1
        return steps - left

    def _add_twins(self, count: int) -> None:
        while len(self.balls) < count:
            self.expire(self.add_ball(0, 0, radius=max(MIN_REACH - self.thickness // 2, 0)))
