"""Checks a level of Cannon."""

import random

from carom import TILE
from carom.level import GOAL, START, TARGET, Level
from carom.routes import Routes
from carom_arcade.games.cannon.improvise import improvise
from carom_arcade.games.cannon.rules import _MOST_GRAVITY, GRAVITY, OBSTACLES, Rules
from carom_tools.checking.findings import Effort, Finding, Glance
from carom_tools.checking.reach import places, reach, why_cut_off
from carom_tools.checking.shot_search import ShotSearch
from carom_tools.checking.shots import SETTINGS, Shot, fly, play_shots

# What the screen says, and what that means. First come the changes that lose part of the level.
_LOSSES = {
    "Too big: cut to fit": "it is cut to 18x16 tiles round the start, on every board",
    "Sealed target gone": "the game leaves out each target that is walled in",
    "Start tile cleared": "the game leaves out the hole or spring under the cannon",
    "Over 32 markers: cut": "the game keeps 32 markers, and leaves out holes and springs first",
    "Cut: a door opened": "the game opens each door that the cut leaves out or leaves with no key",
}
_ADDITIONS = {
    "Start added": "it has no start, so the cannon stands bottom left",
    "Target added": "the game puts a target in the farthest tile",
    "Start, target added": "the cannon stands bottom left, with a target in the farthest tile",
    "Cannon follows ball": "the cannon moves to the tile where each shot ends",
}
_FAIR_SHARE = 0.6  # Of the time, the most that goes on looking for fair shots.
_MOST_FAULTS = 3
_ROAMING_TRIES = 100  # The fewest settings that are tried for each move of a cannon that roams.


def glance(level: Level) -> Glance:
    played, _, notices = improvise(level)
    faults = _faults(level) or [f"once it is cut, {fault}" for fault in _faults(played, level)]
    changes = [_LOSSES[notice] for notice in notices if notice in _LOSSES]
    most = _MOST_GRAVITY // GRAVITY
    if any(abs(float(pull)) > most for pull in level.settings.get("gravity", "").split()):
        changes.append(f"the game holds gravity to {most}")
    return Glance(faults, changes, [_ADDITIONS[n] for n in notices if n not in _LOSSES])


def search(level: Level, effort: Effort) -> Finding:
    level.settings.pop("par", None)
    played, roams, _ = improvise(level)
    rules = Rules(played, roams)
    if roams:
        plan = _roam(rules, played, effort)
        par = max(rules.par, len(plan or ()))
    else:
        shots = ShotSearch(rules, effort)
        shots.try_fair_shots(_FAIR_SHARE)
        if not shots.plan():
            shots.try_any_shots()
        if shots.is_exhausted and (missed := shots.never_hit()):
            x, y = min((prop.x // TILE, prop.y // TILE) for prop in missed)
            left, top = _cut_corner(level, played)
            cause = f"no shot hits the target at {x + left, y + top}, at any angle and power"
            return Finding("unwinnable", cause)
        plan = shots.plan()
        # A shot that must be exact is allowed a second try.
        par = sum(1 if shot in shots.fair else 2 for shot in plan or ())
    rules = Rules(played, roams)
    presses = play_shots(rules, plan or ())
    if rules.targets:
        return Finding("unknown", "the search ended with no win, and no proof that there is none")
    reason = f"won in {rules.shots} shot{'s' * (rules.shots > 1)}"
    if not roams and par > rules.shots:
        reason += ", but only with exact aim or many bounces"
    return Finding("winnable", reason, par, presses)


def _faults(level: Level, whole: Level | None = None) -> list[str]:
    """Of a level that was cut from `whole`, it is only said that there is one."""
    start = _start(level)
    inside = reach(level, start)
    cut_off = [place for place in places(level, TARGET + GOAL) if place not in inside]
    if whole:
        return ["a target cannot be reached"] * bool(cut_off)
    return [why_cut_off(level, start, place, "target") for place in cut_off[:_MOST_FAULTS]]


def _start(level: Level) -> tuple[int, int]:
    return (*places(level, START), (0, level.maze.height - 1))[0]


def _cut_corner(whole: Level, part: Level) -> tuple[int, int]:
    """The tile of the whole level that is top left in the part."""
    (x, y), (part_x, part_y) = _start(whole), _start(part)
    return x - part_x, y - part_y


def _roam(rules: Rules, level: Level, effort: Effort) -> list[Shot] | None:
    """Shots that each end nearer to the first target. It opens no door and takes no detour."""
    width = level.maze.width
    routes = Routes(level.maze)
    column, row = places(level, TARGET)[0]
    routes.start(row * width + column)
    routes.spread(len(routes.steps))
    barred = {y * width + x for x, y in places(level, OBSTACLES)}
    settings = random.Random(0).sample(SETTINGS, len(SETTINGS))
    place = rules.x, rules.y
    plan: list[Shot] = []
    while True:
        nearest = routes.steps[place[1] // TILE * width + place[0] // TILE]
        effort.show(f"{nearest} tiles from the target")
        best = None
        for number, setting in enumerate(settings):
            if effort.is_spent() or (best and number >= _ROAMING_TRIES):
                break
            for ticks in fly(rules, setting, place=place):
                if not rules.targets:
                    return [*plan, Shot(setting, ticks)]
                tile = rules.ball.y // TILE * width + rules.ball.x // TILE
                if routes.steps[tile] < nearest and tile not in barred:
                    nearest = routes.steps[tile]
                    best = Shot(setting, ticks), tile
        if not best:
            return None
        plan.append(best[0])
        place = best[1] % width * TILE + TILE // 2, best[1] // width * TILE + TILE // 2
