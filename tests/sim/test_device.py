import sys
import threading

import pytest

from carom_sim.language.crash import CrashError


def test_devices_share_no_modules_with_each_other_or_the_host(boot):
    code = """
        import board, displayio, gc, os, time, counter
        while True:
            counter.value += 1
            time.sleep(0.017)
    """
    host = {name: sys.modules.get(name) for name in ("board", "displayio", "gc", "os", "time")}
    threads = threading.active_count()
    first, second = (boot(code, {"lib/counter.py": "value = 0"}) for _ in range(2))
    first.advance(5)
    second.advance(2)
    assert (first.modules["counter"].value, second.modules["counter"].value) == (5, 2)
    assert first.modules["displayio"].Group is not second.modules["displayio"].Group
    assert host == {name: sys.modules.get(name) for name in host}
    assert "counter" not in sys.modules
    first.close()
    second.close()
    assert threading.active_count() == threads


def test_packages_relative_imports_and_unloading(run):
    files = {
        "lib/game/__init__.py": "from . import rules",
        "lib/game/rules.py": "from .art.sprites import NAME",
        "lib/game/art/sprites.py": "NAME = 'ball'",
    }
    code = """
        import sys, game.rules
        first = game.rules
        del sys.modules["game.rules"]
        second = __import__("game.rules", None, None, ("NAME",))
    """
    main = run(code, files)
    assert main.first.NAME == main.second.NAME == "ball"
    assert main.first is not main.second


@pytest.mark.parametrize(
    "name", ["pytest", "carom_sim", "asyncio", "typing", "os.path", "audiopwmio"]
)
def test_what_only_the_pc_has_is_not_found(run, name):
    with pytest.raises(CrashError, match=f"no module named '{name}'"):
        run(f"import {name}")


def test_a_missing_submodule_is_not_taken_from_the_host(run):
    assert "carom.maze" in sys.modules
    with pytest.raises(CrashError, match="can't import name maze"):
        run("from carom import maze", {"lib/carom/__init__.py": ""})


def test_a_compiled_library_is_named(run):
    with pytest.raises(CrashError, match=r"cannot run /lib/fast\.mpy"):
        run("import fast", {"lib/fast.mpy": "C"})


def test_annotations_are_never_evaluated(run):
    assert run("def double(n: Missing) -> Missing: return 2 * n\nfour = double(2)").four == 4


def test_files_are_found_from_the_root_of_the_drive(run):
    code = """
        import os
        with open("data/é.txt") as relative, open("/data/é.txt", "rb") as absolute:
            text, data = relative.read(), absolute.read()
        os.chdir("data")
        listing, size = os.listdir(), os.stat("é.txt")[6]
        settings = os.getenv("LIVES"), os.getenv("NAME", "nobody")
    """
    main = run(code, {"data/é.txt": "é\r\n", "settings.toml": "LIVES = 3"})
    assert (main.text, main.data) == ("é\r\n", b"\xc3\xa9\r\n")
    assert (main.listing, main.size, main.settings) == (["é.txt"], 4, ("3", "nobody"))


@pytest.mark.parametrize(("call", "number"), [("open('none')", 2), ("open('code.py', 'w')", 30)])
def test_file_errors_have_the_boards_numbers(run, call, number):
    with pytest.raises(CrashError) as crash:
        run(call)
    assert crash.value.error.errno == number


def test_randomness_follows_the_seed(run):
    code = "import os, random\ndrawn = random.getrandbits(30), os.urandom(8)"
    assert run(code, seed=5).drawn == run(code, seed=5).drawn != run(code, seed=6).drawn
    assert run(code, seed=None).drawn != run(code, seed=None).drawn


def test_a_crash_shows_only_the_drives_frames(handheld, program):
    files = {"lib/game.py": "import time\ndef play():\n    time.sleep(0.02)\n    1 // 0"}
    folder = program("import game\ngame.play()", files)
    device = handheld(folder)
    device.advance()
    with pytest.raises(CrashError) as crash:
        device.advance()
    assert str(crash.value).splitlines()[:-1] == [
        "Traceback (most recent call last):",
        f'  File "{folder / "code.py"}", line 2, in <module>',
        "    game.play()",
        f'  File "{folder / "lib/game.py"}", line 4, in play',
        "    1 // 0",
    ]
    assert isinstance(crash.value.error, ZeroDivisionError)
    assert device.finished


def test_closing_before_the_first_frame_runs_nothing(boot):
    device = boot("ran = True")
    device.close()
    assert not device.modules
    with pytest.raises(RuntimeError, match="closed"):
        device.advance()
