import pytest
from PIL import Image

WANDER = """
import board, displayio, keypad, random, time
from adafruit_display_text.label import Label
from terminalio import FONT
label = Label(FONT, text="Ag", color=0xFFA000)
board.DISPLAY.root_group = label
keys = keypad.Keys((board.SW_Y,), value_when_pressed=False)
print("running as", __name__)
while True:
    label.x, label.y = random.randrange(200), 20 + 50 * len(keys.events)
    time.sleep(0.02)
"""


def test_the_screenshot_and_the_gif_equal_those_of_play(carom, firmware, tmp_path):
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "code.py").write_text(WANDER)
    (tmp_path / "keys.txt").write_text("2 MENU\n3 -\n")
    shared = [folder, "--board", "pimoroni_picosystem", "--headless", "--seed", 5, "--frames", 8]
    shared += ["--input", tmp_path / "keys.txt"]
    for name, own in (("play", []), ("emulate", ["--firmware", firmware])):
        png, gif = tmp_path / f"{name}.png", tmp_path / f"{name}.gif"
        result = carom(name, *shared, *own, "--screenshot", png, "--gif", gif)
        assert result.code == 0
    for kind in ("png", "gif"):
        played, emulated = (tmp_path / f"{name}.{kind}" for name in ("play", "emulate"))
        assert played.read_bytes() == emulated.read_bytes()
    with Image.open(png) as picture:
        assert picture.getbbox()[1] > 100
    assert result.out.startswith("running as __main__\nframes: 8, of which")
    assert "99th percentile" in result.out
    assert "heap: peak" in result.out
    assert result.err.startswith("emulate: booting")


@pytest.mark.parametrize(
    ("code", "exit_code"), [("1 // 0", 1), ("1 +", 1), ("import sys; sys.exit()", 0)]
)
def test_only_a_crash_exits_1_with_the_programs_own_traceback(
    carom, firmware, tmp_path, code, exit_code
):
    (tmp_path / "code.py").write_text(f"\n{code}\n")
    result = carom("emulate", tmp_path, "--firmware", firmware)
    assert result.code == exit_code
    assert ('File "code.py", line 2' in result.err) == bool(exit_code)
    assert ".carom" not in result.out + result.err


@pytest.mark.parametrize(
    ("heap", "exit_code", "message"),
    [(90_000, 0, ""), (40_000, 1, "MemoryError"), (300_000, 2, "more than the board has")],
)
def test_heap_decides_whether_a_program_fits(carom, firmware, tmp_path, heap, exit_code, message):
    (tmp_path / "code.py").write_text("bytearray(50_000)")
    result = carom("emulate", tmp_path, "--firmware", firmware, "--heap", heap)
    assert result.code == exit_code
    assert message in result.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "f.uf2: not a UF2 file"),
        (["--board", "pybadge"], "only pimoroni_picosystem is emulated"),
        (["--frames", 0], "--frames must be at least 1"),
        (["--heap", 0], "--heap must be a whole number of bytes, at least 1000, not 0"),
        (["--heap", -130_000], "--heap must be"),
        (["--game", "quoits"], "no game 'quoits'"),
        (["--input", "absent.txt"], "absent.txt"),
        (["--gif", "absent/a.gif"], "no such folder"),
        (["--gif", "f.uf2"], "another use for that file"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(carom, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "f.uf2").write_text("text")
    result = carom("emulate", "--firmware", "f.uf2", "--screenshot", "a.png", *options)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
    assert [path.name for path in tmp_path.iterdir()] == ["f.uf2"]
