"""The top line, and words as pictures."""

from string import printable

import pytest

from carom import TILE
from carom_kit import GREEN, RED, WHITE
from player import SCREENS, mask_of, points_of


@pytest.fixture
def player(painted):
    player = painted()
    player.tap("A")  # This sends the tips away.
    return player


def ink(player, colour):
    player.device.advance()
    return points_of(mask_of(player.device.screenshot(), colour))


@pytest.mark.parametrize(
    ("label", "decimals", "shown"),
    [
        (
            "[{}]",
            0,
            {0: "[ 0]", 105: "[105]", 7: "[ 7]", 1000: "[999]", -7: "[ -7]", -500: "[-99]"},
        ),
        ("Time", 1, {123: "Time 12.3", 5: "Time 0.5", -15: "Time -1.5", 5000: "Time 99.9"}),
    ],
)
def test_a_number_is_right_aligned_over_the_last_one(player, label, decimals, shown):
    counter = player.game.screen.counter(label, digits=3, decimals=decimals)
    for value, words in shown.items():
        counter.value = value
        assert (player.text, counter.value) == (words, value)


def test_words_and_colours_change_on_the_screen(player):
    text = player.game.screen.text("Go", RED, width=5)
    short = ink(player, RED)
    text.words = "Go on"
    assert ink(player, RED) > short != set()
    text.words, text.colour = "Go", GREEN
    assert (ink(player, GREEN), ink(player, RED)) == (short, set())
    counter = player.game.screen.counter()
    counter.colour = RED
    assert ink(player, RED)


def test_each_character_has_a_shape_of_its_own_and_others_are_question_marks(player):
    text = player.game.screen.text(" ", RED)
    shapes = {}
    for character in [*printable[:95], *"←↑→↓●○★°é"]:
        text.words = character
        shapes[character] = frozenset(ink(player, RED))
    assert shapes.pop("é") == shapes["?"]
    assert len(set(shapes.values())) == len(shapes)


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_full_top_line_is_spread_from_edge_to_edge(painted, width, height):
    player = painted(width=width, height=height)
    player.tap("A")
    for letters, colour in [(6, RED), (8, WHITE), (6, GREEN)]:
        player.game.screen.text("H" * letters, colour)
    parts = [ink(player, colour) for colour in (RED, WHITE, GREEN)]
    (left, _), (middle, _), (right, _) = map(min, parts)
    scale = height // 120
    assert 0 <= left <= 3 * scale
    assert width - 4 * scale <= max(parts[2])[0] < width
    assert middle - left - 36 * scale == pytest.approx(right - middle - 48 * scale, abs=scale)
    assert len(parts[0]) == len(parts[2]) == len(parts[1]) * 6 // 8
    assert max(y for _, y in parts[0]) < 12 * scale


@pytest.mark.parametrize(("width", "height"), SCREENS[1:3])
def test_lettering_in_the_maze_looks_as_the_top_line_does(painted, width, height):
    player = painted(width=width, height=height)
    player.tap("A")
    screen = player.game.screen
    screen.text("b★", RED)
    screen.sprite(screen.lettering("a?b★", GREEN, frames=2), 3 * TILE, 3 * TILE).frame = 1
    above, below = ink(player, RED), ink(player, GREEN)
    (x, y), (other_x, other_y) = min(above), min(below)
    assert {(at + other_x - x, row + other_y - y) for at, row in above} == below


def test_wrapping_breaks_at_spaces_and_adds_nothing_to_a_long_word(player):
    player.game.ask("", words="no file\nmy_very_long_level_name.pack is")
    player.device.advance(3)
    lines = [words.strip() for words, _ in player.device._lines()]
    assert lines == ["no file", "my_very_long_level", "_name.pack is", "OK"]
