"""Which painter a game gets, and the displayio layer that it may have with one of them."""

import pytest

from carom import TILE, Maze
from carom_handheld.profiles import PROFILES
from carom_kit import GREEN, RED
from carom_sim.hardware.boards import BOARDS
from draw.test_maze import show
from handheld.test_own_board import EXAMPLE, PICO
from player import MENU, Player, mask_of

LABELLED = """
painter = "displayio"

def start(self, level):
    import terminalio
    from adafruit_display_text.label import Label

    screen = self.screen
    screen.show(level)
    self.behind = screen.sprite(screen.disc(0x0000FF, 4 * TILE), 5 * TILE, 4 * TILE)
    self.label = Label(terminalio.FONT, text="Hi", color=RED, x=74, y=70)
    screen.layer().append(self.label)
"""


def painter_in(device):
    """Which of the two has sent the pixels of the next frames, in which something must change."""
    bus = device._hardware.screen_bus
    painters = set()
    for frame in range(8):
        device.hold(["MENU", "DOWN"] if frame < 2 else [])
        device.advance()
        painters |= {"direct"} if bus.send_lengths else set()
        painters |= {"displayio"} if bus.composed_areas else set()
    (painter,) = painters
    return painter


def start_file(*lines):
    return {"carom_start.txt": "\n".join(["errors: stop", *lines])}


@pytest.mark.parametrize("board", BOARDS)
def test_each_built_in_board_is_painted_directly(kit, board):
    assert painter_in(kit(board=board).device) == "direct"


def test_each_built_in_profile_allows_that():
    assert all(profile.direct_pixels for profile in PROFILES.values())


@pytest.mark.parametrize(
    ("arguments", "line", "expected"),
    [
        ("", "", "displayio"),
        ("direct_pixels=True, ", "", "direct"),
        ("", "painter: Direct", "direct"),
        ("direct_pixels=True, ", "painter: displayio", "displayio"),
    ],
)
def test_the_start_file_comes_before_an_own_boards_profile(handheld, arguments, line, expected):
    board_file = EXAMPLE.replace("speaker=(", arguments + "speaker=(")
    device = handheld(files={"carom_board.py": board_file} | start_file(line), **PICO)
    device.advance(100)
    assert painter_in(device) == expected


@pytest.mark.parametrize("line", ["", "painter: direct", "painter: displayio"])
def test_a_games_own_choice_comes_first(kit, line):
    player = kit('painter = "displayio"', files=start_file(line))
    assert painter_in(player.device) == "displayio"


@pytest.mark.parametrize(("line", "usual"), [("", "direct"), ("painter: displayio", "displayio")])
def test_the_arcade_changes_painter_for_a_game_and_back_for_the_menu(handheld, line, usual):
    player = Player(handheld(files=start_file(line)))
    for game, expected in [("Tanks", "displayio"), ("Marble", usual), ("Bounce", "displayio")]:
        player.choose(game)
        while player.lit or " 1 2 3" in player.text:
            player.tap("A")
        assert painter_in(player.device) == expected
        player.leave()
        assert painter_in(player.device) == usual
        assert player.text.endswith(MENU)


def test_a_label_in_a_layer_is_shown_and_changes(kit):
    player = kit(LABELLED)
    short = player.pixels(RED)
    left, top, _, bottom = mask_of(player.device.screenshot(), RED).getbbox()
    assert left == pytest.approx(74, abs=1)
    assert top < 70 < bottom
    player.game.label.text = "Hi there"
    player.device.advance(2)
    assert player.pixels(RED) > short != set()


def test_a_layer_is_over_earlier_sprites_and_under_later_ones_and_dialogs(kit):
    player = kit(LABELLED)
    whole = player.pixels(RED)
    player.game.behind.visible = False
    player.device.advance(2)
    assert player.pixels(RED) == whole != set()
    player.tap("MENU")
    assert not player.pixels(RED)
    player.choose("Resume")
    assert player.pixels(RED) == whole
    screen = player.game.screen
    screen.sprite(screen.disc(GREEN, 4 * TILE), 5 * TILE, 4 * TILE)
    player.device.advance(2)
    assert not player.pixels(RED)


def test_a_layer_goes_with_its_maze(kit):
    player = kit(LABELLED)
    assert player.pixels(RED)
    show(player, Maze(3, 3))
    assert not player.pixels(RED)
