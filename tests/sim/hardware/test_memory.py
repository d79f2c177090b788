"""One buffer must fit the board's heap, and a runaway program is stopped."""

import os
import sys

import pytest

from carom_sim.hardware import memory
from carom_sim.language.crash import CrashError

GROW = "kept = []\nwhile True:\n    kept.append(b'x' * 100_000)\n"


def test_the_largest_buffer_depends_on_the_board(run):
    code = "size = len(bytearray(180_000))"
    assert run(code, board="pimoroni_picosystem").size == 180_000
    with pytest.raises(
        CrashError, match="MemoryError: memory allocation failed, allocating 180000"
    ):
        run(code, board="pybadge")


@pytest.mark.parametrize(
    "code",
    [
        "text = 'ab'\nwhile True:\n    text += text",
        "open('big.bin', 'rb').read()",
        "data = bytearray()\nwhile True:\n    data.extend(bytes(1000))",
    ],
)
def test_a_buffer_cannot_grow_past_the_heap(run, code):
    with pytest.raises(CrashError, match="memory allocation failed"):
        run(code, {"big.bin": "x" * 200_000})


@pytest.mark.parametrize(
    "code",
    [
        GROW,
        GROW + "    __import__('time').sleep(0.001)",
        "kept = []\nwhile True:\n    try:\n        kept.append(b'x' * 100_000)\n    except: pass",
        "size = 100_000\nkept = [b'x' * size for _ in range(10**9)]",
    ],
)
def test_a_runaway_program_is_stopped_at_the_cap_and_its_line_is_named(run, code):
    with pytest.raises(CrashError, match=r"(?s)line \d.*MemoryError: .* over 256 MB"):
        run(code, frames=2000)


def test_numpy_is_held_to_one_thread_since_each_reserves_memory(run, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    run("pass")
    assert os.environ["OPENBLAS_NUM_THREADS"] == "1"


def test_what_the_test_itself_takes_does_not_count(boot, monkeypatch):
    monkeypatch.setattr(memory, "CAP_MEGABYTES", 30)
    device = boot("import time\nwhile True:\n    time.sleep(0.01)")
    device.advance()
    kept = b"x" * 60_000_000
    device.advance(2)
    assert kept
    assert not device.finished


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process limit its data")
def test_one_enormous_step_fails_and_the_limit_is_lifted_afterwards(run):
    import resource

    before = resource.getrlimit(resource.RLIMIT_DATA)
    with pytest.raises(CrashError, match="MemoryError"):
        run("row = [0]\nrow * 200_000_000")
    assert resource.getrlimit(resource.RLIMIT_DATA) == before
