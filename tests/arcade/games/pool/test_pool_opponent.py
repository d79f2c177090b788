"""How well the computer sees and plays. With CAROM_LONG=1 each pair plays 100 games."""

import os

import pytest

from arcade.games.pool.tournament import PAIRS, racked, roll, tournament
from carom import TILE
from carom.fixed import TURN
from carom.vectors import angle
from carom_arcade.games.pool.layouts import LAYOUTS, shipped_table
from carom_arcade.games.pool.table import MOST_POWER

IS_LONG = bool(os.environ.get("CAROM_LONG"))
GAMES = 100 if IS_LONG else 16
# With the swing and stroke of the cue, this makes 3 s.
MOST_THINKING_TICKS = 139


@pytest.mark.parametrize("pair", PAIRS, ids=" and ".join)
def test_each_strength_beats_the_one_below_and_every_game_ends(pair):
    stronger, weaker = tournament(pair, GAMES)
    assert stronger.wins + weaker.wins == GAMES
    assert stronger.wins >= (0.65 if IS_LONG else 0.55) * GAMES
    assert stronger.pots / stronger.shots > weaker.pots / weaker.shots
    assert max(stronger.longest_thought, weaker.longest_thought) <= MOST_THINKING_TICKS


@pytest.mark.parametrize("layout", range(len(LAYOUTS)))
def test_the_sight_foretells_the_first_contact_and_the_way_on(layout):
    table, sight = racked(shipped_table(layout).maze, is_large=layout % 2)
    roll(table, 0, MOST_POWER)
    table.bring_back()
    world, cue = table.world, table.cue
    places = [(ball, ball.x, ball.y) for ball in table.balls if ball.alive]
    for heading in range(5, TURN, 61):
        for ball, x, y in places:
            world.place(ball, x, y)
        sight.look(cue.x, cue.y, heading)
        table.shoot(heading, 9)
        world.step()
        while not world.contact_count:
            world.step()
        contact = world.contacts[0]
        assert {contact.ball, contact.other} == {cue, sight.ball}
        if contact.ball is cue:
            assert abs(contact.x - sight.x) + abs(contact.y - sight.y) < TILE // 32
        if world.contact_count == 1:
            leaver = sight.ball or cue
            error = (angle(leaver.vx, leaver.vy) - sight.way + TURN // 2) % TURN - TURN // 2
            assert abs(error) < TURN // 120
