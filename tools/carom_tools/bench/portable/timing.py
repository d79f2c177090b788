"""The list of trials, and the stopwatch."""

import gc
import time

from carom import World

from .classic import ClassicWorld
from .scenes import BALLS, REFERENCE, ROOM_SIDE, SCENES, Scene, rooms
from .substep import SubstepWorld

# The side of the maze and the number of balls.
SIZES = ((ROOM_SIDE, BALLS), (32, BALLS), (128, BALLS), (ROOM_SIDE, 100), (ROOM_SIDE, 250))
TRIALS = sum(len(scene.methods) for scene in SCENES) + len(SIZES)

_SIZE_STEPS = 36
# Its steps are slow and much alike, and an emulated second is a long wait.
_CLASSIC_SHARE = 10


class Tally:
    """The time, the work and the contacts of one trial."""

    def __init__(self, ns: int = 0, ball_steps: int = 0, contacts: int = 0) -> None:
        self.ns = ns
        self.ball_steps = ball_steps
        self.contacts = contacts

    def time(self, world: "World | ClassicWorld | SubstepWorld", warm_up: int, steps: int) -> None:
        for _ in range(warm_up):
            world.step()
        self.contacts -= sum(ball.bounces for ball in world.balls)
        gc.collect()
        start = time.monotonic_ns()
        for _ in range(steps):
            world.step()
        self.ns += time.monotonic_ns() - start
        self.contacts += sum(ball.bounces for ball in world.balls)
        self.ball_steps += steps * len(world.balls)


def time_scene(scene: Scene, method: str) -> Tally:
    tally = Tally()
    steps = scene.steps // _CLASSIC_SHARE if method == "classic" else scene.steps
    for seed in scene.seeds:
        tally.time(scene.build(method, seed)[1], scene.warm_up, steps)
    return tally


def time_size(side: int, balls: int) -> Tally:
    tally = Tally()
    tally.time(rooms(side, balls, seed=1), REFERENCE.warm_up, _SIZE_STEPS)
    return tally


def print_trials() -> None:
    """Run every trial, and print `trial NAME NS BALL_STEPS CONTACTS` as each ends."""
    for scene in SCENES:
        for method in scene.methods:
            _print(f"{scene.name}/{method}", time_scene(scene, method))
    for side, balls in SIZES:
        _print(f"size/{side}/{balls}", time_size(side, balls))


def _print(name: str, tally: Tally) -> None:
    print("trial", name, tally.ns, tally.ball_steps, tally.contacts)
