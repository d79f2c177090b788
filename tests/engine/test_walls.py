import pytest

from carom import walls
from carom.walls import DOWN, LEFT, RIGHT, UP

CLASSIC = "- L U R D LU LR LD UR UD RD LUR LUD URD LRD LURD"
SIDES = {"-": 0, "L": LEFT, "U": UP, "R": RIGHT, "D": DOWN}


def test_each_set_holds_the_eight_ids_with_its_wall():
    assert sorted(walls.HAS_LEFT) == [1, 3, 5, 7, 9, 11, 13, 15]
    assert sorted(walls.HAS_UP) == [2, 3, 6, 7, 10, 11, 14, 15]
    assert sorted(walls.HAS_RIGHT) == [4, 5, 6, 7, 12, 13, 14, 15]
    assert sorted(walls.HAS_DOWN) == [8, 9, 10, 11, 12, 13, 14, 15]


@pytest.mark.parametrize(("number", "letters"), list(enumerate(CLASSIC.split())))
def test_classic_numbers_convert_both_ways(number, letters):
    wall_id = sum(SIDES[letter] for letter in letters)
    assert walls.from_classic(number) == wall_id
    assert walls.to_classic(wall_id) == number


def test_adding_a_wall_keeps_the_others_and_can_be_repeated():
    assert walls.add_wall(LEFT | UP, DOWN) == 11
    assert walls.add_wall(11, DOWN) == 11


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: walls.add_wall(16, UP), "wall_id must be an integer from 0 to 15, not 16"),
        (lambda: walls.add_wall(0, 3), r"side must be LEFT \(1\).* not 3"),
        (lambda: walls.from_classic(-1), "number must be an integer from 0 to 15, not -1"),
        (lambda: walls.to_classic("a"), "wall_id must be an integer from 0 to 15, not 'a'"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
