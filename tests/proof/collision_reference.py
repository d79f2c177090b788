"""An event-driven simulator of many balls without gravity, in floats and closed forms.

At every event it tries every pair of balls, and every ball against every wall and wall end. It
works in tiles, vectors are complex numbers, and a maze is only a list of wall segments.
"""

import math
from dataclasses import dataclass
from itertools import combinations

from .reference import dot

_SLOWEST = 1e-12  # A slower closing speed is only the floats' rounding.


@dataclass
class Body:
    position: complex
    velocity: complex = 0j
    radius: float = 0.125
    mass: float = 1.0  # A post's is infinite.
    restitution: float = 1.0
    ball_restitution: float = 1.0
    drag: float = 0.0
    rolling: float = 0.0


@dataclass
class Event:
    time: float  # From the start of the run, in steps.
    kind: str  # "face", "end" or "ball".
    bodies: tuple  # Their indexes.
    normal: complex  # Toward the first of them.
    squareness: float  # The cosine of the angle between the normal and the closing velocity.


class Table:
    def __init__(self, segments, thickness, bodies):
        self.bodies = bodies
        self.events = []
        self.time = 0.0
        self._half_thickness = thickness / 2
        self._faces = [(complex(x1, y1), complex(x2 - x1, y2 - y1)) for x1, y1, x2, y2 in segments]
        ends = {end for segment in segments for end in (segment[:2], segment[2:])}
        self._ends = [complex(*end) for end in sorted(ends)]

    def step(self):
        """Drag, then rolling, and then one step's flight."""
        for body in self.bodies:
            body.velocity *= 1 - body.drag
            if body.velocity:
                body.velocity *= max(1 - body.rolling / abs(body.velocity), 0)
        self.fly(1.0)

    def fly(self, duration):
        end = self.time + duration
        for _ in range(100_000):
            wait, kind, indexes, normal = min(
                self._candidates(), key=lambda event: event[0], default=(math.inf, "", (), 0j)
            )
            if self.time + wait >= end:
                self._drift(end - self.time)
                return
            self._drift(wait)
            self._bounce(kind, indexes, normal)
        raise ArithmeticError("the balls collide without end")

    def _drift(self, duration):
        self.time += duration
        for body in self.bodies:
            body.position += body.velocity * duration

    def _candidates(self):
        for index, body in enumerate(self.bodies):
            reach = body.radius + self._half_thickness
            for start, along in self._faces:
                height = dot(body.position - start, along * 1j)
                normal = along * math.copysign(1, height) * 1j
                closing = -dot(body.velocity, normal)
                if closing > _SLOWEST and abs(height) > reach - 1e-3:
                    wait = max(abs(height) - reach, 0) / closing
                    if 0 <= dot(body.position + body.velocity * wait - start, along) <= 1:
                        yield wait, "face", (index,), normal
            for end in self._ends:
                if touch := _touch(body.position - end, body.velocity, reach):
                    # In a tie with a face, as at a seam, the face counts.
                    yield touch[0] + 1e-12, "end", (index,), touch[1]
        for (i, a), (j, b) in combinations(enumerate(self.bodies), 2):
            offset, velocity = a.position - b.position, a.velocity - b.velocity
            if touch := _touch(offset, velocity, a.radius + b.radius):
                yield touch[0], "ball", (i, j), touch[1]

    def _bounce(self, kind, indexes, normal):
        a = self.bodies[indexes[0]]
        if kind == "ball":
            b = self.bodies[indexes[1]]
            velocity = a.velocity - b.velocity
            restitution = min(a.ball_restitution, b.ball_restitution)
            impulse = -(1 + restitution) * dot(velocity, normal) / (1 / a.mass + 1 / b.mass)
            a.velocity += impulse / a.mass * normal
            b.velocity -= impulse / b.mass * normal
        else:
            velocity = a.velocity
            a.velocity -= (1 + a.restitution) * dot(velocity, normal) * normal
        squareness = -dot(velocity, normal) / abs(velocity)
        self.events.append(Event(self.time, kind, indexes, normal, squareness))


def _touch(offset, velocity, distance):
    """When a point that moves from `offset` comes within `distance` of zero, and the normal."""
    closing = -dot(offset, velocity)
    if closing <= _SLOWEST:
        return None
    excess = dot(offset, offset) - distance**2
    discriminant = closing**2 - dot(velocity, velocity) * excess
    if discriminant <= 0:
        return None
    wait = max(excess, 0) / (closing + math.sqrt(discriminant))
    at = offset + velocity * wait
    return wait, at / abs(at)
