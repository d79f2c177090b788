import math
import re

import pytest

from carom import TILE, Maze, Rng, random_maze
from carom.level import Level
from carom_arcade.games.bounce.game import _THEMES
from carom_sim.hardware.boards import BOARDS
from player import SCREENS, flashed

WALL, NEXT_WALL = (theme[2] for theme in _THEMES[:2])


def with_levels(**mazes):
    return flashed(*(Level(name, maze) for name, maze in mazes.items()), start="game: bounce")


def alike(walls, others):
    # Sparks cover a few pixels of wall.
    return len(walls ^ others) < len(walls) // 10


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_balls_move_and_a_makes_a_new_maze(play, width, height):
    player = play(game="bounce", width=width, height=height)
    walls, picture = player.pixels(WALL), player.device.screenshot()
    player.device.advance(5)
    assert player.device.screenshot() != picture
    assert alike(player.pixels(WALL), walls)
    player.tap("A")
    assert player.pixels(NEXT_WALL)
    assert not alike(player.pixels(NEXT_WALL), walls)
    assert player.text == "25 balls speed 3"


def test_a_seed_decides_the_picture(play):
    pictures = [
        play({"carom_start.txt": f"game: bounce\nseed: {seed}"}).device.screenshot()
        for seed in (5, 5, 6)
    ]
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_status_follows_the_d_pad(play):
    player = play(game="bounce")
    player.tap("UP", "LEFT")
    assert "30 balls speed 2" in player.text


def test_a_frame_redraws_only_the_balls_and_sparks(play):
    device = play(game="bounce", width=240, height=240).device
    before = device.pixels_drawn
    device.advance(60)
    assert 25 * 16 < (device.pixels_drawn - before) / 60 < 800


def test_a_tours_the_pack_then_a_random_maze_and_parts_of_a_large_level(play):
    player = play(with_levels(cell=Maze(1, 1), vast=random_maze(128, 128, Rng(1))), width=320)
    titles, parts = [], []
    for _ in range(6):
        parts += re.findall(r"Part \d+ of \d+", player.text)
        player.device.advance(120)
        player.tap("MENU")
        titles.append(re.search("speed 3 (.*) Resume", player.text)[1])
        player.tap("B", "A")
    assert titles == ["cell", "vast 1/40", "Paused", "cell", "vast 2/40", "Paused"]
    assert parts == ["Part 1 of 40", "Part 2 of 40"]


def test_restart_scatters_the_balls_in_the_same_maze(play):
    player = play(game="bounce")
    player.tap("MENU")
    before = balls(player)
    player.choose("Restart")
    assert sum(math.dist(*pair) > 0.15 for pair in zip(before, balls(player), strict=True)) > 15
    assert alike(player.pixels(WALL), play(game="bounce").pixels(WALL))


@pytest.mark.parametrize("size", [(1, 1), (128, 1), (1, 128), (16, 16)])
def test_the_most_balls_at_top_speed_run_in_any_shape_of_maze(play, size):
    player = play(with_levels(odd=Maze(*size)))
    player.tap(*["RIGHT"] * 6, *["UP"] * 7)
    assert "100 balls speed 9" in player.text


def test_more_balls_than_the_heap_has_room_for_are_refused(play):
    player = play(game="bounce", free_heap_bytes=15_000)
    player.tap("UP", "UP")
    assert player.text == "30 balls speed 3 No room for more"
    player.tap("DOWN")
    assert len(player.game.rules.world.balls) == 25


def balls(player):
    """Each ball's place, as shares of the maze's width and height."""
    world = player.game.rules.world
    width, height = world.maze.width * TILE, world.maze.height * TILE
    return [(ball.x / width, ball.y / height) for ball in world.balls]


@pytest.mark.parametrize("board", BOARDS)
def test_bounces_are_heard_and_with_gravity_the_balls_settle_in_silence(play, board):
    player = play(with_levels(room=Maze(3, 3)), board=board)
    player.tap(*["DOWN"] * 4)
    player.device.advance(100)
    assert player.device.sounds
    player.tap("B")
    player.device.advance(900)
    settled, heard, picture = balls(player), player.device.sounds, player.picture()
    player.device.advance(30)
    assert (balls(player), player.device.sounds) == (settled, heard)
    assert player.picture() == picture
    assert min(y for _, y in settled) > 0.9
    player.tap("B")
    player.device.advance(30)
    assert player.picture() != picture


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_gravity_follows_the_tilt_into_each_corner(play, board):
    player = play(with_levels(room=Maze(3, 3)), board=board)
    player.tap(*["DOWN"] * 4, "B")
    for x, y in [(1, 1), (-1, 1), (-1, -1), (1, -1)]:
        player.device.tilt(0.7 * x, 0.7 * y)
        player.device.advance(400)
        assert all((left - 0.5) * x > 0.4 and (top - 0.5) * y > 0.4 for left, top in balls(player))


def test_the_parts_of_a_large_maze_cover_it(play):
    maze = random_maze(40, 20, Rng(1))
    player = play(with_levels(vast=maze))
    for left, top in [(left, top) for top in (0, 6) for left in (0, 19, 21)]:
        walls = [maze.walls_at(left + x, top + y) for y in range(14) for x in range(19)]
        assert player.game.level.maze.wall_ids() == Maze(19, 14, walls).wall_ids()
        player.tap("A", "A")


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_random_maze_leaves_less_than_a_tile_each_way(play, width, height):
    player = play(game="bounce", width=width, height=height)
    left, top, _, _ = player.box(WALL)
    assert 2 * max(left, top) < player.game.screen.tile
