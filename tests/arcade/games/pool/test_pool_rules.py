"""Each rule and foul, played out on a real table."""

import pytest

from arcade.games.pool.tournament import racked, roll
from carom import TILE, Maze
from carom.fixed import TURN
from carom_arcade.games.pool.layouts import LAYOUTS, shipped_table
from carom_arcade.games.pool.rules import BAD_HIT, CUE, EIGHT, NO_HIT, RINGS, SCRATCH, SOLIDS
from carom_arcade.games.pool.table import MOST_POWER

UP = -TURN // 4
# Out of the way of every shot here.
ASIDE = {EIGHT: [(1, 4)], SOLIDS: [(2, 5)], RINGS: [(3, 5)]}


def position(balls, own=0, shots=1):
    """A table with only these balls, by kind and in tiles. Kinds that are not given lie aside."""
    table, _ = racked(Maze(10, 6), is_large=True)
    places = {kind: list(spots) for kind, spots in ({CUE: [(5, 3)]} | ASIDE | balls).items()}
    table.rules.left = [len(places[kind]) for kind in range(4)]
    table.rules.own = own
    table.rules.shots = shots
    for ball in table.balls:
        if spots := places[table.kind(ball)]:
            table.world.place(ball, *(int(at * TILE) for at in spots.pop()))
        else:
            table.world.expire(ball)
    return table


def shot(balls, angle=UP, power=5, **state):
    """By default the cue ball goes from the middle of the table straight at a middle pocket."""
    table = position(balls, **state)
    roll(table, angle, power)
    return table.rules


def outcome(rules):
    return rules.turn, rules.own, rules.foul, rules.in_hand, rules.winner


@pytest.mark.parametrize(("is_large", "each"), [(False, 4), (True, 7)])
@pytest.mark.parametrize("layout", range(len(LAYOUTS)))
def test_a_rack_has_two_equal_sets_round_the_black(layout, is_large, each):
    table, sight = racked(shipped_table(layout).maze, is_large)
    kinds = [table.kind(ball) for ball in table.balls]
    assert [kinds.count(kind) for kind in range(4)] == table.rules.left == [1, 1, each, each]
    assert all(map(table.is_clear, table.balls))
    assert sorted(table.balls, key=lambda ball: ball.x).index(table.balls[EIGHT]) in (4, 5, 6)
    sight.look(table.cue.x, table.cue.y, 0)
    assert sight.ball


@pytest.mark.parametrize("kind", [SOLIDS, RINGS])
def test_the_first_ball_potted_gives_its_set_and_another_shot(kind):
    assert outcome(shot({kind: [(5, 1.5), (8, 5)]})) == (0, kind, 0, False, -1)


def test_of_two_sets_potted_on_an_open_table_the_first_counts():
    rules = position({}).rules
    rules.touch(SOLIDS)
    rules.pot(RINGS)
    rules.pot(SOLIDS)
    rules.judge()
    assert rules.own == RINGS


@pytest.mark.parametrize(("own", "other"), [(0, 0), (SOLIDS, RINGS)])
def test_a_fair_hit_that_pots_nothing_passes_the_turn(own, other):
    assert outcome(shot({SOLIDS: [(6, 3)]}, 0, 2, own=own)) == (1, other, 0, False, -1)


def test_to_pot_only_the_others_ball_is_no_foul_but_passes_the_turn():
    rules = shot({SOLIDS: [(5, 2)], RINGS: [(5, 1), (8, 5)]}, own=SOLIDS)
    assert outcome(rules) == (1, RINGS, 0, False, -1)
    assert rules.left[RINGS] == 1


def test_to_hit_nothing_is_a_foul():
    assert outcome(shot({}, 0, 2)) == (1, 0, NO_HIT, True, -1)


def test_to_pot_the_cue_ball_is_a_foul_and_it_comes_back_clear_of_the_others():
    table = position({SOLIDS: [(2.5, 3), (3.5, 3)]})
    roll(table, UP, 5)
    assert outcome(table.rules) == (1, 0, SCRATCH, True, -1)
    table.bring_back()
    assert table.cue.alive
    assert (table.cue.x, table.cue.y) == (4.5 * TILE, 3 * TILE)


@pytest.mark.parametrize(("own", "kind"), [(SOLIDS, RINGS), (SOLIDS, EIGHT), (0, EIGHT)])
def test_to_hit_a_wrong_ball_first_is_a_foul(own, kind):
    rules = shot({kind: [(6, 3)]}, 0, 2, own=own)
    assert (rules.turn, rules.foul, rules.in_hand) == (1, BAD_HIT, True)


def test_a_ball_potted_in_a_foul_stays_down_and_earns_nothing():
    rules = shot({EIGHT: [(5, 2)], SOLIDS: [(5, 1), (8, 5)]})
    assert outcome(rules) == (1, 0, BAD_HIT, True, -1)
    assert rules.left[SOLIDS] == 1


def test_the_ball_is_in_hand_for_one_shot():
    table = position({SOLIDS: [(7, 3)]})
    roll(table, 0, 1)
    assert table.rules.in_hand
    roll(table, 0, 2)
    assert not table.rules.in_hand


def test_the_black_wins_once_the_set_has_gone():
    assert shot({EIGHT: [(5, 1.5)], SOLIDS: []}, own=SOLIDS).winner == 0


def test_the_black_is_free_to_both_if_fouls_have_cleared_an_open_table():
    assert shot({EIGHT: [(5, 1.5)], SOLIDS: [], RINGS: []}).winner == 0


@pytest.mark.parametrize("own", [0, SOLIDS])
def test_the_black_loses_if_it_goes_down_too_soon(own):
    rules = shot({SOLIDS: [(5, 2)], EIGHT: [(5, 1)]}, own=own)
    assert (rules.foul, rules.winner) == (0, 1)


@pytest.mark.parametrize(
    ("left", "touched", "potted"),
    [(1, SOLIDS, [SOLIDS, EIGHT]), (0, EIGHT, [EIGHT, CUE]), (0, RINGS, [EIGHT])],
    ids=["with the last of the set", "with the cue ball", "off the other's ball"],
)
def test_the_black_loses_if_it_goes_down(left, touched, potted):
    rules = position({SOLIDS: [(2, 5)] * left}, own=SOLIDS).rules
    rules.touch(touched)
    for kind in potted:
        rules.pot(kind)
    rules.judge()
    assert rules.winner == 1


def test_a_foul_on_the_black_that_leaves_it_up_is_only_a_foul():
    assert outcome(shot({SOLIDS: []}, own=SOLIDS)) == (1, RINGS, SCRATCH, True, -1)


def test_the_black_comes_back_if_the_break_pots_it():
    table = position({SOLIDS: [(5, 2)], EIGHT: [(5, 1)]}, shots=0)
    table.rules.touch(SOLIDS)
    table.world.launch(table.balls[EIGHT], 0, -TILE // 8)
    while table.step():
        pass
    assert not table.balls[EIGHT].alive
    table.bring_back()
    assert table.balls[EIGHT].alive
    assert outcome(table.rules) == (1, 0, 0, False, -1)


@pytest.mark.parametrize("pocket", range(6))
def test_each_pocket_takes_the_hardest_shot(pocket):
    column, row = pocket % 3, pocket // 3
    table = position({CUE: [((1, 5, 9)[column], (1, 5)[row])]})
    eighths = (3 - column) * (1 if row else -1)
    roll(table, eighths * TURN // 8, MOST_POWER)
    assert (table.rules.foul, table.pocket) == (SCRATCH, pocket)


def test_a_ball_that_runs_along_a_cushion_passes_the_middle_pocket():
    table = position({CUE: [(3, 0)]})
    roll(table, 0, 6)
    assert (table.rules.foul, table.pocket) == (SCRATCH, 2)


def test_a_hard_break_spreads_the_rack_further_than_a_soft_one():
    def moved(power):
        table, _ = racked(Maze(10, 6), is_large=True)
        before = [(ball.x, ball.y) for ball in table.balls]
        roll(table, 0, power)
        pairs = zip(table.balls, before, strict=True)
        return sum(abs(ball.x - x) + abs(ball.y - y) > TILE for ball, (x, y) in pairs)

    assert moved(5) < 4 < 8 <= moved(MOST_POWER)
