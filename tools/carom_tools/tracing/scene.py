"""Everything that a run of the engine depends on, in the engine's units."""

from dataclasses import dataclass

from carom import Ball, Maze, World

Start = tuple[int, int, int, int]  # x, y, vx, vy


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
    max_bounces: int | None
    lifetime: int | None

    def empty_world(self, *, max_contacts: int) -> World:
        world = World(self.maze, thickness=self.thickness, max_contacts=max_contacts)
        world.set_gravity(*self.gravity)
        return world

    def add_ball(self, world: World, start: Start) -> Ball:
        return world.add_ball(
            *start,
            radius=self.radius,
            restitution=self.restitution,
            friction=self.friction,
            drag=self.drag,
            max_bounces=self.max_bounces,
            lifetime=self.lifetime,
        )
