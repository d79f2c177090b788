import random

import pytest

from arcade.games.golf.holes import drawn
from carom import TILE
from carom.doors import door_marker
from carom.walls import RIGHT
from carom_arcade.games.golf import rules as golf
from carom_arcade.games.golf.aim import MAX_POWER, NOTCHES, Aim
from carom_arcade.games.golf.rules import Rules

EAST, SOUTH, WEST, NORTH = range(0, NOTCHES, NOTCHES // 4)


def putt(rules, angle, power):
    """Play a stroke to its end, and return all its events."""
    rules.aim.set(angle, power)
    rules.putt()
    events = 0
    for _ in range(1100):
        rules.tick()
        events |= rules.events
        if rules.phase != golf.ROLLING:
            return events
    raise AssertionError("the stroke never ended")


def place(player):
    return player.ball.x / TILE, player.ball.y / TILE


def rolled(row, power):
    rules = Rules(drawn(row, "G".ljust(len(row), ".")))
    putt(rules, EAST, power)
    return place(rules.player)[0] - 0.5


def test_the_aim_turns_a_notch_for_a_tap_and_then_ever_faster():
    aim = Aim()
    angles = []
    for _ in range(60):
        aim.steer(1, 0)
        angles.append(aim.angle)
    assert angles[:9] == [1] * 9
    assert [angles[end] - angles[end - 9] for end in (23, 40, 59)] == [3, 9, 27]
    aim.steer(-1, 0)
    assert aim.angle == angles[-1] - 1


def test_up_and_down_swing_the_aim_an_eighth_of_a_turn():
    aim = Aim()
    aim.steer(0, -1)
    assert aim.angle == NOTCHES * 7 // 8


def test_a_turn_begins_with_the_aim_roughly_at_the_cup():
    assert Rules(drawn("G", ".", "S")).aim.angle == NORTH
    assert Rules(drawn("S......", "......G")).aim.angle == 8


def test_power_is_a_step_of_its_own_which_swings_and_can_be_left():
    rules = Rules(drawn("S...G"))
    rules.tick(go=True)
    powers = []
    for _ in range(138):
        rules.tick(turn=1)
        powers.append(rules.aim.power)
    assert powers[2::3] == [*range(2, MAX_POWER), *range(MAX_POWER, 0, -1)]
    assert rules.aim.angle == EAST
    rules.tick(back=True)
    assert (rules.phase, rules.player.strokes) == (golf.AIMING, 0)
    rules.tick(go=True)
    rules.tick(go=True)
    assert (rules.phase, rules.player.strokes) == (golf.ROLLING, 1)


def test_the_green_rolls_from_half_a_tile_to_22():
    assert rolled("S" + "." * 24, 1) == pytest.approx(0.43, abs=0.05)
    assert rolled("S" + "." * 24, MAX_POWER) == pytest.approx(22.3, abs=0.3)


@pytest.mark.parametrize("kind", ":#*")
def test_sand_and_scenery_brake_hard_but_can_be_left(kind):
    assert rolled("S" + kind * 9, 12) < 2
    assert rolled("S" + kind * 3 + "." * 9, MAX_POWER) > 4


@pytest.mark.parametrize(
    ("kind", "way"), [("<", (-1, 0)), (">", (1, 0)), ("^", (0, -1)), ("V", (0, 1))]
)
def test_a_slope_pushes_the_way_that_it_points(kind, way):
    level = drawn("G....", ".....", "..S..", ".....", ".....")
    level.markers.append((kind, 2, 2))
    rules = Rules(level)
    putt(rules, SOUTH if way[0] else EAST, 1)
    x, y = place(rules.player)
    assert (x - 2.5) * way[0] + (y - 2.5) * way[1] > 0.5


@pytest.mark.parametrize("power", range(5, 12))
def test_a_ball_that_fails_to_climb_rolls_back_down(power):
    assert rolled("S.<<<<..", power) < 1.5


@pytest.mark.parametrize("row", ["S>>>", "S>><<.", "S>>>B."])
def test_a_stroke_ends_though_slopes_hold_the_ball(row):
    rolled(row, 6)


def test_water_costs_a_stroke_and_returns_the_ball_to_where_it_lay():
    rules = Rules(drawn("S..~.G"))
    putt(rules, EAST, 3)
    lie = place(rules.player)
    assert putt(rules, EAST, MAX_POWER) & golf.SPLASHED
    assert (place(rules.player), rules.player.strokes) == (lie, 3)


def test_a_bumper_sends_the_ball_back_faster_than_it_came():
    rules = Rules(drawn("G......S.B."))
    assert putt(rules, EAST, 6) & golf.BUMPED
    assert place(rules.player)[0] < 6.5


def test_a_key_opens_its_door_until_the_hole_starts_again():
    level = drawn("1S..G")
    level.markers.append(door_marker("1", 2, 0, RIGHT))
    rules = Rules(level)
    putt(rules, EAST, 7)
    assert place(rules.player)[0] < 3
    assert putt(rules, WEST, 8) & golf.UNLOCKED
    assert not level.maze.walls_at(2, 0) & RIGHT
    rules.restart()
    assert level.maze.walls_at(2, 0) & RIGHT
    assert (place(rules.player), rules.player.strokes) == ((1.5, 0.5), 0)


def open_green():
    return Rules(drawn(*["." * 24] * 8, "S..G".ljust(24, "."), *["." * 24] * 8))


@pytest.mark.parametrize("power", [7, 8, 9, 10])
def test_the_cup_takes_a_slow_ball(power):
    rules = open_green()
    assert putt(rules, EAST, power) & golf.HOLED
    assert (rules.phase, rules.player.strokes) == (golf.OVER, 1)


@pytest.mark.parametrize("power", range(13, MAX_POWER + 1))
def test_the_cup_turns_a_fast_ball_aside(power):
    rules = open_green()
    assert putt(rules, EAST, power) & (golf.LIPPED | golf.HOLED) == golf.LIPPED
    assert abs(place(rules.player)[1] - 8.5) > 0.5


@pytest.mark.parametrize("side", [1, -1])
def test_the_rim_swings_an_off_centre_ball_round_the_cup(side):
    rules = open_green()
    assert putt(rules, 3 * side, 10) & (golf.LIPPED | golf.HOLED) == golf.LIPPED
    assert (place(rules.player)[1] - 8.5) * side < 0


@pytest.mark.parametrize(("par", "limit"), [(2, 8), (5, 8), (10, 15)])
def test_at_the_stroke_limit_the_ball_is_picked_up_for_one_more(par, limit):
    rules = Rules(drawn("S....G", par=str(par)))
    events = [putt(rules, NORTH, 1) & golf.PICKED_UP for _ in range(limit)]
    assert events == [0] * (limit - 1) + [golf.PICKED_UP]
    assert (rules.phase, rules.player.strokes) == (golf.OVER, limit + 1)


def test_the_last_stroke_may_still_be_holed():
    rules = Rules(drawn("S..G"))
    rules.player.strokes = 7
    putt(rules, EAST, 8)
    assert (rules.phase, rules.player.strokes) == (golf.OVER, 8)


def test_players_take_turns_and_one_who_has_holed_is_passed_over():
    rules = Rules(drawn("....", "S..G", "...."), players=3, first=1)
    assert [player.ball.alive for player in rules.players] == [False, True, False]
    turns = []
    for angle, power in [(EAST, 8), (NORTH, 2), (SOUTH, 2), (NORTH, 1), (SOUTH, 1)]:
        turns.append(rules.players.index(rules.player))
        putt(rules, angle, power)
    assert turns == [1, 2, 0, 2, 0]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("power", range(6, MAX_POWER + 1, 3))
def test_a_ball_that_hits_another_full_hands_on_its_speed(power, first):
    rules = Rules(drawn("GS" + "." * 24), players=2, first=first)
    struck = rules.player
    putt(rules, EAST, 4)
    striker = rules.player
    assert putt(rules, EAST, power) & golf.CLICKED
    assert place(striker)[0] == pytest.approx(2.8, abs=0.25)
    assert place(struck)[0] - 1.5 == pytest.approx(rolled("S" + "." * 24, power), rel=0.15)


def test_a_glancing_knock_sends_the_two_balls_to_either_side():
    rules = Rules(drawn("G.......", *["." * 8] * 2, "S.......", *["." * 8] * 3), players=2)
    putt(rules, EAST, 4)
    putt(rules, 5, 8)
    struck, striker = map(place, rules.players)
    assert struck[1] < 3.3 < 3.9 < striker[1]


def test_balls_do_not_knock_through_a_wall():
    level = drawn("S..G")
    level.maze.add_wall(0, 0, RIGHT)
    rules = Rules(level, players=2)
    rules.world.place(rules.players[1].ball, TILE * 5 // 4, TILE // 2)
    assert not putt(rules, EAST, MAX_POWER) & golf.CLICKED


def test_a_ball_that_is_knocked_into_the_cup_counts():
    rules = Rules(drawn("S..G...."), players=2)
    putt(rules, EAST, 5)
    assert putt(rules, EAST, 8) & golf.HOLED
    assert [(player.done, player.strokes) for player in rules.players] == [(True, 1), (False, 1)]


def test_a_ball_that_is_knocked_into_water_comes_back_for_nothing():
    rules = Rules(drawn("GS..~..."), players=2)
    putt(rules, EAST, 4)
    first = rules.players[0]
    lie = place(first)
    assert putt(rules, EAST, 9) & golf.SPLASHED
    assert (place(first), first.strokes, first.ball.alive) == (lie, 1, True)


def test_a_ball_on_the_tee_does_not_stop_the_next_player():
    rules = Rules(drawn("~S.....", "......G"), players=2)
    putt(rules, WEST, 5)
    putt(rules, EAST, 8)
    assert max(place(player)[0] for player in rules.players) > 3


@pytest.mark.parametrize("players", [1, 4])
def test_any_putts_end_the_hole_with_no_ball_left_in_water(players):
    pick = random.Random(players).randrange
    for _ in range(6):
        rules = Rules(drawn("S.>B.~", ".V:.^.", "~.B<.G"), players)
        while rules.phase != golf.OVER:
            putt(rules, pick(NOTCHES), 1 + pick(MAX_POWER))
            for player in rules.players:
                assert rules.ground[rules.tile_at(player.x, player.y)] != golf.WET
        assert all(0 < player.strokes <= 9 for player in rules.players)
