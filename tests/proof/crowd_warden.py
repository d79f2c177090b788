"""Watches a world of colliding balls for a wall crossed, a ball entered, or energy gained."""

import math
from itertools import combinations
from typing import NamedTuple

from carom import TILE

from .reference import distance
from .warden import Warden

MAY_OVERLAP = TILE // 64


def may_lift(gravity):
    """The energy that one step may add, as a height."""
    return TILE // 512 + gravity * (1 / 8 if gravity <= TILE // 64 else 2)


class State(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int
    bounces: int


def states_of(balls):
    return {ball: State(ball.x, ball.y, ball.vx, ball.vy, ball.bounces) for ball in balls}


def kinetic_energy(balls):
    """Doubled, to be an exact integer."""
    return sum(ball._mass * (ball.vx * ball.vx + ball.vy * ball.vy) for ball in balls)


class CrowdWarden(Warden):
    """Steps a colliding world, and judges each step by the balls' paths and their public state.

    Its figures are the worst so far, in units: `deepest` inside a wall; `overlap` with a ball that
    one was not put down on; and `lift`, a step's gain of energy under gravity, as a height.
    """

    def __init__(self, world):
        super().__init__(world)
        self.overlap = 0.0
        self.lift = 0.0
        self.bounces = 0
        self._falling = False
        self._energy = 0
        world._crowd.on_leg = self._note_stretch

    def step(self):
        """Step once; return how many balls were alive for it."""
        world = self.world
        before = states_of(ball for ball in world.balls if ball.alive)
        self._falling = bool(world.gravity_x or world.gravity_y)
        self._energy = kinetic_energy(world.balls)
        count = super().step()
        after = states_of(before)
        for ball, state in after.items():
            self.bounces += state.bounces - before[ball].bounces
            assert not ball._fixed or state[:4] == before[ball][:4], "a post moved"
        overlap_before = self._check_pairs(before, after)
        if not self._falling:
            self._check_kinetic_energy()
        elif overlap_before <= TILE // 1024:  # Easing balls apart rightly lifts them.
            self._check_lift(before, after)
        return count

    def _note_leg(self, *_):
        """Pass over the legs that the sweep plans, since a collision may cut them short."""

    def _note_stretch(self, ball, x1, y1, x2, y2):
        self._corners.setdefault(ball, []).extend([(x1, y1), (x2, y2)])
        # A stretch ends before every collision, so a loss in one cannot hide a gain in another.
        if not self._falling:
            self._check_kinetic_energy()

    def _check_kinetic_energy(self):
        energy = kinetic_energy(self.world.balls)
        assert energy <= self._energy, f"the energy rose from {self._energy} to {energy}"
        self._energy = energy

    def _check_lift(self, before, after):
        gx, gy = self.world.gravity_x, self.world.gravity_y
        gain = kinetic_energy(after) - self._energy
        for ball, (x, y, vx, vy, _) in after.items():
            gain -= 2 * ball._mass * (gx * (x - before[ball].x) + gy * (y - before[ball].y))
            # Under faint gravity, the rounding of a speed by a unit would be a great height.
            gain -= 2 * ball._mass * math.hypot(vx, vy)
        if gain > 0:
            gravity = math.hypot(gx, gy)
            lift = gain / (2 * gravity * sum(ball._mass for ball in after if not ball._fixed))
            self.lift = max(self.lift, lift)
            assert lift <= may_lift(gravity), f"the energy rose by a height of {lift}"

    def _check_pairs(self, before, after):
        """Returns the deepest overlap with which the step began."""
        straight = {ball for ball in after if self._flew_straight(before[ball], after[ball])}
        deepest_before = 0.0
        for a, b in combinations(after, 2):
            start = (before[a].x - before[b].x, before[a].y - before[b].y)
            end = (a.x - b.x, a.y - b.y)
            touch = a.radius + b.radius
            depth_before = touch - math.hypot(*start)
            deepest_before = max(deepest_before, depth_before)
            if depth_before > MAY_OVERLAP or not (a.alive and b.alive):
                continue
            depth = touch - math.hypot(*end)
            if a in straight and b in straight:
                depth = touch - distance((0, 0), start, end)  # So that a pass right through shows.
            assert depth <= MAY_OVERLAP, f"{before[a]} and {before[b]} overlap by {depth}"
            if depth > depth_before:
                self.overlap = max(self.overlap, depth)
        return deepest_before

    def _flew_straight(self, before, after):
        x, y, vx, vy, bounces = before
        return not self._falling and after == (x + vx, y + vy, vx, vy, bounces)
