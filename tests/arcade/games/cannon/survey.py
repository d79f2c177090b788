"""Measures Cannon's levels by firing at them through the real rules.

Run as a script, it tries every setting of every shipped level (or of those whose numbers it is
given), and prints a row of figures for each. docs/tuning.md sums them up.
"""

import math
import sys
from pathlib import Path

from carom import TILE
from carom.pack import Pack
from carom_arcade.games.cannon.rules import FIRED, Rules
from carom_sim.script import read_recording
from carom_tools.checking.shots import (
    BUTTONS,
    PLANNED_BOUNCES,
    SETTINGS,
    WINDOW,
    fly,
    gain,
    nudged,
    taken,
)

ROOT = Path(__file__).parents[4]
PACK = ROOT / "device/lib/carom_arcade/games/cannon/levels.pack"
SOURCES = sorted((ROOT / "levels/cannon").glob("*.txt"))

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
        level = load(index)
        rules = Rules(level)
        shots = stored_shots(rules, index)
        windows = ", ".join(str(window_size(rules, *shot)) for shot in shots)
        learnt = ", ".join(str(len(learning(rules, *shot))) for shot in shots)
        print(
            f"| {index + 1} | {level.name} | {len(shots)} | {luck(rules, SETTINGS):.1%} "
            f"| {windows} | {learnt} |",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
