"""Cannon as a player meets it, on a simulated board."""

import pytest

from arcade.games.cannon import survey
from carom import TILE, Maze
from carom.level import Level
from carom_arcade.games.cannon.rules import Rules
from carom_handheld.save_reader import open_saves
from carom_kit import GREEN, GREY, RED, YELLOW
from carom_kit._records import shipped_record
from player import mask_of


def replay(player, index):
    """Play a stored solution, and then wait for the card."""
    for held in survey.stored_ticks(index)[:-600]:
        player.device.hold([name for name, bit in survey.BUTTONS.items() if held & bit])
        player.device.advance()
    player.device.hold([])
    player.wait_for("clear")


def top_line_has(player, colour):
    return mask_of(player.device.screenshot().crop((0, 0, 160, 12)), colour).getbbox()


def stars(player):
    return shipped_record(open_saves(player.device.nvm, False), "cannon", 0)


def test_a_win_at_par_leads_to_the_next_level(play):
    player = play(game="cannon")
    replay(player, 0)
    assert "1 shot, par 1" in player.text
    assert stars(player) == (2, 1)
    player.choose("Next")
    assert player.game.level.name == "Over the Wall"


def test_a_shot_over_par_costs_a_star_and_shows_red_and_retry_starts_afresh(play):
    player = play(game="cannon")
    player.tap("A", "B")
    assert top_line_has(player, GREEN)
    replay(player, 0)
    assert top_line_has(player, RED)
    assert not top_line_has(player, GREEN)
    assert stars(player) == (1, 2)
    player.choose("Retry")
    assert player.text.endswith("0/1")
    assert player.pixels(RED)


def test_three_stars_that_are_saved_outlast_a_win_without_the_star(play):
    nvm = bytearray(b"\xff" * 8192)
    open_saves(nvm, False).put({"cannon": b"\3\1\0"})
    player = play(nvm=nvm)
    player.choose("Cannon")
    player.tap("LEFT", "A")
    replay(player, 0)
    assert stars(player) == (3, 1)


@pytest.mark.parametrize(("shots", "earned"), [(1, 3), (3, 2), (4, 1)])
def test_in_a_level_with_no_star_the_shots_alone_decide(shots, earned):
    rules = Rules(Level("", Maze(3, 1), [("S", 0, 0), ("T", 2, 0)], {"par": "1"}))
    rules.shots = shots
    assert rules.stars() == earned


@pytest.mark.parametrize(("index", "board"), [(14, "tinycircuits_thumby_color"), (23, "pybadge")])
def test_stored_solutions_win_on_the_screen(play, index, board):
    player = play(game="cannon", board=board, maps=[survey.SOURCES[index]])
    replay(player, index)
    par = survey.load(index).settings["par"]
    assert f"{par} shot{'s' * (par != '1')}, par {par}" in player.text


def test_the_preview_gives_way_to_the_ball_and_the_ghost_outlasts_a_restart(play):
    player = play(game="cannon", maps=[survey.SOURCES[2]])
    aiming = len(player.pixels(YELLOW))
    assert not player.pixels(GREY)
    player.tap("A")
    player.device.advance(30)
    flying = len(player.pixels(YELLOW))  # The star and the wheel's hub are left.
    assert flying < aiming - 16
    player.tap("B")
    assert len(player.pixels(YELLOW)) > flying + 16
    ghost = player.pixels(GREY)
    player.tap("MENU")
    player.choose("Restart")
    player.device.advance(8)
    assert player.text.endswith("0/1")
    assert player.pixels(GREY) == ghost != set()


def test_each_bounce_puts_out_a_pip_and_sounds_higher(play):
    player = play(game="cannon", maps=[survey.SOURCES[6]])
    player.tap("B", "A")

    def lit():
        return player.text.count("●")

    seen = [lit()]
    while len(seen) < 9:
        player.device.advance()
        if lit() != seen[-1]:
            seen.append(lit())
        assert player.device.frame < 400
    assert seen == [8, 7, 6, 5, 4, 3, 2, 1, 8]
    pitches = [sound.frequency for sound in player.device.sounds][-5:]
    assert pitches == sorted(pitches)
    assert pitches[0] < pitches[-1]


@pytest.mark.parametrize(
    ("width", "height", "notice"), [(1, 1, "Start, target added"), (40, 30, "Too big: cut to fit")]
)
def test_a_plain_maze_plays_and_says_what_was_done_to_it(play, tmp_path, width, height, notice):
    edge, tiles, posts = "+--" * width + "+\n", "|" + " " * (3 * width - 1) + "|\n", "+  " * width
    path = tmp_path / "plain.txt"
    path.write_text(edge + (posts + "+\n").join([tiles] * height) + edge)
    player = play(game="cannon", maps=[path])
    assert notice in player.text
    player.tap("A")
    player.device.advance(360)
    assert notice not in player.text
    assert " 1/" in player.text


@pytest.mark.parametrize(
    ("index", "sign"), [(0, ""), (12, "←0.5g ↓1g"), (13, "0g"), (17, "↑1g"), (20, "↓2g")]
)
def test_unusual_gravity_is_shown(play, index, sign):
    player = play(game="cannon", maps=[survey.SOURCES[index]])
    shown = player.pixels(GREY)
    screen = player.game.screen
    screen.show(player.game.level.maze)
    if sign:
        screen.sprite(screen.lettering(sign, GREY), 4 * TILE, 4 * TILE)
    player.device.advance(2)
    assert from_corner(shown) == from_corner(player.pixels(GREY))


def from_corner(points):
    """The shape of the topmost line of them. Lower down, springs have the same colour."""
    highest = min((y for _, y in points), default=0)
    line = {(x, y) for x, y in points if y < highest + 12}
    return {(x - min(line)[0], y - highest) for x, y in line}
