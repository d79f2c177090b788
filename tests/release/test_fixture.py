"""Each argument of the `handheld` fixture, and each member of its device."""

from pathlib import Path

import pytest

BEEPER = """
import array, os, time
import audiocore, audiopwmio, board, displayio, keypad, microcontroller

lives = os.getenv("LIVES")
palette = displayio.Palette(1)
board.DISPLAY.root_group = group = displayio.Group()
group.append(displayio.TileGrid(displayio.Bitmap(8, 8, 1), pixel_shader=palette))
keys = keypad.Keys([board.SW_A], value_when_pressed=False)
speaker = audiopwmio.PWMAudioOut(board.AUDIO)
beep = audiocore.RawSample(array.array("h", [9000, -9000] * 44), sample_rate=880)
while True:
    event = keys.events.get()
    if event and event.pressed:
        palette[0] = 0xFF0000
        speaker.play(beep)
        microcontroller.nvm[0:2] = b"ok"
    time.sleep(0.01)
"""
SCREENS = {
    "pybadge": (160, 128),
    "pybadge_lc": (160, 128),
    "pygamer": (160, 128),
    "pimoroni_picosystem": (240, 240),
    "pajenicko_picopad": (320, 240),
    "ugame22": (320, 240),
    "tinycircuits_thumby_color": (128, 128),
}


@pytest.fixture
def start(handheld, stored):
    def start_code(code, **options):
        Path("program/code.py").write_text(code)
        return handheld(folder=stored / "program", **options)

    return start_code


def test_a_device_shows_what_was_drawn_played_and_saved(start):
    nvm = bytearray(b"\xff" * 4096)
    files = {"settings.toml": 'LIVES = "three"'}
    device = start(BEEPER, board="pimoroni_picosystem", files=files, seed=None, nvm=nvm)
    device.advance(frames=2)
    drawn = device.pixels_drawn
    device.press("A", "B")
    device.advance()
    assert (device.dirty_areas, device.pixels_drawn - drawn) == ([(0, 0, 8, 8)], 64)
    device.release("A", "B")
    device.advance(3)
    assert any(device.audio)
    device.advance(7)
    assert device.screenshot().getpixel((0, 0)) == (255, 0, 0)
    (sound,) = device.sounds
    assert (sound.frame, sound.frames) == (2, pytest.approx(6, abs=1))
    assert (sound.frequency, sound.loudness) == pytest.approx((440, 9000 / 32768), rel=0.02)
    assert (nvm[:2], device.nvm, device.nvm_writes, device.nvm_erases) == (b"ok", nvm, 1, 0)
    assert (device.frame, device.finished) == (13, False)
    assert device.modules["__main__"].lives == "three"


def test_the_power_can_be_cut(start):
    device = start(BEEPER, board="pimoroni_picosystem")
    device.advance(2)
    device.cut_power_in_nvm_write(after_bytes=1)
    device.hold(buttons=["A"])
    device.advance(5)
    assert (device.finished, device.nvm[:2]) == (True, b"o\xff")


def test_the_stick_and_the_tilt_reach_the_program(start):
    code = "import analogio, board\nx = analogio.AnalogIn(board.JOYSTICK_X).value"
    device = start(code, board="pygamer")
    device.stick(x=1, y=0)
    device.tilt(x=0.5, y=0)
    device.advance()
    assert device.modules["__main__"].x > 60000


def test_a_crash_has_the_traceback_and_the_original_error(start):
    device = start("\n{}['key']")
    with pytest.raises(Exception, match=r'code\.py", line 2') as caught:
        device.advance()
    assert isinstance(caught.value.error, KeyError)
    assert device.finished


@pytest.mark.parametrize(("board", "size"), SCREENS.items())
def test_each_board_has_its_screen(start, board, size):
    picture = start("", board=board).screenshot()
    assert (picture.mode, picture.size) == ("RGB", size)
