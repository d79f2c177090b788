from random import Random
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image

from carom_sim.desktop import legend, look
from carom_sim.desktop.overlay import Overlay
from carom_sim.desktop.window import Status, Window
from carom_sim.gesture import Gesture
from carom_sim.hardware.boards import BOARDS

BOARD = BOARDS["pybadge"]
BLACK = Image.new("RGB", (160, 128))
LEFT, TOP = 60, 14


def shown(image, status):
    window = Window(BOARD)
    surface = pygame.display.set_mode((600, 500))
    window.show(image, status)
    return Image.frombytes("RGB", (600, 500), pygame.image.tobytes(surface, "RGB"))


def drew(overlay, *areas):
    overlay.measure(SimpleNamespace(dirty_areas=list(areas), draw_ms=BOARD.draw_ms(areas)))


def test_the_screen_is_centred_at_a_whole_number_scale():
    noise = Image.frombytes("RGB", (160, 128), Random(1).randbytes(160 * 128 * 3))
    expected = noise.resize((480, 384), Image.Resampling.NEAREST)
    screen = shown(noise, Status()).crop((LEFT, TOP, LEFT + 480, TOP + 384))
    assert screen.tobytes() == expected.tobytes()


def test_tilt_is_marked_on_the_low_side():
    picture = shown(BLACK, Status(Gesture(tilt=(0.5, -0.25))))
    assert picture.getpixel((LEFT + 240 + 96, TOP + 192 - 48)) == look.ACTIVE


def test_the_overlay_outlines_and_counts_what_was_drawn():
    overlay = Overlay()
    drew(overlay, (10, 20, 4, 5), (0, 0, 2, 2))
    picture = shown(BLACK, Status(overlay=overlay))
    assert picture.getpixel((LEFT + 30, TOP + 60)) == look.IN_TIME
    assert picture.getpixel((LEFT + 41, TOP + 74)) == look.IN_TIME
    assert picture.getpixel((LEFT + 35, TOP + 65)) == (0, 0, 0)
    assert overlay.figures.startswith("24 dirty px")
    assert not overlay.warning


def test_a_frame_too_slow_for_the_board_is_warned_of_for_two_seconds():
    overlay = Overlay()
    drew(overlay, (0, 0, 160, 128))
    for _ in range(119):
        drew(overlay)
    assert f"{BOARD.draw_ms([(0, 0, 160, 128)]):.1f} ms" in overlay.warning
    drew(overlay)
    assert not overlay.warning


def test_any_error_text_can_be_shown():
    problem = "nul \0 stray \udc80 " + "long" * 50_000 + "\n" * 20 + "The cause"
    assert shown(BLACK, Status(problem=problem)) != shown(BLACK, Status(problem=" "))


@pytest.mark.parametrize(
    ("board", "labels"),
    [
        ("pygamer", "stick A B START SELECT tilt"),
        ("pimoroni_picosystem", "d-pad A B Y X"),
        ("ugame22", "d-pad O X Z"),
    ],
)
def test_the_legend_has_the_boards_own_names(board, labels):
    assert [label for _, label, _ in legend.board_row(BOARDS[board])] == labels.split()
