"""The programs in examples/ and in docs/engine.md, on CPython and on the 32-bit VM."""

import re
from pathlib import Path

import pytest
from PIL import Image

from carom_tools.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"

PRINTED = {
    "1_bounce.py": [
        r"step 22: bounce at \(1\.81, 1\.16\)",
        r"step 48: bounce at \(0\.19, 1\.97\)",
        r"step 75: bounce at \(1\.88, 2\.81\)",
        r"step 106: bounce at \(3\.81, 1\.84\)",
        r"step 132: bounce at \(2\.19, 1\.03\)",
        r"step 158: bounce at \(3\.81, 0\.22\)",
    ],
    "2_gravity.py": [
        r"dropped: at rest at \(0\.5000, 1\.8125\) after 2\d\d steps",
        r"door opened: at rest at \(0\.5000, 3\.8125\) after 2\d\d steps",
        r"tilted: at rest at \(2\.8125, 3\.8125\) after 2\d\d steps",
    ],
    "3_bank_shot.py": ["aim 49 degrees above level", "hit in step 13, after 1 bounce"],
}


@pytest.fixture
def cpython(capsys):
    def run(source):
        exec(source, {})
        return capsys.readouterr().out

    return run


@pytest.fixture(params=["cpython", "micropython"])
def python(request):
    """A function that runs source and returns what it printed."""
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_prints_what_it_should(python, path):
    assert re.fullmatch("\n".join(PRINTED[path.name]) + "\n", python(path.read_text()))


def test_the_manuals_code_prints_what_its_comments_say(python):
    manual = (ROOT / "docs/engine.md").read_text(encoding="utf-8")
    source = "".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    promised = re.findall(r"print\(.*  # (.*)", source)
    assert promised
    assert python(source).splitlines() == promised


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_the_screen_example_moves_balls_among_walls_that_stay(tmp_path, board):
    def walls_and_balls(frames):
        options = ["--board", board, "--frames", str(frames), "--screenshot", str(tmp_path / "s")]
        assert main(["play", str(EXAMPLES / "4_on_screen"), "--headless", *options]) == 0
        with Image.open(tmp_path / "s") as picture:
            red, _, blue = (band.tobytes() for band in picture.convert("RGB").split())
        walls = {place for place, level in enumerate(blue) if level > 150}
        return walls, {place for place, level in enumerate(red) if level > 200}

    walls, balls = walls_and_balls(2)
    later_walls, later_balls = walls_and_balls(30)
    assert min(len(walls), len(balls), len(later_balls)) > 100
    assert len(walls ^ later_walls) < 12  # A ball at a round wall end covers a square corner.
    assert len(balls & later_balls) < len(balls) / 2
