import importlib
import os
import subprocess
import sys
import zlib

import mpy_cross
import pytest

from arcade.trip import Trip, bounce, erasing, own, own_levels
from carom_sim.device import Device
from carom_sim.hardware.boards import BOARDS
from carom_tools.bench.games import progress
from carom_tools.drive import bytecode
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.drive.linking import link
from carom_tools.drive.names import UnsafeError
from carom_tools.drive.shrinking import PUBLIC, module_at
from player import flashed

BOARD = "tinycircuits_thumby_color"


def modules_of(files):
    return {name: data for name, data in files.items() if name[:4] + name[-3:] == "lib/.py"}


def linked(sources):
    sources = {name: source.encode() for name, source in sources.items()}
    paths = {name: f"lib/{name}.py" for name in sources}
    return link(sources, paths, {"both": ["a", "b"]}, "b".__eq__)


def printed(folder, modules):
    write_folder({f"{name}.py": source for name, source in modules.items()}, folder)
    return subprocess.run([sys.executable, folder / "main.py"], capture_output=True, check=True)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("W = 3\ndef f(): return W", "from a import f\nW = 4\ndef g(): return W, f()"),
        ("def min(x): return 0\nf = min", "from a import f\ndef g(): return min(5, 6), f(1)"),
        ("def f(): return 1", "from a import f as h\ndef f(): return 2\ndef g(): return h(), f()"),
        ("W = 3", "def f(W): return W\ndef g():\n from a import W as V\n return f(9), V"),
        ("from math import sin\nX = sin(1)", "from math import cos as sin\ng = lambda: sin(0)"),
        ("class A:\n n = 1", "import math\nfrom a import A\nn = 2\ng = lambda: (A.n, n, math.e)"),
    ],
)
def test_a_joined_program_does_what_it_did(tmp_path, a, b):
    sources = {"a": a, "b": b, "main": "import b\nfrom b import g\nprint(g(), b.g is g)"}
    joined = linked(sources)
    assert joined.keys() == {"both", "b", "main"}
    apart = printed(tmp_path / "apart", {name: text.encode() for name, text in sources.items()})
    assert printed(tmp_path / "joined", joined).stdout == apart.stdout


@pytest.mark.parametrize(
    ("b", "cause"),
    [
        ("def f():\n global V\n V = 1", "f binds V"),
        ("W = 4\ndef f(W): return W", "f binds W"),
        ("W = 4\nclass B:\n W = W", "B binds W"),
        ("for V in (1, 2): pass", "may define any global"),
        ("import os.path", "cannot be followed"),
    ],
)
def test_a_program_that_could_tell_is_refused(b, cause):
    with pytest.raises(UnsafeError, match=cause):
        linked({"a": "W = 3", "b": b})


def test_the_joined_arcade_shows_the_same_pictures(handheld, tmp_path):
    extra = flashed(*own_levels())
    trip = Trip(handheld(board=BOARD, files=extra, nvm=progress()))
    for leg in (bounce, own, erasing):
        leg(trip)
    extra = {name: data.encode() if isinstance(data, str) else data for name, data in extra.items()}
    files = app_files(seed=1, stop_on_error=True) | extra
    apart = modules_of(files)
    rest = {name: data for name, data in files.items() if name not in apart}
    write_folder(rest | bytecode.linked_sources(apart), tmp_path)
    with Device(tmp_path, BOARDS[BOARD], nvm=progress()) as device:
        for frame in range(trip.device.frame):
            device.hold(trip.buttons.get(frame, device.held))
            device.advance()
            if frame in trip.pictures:
                assert zlib.crc32(device.screenshot().tobytes()) == trip.pictures[frame], frame


def test_rewriting_a_module_leaves_its_bytecode_as_it_was():
    for name, source in modules_of(app_files()).items():
        rewritten = link({"alone": source}, {}, {}, bool)["alone"]
        before, after = (
            bytecode._compile(mpy_cross.mpy_cross, name, text, "-O3")
            for text in (source, rewritten)
        )
        assert before == after, name


def test_every_public_module_keeps_its_names(tmp_path):
    apart = modules_of(app_files())
    lines = [
        f"from {name} import {key}"
        for name in map(module_at, apart)
        if PUBLIC.fullmatch(name) and name != "carom_arcade.launcher"
        for key, value in vars(importlib.import_module(name)).items()
        if key[0] != "_" and key != "TYPE_CHECKING"
        if key.isupper() or getattr(value, "__module__", "") == name
    ]
    assert len(lines) > 80
    write_folder(bytecode.linked_sources(apart) | {"code.py": "\n".join(lines).encode()}, tmp_path)
    with Device(tmp_path, BOARDS["pybadge"]) as device:
        device.advance()
        assert device.finished


def test_the_compiled_files_are_what_adafruits_compiler_makes():
    real = os.environ.get("CAROM_MPY_CROSS")
    if not real:
        pytest.skip("set CAROM_MPY_CROSS to the path of Adafruit's mpy-cross")
    ours = bytecode.compiled_packages()
    differing = {
        name
        for name, source in bytecode.linked_sources(modules_of(app_files())).items()
        if bytecode._compile(real, name, source, "-O3") != ours[name[:-2] + "mpy"]
    }
    # Adafruit's works out an expression of floats there, which the board otherwise does.
    assert differing <= {"lib/carom_handheld/buzzer.py"}
