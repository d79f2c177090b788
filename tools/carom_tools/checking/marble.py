"""Checks a level of Marble."""

import math
from collections.abc import Collection
from contextlib import suppress
from statistics import median

from carom.doors import Doors
from carom.level import BUMPER, GOAL, KEYS, Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.marble.course import Course
from carom_arcade.games.marble.game import _PAGE_TICKS
from carom_arcade.games.marble.goal import improvise
from carom_arcade.games.marble.rules import SECOND, THICKNESS, Rules
from carom_arcade.games.marble.staging import _LARGE_SCREEN, _SMALLEST_TILES
from carom_draw.pages import Pages
from carom_tools.checking.findings import Effort, Finding, Glance, Presses
from carom_tools.checking.games import copy_of
from carom_tools.checking.marble_chart import Chart, LostError
from carom_tools.checking.marble_player import ModelPlayer, Pad, tilt_of
from carom_tools.checking.reach import Place, places, reach, why_cut_off
from carom_tools.checking.screens import SOLUTION_BOARD, layout_on, paging
from carom_tools.checking.solutions import LEAD_IN

# What the screen says, and what that means. First come the changes that lose part of the level.
_LOSSES = {
    "Start tile cleared": "the game leaves out the hole or bumper under the start",
    "No way: flag moved": "the game moves the flag to the farthest tile that can be reached",
}
_ADDITIONS = {
    "Start added": "it has no start, so the marble starts bottom left",
    "Flag was added": "the game puts a flag in the farthest tile",
    "Start and flag added": "the marble starts bottom left, with a flag in the farthest tile",
}

# A par is the model player's median time over this many wins, with a fifth and a second to spare.
_RUNS = 21
_PAR_FACTOR, _PAR_EXTRA = 1.2, 1
_MOST_PAR = 9999
# A run is given up after this many seconds, and one more for each tile.
_PATIENCE = 60


def glance(level: Level) -> Glance:
    drawn = copy_of(level)
    notices: list[str] = []
    course = improvise(level, notices.append)
    start = course.start % level.maze.width, course.start // level.maze.width
    if "No way: flag moved" in notices:
        faults = [why_cut_off(drawn, start, places(drawn, GOAL)[0], "flag")]
    else:
        faults = _plugged(level, start)
    notes = [_ADDITIONS[notice] for notice in notices if notice not in _LOSSES]
    changes = [_LOSSES[notice] for notice in notices if notice in _LOSSES]
    return Glance(faults, changes, notes + paging(level.maze, THICKNESS, _smallest_tile))


def search(level: Level, effort: Effort) -> Finding:
    course = improvise(level, lambda _: None)
    plan = Course(_sealed(level, _plugs(level)))
    most_ticks = (_PATIENCE + level.maze.width * level.maze.height) * SECOND
    wins: list[ModelPlayer] = []
    runs = 0
    with suppress(LostError):
        chart = Chart(course, plan, effort.is_spent)
        while len(wins) < _RUNS and not effort.is_spent():
            effort.show(f"{len(wins)} wins in {runs} runs")
            player = ModelPlayer(Rules(course), chart, runs)
            runs += 1
            with suppress(LostError):
                wins += [player] * player.play(most_ticks)
    if not wins:
        return Finding(
            "unknown", "the model player found no way, which does not prove there is none"
        )
    par = math.ceil(median(run.rules.ticks / SECOND for run in wins) * _PAR_FACTOR + _PAR_EXTRA)
    best = min(wins, key=lambda run: (run.falls, run.rules.ticks))
    reason = (
        f"won in {len(wins)} of {runs} runs, at best in {best.rules.ticks / SECOND:.1f} seconds"
    )
    return Finding("winnable", reason, min(par, _MOST_PAR), _presses(course, best.pads))


def _smallest_tile(width: int) -> int:
    return _SMALLEST_TILES[width >= _LARGE_SCREEN]


def _plugs(level: Level) -> dict[Place, set[Place]]:
    """The bumpers that have a wall on either hand, each with the two tiles that lead to it.

    The marble cannot pass those. One that shares its tile with a key or a flag is left out, as is
    one beside a door.
    """
    left_out = set(places(level, KEYS + GOAL))
    for _, x, y, side in Doors(level).all:
        left_out |= {(x, y), (x + 1, y) if side == RIGHT else (x, y + 1)}
    along = {UP | DOWN: (1, 0), LEFT | RIGHT: (0, 1)}
    return {
        (x, y): {(x - way[0], y - way[1]), (x + way[0], y + way[1])}
        for x, y in places(level, BUMPER)
        if (x, y) not in left_out and (way := along.get(level.maze.walls_at(x, y)))
    }


def _sealed(level: Level, plugs: Collection[Place]) -> Level:
    """A copy with walls round those tiles."""
    copy = copy_of(level)
    for place in plugs:
        for side in (LEFT, UP, RIGHT, DOWN):
            copy.maze.add_wall(*place, side)
    return copy


def _plugged(level: Level, start: Place) -> list[str]:
    """The fault, if bumpers stand between the start and every flag."""
    plugs = _plugs(level)
    flags = set(places(level, GOAL))
    if not plugs or flags & (inside := reach(_sealed(level, plugs), start)):
        return []
    met = [plug for plug, ends in plugs.items() if ends & inside]
    for plug in met:
        if flags & reach(_sealed(level, set(plugs) - {plug}), start):
            return [f"the bumper at {plug} fills its corridor, and there is no other way"]
    return [f"bumpers fill the corridors on every way to the flag; one is at {met[0]}"]


def _presses(course: Course, pads: list[Pad]) -> Presses:
    """The buttons of a run, with the waits that the game makes while its pages turn."""
    rules = Rules(course)
    pages = Pages(layout_on(SOLUTION_BOARD, course.maze, THICKNESS, _smallest_tile))
    pages.look_at(rules.ball.x, rules.ball.y)
    presses = list(LEAD_IN)
    for x, y in pads:
        rules.tick(*tilt_of((x, y)))
        held = [name for name in (("", "DOWN", "UP")[y], ("", "RIGHT", "LEFT")[x]) if name]
        presses += [held] * (1 + _PAGE_TICKS * pages.look_at(rules.ball.x, rules.ball.y))
    return presses
