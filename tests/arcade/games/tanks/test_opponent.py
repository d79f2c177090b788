"""How well the opponent plays."""

from statistics import median

import pytest

from arcade.games.tanks.tournament import SIZES, tournament
from carom import TILE, Maze, Rng, walls
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.opponent import Opponent
from carom_arcade.games.tanks.rules import FIRE, READY_TICKS, Duel

ROUNDS = 200
ACE = 2
# The longest that a tank may neither fire nor move. It lies in wait, but not for so long.
STUCK_TICKS = 6 * 60


def test_the_ace_beats_a_straight_shooter_and_seldom_kills_itself():
    tally = tournament("Ace", "chaser", ROUNDS)
    assert tally.wins >= 0.8 * ROUNDS
    assert tally.own_goals < 0.1 * ROUNDS
    assert tally.longest_stand < STUCK_TICKS
    assert not tally.unfinished


@pytest.mark.parametrize(("stronger", "weaker"), [("Ace", "Veteran"), ("Veteran", "Rookie")])
def test_each_strength_beats_the_one_below(stronger, weaker):
    tally = tournament(stronger, weaker, ROUNDS)
    assert tally.wins > 0.6 * ROUNDS
    assert tally.own_goals < 0.1 * ROUNDS
    assert tally.longest_stand < STUCK_TICKS
    assert not tally.unfinished


@pytest.mark.parametrize("strength", ["Rookie", "Veteran", "Ace"])
def test_every_strength_hunts_down_a_tank_that_hides(strength):
    tally = tournament(strength, "idler", 10 * len(SIZES))
    assert tally.longest_stand < STUCK_TICKS
    assert not tally.unfinished


def test_even_the_rookie_is_quick_to_kill_a_tank_that_does_nothing():
    times = []
    for seed in range(25):
        duel = Duel(Arena(*SIZES[1]), Rng(seed))
        rookie = Opponent(duel, 1, 0)
        while all(tank.ball.alive for tank in duel.tanks):
            duel.tick(0, 0, rookie.orders())
        times.append(duel.now - READY_TICKS)
    assert median(times) < 9 * 60


def face_off(maze, player, rival, seed):
    duel = Duel(Arena(maze.width, maze.height, maze.wall_ids(), 0), Rng(seed))
    for tank, (x, y), heading in zip(duel.tanks, (player, rival), (0, 128), strict=True):
        duel.world.place(tank.ball, int(x * TILE), int(y * TILE))
        tank.heading = heading
    return duel, Opponent(duel, 1, ACE)


@pytest.mark.parametrize("thinks", [True, False])
def test_it_dodges_a_shell_that_would_hit_it(thinks):
    duel, ace = face_off(Maze(8, 3), (0.5, 1.5), (3.5, 1.5), seed=1)
    for tick in range(READY_TICKS + 110):
        duel.tick(0, FIRE if tick == READY_TICKS else 0, ace.orders() & ~FIRE if thinks else 0)
    assert duel.tanks[1].ball.alive == thinks


def test_it_banks_shots_round_a_wall():
    maze = Maze(4, 2)
    maze.add_wall(1, 0, walls.RIGHT)
    banked = 0
    for seed in range(10):
        duel, ace = face_off(maze, (1.5, 0.5), (2.5, 0.5), seed)
        player, rival = duel.tanks
        while player.ball.alive and duel.now < 1200:
            flying = [shell for shell in rival.shells if shell.alive]
            duel.tick(0, 0, ace.orders())
        assert player.killer is rival
        banked += any(shell.bounces and not shell.alive for shell in flying)
    assert banked >= 3
