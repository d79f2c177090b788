"""The list of trials, and the stopwatch."""

import gc
import time

from carom import World
from carom.targets import HitTest

from .classic import ClassicWorld
from .colliding import AIMS, CROWDS, crowd, pool_break
from .hit_tests import STEPS, TARGET_RADIUS, TARGETS, before_step, target_centre
from .scenes import BALLS, REFERENCE, ROOM_SIDE, SCENES, Scene, rooms
from .substep import SubstepWorld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The side of the maze and the number of balls.
SIZES = ((ROOM_SIDE, BALLS), (32, BALLS), (128, BALLS), (ROOM_SIDE, 100), (ROOM_SIDE, 250))
COLLISION_BOUNDS = (None, 6)  # The values of `max_collisions` at which a break is timed.

_SIZE_STEPS = 36
# Its steps are slow and much alike, and an emulated second is a long wait.
_CLASSIC_SHARE = 10
_CALL_PAIRS = 25
_CROWD_WARM_UP = 12
_CROWD_BALL_STEPS = 4800
_LONGEST_BREAK = 1000


class Tally:
    """The time, the work and the contacts of one trial.

    The work is a number of ball-steps, of calls or of whole steps, as suits the trial. Only a
    trial that times each step on its own has a median and a worst.
    """

    def __init__(
        self, ns: int = 0, work: int = 0, contacts: int = 0, median_ns: int = 0, worst_ns: int = 0
    ) -> None:
        self.ns = ns
        self.work = work
        self.contacts = contacts
        self.median_ns = median_ns
        self.worst_ns = worst_ns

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
        self.work += steps * len(world.balls)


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


def time_hit_test(step: str, target: str) -> Tally:
    x, y = target_centre(step, target)
    world, first, second = before_step(step)
    hits = HitTest(world)
    radius = TARGET_RADIUS
    gc.collect()
    start = time.monotonic_ns()
    for _ in range(_CALL_PAIRS):
        hits.circle(first, x, y, radius)
        hits.circle(second, x, y, radius)
    return Tally(time.monotonic_ns() - start, 2 * _CALL_PAIRS)


def time_launch() -> Tally:
    """Each call changes the velocity, as one that does not has less to do."""
    world, ball, _ = before_step("free")
    gc.collect()
    start = time.monotonic_ns()
    for _pair in range(_CALL_PAIRS):
        world.launch(ball, 4000, -3000)
        world.launch(ball, 3000, 4000)
    return Tally(time.monotonic_ns() - start, 2 * _CALL_PAIRS)


def time_breaks(max_collisions: "int | None") -> Tally:
    """Every step of each break, until all the balls rest."""
    times = []
    for aim in AIMS:
        world = pool_break(aim, max_collisions)
        for step in range(_LONGEST_BREAK):
            # Reading the clock makes garbage, and no collection of that may fall inside a step.
            if step % 64 == 0:
                gc.collect()
            start = time.monotonic_ns()
            world.step()
            times.append(time.monotonic_ns() - start)
            if all(ball.resting for ball in world.balls):
                break
        else:
            raise RuntimeError(f"a break was still moving after {_LONGEST_BREAK} steps")
    times.sort()
    return Tally(sum(times), len(times), median_ns=times[len(times) // 2], worst_ns=times[-1])


def time_crowd(balls: int) -> Tally:
    tally = Tally()
    tally.time(crowd(balls), _CROWD_WARM_UP, _CROWD_BALL_STEPS // balls)
    return tally


def list_trials() -> "list[tuple[str, Callable[..., Tally], tuple[object, ...]]]":
    """Each trial's name, the function that times it, and that function's arguments."""
    trials: list[tuple[str, Callable[..., Tally], tuple[object, ...]]] = []
    trials += [(f"{s.name}/{m}", time_scene, (s, m)) for s in SCENES for m in s.methods]
    trials += [(f"size/{side}/{balls}", time_size, (side, balls)) for side, balls in SIZES]
    trials += [(f"hit/{s}/{t}", time_hit_test, (s, t)) for s in STEPS for t in TARGETS]
    trials += [("launch", time_launch, ())]
    trials += [(f"break/{bound}", time_breaks, (bound,)) for bound in COLLISION_BOUNDS]
    trials += [(f"density/{balls}", time_crowd, (balls,)) for balls in sorted(CROWDS)]
    return trials


def print_trials() -> None:
    """Run every trial, and print `trial NAME NS WORK CONTACTS MEDIAN_NS WORST_NS` as each ends."""
    for name, timer, arguments in list_trials():
        tally = timer(*arguments)
        print("trial", name, tally.ns, tally.work, tally.contacts, tally.median_ns, tally.worst_ns)
