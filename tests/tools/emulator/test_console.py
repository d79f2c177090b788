import pytest

from carom_tools.emulator.console import Console
from carom_tools.emulator.launcher import CRASHED

TRACEBACK = 'Traceback (most recent call last):\n  File "code.py", line 1\nValueError: no\n'
CRASH = f"code.txt output:\n{CRASHED}\n"


def title(status):
    return f"\x1b]0;🐍{status} | 10.2.1\x1b\\"


def session(output, on_line=None, ending="Press any key to enter the REPL.\n"):
    console = Console(on_line)
    text = "code.txt output:\n\nCode done running.\nsoft reboot\n"
    text += f"\x1b[2K\x1b[0Gcode.py output:\n{title('code.py')}"
    text += f"{output}{title('Done')}\nCode done running.\n\n{ending}"
    for byte in text.replace("\n", "\r\n").encode():
        console.feed(bytes([byte]))
    return console


@pytest.mark.parametrize("output", ["", "one\n", "\né\n\n\nlast\n\n"])
def test_only_what_the_code_printed_is_kept(output):
    lines = []
    console = session(output, on_line=lines.append)
    assert (console.text, lines, console.ended) == (output, output.splitlines(), True)


def test_a_title_within_a_line_is_dropped():
    assert session(f"be{title('code.py')}fore").text == "before\n"


def test_a_crash_gives_its_traceback():
    assert session("hello\n" + TRACEBACK, ending=CRASH).traceback == TRACEBACK.rstrip()


def test_a_crash_with_no_room_for_a_traceback_gives_its_last_line():
    assert session("hello\nMemoryError: \n", ending=CRASH).traceback == "MemoryError: "


def test_a_crash_that_is_announced_counts_though_the_launcher_finds_no_traceback():
    console = session(f"{TRACEBACK}half{CRASHED}\nMemoryError: \n", ending="code.txt output:\n")
    assert console.traceback == "MemoryError: "
    assert console.text == f"{TRACEBACK}half\nMemoryError: \n"


def test_a_printed_traceback_is_no_crash():
    assert session(TRACEBACK).traceback is None


def test_a_crash_gives_its_own_chain_of_tracebacks_and_no_earlier_one():
    chain = f"{TRACEBACK}\nDuring handling of the above exception, another occurred:\n\n{TRACEBACK}"
    assert session(f"{TRACEBACK}went on\n{chain}", ending=CRASH).traceback == chain.rstrip()


def test_a_reload_is_not_the_end():
    run = "code.txt output:\n\nCode done running.\ncode.py output:\nhi\n\nCode done running.\n"
    console = Console()
    console.feed(2 * run.encode())
    assert (console.text, console.ended) == ("hi\nhi\n", False)


def test_printing_about_safe_mode_is_not_safe_mode():
    console = session("Press reset to exit safe mode.\n")
    assert (console.traceback, console.in_safe_mode) == (None, False)


def test_a_traceback_from_a_file_that_the_program_started_is_a_crash():
    other = f"other.py output:\n{TRACEBACK}\nCode done running.\nPress any key to enter the REPL.\n"
    assert session("", ending=other).traceback == TRACEBACK.rstrip()
