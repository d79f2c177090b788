import re

import pytest

from carom import Maze, Rng, random_maze
from carom.level import Level
from carom_sim.boards import BOARDS
from carom_tools.packing import pack_levels

SCREENS = [(128, 128), (160, 128), (240, 240), (320, 240)]


def with_levels(**mazes):
    pack = pack_levels([Level(name, maze) for name, maze in mazes.items()])
    return {"carom_start.txt": b"seed: 1\nlevels: my.pack", "my.pack": pack}


def alike(walls, others):
    # Sparks cover a few pixels of wall.
    return len(walls ^ others) < len(walls) // 10


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_balls_move_under_the_controls_and_a_makes_a_new_maze(play, width, height):
    player = play(width=width, height=height)
    hints = "A (new )?maze B (gravity|fall) START( more)?"
    assert re.fullmatch("25 balls speed 3 (Bounce )?" + hints, player.text())
    walls, picture = player.walls(), player.device.screenshot()
    player.device.advance(5)
    assert player.device.screenshot() != picture
    assert alike(player.walls(), walls)
    player.tap("A")
    assert not alike(player.walls(), walls)


def test_a_seed_decides_the_picture(play):
    pictures = [play({"carom_start.txt": b"seed: %d" % n}).device.screenshot() for n in (5, 5, 6)]
    assert pictures[0] == pictures[1] != pictures[2]


def test_the_status_follows_the_d_pad(play):
    player = play()
    player.tap("UP", "LEFT")
    assert "30 balls speed 2" in player.text()


def test_a_frame_redraws_only_the_balls_and_sparks(play):
    device = play(width=240, height=240).device
    before = device.pixels_drawn
    device.advance(60)
    assert 25 * 16 < (device.pixels_drawn - before) / 60 < 800


def test_menu_swaps_the_controls_for_the_meter_and_back(play, capsys):
    player = play()
    player.tap("MENU")
    player.device.advance(60)
    assert player.text().endswith("0.0ms 60fps 126K free")
    assert "60 fps, 130000 bytes free" in capsys.readouterr().out
    player.tap("MENU")
    player.device.advance(70)
    assert player.text().endswith("START more")
    assert not capsys.readouterr().out


def test_a_tours_the_pack_then_a_random_maze_and_parts_of_a_large_level(play):
    player = play(with_levels(cell=Maze(1, 1), vast=random_maze(128, 128, Rng(1))), width=320)
    titles = []
    for _ in range(6):
        titles.append(re.search("speed 3 (.*) A new", player.text())[1])
        player.tap("A")
    assert titles == ["cell", "vast 1/44", "Bounce", "cell", "vast 2/44", "Bounce"]


@pytest.mark.parametrize("size", [(1, 1), (128, 1), (1, 128), (16, 16)])
def test_the_most_balls_at_top_speed_run_in_any_shape_of_maze(play, size):
    player = play(with_levels(odd=Maze(*size)))
    player.tap(*["RIGHT"] * 6, *["UP"] * 5)
    assert "100 balls speed 9" in player.text()


def balls(player):
    """The corner of each ball's sprite."""
    arena = player.device.modules["board"].DISPLAY.root_group[-1]
    return [(sprite.x, sprite.y) for sprite in arena[-1]]


@pytest.mark.parametrize("board", BOARDS)
def test_bounces_are_heard_and_with_gravity_the_balls_settle_in_silence(play, board):
    player = play(with_levels(room=Maze(3, 3)), board=board)
    player.tap(*["DOWN"] * 4)
    player.device.advance(100)
    assert player.device.sounds
    player.tap("B")
    player.device.advance(900)
    settled, heard = balls(player), player.device.sounds
    player.device.advance(30)
    assert (balls(player), player.device.sounds) == (settled, heard)
    assert min(y for _, y in settled) > player.device.board.height * 0.7
    player.tap("B")
    player.device.advance(30)
    assert balls(player) != settled


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_gravity_follows_the_tilt_into_each_corner(play, board):
    player = play(with_levels(room=Maze(3, 3)), board=board)
    player.tap(*["DOWN"] * 4, "B")
    for x, y in [(1, 1), (-1, 1), (-1, -1), (1, -1)]:
        player.device.tilt(0.7 * x, 0.7 * y)
        player.device.advance(400)
        assert all((left - 78) * x > 40 and (top - 50) * y > 40 for left, top in balls(player))


def test_the_panel_sets_the_volume_and_mute_and_leaves_the_game_alone(play):
    player = play()
    player.tap("MENU")
    assert player.text().startswith("volume 3 B mute ")
    player.tap("RIGHT", "B")
    assert player.text().startswith("volume 4 B muted ")
    heard = player.device.sounds
    player.tap("MENU")
    player.device.advance(60)
    assert player.device.sounds == heard
    assert "speed 3" in player.text()


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize("close", [True, False])
def test_a_run_of_changes_is_saved_once_and_outlasts_the_power(play, board, close):
    player = play(board=board)
    player.tap("MENU", "MENU", "MENU", "LEFT", "LEFT", "B")
    assert player.device.nvm_writes == 0
    if close:
        player.tap("MENU")
    else:
        player.device.advance(120)
    assert player.device.nvm_writes == 1
    again = play(board=board, nvm=player.device.nvm)
    again.tap("MENU")
    assert again.text().startswith("volume 1 B muted ")
    again.tap("B", "B", "MENU")
    assert again.device.nvm_writes == 0
