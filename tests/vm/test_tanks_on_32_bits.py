import contextlib
import json
from functools import reduce
from operator import or_

from carom_arcade.games.tanks.rules import BURST, LASER, SHARDS
from proof.tanks_replay import replay

# The largest arena is the one in which a product would first become a long int.
MATCHES = [((6, 5), (2, 2), 1), ((10, 7), (0, 1), 2), ((12, 10), (1, 2), 3), ((8, 7), (0, 0), 4)]
TICKS = 12_000


def test_matches_play_alike_and_allocate_nothing(micropython):
    there = micropython(
        "from proof.tanks_replay import replay\n"
        f"for match in {MATCHES!r}:\n"
        f"    print(replay(*match, {TICKS}, LOCKED))"
    )
    here = [replay(*match, TICKS, contextlib.nullcontext()) for match in MATCHES]
    assert [json.loads(line) for line in there.splitlines()] == here
    assert reduce(or_, (result[2] for result in here)) == 255, "some event never happened"
    assert reduce(or_, (result[3] for result in here)) == 1 | 1 << LASER | 1 << BURST | 1 << SHARDS
