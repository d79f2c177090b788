"""Seeded games of Pool between the computer's strengths.

`PYTHONPATH=tests python -m arcade.games.pool.tournament` prints the table of their results.
"""

from dataclasses import dataclass

from carom import Rng
from carom_arcade.games.pool.building import build
from carom_arcade.games.pool.layouts import LAYOUTS, shipped_table
from carom_arcade.games.pool.opponent import Opponent
from carom_arcade.games.pool.racking import rack
from carom_arcade.games.pool.table import MOST_POWER

STRENGTHS = ("Sprat", "Pike", "Shark")
PAIRS = (("Shark", "Pike"), ("Pike", "Sprat"))
MOST_SHOTS = 300
# The opponent was tuned on seeds below 10,000.
FIRST_SEED = 50_000


@dataclass
class Record:
    """What one player did. A pot is a shot after which it went on, or won."""

    wins: int = 0
    shots: int = 0
    pots: int = 0
    fouls: int = 0
    longest_thought: int = 0  # In ticks.
    longest_game: int = 0  # In the shots of both.


def racked(maze, is_large, seed=1, breaker=0):
    table, sight = build(maze, is_large)
    rack(table, Rng(seed), breaker)
    return table, sight


def roll(table, angle, power):
    table.shoot(angle, power)
    while table.step():
        pass


def play_game(maze, is_large, seed, names, records):
    table, sight = racked(maze, is_large, seed, breaker=seed % 2)
    rules = table.rules
    rng = Rng(seed + 1)
    players = [Opponent(table, sight, rng, STRENGTHS.index(name)) for name in names]
    roll(table, 0, MOST_POWER)
    while rules.winner < 0:
        assert rules.shots < MOST_SHOTS, f"the game of seed {seed} does not end"
        table.bring_back()
        turn = rules.turn
        player, record = players[turn], records[turn]
        ticks = 1
        while not next(player.thoughts):
            ticks += 1
        assert table.is_clear(table.cue) or not rules.in_hand
        roll(table, player.angle, player.power)
        record.shots += 1
        record.pots += rules.turn == turn and rules.winner != 1 - turn
        record.fouls += rules.foul > 0
        record.longest_thought = max(record.longest_thought, ticks)
    records[rules.winner].wins += 1
    for record in records:
        record.longest_game = max(record.longest_game, rules.shots)


def tournament(names, games, first_seed=FIRST_SEED):
    """The two take turns to break, and go through the tables and both numbers of balls."""
    records = (Record(), Record())
    for seed in range(first_seed, first_seed + games):
        maze = shipped_table(seed // 4 % len(LAYOUTS)).maze
        play_game(maze, seed // 2 % 2, seed, names, records)
    return records


if __name__ == "__main__":
    for pair in PAIRS:
        for name, record in zip(pair, tournament(pair, 100), strict=True):
            print(name, record, flush=True)
