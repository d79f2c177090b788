import re
import sys
import threading
from pathlib import Path
from textwrap import dedent

import pytest

from carom_sim.language.crash import CrashError

CALLS_BACK = """
    from carom import Maze
    from carom.pack import Pack

    class BrokenFile:
        def seek(self, *_):
            Maze(0, 0)

    Pack(BrokenFile())
"""
# It has every kind of statement to which the simulator adds a hook.
HOOKED = '''
    total = 0

    def keep(function):
        return function

    def add(cells, count):
        """A docstring."""
        global total
        while count:
            count -= 1
            if count == 1:
                continue
            cells[0] = count
        for cell in cells[0:2]:
            total += int(cell)
            if total > 9:
                break
        else:
            cells.append(max(1, 2, key=abs))
        if total:
            return 1

    def decorate():
        @keep
        def inner():
            pass
        return inner

    while True:
        add(bytearray([1, 1]), 3)
        if total > 1:
            break
    decorate()()
'''


def crash_text(device):
    with pytest.raises(CrashError) as crash:
        device.advance()
    return str(crash.value)


def test_library_calls_that_led_to_the_users_code_are_only_counted(boot):
    text = crash_text(boot(CALLS_BACK))
    parts = re.findall(r'File "(.+)", line|\[\d+ library calls? left out\]', text)
    assert [Path(part).name for part in parts[:4]] == ["code.py", "", "code.py", "maze.py"]


def test_adafruits_libraries_have_their_real_paths_too(boot):
    text = crash_text(boot("import adafruit_ticks\nadafruit_ticks.ticks_diff(None, 1)"))
    file, line = re.findall(r'File "(.+)", line (\d+)', text)[-1]
    assert "site-packages" in file
    assert "ticks1 - ticks2" in Path(file).read_text().splitlines()[int(line) - 1]


def test_a_file_that_a_test_replaces_shows_the_tests_text(handheld, program):
    device = handheld(program("pass"), files={"code.py": "\nreplaced // 0"})
    assert "line 2, in <module>\n    replaced // 0" in crash_text(device)


@pytest.mark.parametrize("line", ["x = (1 +* 2)", "x = [*()]"])
def test_a_syntax_error_names_the_real_file_and_shows_the_line(handheld, program, line):
    folder = program("import other", {"other.py": f"\n{line}\n"})
    assert f'"{folder / "other.py"}", line 2\n    {line}\n' in crash_text(handheld(folder))


def test_an_earlier_exception_is_shown_without_the_simulators_frames(boot):
    text = crash_text(boot("import json\ntry:\n    json.loads('')\nexcept ValueError:\n    1 // 0"))
    assert re.findall(r'(\w+)\.py", line (\d)', text) == [("code", "3"), ("code", "5")]
    assert "JSONDecodeError" not in text


def test_a_program_prints_real_paths_and_is_given_the_boards(handheld, program, capsys):
    code = """
        import displayio, traceback
        try:
            displayio.Palette(0)
        except ValueError as error:
            text = "".join(traceback.format_exception(error))
            traceback.print_exception(None, error, error.__traceback__)
    """
    folder = program(code)
    device = handheld(folder)
    device.advance()
    assert re.findall('File "(.+)"', device.modules["__main__"].text) == ["code.py"]
    assert re.findall('File "(.+)"', capsys.readouterr().out) == [str(folder / "code.py")]


def test_lines_run_in_the_same_order_as_in_plain_python(handheld, program):
    path = str(program(HOOKED) / "code.py")
    events = []

    def trace(frame, event, _):
        if frame.f_code.co_filename != path or "__name__" not in frame.f_globals:
            return None
        events.append((event, frame.f_lineno))
        return trace

    earlier = sys.gettrace(), threading.gettrace()
    sys.settrace(trace)
    threading.settrace(trace)
    try:
        exec(compile(dedent(HOOKED), path, "exec"), {"__name__": "plain"})
        plain, events[:] = events[:], []
        handheld(Path(path).parent).advance()
    finally:
        sys.settrace(earlier[0])
        threading.settrace(earlier[1])
    assert len(plain) > 50
    assert events == plain


def test_caroms_games_run_under_the_paths_of_their_sources(handheld):
    files = {"lib/carom_arcade/__init__.py": "import carom\ncarom.Maze(0, 0)"}
    paths = re.findall(r'File "(.+)", line', crash_text(handheld(files=files)))
    device = Path(__file__).parents[3] / "device"
    assert Path(paths[0]) == device / "code.py"
    assert str(device / "lib/carom/maze.py") in paths


def test_an_error_that_gets_the_boards_type_gains_no_frame(run):
    code = "try:\n    bytearray([300])\nexcept KeyError:\n    pass"
    with pytest.raises(CrashError, match="OverflowError") as crash:
        run(code)
    assert re.findall(r"line (\d+)", str(crash.value)) == ["2"]
