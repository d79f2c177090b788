"""Follows docs/tutorial.md from top to bottom, doing what each block of it says."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text()
# A block's kind and text, with the last file that the prose before it names.
STEP = re.compile(r"(?:`(coins/[\w./]+)`[^`]*)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def apply_diff(path, diff):
    lines = diff.splitlines(keepends=True)
    old = "".join(line[1:] for line in lines if line[0] != "+")
    new = "".join(line[1:] for line in lines if line[0] != "-")
    assert path.read_text().count(old) == 1
    path.write_text(path.read_text().replace(old, new))


def run_command(carom, line):
    program, *arguments = shlex.split(line)
    if program == "pytest":
        tests = subprocess.run(
            [sys.executable, "-m", "pytest", *arguments], capture_output=True, text=True
        )
        assert "2 passed" in tests.stdout, tests.stdout
        return
    without_a_person = {"play": ["--headless", "--frames", 10], "flash": ["--drive", "CIRCUITPY"]}
    result = carom(*arguments, *without_a_person.get(arguments[0], []))
    assert (program, result.code, result.err) == ("carom", 0, "")


def test_the_steps_take_a_changed_game_to_a_board(carom, handheld, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("CIRCUITPY").mkdir()
    Path("CIRCUITPY/boot_out.txt").write_text(
        "Adafruit CircuitPython 10.0.3 on 2025-10-17; X with y\r\nBoard ID:pybadge\r\n"
    )
    steps = STEP.findall(TUTORIAL)
    assert 2 * len(steps) == TUTORIAL.count("```")
    named = None
    for name, kind, text in steps:
        named = Path(name) if name else named
        if kind == "sh":
            for line in text.splitlines():
                run_command(carom, line)
        elif kind == "diff":
            apply_diff(named, text)
        else:
            named.write_text(text)

    board = handheld(tmp_path / "CIRCUITPY")
    board.advance(5)
    board.press("RIGHT")
    board.advance(90)
    assert "Splash!" in board.text
