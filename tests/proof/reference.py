"""A slow, plain simulator: floats, true parabolas, and every wall tried at every contact.

It works in tiles, and knows a maze only as a list of wall segments.
"""

import math
from dataclasses import dataclass, field
from itertools import pairwise


def wall_segments(maze):
    """Each wall once, as (x1, y1, x2, y2) with x1 <= x2 and y1 <= y2."""
    segments = set()
    for row in range(maze.height):
        for column in range(maze.width):
            sides = {
                1: (column, row, column, row + 1),
                2: (column, row, column + 1, row),
                4: (column + 1, row, column + 1, row + 1),
                8: (column, row + 1, column + 1, row + 1),
            }
            segments |= {sides[side] for side in sides if maze.walls_at(column, row) & side}
    return sorted(segments)


@dataclass
class Hit:
    on_end: bool
    position: complex
    normal: complex
    speed: float
    squareness: float  # The cosine of the angle between the path and the normal.


@dataclass
class Outcome:
    position: complex
    velocity: complex
    hits: list = field(default_factory=list)
    nearest_graze: float = math.inf  # How nearly a course of the ball was tangent to a wall end.


def step(segments, reach, position, velocity, gravity=0j, restitution=1.0):
    """One step. Vectors are complex numbers. None if the ball comes to roll on a wall end."""
    outcome = Outcome(position, velocity)
    left = 1.0
    while True:
        contact = _first_contact(segments, reach, outcome, gravity, left)
        time = contact[0] if contact else left
        outcome.position += outcome.velocity * time + gravity * time * time / 2
        outcome.velocity += gravity * time
        left -= time
        if not contact:
            return outcome

        _, on_end, normal = contact
        speed = -dot(outcome.velocity, normal)
        squareness = speed / (abs(outcome.velocity) or 1)
        outcome.hits.append(Hit(on_end, outcome.position, normal, speed, squareness))
        weight = -dot(gravity, normal)
        if weight > 0 and restitution * speed < weight / 100:
            # The endless run of ever smaller hops: from here on the wall bears the ball.
            if on_end:
                return None
            outcome.velocity += speed * normal
            gravity += weight * normal
        else:
            outcome.velocity += (1 + restitution) * speed * normal
        if len(outcome.hits) > 1000:
            return None


def dot(a, b):
    return a.real * b.real + a.imag * b.imag


def _first_contact(segments, reach, ball, gravity, limit):
    """(time, on a wall end, normal) of the earliest contact before `limit`, or None."""
    position, velocity = ball.position, ball.velocity
    out_of_reach = reach + abs(gravity) + 0.01

    def at(time):
        return position + velocity * time + gravity * time * time / 2

    faces, ends = [], []
    for x1, y1, x2, y2 in segments:
        start, along = complex(x1, y1), complex(x2 - x1, y2 - y1)
        if abs(start - position) > abs(velocity) + out_of_reach + 1:
            continue
        for normal in (along * 1j, along * -1j):
            height = [dot(position - start, normal) - reach, dot(velocity, normal)]
            for time in _descents([*height, dot(gravity, normal) / 2], limit):
                if 0 <= dot(at(time) - start, along) <= 1:
                    faces.append((time, False, normal))
        for end, beyond in ((start, start - along), (start + along, start + along)):
            if distance(*((z.real, z.imag) for z in (end, position, at(limit)))) > out_of_reach:
                continue
            p, v, a = position - end, velocity, gravity / 2
            square = [dot(p, p) - reach**2, 2 * dot(p, v), dot(v, v) + 2 * dot(p, a)]
            square += [2 * dot(v, a), dot(a, a)]
            for time in _descents(square, limit):
                ends.append((time + 1e-9, True, (at(time) - end) / reach))
            if (
                beyond.real,
                beyond.imag,
                (beyond + along).real,
                (beyond + along).imag,
            ) not in segments:
                for time in _roots(_derivative(square), limit):
                    ball.nearest_graze = min(ball.nearest_graze, abs(abs(at(time) - end) - reach))
    return min(faces + ends, key=lambda contact: contact[0], default=None)


def _descents(coefficients, limit):
    """The times from 0 to `limit` at which a polynomial falls through zero."""
    times = []
    for low, high in pairwise([0.0, *_roots(_derivative(coefficients), limit), limit]):
        before, after = _value(coefficients, low), _value(coefficients, high)
        if before > -1e-9 and after < -1e-12 and after < before - 1e-12:
            times.append(_bisect(coefficients, low, high) if before > 0 else low)
    return times


def _roots(coefficients, limit):
    if len(coefficients) < 2:
        return []
    return [
        _bisect(coefficients, low, high)
        for low, high in pairwise([0.0, *_roots(_derivative(coefficients), limit), limit])
        if _value(coefficients, low) * _value(coefficients, high) < 0
    ]


def _bisect(coefficients, low, high):
    sign = math.copysign(1, _value(coefficients, low))
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if sign * _value(coefficients, middle) > 0 else (low, middle)
    return low


def _derivative(coefficients):
    return [power * c for power, c in enumerate(coefficients)][1:]


def _value(coefficients, time):
    total = 0.0
    for c in reversed(coefficients):
        total = total * time + c
    return total


def distance(point, a, b):
    """From `point` to the segment from `a` to `b`."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    share = min(max((px * dx + py * dy) / (dx * dx + dy * dy), 0.0), 1.0) if dx or dy else 0.0
    return math.hypot(px - share * dx, py - share * dy)
