"""The emulator's times beside those published for real boards. docs/emulator.md has the sources."""

import pytest

from carom_tools.emulator import run_on_firmware

# The microseconds that a real board takes for each expression.
REAL_US = {
    "fraction": 0.56,
    "GLOBAL": 1.13,
    "group.hidden": 6.3,
    "sin(fraction)": 9.9,
    "int(fraction)": 16,
}
SUMMING_US = 176_000 / 25_600

CODE = """
import board, displayio, math, time
board.DISPLAY.auto_refresh = False
GLOBAL = 1
PASSES = 1000

def time_passes(function):
    start = time.monotonic_ns()
    function(PASSES, 1.5, displayio.Group(), math.sin, buffer)
    print((time.monotonic_ns() - start) / 1000 / PASSES)

buffer = bytearray(PASSES)
"""
LOOP = """
def loop(passes, fraction, group, sin, buffer):
    total = index = 0
    while index < passes:
        {}
        index += 1
time_passes(loop)
"""
REPEATS = 8


def test_operations_take_about_as_long_as_on_a_real_board(firmware):
    bodies = ["total += buffer[index]", "pass"]
    bodies += [f"total = {expression}; " * REPEATS for expression in REAL_US]
    code = CODE + "".join(map(LOOP.format, bodies))
    console = run_on_firmware(firmware, {"code.py": code.encode()}, seconds=6)
    summing, empty, *loops = map(float, console.split())
    print(f"\nsumming: {summing:.2f} us, against {SUMMING_US:.2f}")
    assert summing == pytest.approx(SUMMING_US, rel=0.1)
    for (expression, real), loop in zip(REAL_US.items(), loops, strict=True):
        emulated = (loop - empty) / REPEATS
        print(f"{expression}: {emulated:.2f} us, against {real:.2f}")
        # The emulator is mostly too fast, as it has no flash-cache misses.
        assert 0.55 < emulated / real < 1.25, expression
