"""Plays rounds of Tanks between two opponents, on CPython or the 32-bit VM."""

from carom import Rng
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.opponent import Opponent
from carom_arcade.games.tanks.rules import ROUND_OVER, Duel


def replay(size, strengths, seed, ticks, lock):
    """Play inside `lock`, new mazes and all.

    Returns the scores, all the events that happened, a bit for each special weapon that flew, and
    a hash of every tick's state.
    """
    duel = Duel(Arena(*size), Rng(seed))
    first = Opponent(duel, 0, strengths[0])
    second = Opponent(duel, 1, strengths[1])
    before = digest = events = specials = 0
    with lock:
        for _ in range(ticks):
            held = first.orders()
            duel.tick(held, held & ~before, second.orders())
            before = held
            events |= duel.events
            specials |= 1 << duel.special
            for ball in duel.world.balls:
                digest = (digest * 31 + ball.x + 3 * ball.y + ball.alive) % 1_000_003
            if duel.events & ROUND_OVER:
                duel.next_round()
    return [duel.tanks[0].score, duel.tanks[1].score, events, specials, digest]
