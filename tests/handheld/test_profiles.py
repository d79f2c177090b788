"""Every name that the device code takes from a board, held against circuitpython-stubs."""

import ast
import re
from importlib import metadata
from pathlib import Path

import pytest

import carom_handheld
from carom_handheld.profiles import PROFILES
from carom_sim.hardware.boards import BOARDS
from carom_tools.drive.stripping import strip

LIB = Path(carom_handheld.__file__).parents[1]
EXAMPLE = Path(__file__).parents[2] / "examples/own_board/carom_board.py"
# Part of the interpreter, so the stubs do not list them. Only a type checker imports `typing`.
ALWAYS_THERE = {"__future__", "gc", "micropython", "typing"}


def stub(board_id):
    """The board's pins and its modules."""
    path = f"board_definitions/{board_id}/__init__.pyi"
    text = metadata.distribution("circuitpython-stubs").locate_file(path).read_text()
    pins = re.findall(r"^(\w+): microcontroller\.Pin", text, re.MULTILINE)
    return set(pins), set(re.search("Included modules: (.*)", text)[1].split(", ")) | ALWAYS_THERE


def imports(path):
    names = set()
    for node in ast.walk(ast.parse(strip(path.read_bytes()))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module)
    return {name.split(".")[0] for name in names if not name.startswith(("carom", "adafruit_"))}


def test_there_is_a_profile_for_each_simulated_board():
    assert set(PROFILES) == {board.board_id for board in BOARDS.values()}
    assert len(PROFILES) == 6


@pytest.mark.parametrize("board_id", PROFILES)
def test_each_pin_is_one_that_the_board_has(board_id):
    profile = PROFILES[board_id]
    pins = {key for key, _ in profile._keys() if isinstance(key, str)}
    pins.update(profile.shift_register or (), profile.stick or (), profile.accelerometer or ())
    pins.update(profile.speaker[1:], filter(None, [profile.amplifier, profile.gain]))
    assert len(pins) >= 7
    assert pins <= stub(board_id)[0]


@pytest.mark.parametrize("board_id", PROFILES)
def test_each_module_is_one_that_the_board_has(opened, board_id):
    device, _ = opened(board_id)
    output, _ = device.modules["carom_handheld.speaker"].OUTPUTS[PROFILES[board_id].speaker[0]]
    needed = {output}.union(*map(imports, LIB.glob("carom*/**/*.py")))
    assert {"keypad", "synthio", "analogio"} < needed
    if not device.board.chip.is_rp:
        needed.remove("rp2pio")  # Tried only where a timer is taken, and its absence is handled.
    assert needed <= stub(board_id)[1]


@pytest.mark.parametrize("board_id", PROFILES)
def test_each_profile_passes_the_check_on_a_user_s_own(opened, board_id):
    source = f"from carom_handheld.profiles import PROFILES\nPROFILE = PROFILES[{board_id!r}]"
    _, handheld = opened(board_id, {"carom_board.py": source + "\nPROFILE.labels = tuple('123')"})
    assert handheld.labels == ("1", "2", "3")


def test_the_example_names_only_what_a_pico_has():
    pins, modules = stub("raspberry_pi_pico")
    used = set(re.findall(r"GP\d+", EXAMPLE.read_text()))
    assert len(used) == 14
    assert used <= pins
    assert imports(EXAMPLE) <= modules
