"""A level's markers and doors, and cutting a part out of it."""

import pytest

from carom import TILE, Maze, Rng, random_maze
from carom.cropping import crop
from carom.doors import Doors, door_marker
from carom.level import KEYS, Level
from carom.walls import DOWN, LEFT, RIGHT

HALF = TILE // 2


def test_markers_are_found_at_the_middles_of_their_tiles():
    level = Level("Hall", Maze(4, 3), [("C", 3, 2), ("S", 0, 1), ("C", 1, 0)])
    assert level.find_all("C") == [(3 * TILE + HALF, 2 * TILE + HALF), (TILE + HALF, HALF)]
    assert level.find("S") == (HALF, TILE + HALF)
    assert level.find_all("G") == []
    with pytest.raises(ValueError, match="level 'Hall' has no marker 'G'"):
        level.find("G")


def test_a_marker_covers_its_whole_tile_and_no_more():
    level = Level("", Maze(4, 3), [("S", 1, 2), ("~", 1, 2), ("~", 0, 0)])
    edges = [TILE - 1, TILE, 2 * TILE - 1, 2 * TILE]
    assert [level.has("~", x, 2 * TILE) for x in edges] == [False, True, True, False]
    assert [level.has("~", TILE, y + TILE) for y in edges] == [False, True, True, False]
    assert not level.has("S", 0, 0)
    assert not level.has("~", -1, 0)


def test_every_door_has_a_marker_of_its_own_that_reads_back():
    doors = [(key, 1, 0, side) for key in KEYS for side in (RIGHT, DOWN)]
    markers = [door_marker(*door) for door in doors]
    assert "".join(kind for kind, _, _ in markers) == "arbsctduevfwgxhyiz"
    assert Doors(Level("", Maze(3, 2), markers)).all == doors


@pytest.mark.parametrize(("key", "side"), [("0", RIGHT), ("12", RIGHT), ("", DOWN), ("1", LEFT)])
def test_a_door_needs_one_key_and_a_far_side(key, side):
    with pytest.raises(ValueError, match="a door needs a key '1' to '9' and RIGHT or DOWN"):
        door_marker(key, 0, 0, side)


def test_other_markers_and_doors_in_the_border_are_no_doors():
    markers = [("1", 0, 0), ("j", 0, 0), ("A", 0, 0), ("a", 1, 0), ("r", 0, 1)]
    assert Doors(Level("", Maze(2, 2), markers)).all == []


def test_keys_open_and_close_their_own_doors():
    doors = [("1", 0, 0, RIGHT), ("2", 1, 0, RIGHT), ("1", 2, 0, DOWN), ("9", 0, 1, RIGHT)]
    level = Level("", Maze(3, 2), [door_marker(*door) for door in doors])

    def shut():
        return [int(level.maze.walls_at(x, y) & side > 0) for _, x, y, side in doors]

    Doors(level).close()
    assert shut() == [1, 1, 1, 1]
    Doors(level).open("19")
    assert shut() == [0, 1, 0, 0]
    Doors(level).close("9")
    assert shut() == [0, 1, 0, 1]
    Doors(level).open()
    assert level.maze.wall_ids() == Maze(3, 2).wall_ids()


@pytest.mark.parametrize("box", [(0, 0, 19, 12), (31, 8, 19, 12), (7, 3, 1, 1), (0, 0, 50, 20)])
def test_a_part_has_the_walls_that_it_covers_in_a_closed_border(box):
    maze = random_maze(50, 20, Rng(1))
    left, top, width, height = box
    part = crop(Level("", maze), *box).maze
    border = Maze(width, height)
    for y in range(height):
        for x in range(width):
            assert part.walls_at(x, y) == maze.walls_at(left + x, top + y) | border.walls_at(x, y)


def test_a_part_keeps_what_is_inside_it_and_shares_nothing_with_the_whole():
    markers = [("S", 2, 1), ("G", 5, 1), ("G", 2, 0), ("a", 2, 1), ("a", 4, 1), ("r", 3, 2)]
    level = Level("Hall", Maze(6, 4), markers[:], {"par": "3"})
    part = crop(level, 2, 1, 3, 2)
    assert (part.name, part.settings) == ("Hall", {"par": "3"})
    assert part.markers == [("S", 0, 0), ("a", 0, 0)]
    part.settings.clear()
    part.maze.add_wall(0, 0, RIGHT)
    assert (level.markers, level.settings) == (markers, {"par": "3"})
    assert level.maze.wall_ids() == Maze(6, 4).wall_ids()


@pytest.mark.parametrize(
    ("box", "cause"),
    [
        ((4, 0, 3, 2), "left"),
        ((0, -1, 3, 2), "top"),
        ((0, 0, 7, 2), "width"),
        ((0, 0, 3, 0), "height"),
    ],
)
def test_a_part_must_lie_inside(box, cause):
    with pytest.raises(ValueError, match=f"{cause} must be"):
        crop(Level("", Maze(6, 4)), *box)
