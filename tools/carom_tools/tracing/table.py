"""A scene's paths as CSV."""

from collections.abc import Iterator
from functools import lru_cache

from carom import TILE
from carom_tools.tracing.scene import Scene


def csv_chunks(scene: Scene) -> Iterator[str]:
    """The header, then the rows of each step in turn."""
    world = scene.empty_world(max_contacts=0)
    balls = [scene.add_ball(world, start) for start in scene.starts]
    yield "step,ball,x,y,vx,vy\n"
    for step in range(scene.steps + 1):
        rows = [
            f"{step},{number},{in_tiles(ball.x)},{in_tiles(ball.y)},"
            f"{in_tiles(ball.vx)},{in_tiles(ball.vy)}\n"
            for number, ball in enumerate(balls)
            if ball.alive
        ]
        if not rows:
            return
        yield "".join(rows)
        world.step()


@lru_cache(maxsize=4096)  # A velocity mostly stays the same from one step to the next.
def in_tiles(units: int) -> str:
    """A plain decimal that is exact: a multiple of 2^-16 has at most 16 places."""
    return f"{units / TILE:.16f}".rstrip("0").rstrip(".")
