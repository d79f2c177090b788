from pathlib import Path

import pytest

import carom_handheld
from carom_sim.hardware.boards import BUTTONS

EXAMPLE = (Path(__file__).parents[2] / "examples/own_board/carom_board.py").read_text()
SCREEN = {"SCK": 18, "MOSI": 19, "DC": 16, "CS": 17, "RESET": 20, "BACKLIGHT": 21}
WIRING = SCREEN | dict(zip(BUTTONS, range(2, 9), strict=True)) | {"SPEAKER": 14}
PICO = {"board": "raspberry_pi_pico", "wiring": {part: f"GP{n}" for part, n in WIRING.items()}}
SPEAKER = 'speaker=("pwm", "GP14")'


def line_of(text):
    return EXAMPLE[: EXAMPLE.index(text)].count("\n") + 1


def test_the_example_plays_with_picture_and_sound(handheld):
    device = handheld(files={"carom_board.py": EXAMPLE}, **PICO)
    device.advance(100)
    twin = handheld(board="pimoroni_picosystem")
    twin.advance(100)
    top = (0, 0, 240, 12)
    assert device.screenshot().crop(top) == twin.screenshot().crop(top)
    assert device.sounds


def test_each_button_of_the_example_works(opened):
    device, handheld = opened(files={"carom_board.py": EXAMPLE}, **PICO)
    for name in BUTTONS:
        device.hold([name])
        device.advance()
        handheld.tick()
        assert handheld.buttons.held == getattr(carom_handheld, name)


def test_a_bare_pico_says_how_on_its_console(handheld, capsys):
    handheld(**PICO).advance(3)
    assert "raspberry_pi_pico. Describe its wiring in carom_board.py" in capsys.readouterr().out


def told(handheld, capsys, right, wrong):
    assert right in EXAMPLE
    device = handheld(files={"carom_board.py": EXAMPLE.replace(right, wrong)}, **PICO)
    device.advance(60)
    out = capsys.readouterr().out
    assert out.startswith("Bad board file: carom_board.py")
    return out, not device.finished and device.screenshot().getbbox() is not None


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"GP2"', '"GP99"', "UP: this board has no pin GP99"),
        ('"GP2"', '"board_id"', "UP: this board has no pin board_id"),
        ('"GP2"', "board.GP2", "UP needs a pin's name in quotes"),
        ('"GP2"', '"GP3"', "GP3 is used for both DOWN and UP"),
        ('"GP2"', '"GP17"', "GP17 in use"),
        ('"MENU"', '"START"', "there is no button 'START'. Try: A, B, DOWN"),
        ('"B": "GP7",', "", "buttons lacks B"),
        (SPEAKER, 'speaker="GP14"', 'speaker must start with "pwm"'),
        (SPEAKER, 'speaker=("dac", "GP14")', 'this board has no "dac" output'),
        (SPEAKER, 'speaker=("i2s", "GP14")', 'must be ("i2s", bit_clock, word_select, data)'),
        (SPEAKER, 'stick="GP26"', "stick must be (x, y)"),
        (SPEAKER, 'stick=("GP0", "GP1")', "Invalid pin"),
        (SPEAKER, 'labels=("A", "", "C")', "labels must be (a, b, menu)"),
        (SPEAKER, 'tilt_axes=("+x", "-x")', "tilt_axes must be x and y"),
        (SPEAKER, 'shift_register=("GP9", "GP10", "GP11")', "needs a bit of its own"),
    ],
)
def test_a_mistake_in_the_wiring_is_told_on_the_screen(handheld, capsys, right, wrong, cause):
    out, on_screen = told(handheld, capsys, right, wrong)
    assert cause in out
    assert on_screen


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("PROFILE =", "profile =", "it must set PROFILE"),
        ("speaker=", "speeker=", "speeker"),
        ("display=make_display,", "", "a function that returns the display"),
        ("display=make_display,", "display=make_display(),", "leave out the ()"),
        ("return BusDisplay", "BusDisplay", "a function that returns the display"),
        ("import busio", "import st7789", f"line {line_of('import busio')}: no module named"),
        ("board.GP18", "board.SCK", f"line {line_of('board.GP18')}: "),
        ("def make", "deff make", f"line {line_of('def make')}: "),
    ],
)
def test_a_mistake_that_leaves_no_screen_is_told_on_the_console(
    handheld, capsys, right, wrong, cause
):
    assert cause in told(handheld, capsys, right, wrong)[0]


def test_a_missing_sensor_is_no_mistake(opened):
    source = EXAMPLE.replace(SPEAKER, 'accelerometer=("GP1", "GP0")')
    assert not opened(files={"carom_board.py": source}, **PICO)[1].tilt.has_sensor
