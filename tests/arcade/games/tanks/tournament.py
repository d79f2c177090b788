"""Seeded rounds of Tanks between the opponent's strengths and scripted players.

`PYTHONPATH=tests python -m arcade.games.tanks.tournament` prints the table of docs/tuning.md.
"""

import random
from dataclasses import dataclass

from carom import TILE, Rng
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.opponent import Opponent
from carom_arcade.games.tanks.rules import FIRE, FIRED, ROUND_OVER, SPECIAL_FIRED, Duel
from proof.tanks_chaser import Chaser

# The mazes of the four screens.
SIZES = ((6, 5), (7, 5), (8, 7), (10, 7))
STRENGTHS = ("Rookie", "Veteran", "Ace")
LONGEST_ROUND_TICKS = 90 * 60
# The opponent was tuned on seeds below 10,000.
FIRST_SEED = 50_000


class Novice(Chaser):
    """The chaser with a beginner's hands: it looks 4 times a second, and fires once a second."""

    def __init__(self, duel, side):
        super().__init__(duel, side, reload=60)
        self.rng = random.Random(duel.rng.below(32000))
        self.held = 0
        self.asleep = 0

    def orders(self):
        wish = super().orders()
        self.asleep -= 1
        # It sees late that it should start something, but lets go in time.
        if self.asleep <= 0:
            self.asleep = self.rng.randint(10, 20)
            self.held = wish
        self.held &= wish
        return self.held | wish & FIRE


class Idler:
    def __init__(self, duel, side):
        pass

    def orders(self):
        return 0


@dataclass
class Tally:
    """Counts of rounds, for the first player. A draw or an unfinished round is not a win."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    own_goals: int = 0
    unfinished: int = 0
    # While both tanks lived, its longest time without firing or getting half a tile from one spot.
    longest_stand: int = 0


def player(name, duel, side):
    if name in STRENGTHS:
        return Opponent(duel, side, STRENGTHS.index(name))
    return {"chaser": Chaser, "novice": Novice, "idler": Idler}[name](duel, side)


def tournament(first, second, rounds, first_seed=FIRST_SEED):
    """The two change sides each round, and go through the sizes of maze."""
    tally = Tally(rounds)
    for seed in range(first_seed, first_seed + rounds):
        duel = Duel(Arena(*SIZES[seed // 2 % len(SIZES)]), Rng(seed))
        side = seed % 2
        players = [player(first, duel, side), player(second, duel, 1 - side)]
        play_round(duel, players[::-1] if side else players, side, tally)
    return tally


def play_round(duel, players, side, tally):
    tank, foe = duel.tanks[side], duel.tanks[1 - side]
    spot, since, before = (tank.ball.x, tank.ball.y), 0, 0
    while not duel.events & ROUND_OVER:
        if duel.now >= LONGEST_ROUND_TICKS:
            tally.unfinished += 1
            return
        held = [one.orders() for one in players]
        duel.tick(held[0], held[0] & ~before, held[1])
        before = held[0]
        fired = held[side] & FIRE and duel.events & (FIRED | SPECIAL_FIRED)
        if fired or (tank.ball.x - spot[0]) ** 2 + (tank.ball.y - spot[1]) ** 2 > (TILE // 2) ** 2:
            spot, since = (tank.ball.x, tank.ball.y), duel.now
        if tank.ball.alive and foe.ball.alive:
            tally.longest_stand = max(tally.longest_stand, duel.now - since)
    tally.wins += tank.ball.alive
    tally.losses += foe.ball.alive
    tally.own_goals += tank.killer is tank


PAIRS = (
    ("Ace", "chaser"), ("Ace", "Veteran"), ("Veteran", "Rookie"), ("Veteran", "chaser"),
    ("Rookie", "chaser"), ("Rookie", "novice"), ("Veteran", "novice"),
)  # fmt: skip

if __name__ == "__main__":
    for pair in PAIRS:
        print(*pair, tournament(*pair, 200), flush=True)
