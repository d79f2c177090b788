"""Pool as a player meets it, on a simulated board."""

import pytest

from carom import TILE, Maze, Rng, random_maze
from carom.level import Level
from carom.routes import flood
from carom.walls import LEFT
from carom_arcade.games.pool.own_table import MOST_WALLS, own_table
from carom_arcade.games.pool.rules import CUE, EIGHT, SOLIDS
from carom_arcade.games.pool.view import CROSS, HAND
from carom_kit import RED
from player import flashed

UP = -1024


def start(play, *choices, **options):
    player = play(**options)
    player.choose("Pool", *choices)
    return player


def lay(player, index, x, y):
    table = player.game.table
    table.world.place(table.balls[index], int(x * TILE), int(y * TILE))


def shoot(player, angle, power):
    player.game.table.rules.shots = 1
    player.game.angle, player.game.power = angle, power
    player.tap("A")


def pot_the_black(player, is_due):
    rules = player.game.table.rules
    rules.own = SOLIDS
    rules.left[SOLIDS] = int(not is_due)
    lay(player, CUE, 1.5, 1.5)
    lay(player, EIGHT, 0.9, 0.9)
    shoot(player, UP - 512, 3)


@pytest.mark.parametrize(("board", "each"), [("pybadge", 4), ("pimoroni_picosystem", 7)])
def test_a_large_screen_has_more_balls(play, board, each):
    assert play(game="pool", board=board).game.table.rules.left == [1, 1, each, each]


def test_the_buttons_aim_finely_and_then_fast_and_set_the_power(play):
    player = start(play, "Sprat")
    game = player.game
    player.tap("RIGHT", "DOWN", "DOWN", "UP")
    assert (game.angle, game.power) == (2, 11)
    player.hold("LEFT", 70)
    assert game.angle < -4096 // 5
    player.tap("B")
    assert game.view.sight.ball
    assert (game.view.mark.x, game.view.mark.y) == (game.view.sight.x, game.view.sight.y)


def test_a_foul_is_named_and_the_other_player_places_the_ball(play):
    player = start(play, "Two players")
    game = player.game
    shoot(player, 2048, 1)
    player.wait_for("Foul: no hit")
    player.wait_for("P2")
    x = game.table.cue.x
    player.hold("RIGHT", 20)
    assert game.table.cue.x > x + TILE // 2
    assert game.view.balls[CUE].frame == HAND

    lay(player, CUE, 7.5, 3)
    player.tap("UP", "A")
    assert game.view.balls[CUE].frame == CROSS
    lay(player, CUE, 4, 3)
    player.tap("A")
    assert game.view.balls[CUE].frame == CUE
    assert game.view.stick[0].visible


def test_the_computer_shoots_within_three_seconds(play):
    player = start(play, "Shark")
    shoot(player, 0, 4)
    while "Shark" not in player.text:
        player.device.advance()
    player.device.advance(2)
    cue = player.game.table.cue
    for _ in range(178):
        player.device.advance()
        if cue.vx or cue.vy:
            return
    pytest.fail("it has not shot")


def test_a_harder_hit_is_louder(play):
    player = start(play, "Two players")
    loudness = []
    for power in (2, 8):
        lay(player, CUE, 2, 1.2)
        shoot(player, UP, power)
        heard = len(player.device.sounds)
        player.device.advance(22)
        loudness.append(player.device.sounds[heard:][-1].loudness)
        player.tap("MENU")
        player.choose("Restart")
    assert loudness[1] > 2 * loudness[0]


def test_play_goes_on_as_it_was_after_the_pause_and_restart_racks_again(play):
    player = start(play, "Sprat")
    before = player.picture()
    player.tap("MENU")
    player.choose("Resume")
    assert player.picture() == before
    rack = player.box(RED)
    player.tap("A")
    player.device.advance(40)
    assert player.box(RED)[2] > rack[2] + 2
    player.tap("MENU")
    player.choose("Restart")
    assert player.box(RED) == pytest.approx(rack, abs=1)
    assert player.text == "● 4 You 4 o"


def test_a_win_earns_a_star_on_that_table_and_leads_to_the_next_opponent(play):
    player = start(play, "Next table", "Sprat")
    pot_the_black(player, is_due=True)
    player.wait_for("You win!")
    player.choose("Play Pike")
    assert player.game.strength == 1
    again = play(nvm=player.device.nvm)
    again.choose("Pool")
    assert "Gate Sprat ★ Pike Shark" in again.text
    assert again.lit == "Pike"
    again.choose("Next table")
    assert "Lanes Sprat Pike Shark" in again.text


def test_a_loss_says_why(play):
    player = start(play, "Pike")
    pot_the_black(player, is_due=False)
    player.wait_for("Pike wins A foul on the black.")
    player.choose("Change game")
    assert "Classic Sprat Pike Shark" in player.text


def test_two_players_take_turns_to_break(play):
    player = start(play, "Two players")
    pot_the_black(player, is_due=True)
    player.wait_for("P1 wins")
    player.choose("Play again")
    assert "P2" in player.text


@pytest.mark.parametrize(("beaten", "words"), [(0, "1 of 4 tables"), (0o4440, "on every table")])
def test_beating_the_shark_brings_the_ending(play, beaten, words):
    player = start(play, "Shark")
    player.game.saves.put("beaten", beaten)
    pot_the_black(player, is_due=True)
    player.wait_for("Champion!")
    player.wait_for(words)
    player.choose("OK")
    assert "Shark ★" in player.text
    player.choose("Next table", "Sprat")
    assert "You" in player.text


def test_a_flashed_level_lends_its_walls_and_the_screen_says_what_changed(play):
    maze = Maze(14, 6)
    maze.add_wall(5, 1, LEFT)
    maze.add_wall(10, 2, LEFT)
    player = play(flashed(Level("mine", maze, [("G", 0, 0)], {"game": "pool"})))
    player.choose("Your levels", "mine")
    assert "mine Cut to 10x6 1 of 2 walls Markers left out" in player.text
    player.choose("Sprat")
    assert player.game.level.maze.walls_at(3, 1) == LEFT


@pytest.mark.parametrize("size", [(1, 1), (3, 9), (10, 6), (11, 7), (64, 64)])
def test_any_maze_makes_a_table_with_every_tile_in_reach(size):
    for seed in range(10):
        level, changes = own_table(Level("", random_maze(*size, Rng(seed))))
        assert sum(map(len, flood(level.maze, 0))) == 60
        sides = sum(walls.bit_count() for walls in level.maze.wall_ids())
        assert sides <= 32 + 2 * MOST_WALLS
        assert changes or size == (10, 6)
