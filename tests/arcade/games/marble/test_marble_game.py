"""Marble in the whole simulator."""

import re

import pytest

from arcade.games.marble.solutions import LEVELS, solution_path, stored_tilts
from carom import TILE
from carom_arcade.games.marble.game import stars
from carom_kit import RED, WHITE, YELLOW
from carom_sim.script import read_recording
from player import Player, mask_of

SCREENS = ["tinycircuits_thumby_color", "pygamer", "pimoroni_picosystem", "pajenicko_picopad"]


class Game:
    """The game of Marble that a player has on the screen."""

    def __init__(self, player):
        self.player = player
        self.device = player.device
        self.screen = player.game.screen

    @property
    def rules(self):
        return self.player.game.rules

    def replay(self, level):
        changes = read_recording(solution_path(level)).changes
        frames = list(changes)
        for frame, end in zip(frames, [*frames[1:], frames[-1] + 40], strict=True):
            self.device.hold(changes[frame].buttons)
            self.device.advance(end - frame)

    def put(self, tile):
        """Set the marble down on a tile, with the clock running."""
        row, column = divmod(tile, self.rules.course.maze.width)
        self.rules.ticks += 1
        self.rules.world.place(self.rules.ball, column * TILE + TILE // 2, row * TILE + TILE // 2)


@pytest.fixture
def marble(play, tmp_path):
    def start(level=None, board="tinycircuits_thumby_color", nvm=None):
        if isinstance(level, str):
            (tmp_path / "own.txt").write_text(level)
            level = tmp_path / "own.txt"
        return Game(play(game="marble", board=board, maps=[level] if level else [], nvm=nvm))

    return start


def room(width, height):
    edge = "+-" * width + "+\n"
    return edge + ("+ " * width + "+\n").join(["|" + " " * (2 * width - 1) + "|\n"] * height) + edge


def green_box(image):
    """The bounding box of all that has the colour of the flag and the arrow."""
    red, green, _ = image.split()
    mask = green.point(lambda value: 255 * (value > 220))
    mask.paste(0, mask=red.point(lambda value: 255 * (not 100 < value < 125)))
    return mask.getbbox()


@pytest.mark.parametrize(("board", "index"), list(zip(SCREENS, (18, 13, 4, 11), strict=True)))
def test_a_stored_solution_wins_in_the_same_time_on_any_board(marble, board, index):
    game = marble(LEVELS[index], board)
    game.replay(LEVELS[index])
    tilts = stored_tilts(LEVELS[index])
    tenths = (len(tilts) - next(n for n, tilt in enumerate(tilts) if any(tilt))) // 6
    assert f"Level clear {tenths / 10}s" in game.player.text


@pytest.mark.parametrize("level", [None, LEVELS[13]], ids=["shipped", "own, with a door"])
def test_the_best_time_outlasts_the_power(marble, level):
    first = marble(level)
    first.replay(level or LEVELS[0])
    best = first.player.text.split("Level clear ")[1].split(",")[0]
    second = marble(level, nvm=first.device.nvm)
    if not level:
        second.player.tap("MENU")
        second.player.choose("Levels")
        assert "Switchback" in second.player.text
        second.player.tap("LEFT")
        assert f"First Roll: {best}" in second.player.text
        return
    second.rules.ticks = 600
    second.replay(level)
    assert f"Best {best}" in second.player.text


def test_stars_go_by_par():
    assert [stars(tenths, 10) for tenths in (100, 101, 150, 151)] == [3, 2, 2, 1]


def test_the_sensor_is_levelled_at_the_start_by_a_and_after_a_pause(handheld):
    device = handheld(game="marble", board="pybadge")
    device.tilt(0.3, -0.5)
    game = Game(Player(device))
    device.advance(30)
    assert game.rules.ticks == 0
    device.tilt(0.5, -0.5)
    device.advance(20)
    assert game.rules.ball.vx > 0 == game.rules.ball.vy
    game.player.hold("A", 3)
    assert game.rules.world.gravity_x == 0
    game.player.hold("MENU", 3)
    device.tilt(0, -0.5)
    game.player.hold("B", 12)
    assert game.rules.world.gravity_x == 0
    game.player.hold("UP", 5)
    assert game.rules.ball.vy < 0


def test_holding_b_restarts_without_redrawing_the_screen_but_a_tap_does_not(marble):
    game = marble(LEVELS[13])
    game.player.tap("B")  # This sends the tips away.
    fresh = game.device.screenshot()
    game.put(0)
    game.player.hold("B", 8)
    game.device.advance(4)
    assert game.rules.keys == 1
    assert game.device.screenshot() != fresh
    drawn = game.device.pixels_drawn
    game.player.hold("B", 30)
    assert game.device.screenshot() == fresh
    assert game.device.pixels_drawn - drawn < 128 * 128 // 4


def test_a_fall_shows_its_cost_and_a_resting_marble_is_silent(marble):
    game = marble("carom: 1\n+-+-+-+-+\n|S   H G|\n+-+-+-+-+\n")
    game.player.hold("RIGHT", 60)
    assert "+2s" in game.player.text
    assert game.device.sounds
    game.device.advance(60)
    assert "+2s" not in game.player.text
    game.player.hold("LEFT", 180)
    heard = len(game.device.sounds)
    game.player.hold("LEFT", 60)
    assert len(game.device.sounds) == heard


@pytest.mark.parametrize("board", [SCREENS[0], SCREENS[3]])
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 40), (40, 2)])
def test_a_maze_of_any_shape_can_be_won(marble, board, size):
    game = marble(room(*size), board)
    game.player.hold("UP" if size[1] > 2 else "RIGHT", 60 if max(size) < 40 else 520)
    game.player.hold("UP", 60 * (size[1] == 2))
    assert "Level clear" in game.player.text


def test_a_page_turns_once_at_its_edge_and_the_clock_waits(marble):
    game = marble(room(40, 3))
    game.device.hold(["RIGHT"])
    while not game.screen.left:
        game.device.advance(1)
    game.device.hold([])
    edge, ticks, page = game.rules.ball.x, game.rules.ticks, game.screen.left
    game.device.advance(12)
    assert (game.rules.ball.x, game.rules.ticks) == (edge, ticks)
    for back, left in ((1.8, page), (-1, page), (1.8, page), (2.2, 0)):
        game.rules.world.place(game.rules.ball, edge - int(back * TILE), TILE // 2)
        game.device.advance(6)
        assert game.screen.left == left


def test_an_arrow_at_the_rim_points_to_a_goal_on_another_page(marble):
    game = marble(room(40, 30))
    left, top, _, _ = green_box(game.device.screenshot())
    assert left > 110
    assert top < 40
    game.put(3)
    game.device.advance(2)
    left, top, _, _ = green_box(game.device.screenshot())
    assert left > 110
    assert 50 < top < 70


def test_an_endless_run_tops_up_ends_with_the_clock_and_keeps_its_best(play):
    player = play(board="tinycircuits_thumby_color")
    player.choose("Marble", "Endless")
    game = Game(player)

    def seconds_left():
        return float(player.text.split()[1])

    for _ in range(2):
        clock = seconds_left()
        game.put(game.rules.course.goal)
        game.device.advance(20)
        assert seconds_left() > clock
    assert player.text.split()[0] == "#3"
    game.device.advance(120)  # The notice of a first run goes.
    limit = game.rules.ticks + round(seconds_left() * 60)
    for seconds, colour in ((10.5, WHITE), (9.5, YELLOW), (4.8, RED), (4.2, YELLOW)):
        game.rules.ticks = limit - round(seconds * 60)
        game.device.advance(2)
        assert mask_of(game.device.screenshot().crop((30, 0, 75, 12)), colour).getbbox(), seconds
    game.rules.ticks = limit - 5
    game.device.advance(60)
    assert "Time's up Mazes cleared: 2 New best!" in player.text
    again = play(board="tinycircuits_thumby_color", nvm=game.device.nvm)
    again.choose("Marble", "Endless")
    assert re.match(r"#1 [\d.]+ best 2", again.text)


def test_going_back_from_the_levels_offers_the_other_mode(play):
    player = play()
    player.choose("Marble", "Levels")
    player.tap("B")
    player.choose("Endless")
    assert re.match(r"#1 [\d.]+ best 0", player.text)
