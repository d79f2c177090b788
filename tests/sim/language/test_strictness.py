"""What the probes cannot show: messages, settings, and what reaches the host."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom_sim.hardware.boards import BOARDS
from carom_sim.hardware.drive import Drive
from carom_sim.language.crash import CrashError
from carom_sim.language.sorting import sorted_list

DEEP = "def down(n):\n    return n and down(n - 1)\nbottom = down(100)"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("\nx = [*(), 1]", r'code.py", line 2\n.*\nSyntaxError: CircuitPython has no \* in a list'),
        ("import typing", "\nImportError: no module named 'typing'"),
        ("import pulseio\npulseio.PulseIn", "line 2.*\n.*\nImportError: .* has 'pulseio', but"),
        ("from synthio import MidiTrack", "NotImplementedError: .* not model synthio.MidiTrack"),
        ("import synthio\nsynthio.Lfo", "AttributeError: module 'synthio' has no attribute 'Lfo'"),
        ("open('x', 'w')", r"\nOSError: \[Errno 30\] Read-only filesystem"),
        ("b = bytearray(1)\nb[0] = 300", r"line 2, in <module>\n.*\nOverflowError"),
        ("def f():\n    '1'.zfill(2)\nf()", r"line 2, in f\n.*\nAttributeError: 'str' object"),
        (DEEP, "RuntimeError: pystack exhausted"),
    ],
)
def test_a_refusal_names_its_place_and_cause(run, code, message):
    with pytest.raises(CrashError, match=message):
        run(code)


@pytest.mark.parametrize(
    ("board", "machine"),
    [
        ("pybadge", "Adafruit Pybadge with samd51j19"),
        ("pybadge_lc", "Adafruit Pybadge with samd51j19"),
        ("pygamer", "Adafruit PyGamer with samd51j19"),
        ("pajenicko_picopad", "Pajenicko PicoPad with rp2040"),
    ],
)
def test_uname_spells_the_board_as_its_firmware_does(run, board, machine):
    assert run("import os\nmachine = os.uname().machine", board=board).machine == machine


def test_a_setting_keeps_its_type(run):
    code = "import supervisor\nfound = [supervisor.get_setting(key) for key in 'ABC']"
    assert run(code, {"settings.toml": 'A = "1"\nB = 2\nC = true'}).found == ["1", 2, True]


def test_a_poll_waits_on_the_boards_clock(boot):
    device = boot("import select\nselect.poll().ipoll(90)\nwoke = 1\nselect.poll().ipoll(-1)")
    device.advance(5)
    assert not hasattr(device.modules["__main__"], "woke")
    device.advance(60)
    assert device.modules["__main__"].woke
    assert not device.finished


@pytest.mark.parametrize("name", ["bitmaptools", "json", "terminalio", "fontio"])
def test_a_module_that_this_board_lacks_is_not_there(run, name):
    board = BOARDS["pybadge"]
    with pytest.raises(CrashError, match=f"no module named '{name}'"):
        run(f"import {name}", board=replace(board, modules=board.modules - {name}))


def test_settings_can_enlarge_the_stack(run):
    settings = "not toml\nCIRCUITPY_PYSTACK_SIZE = 8000"
    assert run(DEEP, {"settings.toml": settings}).bottom == 0


def test_a_program_changes_only_its_own_modules(run):
    code = "import builtins\nbuiltins.extra = 4\nimport other"
    assert run(code, {"other.py": "seen = extra"}).other.seen == 4
    assert not run("import builtins\nfound = hasattr(builtins, 'extra')").found


def test_a_test_may_change_a_built_in_module_of_one_device(run):
    run("import math").math.pi = 3
    assert run("import math").math.pi == math.pi > 3


@pytest.mark.parametrize("path", ["../outside", "/../../outside", "..\\outside", "//outside"])
def test_no_path_leads_off_the_drive(tmp_path, path):
    (tmp_path / "drive").mkdir()
    assert Drive(tmp_path / "drive").host_path(path) == tmp_path.resolve() / "drive" / "outside"


@given(st.lists(st.integers(0, 9)), st.booleans())
def test_the_boards_sort_sorts(items, reverse):
    assert sorted_list(items, reverse=reverse) == sorted(items, reverse=reverse)
