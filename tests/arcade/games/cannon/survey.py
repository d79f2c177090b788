"""Measures Cannon's levels by firing at them through the real rules.

Run as a script, it tries every setting of every shipped level (or of those whose numbers it is
given), rewrites their stored solutions and prints the table in docs/cannon.md.
"""

import math
import sys
from pathlib import Path

from carom import TILE
from carom.pack import Pack
from carom_arcade.games.cannon.aim import LESS, MAX_POWER, MORE, NOTCH, TURN_LEFT, TURN_RIGHT
from carom_arcade.games.cannon.rules import FIRE, FIRED, STOP, Rules
from carom_sim.script import read_recording

ROOT = Path(__file__).parents[4]
PACK = ROOT / "device/lib/carom_arcade/games/cannon/levels.pack"
SOURCES = sorted((ROOT / "levels/cannon").glob("*.txt"))
SETTINGS = [(angle, power) for angle in range(0, 360, NOTCH) for power in range(1, MAX_POWER + 1)]
# The order that each button gives.
BUTTONS = {"UP": MORE, "DOWN": LESS, "LEFT": TURN_LEFT, "RIGHT": TURN_RIGHT, "A": FIRE, "B": STOP}

# A person can plan a shot through this many bounces, and no more.
PLANNED_BOUNCES = 3
# The taps by which a shot may be off, in angle and power, and still do all that it should.
WINDOW = [(turn, push) for turn in (-1, 0, 1) for push in (-1, 0, 1)]
# A wall end turns a tap into 15 degrees or more, so a shot that needs one has only two angles.
WALL_END_WINDOW = [(turn, push) for turn in (0, 1) for push in range(-4, 5)]
WALL_END_LEVELS = {"Corner Kiss"}
# The learner's first guesses are off by so many taps, and it gives up after so many shots.
GUESSES = [(4 * turn, 4 * push) for turn, push in WINDOW if turn or push]
PATIENCE = 12


def load(index):
    return Pack(PACK.read_bytes()).level(index)


def solution_path(index):
    return SOURCES[index].parent / "solutions" / f"{SOURCES[index].stem}.input"


def window_of(level):
    return WALL_END_WINDOW if level.name in WALL_END_LEVELS else WINDOW


def nudged(setting, turn, push):
    return (setting[0] + turn * NOTCH) % 360, max(1, min(setting[1] + push, MAX_POWER))


def taken(rules):
    """The targets and keys that have been hit."""
    return frozenset(prop for prop in rules.props if not prop.live and prop.kind not in "BH")


def fly(rules, setting, done=(), bounces=math.inf):
    """Fire with the props in `done` already hit. Yields at each tick within `bounces`."""
    rules.restart()
    for prop in done:
        rules._strike(prop)
    rules.aim.set(*setting)
    rules.tick(FIRE, FIRE)
    while rules.ball.alive and rules.targets and rules.ball.bounces <= bounces:
        rules.tick(0, 0)
        yield


def gain(rules, setting, done=frozenset(), bounces=PLANNED_BOUNCES):
    """What a shot adds to `done`."""
    for _ in fly(rules, setting, done, bounces):
        pass
    return taken(rules) - done


def luck(rules, settings):
    """The share of `settings` that win with a single shot."""
    wins = 0
    for setting in settings:
        gain(rules, setting, bounces=math.inf)
        wins += not rules.targets
    return wins / len(settings)


def miss(rules, setting, done, wanted):
    """What the ghost shows: by how many tiles, in all, the shot missed the `wanted` props."""
    ball = rules.ball
    path = [(ball.x, ball.y) for _ in fly(rules, setting, done, PLANNED_BOUNCES)]
    nearest = [
        min(math.hypot(x - prop.x, y - prop.y) for x, y in path) for prop in wanted if prop.live
    ]
    return math.fsum(nearest) / TILE


def shots_to_learn(rules, guess, done, wanted):
    """The shots that a learner needs, or None. It knows no physics, and only compares ghosts.

    It changes the angle or the power by two taps, goes on while the miss shrinks, and otherwise
    tries another way. When no way helps, it takes single taps, and then both controls at once.
    """
    misses = {guess: miss(rules, guess, done, wanted)}
    best = guess
    ways = [(2, 0), (0, 2), (-2, 0), (0, -2), (1, 0), (0, 1), (-1, 0), (0, -1)]
    ways += [(1, 1), (-1, -1), (1, -1), (-1, 1)]
    lead = ways[0]
    while misses[best]:
        way = next((way for way in [lead, *ways] if nudged(best, *way) not in misses), None)
        if way is None or len(misses) == PATIENCE:
            return None
        setting = nudged(best, *way)
        misses[setting] = miss(rules, setting, done, wanted)
        if misses[setting] < misses[best]:
            best, lead = setting, way
    return len(misses)


def learning(rules, setting, done, wanted):
    """The shots that the learner needs, for each of its guesses from which it succeeds."""
    counts = [shots_to_learn(rules, nudged(setting, *off), done, wanted) for off in GUESSES]
    return [count for count in counts if count]


def fair_shots(rules, done, window):
    """For each set of props that some whole window of settings hits, those windows' middles."""
    gains = {setting: gain(rules, setting, done) for setting in SETTINGS}
    shots = {}
    for setting in SETTINGS:
        if all(1 <= setting[1] + push <= MAX_POWER for _, push in window):
            sure = frozenset.intersection(*(gains[nudged(setting, *off)] for off in window))
            if sure and sure == gains[setting]:
                shots.setdefault(sure, []).append(setting)
    return shots


def easiest(rules, settings, done, wanted):
    """Of shots that do the same, one that is quick to learn and has few bounces, and its cost."""

    def bounces(setting):
        return next(rules.ball.bounces for _ in fly(rules, setting, done) if wanted <= taken(rules))

    def room(setting):
        return sum(nudged(setting, *off) in settings for off in WINDOW)

    def cost(setting):
        return len(GUESSES) - len(learning(rules, setting, done, wanted)) + 2 * bounces(setting)

    def promise(setting):
        return 3 * bounces(setting) - room(setting), abs(setting[1] - MAX_POWER // 2)

    best = min(sorted(settings, key=promise)[:12], key=cost)
    return cost(best), best


def solve(level):
    """The settings of the fewest fair shots that win."""
    rules = Rules(level)
    targets = {prop for prop in rules.props if prop.kind == "T"}
    plans = {frozenset(): (0, [])}
    while not any(targets <= done for done in plans):
        longer = {}
        for done, (cost, plan) in plans.items():
            for wanted, settings in fair_shots(rules, done, window_of(level)).items():
                price, setting = easiest(rules, settings, done, wanted)
                option = cost + price, [*plan, setting]
                longer[done | wanted] = min(option, longer.get(done | wanted, option))
        if not longer:
            raise SystemExit(f"{level.name} has no fair solution")
        plans = longer
    return min(option for done, option in plans.items() if targets <= done)[1]


def buttons_for(level, plan):
    """The buttons at each tick: holds while the aim is far off, then unhurried taps."""
    rules = Rules(level)
    aim = rules.aim
    ticks = [0]

    def play(*masks):
        for held in masks:
            rules.tick(held, held & ~ticks[-1])
            ticks.append(held)

    def dial(taps_off, more, less):
        while abs(taps_off()) > 2:
            play(more if taps_off() > 0 else less)
        play(*[0] * 4)
        while taps_off():
            play(*[more if taps_off() > 0 else less] * 4, *[0] * 4)

    # A board hears no press of a button that is down at power-on.
    play(*[0] * 20)
    for angle, power in plan:
        dial(lambda to=angle: ((to - aim.angle + 180) % 360 - 180) // NOTCH, TURN_LEFT, TURN_RIGHT)
        dial(lambda to=power: to - aim.power, MORE, LESS)
        play(*[FIRE] * 4, 0)
        while rules.ball.alive and rules.targets:
            play(0)
    return ticks[1:]


def as_input(ticks):
    return "".join(
        f"{frame} {'+'.join(name for name, bit in BUTTONS.items() if held & bit) or '-'}\n"
        for frame, held in enumerate(ticks)
        if held != (ticks[frame - 1] if frame else 0)
    )


def stored_ticks(index):
    """A stored solution as the buttons at each tick, with time for its last shot to fly."""
    ticks = []
    held = 0
    for frame, gesture in read_recording(solution_path(index)).changes.items():
        ticks += [held] * (frame - len(ticks))
        held = sum(BUTTONS[name] for name in gesture.buttons)
    return ticks + [held] * 600


def stored_shots(rules, index):
    """Replay a solution. Each shot is its setting, what was hit before, and what it hit."""
    fired = []
    before = 0
    for held in stored_ticks(index):
        rules.tick(held, held & ~before)
        before = held
        if rules.events & FIRED:
            fired.append(((rules.aim.angle, rules.aim.power), taken(rules)))
    afters = [done for _, done in fired[1:]] + [taken(rules)]
    return [(setting, done, after - done) for (setting, done), after in zip(fired, afters)]  # noqa: B905


def window_size(rules, setting, done, wanted):
    """How many settings hit all of `wanted` and are joined to `setting` by single taps."""
    found = [setting]
    seen = {setting}
    for here in found:
        for near in {nudged(here, *off) for off in ((1, 0), (-1, 0), (0, 1), (0, -1))} - seen:
            seen.add(near)
            if wanted <= gain(rules, near, done):
                found.append(near)
    return len(found)


def main(numbers):
    for index in [int(number) - 1 for number in numbers] or range(len(SOURCES)):
        plan = solve(load(index))
        note = ", then ".join(f"angle {angle} at power {power}" for angle, power in plan)
        solution_path(index).write_text(f"# {note}\n{as_input(buttons_for(load(index), plan))}")
        level = load(index)
        rules = Rules(level)
        shots = stored_shots(rules, index)
        windows = ", ".join(str(window_size(rules, *shot)) for shot in shots)
        learnt = ", ".join(str(len(learning(rules, *shot))) for shot in shots)
        print(
            f"| {index + 1} | {level.name} | {len(plan)} | {luck(rules, SETTINGS):.1%} "
            f"| {windows} | {learnt} |",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
