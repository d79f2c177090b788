import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from carom_tools.drive.contents import write_folder
from carom_tools.errors import InputError
from carom_tools.playing.handhelds import Handhelds

MANUAL = Path(__file__).parents[3] / "docs" / "testing.md"
SCREEN = {"SCK": "GP18", "MOSI": "GP19", "DC": "GP16"}


def test_the_manuals_example_passes_in_a_project_of_its_own(tmp_path):
    files = re.findall(r"`(\S+\.py)`:\n\n```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    for name, text in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "pytest", "-q"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in result.stdout, result.stdout


def test_the_plugin_loads_nothing_heavy_until_it_is_used():
    code = "import sys, carom_tools._pytest_plugin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"carom_sim", "PIL", "pygame"}.intersection(loaded)


def test_a_relative_path_is_looked_for_in_the_root_directory_first(tmp_path):
    roots = [tmp_path / name for name in ("root", "tests")]
    for root in roots:
        write_folder({"game/code.py": f"place = {root.name!r}".encode()}, root)
    with closing(Handhelds(roots, lambda: tmp_path / "drive")) as handhelds:
        device = handhelds("game")
        device.advance()
        assert device.modules["__main__"].place == "root"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"board": "gameboy"}, "no board 'gameboy'; choose pybadge"),
        ({"folder": "nowhere"}, "nowhere: there is no such folder"),
        ({"maps": "one.txt"}, "must be a list"),
        ({"files": {"../code.py": ""}}, "not a path on the drive"),
        ({"wiring": SCREEN}, "only for board='raspberry_pi_pico'"),
        ({"board": "raspberry_pi_pico"}, "no pin for the screen's SCK"),
        ({"board": "raspberry_pi_pico", "wiring": SCREEN | {"Z": "GP1"}}, "cannot wire 'Z'"),
        ({"board": "raspberry_pi_pico", "wiring": SCREEN | {"A": "D1"}}, "no such pin"),
        ({"board": "raspberry_pi_pico", "wiring": SCREEN | {"A": "GP16"}}, "DC and A are both"),
    ],
)
def test_a_mistake_is_named(handheld, options, words):
    with pytest.raises((InputError, TypeError, ValueError), match=words):
        handheld(**options)
