"""Golf's holes, played by a careful golfer who tries many putts before each stroke."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import product
from math import hypot, inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from carom import TILE, Maze
from carom.doors import Doors
from carom.level import BUMPER, GOAL, KEYS, START, TARGET, Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.golf import improvise as changing
from carom_arcade.games.golf.aim import MAX_POWER, NOTCHES, POWER_TICKS, SWING
from carom_arcade.games.golf.rules import OVER, ROLLING, SAND, WATER, Rules
from carom_tools.checking.findings import Effort, Finding, Glance, Presses
from carom_tools.checking.reach import places, reach, why_cut_off
from carom_tools.checking.solutions import LEAD_IN

_SIDES = ((LEFT, -1, 0), (UP, 0, -1), (RIGHT, 1, 0), (DOWN, 0, 1))
# The putts that are tried first from each lie: every so many notches, at these powers.
_COARSE_NOTCHES = 4
_COARSE_POWERS = (5, 9, 13, 17, 22)
_REFINED = 10  # How many of the best of those are then improved.
# What a putt leaves is measured in tiles still to go. Needing another stroke counts as this many.
_STROKE_COST = 4
_SAND_COST = 3  # A tile of sand counts as this many.
_POWER_COST = 0.1  # For each step of power, as a long putt is harder to judge.
# The slips that a putt should bear, in notches and steps of power.
_SLIPS = ((0, 0), (0, 0), (2, 0), (-2, 0), (0, 1), (0, -1))
# Par is the mean of so many rounds with slips, times the share, and the spare strokes.
_ROUNDS = 12
_PAR_SHARE = 1.1
_PAR_SPARE = 0.5
_TAP_FRAMES = 3


class Putt(NamedTuple):
    angle: int
    power: int

    def slipped(self, notches: int, steps: int) -> "Putt":
        return Putt((self.angle + notches) % NOTCHES, max(1, min(self.power + steps, MAX_POWER)))


class Lie(NamedTuple):
    """All that one stroke hands to the next."""

    x: int
    y: int
    keys: int = 0
    strokes: int = 0
    is_holed: bool = False


def glance(level: Level) -> Glance:
    faults = _faults(level)
    changes = changing.improvise(level)
    return Glance(faults, [f"Golf changes it, and says {change!r}" for change in changes])


def search(level: Level, effort: Effort) -> Finding:
    """The solution is a round with no slips. The par comes from rounds with them."""
    changing.improvise(level)
    golfer = Golfer(level)
    putts, lie = golfer.play_hole(effort)
    if not lie.is_holed:
        if effort.is_spent():
            return Finding("unknown", f"time ran out after {lie.strokes} strokes")
        return Finding("unknown", f"no way was found within the limit of {golfer.limit} strokes")
    scores = []
    for seed in range(_ROUNDS):
        _, end = golfer.play_hole(effort, Random(seed))
        if effort.is_spent(0.5):
            break
        scores.append(end.strokes + (not end.is_holed))
    # It knows where every putt will go, and a person does not.
    par = max(round(fmean(scores or [lie.strokes]) * _PAR_SHARE + _PAR_SPARE), lie.strokes)
    words = f"holed in {lie.strokes} stroke" + "s" * (lie.strokes != 1)
    return Finding("winnable", words, par, presses_for(Rules(level), putts))


class Golfer:
    """Plays a level that `improvise` has been over, one stroke at a time."""

    def __init__(self, level: Level) -> None:
        self.tee = Lie(*level.find(START))
        self._rules = Rules(level)
        self.limit = self._rules.limit
        self._to_go = _distances(level)
        self._chosen: dict[Lie, Putt] = {}

    def play_hole(self, effort: Effort, hand: Random | None = None) -> tuple[list[Putt], Lie]:
        """The putts from the tee, and where they end. With a `hand`, each may slip."""
        lie = self.tee
        putts = []
        while not (lie.is_holed or lie.strokes >= self.limit or effort.is_spent()):
            effort.show(f"stroke {lie.strokes + 1}, {self.tiles_to_go(lie):.0f} tiles to go")
            if lie not in self._chosen:
                # A long hole must be played more quickly, so that the time lasts to its end.
                self._chosen[lie] = self.choose(lie, is_hasty=effort.is_spent(0.5))
            putt = self._chosen[lie]
            if hand:
                putt = putt.slipped(round(hand.gauss(0, 2)), round(hand.gauss(0, 1)))
            putts.append(putt)
            lie = self.play(lie, putt)
        return putts, lie

    def play(self, lie: Lie, putt: Putt) -> Lie:
        rules = self._rules
        player = rules.player
        # The count starts afresh, so that the stroke limit does not end the trial.
        player.x, player.y, player.strokes, player.done = lie.x, lie.y, 0, False
        if rules.keys != lie.keys:
            rules.unlock(lie.keys)
        rules.world.place(player.ball, lie.x, lie.y)
        rules.aim.set(*putt)
        rules.putt()
        while rules.phase == ROLLING and not player.done:
            rules.tick()
        return Lie(player.x, player.y, rules.keys, lie.strokes + player.strokes, player.done)

    def tiles_to_go(self, lie: Lie) -> float:
        """Along the shortest way to the cup, with any keys that it needs."""
        column, row = lie.x // TILE, lie.y // TILE
        tiles, (toward_x, toward_y) = self._to_go.get((column, row, lie.keys), (inf, (0, 0)))
        return tiles + hypot(lie.x / TILE - toward_x - 0.5, lie.y / TILE - toward_y - 0.5)

    def choose(self, lie: Lie, is_hasty: bool = False) -> Putt:
        """The putt that leaves least to do, on average over the slips that a person would make."""

        @cache
        def cost(putt: Putt) -> float:
            after = self.play(lie, putt)
            left = 0 if after.is_holed else _STROKE_COST + self.tiles_to_go(after)
            return left + _STROKE_COST * (after.strokes - lie.strokes)

        def fair_cost(putt: Putt) -> float:
            slips = fmean(cost(putt.slipped(*slip)) for slip in _SLIPS)
            return slips + _POWER_COST * putt.power

        def improved(putt: Putt) -> Putt:
            while True:
                nearby = [putt.slipped(*slip) for slip in product((-2, 0, 2), (-1, 0, 1))]
                better = min([putt, *nearby, putt.slipped(1, 0), putt.slipped(-1, 0)], key=cost)
                if better == putt:
                    return min([putt.slipped(*slip) for slip in _SLIPS], key=fair_cost)
                putt = better

        tries = self._first_tries(lie, is_hasty)
        best = sorted(tries, key=lambda putt: cost(putt) + _POWER_COST * putt.power)
        del best[1 if is_hasty else _REFINED :]
        return min(map(improved, best), key=fair_cost)

    def _first_tries(self, lie: Lie, is_hasty: bool) -> Iterator[Putt]:
        for angle in range(0, NOTCHES, 16 if is_hasty else _COARSE_NOTCHES):
            yield from (Putt(angle, power) for power in _COARSE_POWERS)
        aim = self._rules.aim
        aim.face(self._rules.x - lie.x, self._rules.y - lie.y)
        toward_cup = aim.angle
        for notches, power in product((-3, 0, 3), range(2, MAX_POWER, 2)):
            yield Putt((toward_cup + notches) % NOTCHES, power)


def presses_for(rules: Rules, putts: list[Putt]) -> Presses:
    """The buttons that make these putts from the tee, and wait for the card."""
    rules.restart()
    presses = list(LEAD_IN)

    def tap(button: str, frames: int = 2 * _TAP_FRAMES) -> None:
        held = min(_TAP_FRAMES, frames - 1)
        presses.extend([(button,)] * held + [()] * (frames - held))

    for putt in putts:
        turn = (putt.angle - rules.aim.angle + NOTCHES // 2) % NOTCHES - NOTCHES // 2
        swings = round(turn / SWING)
        for count, back, on in ((swings, "UP", "DOWN"), (turn - swings * SWING, "LEFT", "RIGHT")):
            for _ in range(abs(count)):
                tap(on if count > 0 else back)
        # The second press comes in the middle of the time that the gauge stays at this power.
        tap("A", (putt.power - 1) * POWER_TICKS + 2)
        tap("A")
        rules.aim.set(*putt)
        rules.putt()
        while rules.phase == ROLLING:
            rules.tick()
            presses.append(())
    assert rules.phase == OVER
    return presses + [()] * 2 * _TAP_FRAMES


def _faults(level: Level) -> list[str]:
    """Why no marked cup can be reached in the level as it was drawn, if none can."""
    cups = places(level, GOAL) + places(level, TARGET)
    (tee, *_) = places(level, START) or [(0, level.maze.height - 1)]
    if not cups:
        return []
    maze = Maze(level.maze.width, level.maze.height, level.maze.wall_ids())
    trial = Level(level.name, maze, level.markers)
    if reach(trial, tee).isdisjoint(cups):
        return [why_cut_off(trial, tee, cups[0], "cup")]
    plugs = [at for at in places(level, BUMPER) if changing.is_corridor(maze.walls_at(*at))]
    obstacles = [(places(level, WATER), "water cuts the tee off from the cup")]
    obstacles += [([at], f"the bumper at {at} plugs the corridor to the cup") for at in plugs]
    for tiles, fault in obstacles:
        for at, (side, _, _) in product(set(tiles) - {tee, *cups}, _SIDES):
            maze.add_wall(*at, side)
        if reach(trial, tee).isdisjoint(cups):
            return [fault]
    return []


def _distances(level: Level) -> dict[tuple[int, int, int], tuple[float, tuple[int, int]]]:
    """For each column, row and set of keys: the next tile on the way, and the tiles from there."""
    maze = level.maze
    rules = Rules(level)
    wet, sandy = set(places(level, WATER)), set(places(level, SAND))
    doors = {}
    for key, column, row, side in Doors(level).all:
        beyond = (column + (side == RIGHT), row + (side == DOWN))
        doors[(column, row), beyond] = doors[beyond, (column, row)] = 1 << KEYS.index(key)

    def arrive(column: int, row: int, keys: int) -> tuple[int, int, int]:
        return column, row, keys | rules.locks.get(row * maze.width + column, 0)

    # First every state that can be reached, each with those that lead to it.
    states = [(*places(level, START)[0], 0)]
    sources: dict[tuple[int, int, int], list[tuple[int, int, int]]] = {states[0]: []}
    for state in states:
        column, row, keys = state
        for side, right, down in ((0, 0, 0), *_SIDES):
            to = (column + right, row + down)
            is_open = not maze.walls_at(column, row) & side or keys & doors.get((state[:2], to), 0)
            if is_open and to not in wet:
                after = arrive(*to, keys)
                if after not in sources:
                    states.append(after)
                sources.setdefault(after, []).append(state)

    (cup,) = places(level, GOAL)
    queue = [(0.0, 0.0, state, cup) for state in states if state[:2] == cup]
    found: dict[tuple[int, int, int], tuple[float, tuple[int, int]]] = {}
    while queue:
        tiles, tiles_beyond, state, toward = heappop(queue)
        if state not in found:
            found[state] = (tiles_beyond, toward)
            for source in sources[state]:
                step = _SAND_COST if source[:2] in sandy else 1
                heappush(queue, (tiles + step, tiles + step - 1, source, state[:2]))
    return found
