"""Everything that a run of the engine depends on, in the engine's units."""

from dataclasses import dataclass
from typing import NamedTuple

from carom import Ball, Maze, World


class Start(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int
    mass: int


@dataclass(frozen=True)
class Scene:
    maze: Maze
    thickness: int
    gravity: tuple[int, int]
    steps: int
    starts: list[Start]
    radius: int
    restitution: int
    friction: int
    drag: int
    rolling: int
    max_bounces: int | None
    lifetime: int | None
    collide: bool

    def empty_world(self, *, max_contacts: int) -> World:
        world = World(
            self.maze, thickness=self.thickness, max_contacts=max_contacts, collide=self.collide
        )
        world.set_gravity(*self.gravity)
        return world

    def add_ball(self, world: World, start: Start) -> Ball:
        return world.add_ball(
            start.x,
            start.y,
            start.vx,
            start.vy,
            mass=start.mass,
            radius=self.radius,
            restitution=self.restitution,
            friction=self.friction,
            drag=self.drag,
            rolling=self.rolling,
            max_bounces=self.max_bounces,
            lifetime=self.lifetime,
        )
