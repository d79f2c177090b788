import pytest
from PIL import Image

from carom_sim.language.crash import CrashError
from carom_tools.cli import main

WHITE_SQUARE = """
import board, busdisplay, busio, digitalio, displayio, fourwire, pwmio, supervisor, time
def show(display):
    ink = displayio.Palette(1)
    ink[0] = 0xFFFFFF
    display.root_group = layers = displayio.Group()
    layers.append(displayio.TileGrid(displayio.Bitmap(30, 30, 1), pixel_shader=ink))
"""
OWN_DISPLAY = """
displayio.release_displays()
spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS, reset=board.TFT_RST)
display = busdisplay.BusDisplay(bus, b"\\x11\\0\\x29\\0", width=160, height=128, {})
"""
PIN = "backlight_pin=board.TFT_LITE"


@pytest.fixture
def light(boot):
    def level(code, **options):
        device = boot(f"{WHITE_SQUARE}{code}\nshow(board.DISPLAY)\ntime.sleep(5)", **options)
        device.advance(2)
        return device.screenshot().getpixel((5, 5))[0]

    return level


def test_brightness_zero_makes_the_screenshot_and_the_gif_black(program, tmp_path):
    code = "show(board.DISPLAY)\ntime.sleep(0.1)\nboard.DISPLAY.brightness = 0\ntime.sleep(5)"
    png, gif = tmp_path / "a.png", tmp_path / "a.gif"
    options = ["--headless", "--frames", "20", "--screenshot", str(png), "--gif", str(gif)]
    assert main(["play", str(program(WHITE_SQUARE + code)), *options]) == 0
    with Image.open(png) as picture, Image.open(gif) as clip:
        assert picture.getbbox() is None
        assert clip.convert("RGB").getbbox() == (0, 0, 30, 30)
        clip.seek(clip.n_frames - 1)
        assert clip.convert("RGB").getbbox() is None


@pytest.mark.parametrize("board", ["pygamer", "pajenicko_picopad", "tinycircuits_thumby_color"])
def test_half_the_brightness_gives_half_the_light(light, board):
    assert light("board.DISPLAY.brightness = 0.5", board=board) == 186


@pytest.mark.parametrize(
    ("arguments", "code", "level"),
    [
        ("", "", 0),
        ("", "digitalio.DigitalInOut(board.TFT_LITE).switch_to_output(True)", 255),
        ("", "pwmio.PWMOut(board.TFT_LITE, duty_cycle=0x8000)", 186),
        ("", "pwmio.PWMOut(board.TFT_LITE, duty_cycle=0x8000).deinit()", 0),
        (PIN, "", 255),
        (PIN + ", brightness=0.5", "", 186),
        (PIN + ", backlight_on_high=False", "", 0),
    ],
)
def test_a_program_may_drive_the_pin_itself(light, arguments, code, level):
    assert light(OWN_DISPLAY.format(arguments) + code) == level


@pytest.mark.parametrize(
    ("board", "value", "words"),
    [
        ("pybadge", 1.5, "ValueError: brightness must be 0-1"),
        ("pybadge", None, "TypeError"),
        ("ugame22", 0.5, "RuntimeError: Brightness not adjustable"),
    ],
)
def test_refusals_are_the_boards(light, board, value, words):
    with pytest.raises(CrashError, match=words):
        light(f"board.DISPLAY.brightness = {value}", board=board)
