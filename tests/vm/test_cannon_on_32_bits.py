import contextlib
import json

from arcade.games.cannon import survey
from carom import Rng
from carom_arcade.games.cannon.rules import ENDED, FIRED, RESET, STRUCK
from proof.cannon_replay import as_data, replay


def agree(micropython, plays):
    """Replay each of `plays` here and on the VM with its heap locked, and return the results."""
    there = micropython(
        "from proof.cannon_replay import replay\n"
        f"for level, ticks, roams in {plays!r}:\n"
        "    print(replay(level, ticks, LOCKED, roams))"
    )
    here = [replay(level, ticks, contextlib.nullcontext(), roams) for level, ticks, roams in plays]
    assert [json.loads(line) for line in there.splitlines()] == here
    return here


def test_every_solution_wins_alike_and_allocates_nothing(micropython):
    plays = [
        (as_data(survey.load(index)), bytes(survey.stored_ticks(index)), False)
        for index in range(len(survey.SOURCES))
    ]
    assert [targets for _, targets, _, _ in agree(micropython, plays)] == [0] * len(plays)


def test_wild_play_with_holes_springs_doors_and_restarts_allocates_nothing(micropython):
    rng = Rng(1)
    ticks = b"".join(bytes([rng.below(64)]) * (1 + rng.below(50)) for _ in range(150))
    plays = [(as_data(survey.load(index)), ticks, roams) for index in (22, 23) for roams in (0, 1)]
    for _, _, events, _ in agree(micropython, plays):
        assert events == FIRED | STRUCK | ENDED | RESET
