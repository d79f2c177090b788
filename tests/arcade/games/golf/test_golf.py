"""Golf as a player meets it, on a simulated board."""

from arcade.games.golf import holes
from arcade.games.golf.holes import drawn
from carom import Maze
from carom.level import Level
from carom_arcade.games.golf.rules import OVER
from carom_kit import WHITE, YELLOW
from player import Player, flashed

BOARD = "tinycircuits_thumby_color"


def finish_hole(player, *strokes):
    """End the hole at once, with these scores."""
    rules = player.game.rules
    for golfer, count in zip(rules.players, strokes, strict=True):
        golfer.strokes = count
    rules.phase = OVER
    player.wait_for("Hole ")


def from_the_menu(handheld, **options):
    player = Player(handheld(board=BOARD, **options))
    player.choose("Golf")
    return player


def skip_to_last_hole(player, *strokes):
    """As if five holes had been played with these scores on each."""
    player.game.scores = [[par, *strokes] for par in (2, 3, 3, 3, 3)]
    player.game.rules.par = 5


def test_a_holed_ball_is_named_and_goes_on_the_card(handheld):
    player = Player(handheld(game="golf", board=BOARD))
    player.device.advance(110)
    for held in holes.stored_frames(0)[:-30]:
        player.device.hold(held)
        player.device.advance()
    assert "Hole in one!" in player.text
    player.wait_for("Hole 1 of 6 Par 2 - - - - - 02 You 1 - - - - - 01 1 under par")
    player.choose("Next hole")
    assert player.game.level.name == "Dogleg"


def test_a_round_ends_with_a_trophy_and_its_best_is_saved(handheld):
    player = from_the_menu(handheld)
    player.choose("Meadow")
    skip_to_last_hole(player, 3)
    finish_hole(player, 4)
    player.choose("Finish")
    player.device.advance(130)
    assert "Meadow New best!" in player.text
    assert player.box(YELLOW)
    player.tap("A")
    assert "Meadow 19 ★★★" in player.text

    again = from_the_menu(handheld, nvm=player.device.nvm)
    assert "Meadow 19 ★★★" in again.text
    assert again.lit.startswith("Canyon")
    again.tap("A")
    assert (again.lit, again.game.level.name) == ("", "Downhill")
    assert again.game.saves.get("stars", 0) == 3


def test_a_round_with_a_second_try_at_a_hole_is_not_saved(handheld):
    player = Player(handheld(game="golf", board=BOARD))
    skip_to_last_hole(player, 3)
    player.tap("A", "A", "MENU")
    player.choose("Restart")
    assert player.game.rules.player.strokes == 0
    finish_hole(player, 1)
    player.choose("Finish")
    assert player.game.is_practice
    assert player.game.saves.get("best", None) is None


def test_four_players_share_a_card_and_one_wins(handheld):
    player = from_the_menu(handheld)
    player.choose("Players: 1", "Players: 2", "Players: 3", "Meadow")
    skip_to_last_hole(player, 4, 3, 9, 3)
    finish_hole(player, 2, 5, 9, 3)
    assert "P3: 9 9 9 9 9 9 54 P4: 3 3 3 3 3 3 18 P4 leads by 2" in player.text
    player.choose("Finish")
    assert player.game.saves.get("best", None) is None
    player.tap("MENU")
    player.choose("Restart")
    assert (len(player.game.rules.players), player.game.scores) == (4, [])


def test_the_preview_follows_the_aim_and_stops_at_water(handheld):
    level = drawn(".G.", "...", "~S.", "...", "...", course="starlight")
    player = Player(handheld(board=BOARD, files=flashed(level, start="game: golf")))
    lengths = []
    for _ in range(2):
        player.tap("UP", "UP")
        lengths.append(len(player.pixels(WHITE)))
    assert lengths[0] < lengths[1]


def test_a_plain_maze_plays_and_the_screen_says_what_was_added(handheld):
    files = flashed(Level("Bare", Maze(2, 1)), start="game: golf")
    player = Player(handheld(board=BOARD, files=files))
    assert "Tee added" in player.text
    player.wait_for("Cup added")
    player.tap("A", "A")
    player.wait_for("1 stroke, par 2")


def test_a_stored_solution_wins_its_own_file_from_power_on(handheld):
    device = handheld(game="golf", board=BOARD, maps=[holes.SOURCES[13]])
    for held in holes.stored_frames(13):
        device.hold(held)
        device.advance()
    assert "Level clear" in device.text
