import random
from itertools import groupby

from arcade.games.golf import holes
from carom_arcade.games.golf.rules import TURNED
from vm.conftest import micropython  # noqa: F401

REPLAY = """
from carom import Maze
from carom.level import Level
from carom_arcade.games.golf.rules import Rules

def replay(rules, stretches):
    events = trace = 0
    with LOCKED:
        for ticks, turn, swing, go, back in stretches:
            for _ in range(ticks):
                rules.tick(turn, swing, go, back)
                events |= rules.events
                for player in rules.players:
                    trace = (trace * 31 + player.ball.x + 3 * player.ball.y) % 1000003
        rules.restart()
    print(events, trace)
"""


def test_play_allocates_nothing_and_ends_as_on_cpython(micropython, capsys):  # noqa: F811
    pick = random.Random(1).randint
    flailing = []
    for _ in range(90):
        flailing += [(pick(1, 90), pick(-1, 1), 0, 0, 0), (1, 0, pick(-1, 1), 1, 0)]
    source = REPLAY
    for index, players in [(0, 4), (11, 1), (17, 1), (17, 3)]:
        level = holes.load(index)
        runs = groupby(holes.orders(holes.stored_frames(index)))
        solution = [(len(list(run)), *order) for order, run in runs]
        maze = f"Maze(9, 8, {level.maze.wall_ids()})"
        source += f"rules = Rules(Level('', {maze}, {level.markers}, dict(par=3)), {players})\n"
        source += f"replay(rules, {flailing})\nreplay(rules, {solution})\n"
    exec("from contextlib import nullcontext\nLOCKED = nullcontext()\n" + source, {})
    expected = capsys.readouterr().out
    events = 0
    for line in expected.splitlines():
        events |= int(line.split()[0])
    assert events == 2 * TURNED - 1  # Every kind.
    assert micropython(source) == expected
