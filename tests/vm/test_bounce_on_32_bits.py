import contextlib

from proof import bounce_replay


def test_a_tick_allocates_nothing_and_agrees_with_cpython(micropython):
    there = micropython("from proof import bounce_replay\nprint(bounce_replay.run(LOCKED))")
    assert there.strip() == str(bounce_replay.run(contextlib.nullcontext()))
