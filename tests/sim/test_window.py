import pygame
import pytest
from PIL import Image

from carom_sim import pacer
from carom_sim.keyboard import Keyboard
from carom_sim.window import Window, run_in_window

NOISE = """
    import board, displayio, random
    bitmap, palette = displayio.Bitmap(160, 128, 2), displayio.Palette(2)
    palette[0], palette[1] = 0x0000FF, 0xFFFF00
    for index in range(160 * 128):
        bitmap[index] = random.getrandbits(1)
    board.DISPLAY.root_group = displayio.Group()
    board.DISPLAY.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
"""


@pytest.fixture(autouse=True)
def _unseen_desktop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    yield
    pygame.quit()


def post(kind, key):
    pygame.event.post(pygame.event.Event(kind, key=key))


def test_the_screen_is_centred_at_a_whole_number_scale(boot):
    device = boot(NOISE)
    device.advance()
    window = Window(device.board)
    surface = pygame.display.set_mode((600, 500))
    window.show(device, None)
    shown = Image.frombytes("RGB", (600, 500), pygame.image.tobytes(surface, "RGB"))
    expected = device.screenshot().resize((480, 384), Image.Resampling.NEAREST)
    assert len(expected.getcolors()) == 2
    assert shown.crop((60, 38, 540, 422)).tobytes() == expected.tobytes()


def test_a_tap_inside_one_frame_is_held_for_that_frame():
    keyboard = Keyboard()
    post(pygame.KEYDOWN, pygame.K_LEFT)
    post(pygame.KEYDOWN, pygame.K_z)
    post(pygame.KEYUP, pygame.K_z)
    assert keyboard.poll() == {"LEFT", "A"}
    assert keyboard.poll() == {"LEFT"}


def test_keys_add_to_the_script_until_the_last_frame(boot):
    device = boot("while True: pass")
    post(pygame.KEYDOWN, pygame.K_RETURN)
    run_in_window(device, {1: frozenset({"B"})}, frames=3)
    assert (device.frame, device.held) == (3, {"B", "MENU"})


@pytest.mark.parametrize("kind", [pygame.KEYDOWN, pygame.QUIT])
def test_escape_and_the_close_button_quit(boot, kind):
    device = boot("while True: pass")
    post(kind, pygame.K_ESCAPE)
    run_in_window(device, {}, frames=5)
    assert device.frame == 0


def test_the_pace_is_sixty_despite_late_wakes_and_a_stall_is_given_up(monkeypatch):
    class Time:
        now = 0.0

        def perf_counter(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds + 0.001

    time = Time()
    monkeypatch.setattr(pacer, "time", time)
    paced = pacer.Pacer()
    for _ in range(120):
        paced.wait()
    assert paced.frames_per_second == pytest.approx(60)
    time.now = 100
    for _ in range(60):
        paced.wait()
    assert time.now == pytest.approx(100.9, abs=0.02)
