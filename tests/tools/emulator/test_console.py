import pytest

from carom_tools.emulator.console import Console

TRACEBACK = 'Traceback (most recent call last):\n  File "code.py", line 1\nValueError: no\n'


def title(status):
    return f"\x1b]0;🐍{status} | 10.2.1\x1b\\"


def session(output, on_line=None):
    console = Console(on_line)
    text = f"\nCode done running.\nsoft reboot\n\x1b[2K\x1b[0Gcode.py output:\n{title('code.py')}"
    text += f"{output}{title('Done')}\nCode done running.\n\nPress any key\n"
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
    assert session("hello\n" + TRACEBACK).traceback == TRACEBACK.rstrip()


def test_printing_about_safe_mode_is_not_safe_mode():
    console = session("Press reset to exit safe mode.\n")
    assert (console.traceback, console.in_safe_mode) == (None, False)
