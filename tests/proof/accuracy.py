"""One step of the engine beside one step of the reference."""

import math
from dataclasses import dataclass

from carom import ONE, TILE

from . import reference
from .scenes import state
from .warden import distance

FACE_TOLERANCE = TILE // 512
END_TOLERANCE = TILE // 64
GRAZE = math.sin(math.radians(15))  # A path flatter than this to the surface grazes it.
MOST_CONTACTS = 60  # With more, the engine may reach its bound on work.


@dataclass
class Comparison:
    ends: int  # How many wall ends the reference met.
    error: float  # In units.


def compare(scene):
    """Step both. None where the outcome hangs on a graze of a wall end, or the like."""
    world, ball = scene.build()
    x, y, vx, vy = (value / TILE for value in state(ball))
    walls = reference.wall_segments(scene.maze)
    gravity = complex(world.gravity_x, world.gravity_y) / TILE
    restitution = scene.options["restitution"] / ONE

    def outcome(reach):
        start, velocity = complex(x, y), complex(vx, vy)
        return reference.step(walls, reach / TILE, start, velocity, gravity, restitution)

    def ends_met(result):
        return [hit for hit in result.hits if hit.on_end]

    clearance = min(distance((x, y), wall[:2], wall[2:]) for wall in walls) * TILE - scene.reach
    exact = outcome(scene.reach) if clearance > -1e-6 else None
    if exact is None or len(exact.hits) > MOST_CONTACTS:
        return None
    ends = ends_met(exact)
    if any(hit.squareness < GRAZE for hit in ends):
        return None
    world.step()
    # A near miss is a graze too. It shows as a slanted contact that the reference lacks, and
    # is excused only if the reference comes as near to that wall end as the engine's chord may.
    slanted = [c for c in world.contacts[: world.contact_count] if c.normal_x and c.normal_y]
    if len(slanted) > len(ends) and exact.nearest_miss * TILE < 8 + abs(gravity) * TILE / 8:
        return None
    return Comparison(len(ends), abs(complex(ball.x, ball.y) - exact.position * TILE))
