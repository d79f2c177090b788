"""One step of the engine beside one step of the reference."""

import math
from dataclasses import dataclass

from carom import ONE, TILE

from . import reference
from .scenes import state

FACE_TOLERANCE = TILE // 512
END_TOLERANCE = TILE // 64
GRAZE = math.sin(math.radians(15))  # A path flatter than this to the surface grazes it.
MOST_CONTACTS = 60  # With more, the engine may reach its bound on work.


@dataclass
class Comparison:
    ends: int  # How many wall ends were met, by whichever of the two met more.
    error: float  # In units.


def compare(scene):
    """Step both. None where the outcome hangs on a graze of a wall end, or the like."""
    world, ball = scene.build()
    x, y, vx, vy = (value / TILE for value in state(ball))
    walls = reference.wall_segments(scene.maze)
    gravity = complex(world.gravity_x, world.gravity_y) / TILE
    restitution = scene.options["restitution"] / ONE

    clearance = (
        min(reference.distance((x, y), wall[:2], wall[2:]) for wall in walls) * TILE - scene.reach
    )
    if clearance < -1e-6:
        return None
    start, velocity = complex(x, y), complex(vx, vy)
    exact = reference.step(walls, scene.reach / TILE, start, velocity, gravity, restitution)
    if exact is None or len(exact.hits) > MOST_CONTACTS:
        return None
    ends = [hit for hit in exact.hits if hit.on_end]
    if any(hit.squareness < GRAZE for hit in ends):
        return None
    world.step()
    slanted = [c for c in world.contacts[: world.contact_count] if c.normal_x and c.normal_y]
    # Within a step the engine's path is a chord, up to an eighth of gravity from the parabola.
    # A course which that much would make or spare a contact with a wall end is a graze too.
    if (gravity or slanted) and exact.nearest_graze * TILE < 8 + abs(gravity) * TILE / 8:
        return None
    return Comparison(
        max(len(ends), len(slanted)), abs(complex(ball.x, ball.y) - exact.position * TILE)
    )
