"""Firing shots through Cannon's rules, and finding the buttons that fire them."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from carom_arcade.games.cannon.aim import LESS, MAX_POWER, MORE, NOTCH, TURN_LEFT, TURN_RIGHT
from carom_arcade.games.cannon.rules import FIRE, OBSTACLES, STAR, STOP, Prop, Rules
from carom_tools.checking.findings import Presses
from carom_tools.checking.solutions import LEAD_IN

Setting = tuple[int, int]  # An angle and a power.
Props = frozenset[Prop]

SETTINGS = [(angle, power) for angle in range(0, 360, NOTCH) for power in range(1, MAX_POWER + 1)]
# The order that each button gives.
BUTTONS = {"UP": MORE, "DOWN": LESS, "LEFT": TURN_LEFT, "RIGHT": TURN_RIGHT, "A": FIRE, "B": STOP}

# A person can plan a shot through this many bounces, and no more.
PLANNED_BOUNCES = 3
# The taps by which a fair shot may be off, in angle and power, and still do all that it should.
WINDOW = [(turn, push) for turn in (-1, 0, 1) for push in (-1, 0, 1)]

_TAP_TICKS = 4


class Shot(NamedTuple):
    setting: Setting
    ticks: int  # It is ended in this tick of its flight, unless it has won.


def nudged(setting: Setting, turn: int, push: int) -> Setting:
    return (setting[0] + turn * NOTCH) % 360, max(1, min(setting[1] + push, MAX_POWER))


def taken(rules: Rules) -> Props:
    """The targets and keys that have been hit."""
    needless = OBSTACLES + STAR
    return frozenset(prop for prop in rules.props if not prop.live and prop.kind not in needless)


def fly(
    rules: Rules,
    setting: Setting,
    done: Collection[Prop] = (),
    bounces: float = math.inf,
    place: tuple[int, int] | None = None,
) -> Iterator[int]:
    """Fire with the props in `done` already hit, from the start or else from `place`.

    It yields the number of each tick of the flight, as far as `bounces`.
    """
    rules.restart()
    for prop in done:
        rules._strike(prop)
    rules.x, rules.y = place or (rules.x, rules.y)
    rules.aim.set(*setting)
    rules.tick(FIRE, FIRE)
    ticks = 0
    while rules.ball.alive and rules.targets and rules.ball.bounces <= bounces:
        rules.tick(0, 0)
        ticks += 1
        yield ticks


def gain(
    rules: Rules, setting: Setting, done: Props = frozenset(), bounces: float = PLANNED_BOUNCES
) -> Props:
    """What a shot adds to `done`."""
    for _ in fly(rules, setting, done, bounces):
        pass
    return taken(rules) - done


def play_shots(rules: Rules, shots: Sequence[Shot]) -> Presses:
    """Play new `rules` by the buttons alone: holds while the aim is far off, and then taps."""
    orders = [0] * len(LEAD_IN)

    def play(held: int, ticks: int = 1) -> None:
        for _ in range(ticks):
            rules.tick(held, held & ~orders[-1])
            orders.append(held)

    def next_order(setting: Setting, least: int) -> int:
        turns = ((setting[0] - rules.aim.angle + 180) % 360 - 180) // NOTCH
        pushes = setting[1] - rules.aim.power
        if abs(turns) >= least:
            return TURN_LEFT if turns > 0 else TURN_RIGHT
        return 0 if abs(pushes) < least else MORE if pushes > 0 else LESS

    for setting, ticks in shots:
        while order := next_order(setting, 3):
            play(order)
        play(0, _TAP_TICKS)
        while order := next_order(setting, 1):
            play(order, _TAP_TICKS)
            play(0, _TAP_TICKS)
        play(FIRE)
        for tick in range(1, ticks + 1):
            # A ball that wins need not be stopped, but one tick's press does no harm.
            play(STOP if tick == ticks else 0)
        if not rules.targets:
            break
    return [[name for name, order in BUTTONS.items() if held & order] for held in orders]
