"""The rules of a duel, without a screen."""

import pytest

from carom import TILE, Maze, Rng, walls
from carom_arcade.games.tanks import rules
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.rules import (
    AHEAD,
    BACK,
    BURST,
    FIRE,
    LASER,
    SHIELD,
    SPECIAL,
    TURN_RIGHT,
    Duel,
)

EAST, SOUTH, WEST = 0, 64, 128


def room(maze=None):
    """A duel that has begun, in a maze that is empty unless given, where no crate will drop."""
    maze = maze or Maze(12, 4)
    duel = Duel(Arena(maze.width, maze.height, maze.wall_ids(), 0), Rng(1))
    run(duel, rules.READY_TICKS)
    duel._crate_wait = 1 << 20
    return duel


def put(duel, side, x, y, heading=EAST):
    tank = duel.tanks[side]
    duel.world.place(tank.ball, int(x * TILE), int(y * TILE))
    tank.heading = heading
    return tank


def run(duel, ticks, held=0):
    """Returns all the events that happened."""
    events = 0
    for _ in range(ticks):
        duel.tick(held, 0)
        events |= duel.events
    return events


def fire(duel):
    duel.tick(FIRE, FIRE)


def take(duel, tank, crate):
    duel.crate, duel.crate_x, duel.crate_y = crate, tank.ball.x, tank.ball.y
    assert run(duel, 1) == rules.CRATE_TAKEN


def test_nothing_moves_or_fires_until_the_round_starts():
    duel = Duel(Arena(6, 5), Rng(1))
    before = [(tank.ball.x, tank.ball.y) for tank in duel.tanks]
    for _ in range(rules.READY_TICKS - 1):
        duel.tick(AHEAD | FIRE, FIRE, AHEAD | FIRE)
    assert [(tank.ball.x, tank.ball.y) for tank in duel.tanks] == before
    assert not any(shot.alive for shot in duel.shots)
    duel.tick(FIRE, FIRE)
    assert duel.events == rules.STARTED | rules.FIRED


@pytest.mark.parametrize(("button", "tiles"), [(AHEAD, 2), (BACK, -1.25)])
def test_how_far_a_tank_drives_in_a_second(button, tiles):
    duel = room()
    tank = put(duel, 0, 3, 1)
    run(duel, 60, button)
    assert tank.ball.x / TILE - 3 == pytest.approx(tiles, abs=0.01)


def test_a_tap_turns_finely_and_a_held_button_at_250_degrees_a_second():
    duel = room()
    tank = put(duel, 0, 3, 1)
    duel.tick(0, TURN_RIGHT)
    assert tank.heading == 1
    run(duel, 10, TURN_RIGHT)
    before = tank.heading
    run(duel, 60, TURN_RIGHT)
    assert (tank.heading - before) * 360 / 256 == pytest.approx(250, abs=5)


def test_a_tank_slides_along_a_wall_and_stops_at_the_other_tank():
    duel = room()
    tank = put(duel, 0, 1, 3.5, heading=16)
    put(duel, 1, 5, 3.7)
    run(duel, 240, AHEAD)
    assert 4.5 < tank.ball.x / TILE < 4.6
    assert 3.7 < tank.ball.y / TILE < 3.75


def test_five_shells_fly_at_once_and_keep_their_speed_for_ten_seconds():
    duel = room()
    tank = put(duel, 0, 1, 0.5)
    fire(duel)
    run(duel, 5, FIRE)
    assert tank.ammo() == 4
    for _ in range(5):
        fire(duel)
    assert tank.ammo() == 0
    assert not duel.events
    put(duel, 0, 1, 2.5)
    run(duel, 588)
    first = tank.shells[0]
    assert first.bounces
    assert abs(first.vx) * 60 / TILE == pytest.approx(2.25, abs=0.01)
    run(duel, 1)
    assert tank.ammo() == 1


@pytest.mark.parametrize("weapon", [0, LASER, BURST])
@pytest.mark.parametrize("pressed_into", [(2, 1.5), (1.5, 2), (2, 2), (1, 1)])
def test_a_shot_fired_against_a_wall_never_comes_out_on_the_far_side(weapon, pressed_into):
    maze = Maze(6, 4)
    for side in (walls.LEFT, walls.UP, walls.RIGHT, walls.DOWN):
        maze.add_wall(1, 1, side)
    duel = room(maze)
    for heading in range(256):
        duel.start_round()
        duel.now = rules.READY_TICKS
        # The engine puts it at the nearest point that is clear, which touches the wall.
        tank = put(duel, 0, *(1.5 + (at - 1.5) * 0.99 for at in pressed_into), heading)
        tank.weapon = weapon
        fire(duel)
        assert duel.events & (rules.FIRED | rules.SPECIAL_FIRED)
        for tick in range(6):
            assert {(s.x // TILE, s.y // TILE) for s in duel.shots if s.alive} <= {(1, 1)}
            duel.tick(0, FIRE if tick == 1 else 0)


def test_a_tanks_own_shell_is_harmless_until_it_has_bounced():
    duel = room()
    tank = put(duel, 0, 1, 1, WEST)
    fire(duel)
    while not tank.shells[0].bounces:
        assert not run(duel, 1)
    assert run(duel, 30) == rules.KILLED
    assert tank.killer is tank


@pytest.mark.parametrize(("answered", "scores"), [(False, [1, 0]), (True, [0, 0])])
def test_only_a_tank_that_outlives_the_shots_in_flight_scores(answered, scores):
    duel = room()
    put(duel, 0, 1, 1)
    rival = put(duel, 1, 3, 1, WEST)
    fire(duel)
    while rival.ball.alive:
        duel.tick(0, 0, FIRE if answered and duel.now == rules.READY_TICKS + 30 else 0)
    killed_at = duel.now
    while not duel.events & rules.ROUND_OVER:
        assert [tank.score for tank in duel.tanks] == [0, 0]
        run(duel, 1)
    assert duel.now - killed_at == 30
    assert [tank.score for tank in duel.tanks] == scores


def test_a_shot_that_flies_on_holds_the_result_for_three_seconds_at_most():
    duel = room()
    put(duel, 0, 1, 1)
    rival = put(duel, 1, 3, 1)
    duel.tick(FIRE, FIRE, FIRE)
    while rival.ball.alive:
        run(duel, 1)
    killed_at = duel.now
    while not run(duel, 1) & rules.ROUND_OVER:
        assert rival.shells[0].alive
    assert duel.now - killed_at == 180


def test_the_laser_banks_and_arrives_within_a_quarter_of_a_second():
    duel = room()
    tank = put(duel, 0, 1, 3, heading=32)
    rival = put(duel, 1, 4, 1.82)
    take(duel, tank, LASER)
    fire(duel)
    assert run(duel, rules.BEAM_TICKS) == rules.KILLED
    assert rival.killer is tank
    assert (tank.weapon, tank.ammo()) == (0, 5)


@pytest.mark.parametrize("second_press", [True, False])
def test_the_bursting_shell_bursts_on_a_second_press_or_by_its_fuse(second_press):
    duel = room()
    tank = put(duel, 0, 0.5, 1)
    take(duel, tank, BURST)
    fire(duel)
    run(duel, 100)
    assert sum(shot.alive for shot in duel.shots) == 1
    if second_press:
        fire(duel)
    else:
        run(duel, 199)
    assert len({(shot.vx, shot.vy) for shot in duel.shots[SPECIAL:] if shot.alive}) == 8
    run(duel, 30)
    assert not any(shot.alive for shot in duel.shots)
    assert not duel.special


def test_a_shield_stops_one_shell_and_then_fades():
    duel = room()
    put(duel, 0, 1, 1)
    take(duel, put(duel, 1, 3, 1), SHIELD)
    fire(duel)
    assert run(duel, 60) == rules.DEFLECTED
    fire(duel)
    assert run(duel, 60) == rules.KILLED


def test_crates_of_each_kind_drop_away_from_the_tanks():
    kinds = set()
    for seed in range(12):
        duel = Duel(Arena(6, 5), Rng(seed))
        assert run(duel, 300) & rules.CRATE_DROPPED
        kinds.add(duel.crate)
        for tank in duel.tanks:
            assert abs(tank.ball.x - duel.crate_x) + abs(tank.ball.y - duel.crate_y) >= 2 * TILE
    assert kinds == {LASER, BURST, SHIELD}


def test_each_round_has_a_new_maze_in_which_every_tile_can_be_reached():
    duel = Duel(Arena(7, 5), Rng(1))
    maze = duel.world.maze
    seen = set()
    for _ in range(200):
        duel.next_round()
        seen.add(maze.wall_ids())
        reached = [(0, 0)]
        for x, y in reached:
            ways = {walls.LEFT: (x - 1, y), walls.UP: (x, y - 1)}
            ways |= {walls.RIGHT: (x + 1, y), walls.DOWN: (x, y + 1)}
            open_ways = (ways[side] for side in ways if not maze.walls_at(x, y) & side)
            reached += [tile for tile in open_ways if tile not in reached]
        assert len(reached) == 35
        assert bytes(duel.arena.walls) == maze.wall_ids()
    assert len(seen) == 200


def test_a_first_shot_from_the_start_seldom_comes_straight_back():
    deaths = 0
    for seed in range(50):
        duel = Duel(Arena(7, 5), Rng(seed))
        run(duel, rules.READY_TICKS)
        fire(duel)
        run(duel, 120)
        deaths += not duel.tanks[0].ball.alive
    assert deaths <= 10
