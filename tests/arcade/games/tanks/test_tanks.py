"""Tanks as a player meets it, on a simulated board."""

import pytest

from carom import TILE, Maze
from carom.level import Level
from carom.walls import DOWN, RIGHT
from carom_arcade.games.tanks.rules import LASER, READY_TICKS
from carom_handheld.save_format import record_of
from carom_handheld.save_reader import open_saves
from carom_kit import CYAN, GREEN, GREY, RED, VIOLET
from player import flashed


class Match:
    """The duel that is on the screen, against an opponent that is kept from moving."""

    def __init__(self, player):
        self.player = player
        self.device = player.device
        self.device.modules["carom_arcade.games.tanks.opponent"].Opponent.orders = lambda _: 0
        self.device.advance(READY_TICKS)

    @property
    def duel(self):
        return self.player.game.duel

    def end_round(self, loser):
        ball = self.duel.tanks[loser].ball
        self.duel.world.place(self.duel.tanks[1 - loser].shells[0], ball.x, ball.y)
        self.device.advance(100 + READY_TICKS)


def start(play, opponent="Rookie"):
    player = play()
    player.choose("Tanks", opponent)
    return Match(player)


@pytest.mark.parametrize(
    ("loser", "title", "star"), [(1, "You win! 5 - 1", " ★"), (0, "Veteran wins 1 - 5", "")]
)
def test_the_first_to_five_wins_and_a_beaten_opponent_keeps_its_star(play, loser, title, star):
    match = start(play, "Veteran")
    mazes = set()
    for side in [1 - loser] + [loser] * 5:
        assert "Play again" not in match.player.text
        mazes.add(match.duel.world.maze.wall_ids())
        match.end_round(side)
    assert len(mazes) == 6
    assert title in match.player.text
    saves = open_saves(match.device.nvm, False)
    assert (saves.get("tanks/strength"), saves.get("tanks/beaten")) == (b"1", b"2" * loser)
    again = play(nvm=match.device.nvm)
    again.choose("Tanks")
    assert "Veteran" + star in again.text
    assert again.lit == ("Rookie" if star else "Veteran")


def test_each_win_leads_up_the_ladder_and_the_last_to_the_ending(play):
    match = start(play)
    for onward in ("On to Veteran", "On to Ace", "Ending"):
        for _ in range(5):
            match.end_round(1)
        assert match.player.lit == onward
        match.player.tap("A")
        if onward != "Ending":
            match = Match(match.player)
    match.player.wait_for("The maze is yours!")
    match.device.advance(45)
    match.player.tap("A")
    assert match.player.text == "Your opponent Rookie ★ Veteran ★ Ace ★"


def test_restart_clears_the_score(play):
    match = start(play)
    match.end_round(1)
    assert "You 1 Rookie 0" in match.player.text
    match.player.tap("MENU")
    match.player.choose("Restart")
    assert "You 0 Rookie 0" in match.player.text


def test_a_shot_is_seen_and_heard(play):
    match = start(play)
    match.device.advance(30)
    before = len(match.player.pixels(CYAN)), len(match.device.sounds)
    match.player.tap("A")
    assert len(match.player.pixels(CYAN)) > before[0]
    assert len(match.device.sounds) > before[1]


def test_the_laser_is_named_and_previewed_until_it_is_fired(play):
    match = start(play)
    assert not match.player.pixels(VIOLET)
    match.duel.tanks[0].weapon = LASER
    match.device.advance(10)
    assert "LASER" in match.player.text
    assert match.player.pixels(VIOLET)
    match.player.tap("A")
    assert "LASER" not in match.player.text
    assert not match.player.pixels(VIOLET)


@pytest.mark.parametrize(
    ("size", "played"), [((4, 3), (4, 3)), ((40, 30), (7, 5)), ((1, 1), (7, 5)), ((2, 1), (2, 1))]
)
def test_an_own_maze_is_played_whole_or_in_part_or_else_gives_way_to_a_random_one(
    play, size, played
):
    player = play(flashed(Level("mine", Maze(*size), settings={"game": "tanks"})))
    player.choose("Your levels", "mine", "Rookie")
    maze = Match(player).duel.world.maze
    assert (maze.width, maze.height) == played


def test_next_arena_passes_over_another_games_level(play):
    games = ("tanks", "cannon", "tanks")
    levels = [Level(f"L{at}", Maze(4 + at, 3), settings={"game": games[at]}) for at in range(3)]
    player = play(flashed(*levels))
    player.tap("A", "A")
    player.choose("Rookie")
    match = Match(player)
    for _ in range(5):
        match.end_round(1)
    player.choose("Next arena")
    assert match.duel.world.maze.width == 6


@pytest.mark.parametrize(
    ("dead", "word", "colour"), [([1], "DODGE", GREEN), ([0], "HIT!", RED), ([0, 1], "HIT!", GREY)]
)
def test_a_result_is_shown_in_its_own_colour_once_it_is_settled(play, dead, word, colour):
    match = start(play)
    for side in dead:
        ball = match.duel.tanks[side].ball
        match.duel.world.place(match.duel.tanks[1 - side].shells[0], ball.x, ball.y)

    def plates():
        return [each for each in (GREEN, RED, GREY) if len(match.player.pixels(each)) > 400]

    match.device.advance(25)
    assert (match.player.text.split()[0], plates()) == (word, [])
    match.device.advance(25)
    assert plates() == [colour]
    match.device.advance(60)
    assert plates() == []


def test_a_level_may_place_the_enemy_and_the_crates(play):
    markers = [("S", 0, 0), ("E", 1, 2), ("C", 5, 0)]
    player = play(flashed(Level("mine", Maze(6, 4), markers), start="game: tanks"))
    assert "Only walls" not in player.text
    match = Match(player)
    match.device.advance(300)
    duel = match.duel
    places = [(tank.ball.x, tank.ball.y) for tank in duel.tanks] + [(duel.crate_x, duel.crate_y)]
    assert duel.crate
    assert [(x // TILE, y // TILE) for x, y in places] == [(0, 0), (1, 2), (5, 0)]


@pytest.mark.parametrize(
    ("kind", "notice"), [("E", "No way: enemy moved"), ("C", "Sealed crate gone")]
)
def test_a_walled_in_enemy_or_crate_is_told_of(play, kind, notice):
    maze = Maze(6, 4)
    maze.add_wall(4, 3, RIGHT)
    maze.add_wall(5, 2, DOWN)
    level = Level("mine", maze, [("S", 0, 0), (kind, 5, 3)])
    assert notice in play(flashed(level, start="game: tanks")).text


def test_with_nvm_full_of_an_unknown_value_a_match_is_not_saved_and_goes_on(play):
    nvm = bytearray(record_of({b"?": bytes(4080)}, b"").ljust(4096, b"\xff"))
    before = bytes(nvm)
    player = play(board="pimoroni_picosystem", nvm=nvm)
    player.choose("Tanks", "Veteran")
    assert "Not saved" in player.text
    match = Match(player)
    for _ in range(5):
        match.end_round(1)
    assert "You win! 5 - 0" in player.text
    assert player.device.nvm == before
