import contextlib
import json
import os

import pytest

from proof import golden

STORMS = 5000 if os.environ.get("CAROM_LONG") else 300


def test_the_golden_hashes_hold_on_cpython():
    assert golden.run_all(contextlib.nullcontext()) == golden.HASHES


def test_the_golden_hashes_hold_with_the_heap_locked(micropython):
    source = "import json\nfrom proof import golden\nprint(json.dumps(golden.run_all(LOCKED)))"
    assert json.loads(micropython(source)) == golden.HASHES


def test_storms_allocate_nothing_and_agree_with_cpython(micropython):
    there = micropython(
        "from proof import golden\n"
        f"for seed in range({STORMS}):\n"
        "    print(golden.run_storm(seed, 60, LOCKED, 128))"
    )
    here = [golden.run_storm(seed, 60, contextlib.nullcontext(), 128) for seed in range(STORMS)]
    assert [int(line) for line in there.split()] == here


def test_crowds_allocate_nothing_and_agree_with_cpython(micropython):
    crowds = STORMS // 5
    there = micropython(
        "from proof import golden\n"
        f"for seed in range({crowds}):\n"
        "    print(golden.run_crowd(seed, 24, LOCKED, 128))"
    )
    here = [golden.run_crowd(seed, 24, contextlib.nullcontext(), 128) for seed in range(crowds)]
    assert [int(line) for line in there.split()] == here


@pytest.mark.parametrize("expression", ["n + 1", "-n - 2", "n / 3", "(n, n)"])
def test_the_lock_catches_what_a_board_would_allocate_for(micropython, expression):
    with pytest.raises(AssertionError, match="MemoryError"):
        micropython(f"n = m = 0x3FFFFFFF\nwith LOCKED:\n    m = {expression}")


def test_the_largest_small_int_passes_the_lock(micropython):
    assert micropython("n = 0x3FFFFFFE\nwith LOCKED:\n    n += 1\nprint(n)") == "1073741823\n"
