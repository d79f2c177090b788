import random
from itertools import groupby

from arcade.games.marble.solutions import LEVELS, stored_tilts
from carom import Rng
from carom_arcade.games.marble import rules
from carom_arcade.games.marble.course import BUMPER, HOLE, KEYS
from carom_arcade.games.marble.mazes import generate
from carom_tools.levels.maps import read_maps
from proof.marble_replay import Replay

EVERY_EVENT = rules.KNOCKED | rules.BUMPED | rules.FELL | rules.UNLOCKED | rules.WON


def test_play_allocates_nothing_and_ends_as_on_cpython(micropython):
    # As a sensor gives them: any size, up to three times full tilt.
    shake = random.Random(1).randint
    flailing = [(shake(1, 40), shake(-768, 768), shake(-768, 768)) for _ in range(150)]
    source = "from proof.marble_replay import Replay\n"
    expected = []
    events = 0
    for path in (LEVELS[18], LEVELS[22], LEVELS[23]):
        (level,) = read_maps([path])
        scene = level.maze.width, level.maze.height, level.maze.wall_ids(), level.markers
        solution = [(len(list(run)), *tilt) for tilt, run in groupby(stored_tilts(path))]
        source += (
            f"replay = Replay(*{scene})\nflailing = {flailing}\nsolution = {solution}\n"
            "with LOCKED:\n    replay.run(flailing)\n    replay.run(solution)\n"
            "print(replay.state())\n"
        )
        replay = Replay(*scene)
        replay.run(flailing)
        replay.run(solution)
        assert replay.rules.won
        events |= replay.events
        expected.append(str(replay.state()))
    assert events == EVERY_EVENT
    assert micropython(source).splitlines() == expected


def test_a_seed_gives_the_same_endless_mazes_as_on_cpython(micropython):
    summary = "list(course.maze.wall_ids()), moves, course.doors.all, "
    summary += "sorted(course.things.items())"
    source = (
        "from carom import Rng\nfrom carom_arcade.games.marble.mazes import generate\n"
        "rng = Rng(5)\n"
        "for number in range(16):\n"
        f"    course, moves = generate(number, {HOLE | BUMPER | KEYS}, rng)\n"
        f"    print([{summary}])\n"
    )
    rng = Rng(5)
    mazes = [generate(number, HOLE | BUMPER | KEYS, rng) for number in range(16)]
    assert micropython(source).splitlines() == [
        str(eval(f"[{summary}]", {"course": course, "moves": moves})) for course, moves in mazes
    ]
