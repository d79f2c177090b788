import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PACKAGES = [*(HERE.parents[1] / "device/lib").glob("carom*"), HERE.parent / "proof"]

# Entering LOCKED makes any allocation raise MemoryError: a float, a long int, a tuple.
PRELUDE = """
import micropython
class Locked:
    def __enter__(self):
        micropython.heap_lock()
    def __exit__(self, kind, error, traceback):
        micropython.heap_unlock()
LOCKED = Locked()

# CircuitPython has this module built in.
import sys
class Future:
    annotations = True
sys.modules["__future__"] = Future
"""


@pytest.fixture(scope="session")
def micropython():
    """A function that runs source on 32-bit MicroPython and returns what it printed."""
    node = shutil.which("node")
    if not (node and (HERE / "node_modules").is_dir()):
        reason = "the 32-bit VM needs Node.js; with that, `python3 tools/run.py test` installs it"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    def run(source):
        command = [node, HERE / "run.mjs", *PACKAGES]
        result = subprocess.run(command, input=PRELUDE + source, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run
