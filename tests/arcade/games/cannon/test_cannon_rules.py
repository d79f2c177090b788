import pytest

from arcade.games.cannon import survey
from carom import TILE, Maze, Rng, random_maze
from carom.doors import Doors
from carom.level import Level
from carom.targets import HitTest
from carom.walls import DOWN, RIGHT
from carom_arcade.games.cannon.aim import LESS, MORE, TURN_LEFT, TURN_RIGHT
from carom_arcade.games.cannon.improvise import improvise
from carom_arcade.games.cannon.preview import DOTS, Preview
from carom_arcade.games.cannon.rules import ENDED, FIRE, RESET, STOP, STRUCK, Rules


def room(*markers, roams=False, **settings):
    """A room of 10x8 with the cannon bottom left, and a target walled up at the top right."""
    maze = Maze(10, 8)
    maze.add_wall(8, 0, RIGHT)
    maze.add_wall(9, 0, DOWN)
    markers = [("S", 0, 7), ("T", 9, 0), *markers]
    return Rules(Level("", maze, markers, {"par": "1", **settings}), roams)


def hold(rules, buttons, ticks=1):
    for tick in range(ticks):
        rules.tick(buttons, 0 if tick else buttons)


def shoot(rules, angle, power):
    """Fire, and return the ball's place at each tick of its flight."""
    rules.aim.set(angle, power)
    hold(rules, FIRE)
    path = []
    while rules.ball.alive:
        hold(rules, 0)
        path.append((rules.ball.x, rules.ball.y))
    assert rules.events & ENDED
    return path


@pytest.mark.parametrize(
    ("button", "aim"),
    [(TURN_LEFT, (62, 15)), (TURN_RIGHT, (58, 15)), (MORE, (60, 16)), (LESS, (60, 14))],
)
def test_even_a_slow_tap_moves_the_aim_one_notch(button, aim):
    rules = room()
    hold(rules, button, 12)
    assert (rules.aim.angle, rules.aim.power) == aim


def test_a_hold_crosses_the_powers_in_about_a_second_and_the_angle_wraps():
    rules = room()
    hold(rules, MORE | TURN_RIGHT, 70)
    assert (rules.aim.angle, rules.aim.power) == (326, 50)
    hold(rules, LESS, 80)
    assert rules.aim.power == 1


def test_a_bounce_keeps_four_fifths_and_the_eighth_is_the_last():
    rules = room(gravity="0")
    rules.aim.set(0, 50)
    hold(rules, FIRE)
    speed = rules.ball.vx
    while not rules.bounced:
        hold(rules, 0)
    assert rules.ball.vx == pytest.approx(-0.8 * speed, abs=2)
    rules = room()
    shoot(rules, 50, 30)
    assert rules.ball.bounces == 8


@pytest.mark.parametrize(
    ("text", "gravity"),
    [("1", (0, 256)), ("-.5", (0, -128)), ("0.5  -1", (128, -256)), ("-9999 9999", (-2048, 2048))],
)
def test_gravity_is_a_multiple_of_the_usual_up_to_eight(text, gravity):
    world = room(gravity=text).world
    assert (world.gravity_x, world.gravity_y) == gravity


def test_b_ends_a_shot_and_a_does_not_fire_a_second():
    rules = room()
    hold(rules, FIRE, 5)
    hold(rules, FIRE, 5)
    assert (rules.shots, rules.ball.alive) == (1, True)
    hold(rules, STOP)
    assert (rules.shots, rules.ball.alive) == (1, False)


@pytest.mark.parametrize(("angle", "gravity"), [(0, "1"), (270, "1"), (90, "-1 0")])
def test_a_rolling_or_resting_ball_ends_the_shot(angle, gravity):
    assert len(shoot(room(bounces="9999", gravity=gravity), angle, 1)) < 240


def test_no_shot_lasts_over_ten_seconds():
    assert len(shoot(room(bounces="9999", gravity="0"), 10, 1)) == 600


def test_a_spring_throws_the_ball_up_four_tiles_once_a_shot():
    rules = room(("B", 2, 7))
    first = shoot(rules, 10, 20)
    assert min(y for _, y in first) / TILE == pytest.approx(3.5, abs=0.3)
    assert shoot(rules, 10, 20) == first


def test_a_hole_swallows_every_ball():
    rules = room(("H", 2, 7))
    for _ in range(2):
        assert shoot(rules, 10, 20)[-1][0] < 2.5 * TILE


def test_a_key_opens_only_its_doors_until_b_is_held_to_start_again():
    rules = room(("2", 2, 7), ("T", 3, 7), ("b", 5, 2), ("s", 5, 2), ("a", 7, 2))
    maze = rules.world.maze
    shut = maze.wall_ids()
    shoot(rules, 10, 20)
    assert (maze.walls_at(5, 2), maze.walls_at(7, 2), rules.targets) == (0, RIGHT, 1)
    hold(rules, STOP, 24)
    assert rules.events == RESET
    assert (maze.wall_ids(), rules.targets, rules.shots) == (shut, 2, 0)
    assert (rules.aim.angle, rules.aim.power) == (10, 20)


@pytest.mark.parametrize("gravity", ["1", "8 8"])
def test_passing_over_far_props_loses_no_hit(gravity):
    rng = Rng(1)
    targets = [("T", 1 + rng.below(8), 1 + rng.below(7)) for _ in range(6)]
    rules = room(*targets, gravity=gravity)
    hits = HitTest(rules.world)
    count = 0
    for setting in survey.SETTINGS[::311]:
        for _ in survey.fly(rules, setting):
            live = [prop for prop in rules.props if prop.live]
            due = [prop for prop in live if hits.circle(rules.ball, prop.x, prop.y, 23000)]
            hold(rules, 0)
            assert [prop for prop in live if not prop.live] == due
            assert bool(rules.events & STRUCK) == bool(due)
            count += len(due)
    assert count >= 3


def trace(preview):
    ticks = next(tick for tick in range(1, 20) if preview.tick())
    return ticks, list(zip(preview.path[::2], preview.path[1::2], strict=True))


@pytest.mark.parametrize("setting", [(60, 15), (150, 50), (300, 40)])
def test_the_preview_is_the_real_path_to_the_unit_and_takes_four_ticks(setting):
    rules = room()
    rules.aim.set(*setting)
    preview = Preview(rules)
    traced = trace(preview)
    assert not any(preview.tick() for _ in range(10))
    assert traced == (4, shoot(rules, *setting)[2::3][:DOTS])


def test_the_preview_keeps_up_with_a_sweep():
    rules = room()
    preview = Preview(rules)
    traces = 0
    for _ in range(40):
        hold(rules, TURN_LEFT)
        traces += preview.tick()
    assert traces == 10


def test_the_preview_stops_at_a_hole():
    rules = room(("H", 2, 7))
    rules.aim.set(4, 40)
    assert trace(Preview(rules))[1][-1][0] // TILE == 2


def test_a_roaming_cannon_follows_the_ball_but_not_into_a_hole():
    rules = room(("H", 1, 7), roams=True, gravity="0")
    rules.aim.set(36, 1)
    hold(rules, FIRE)
    while rules.ball.x < TILE:
        hold(rules, 0)
        assert rules.ball.alive
    hold(rules, STOP)
    assert (rules.ball.x // TILE, rules.ball.y // TILE) == (1, 7)
    assert (rules.x // TILE, rules.y // TILE) == (0, 7)
    rules = room(roams=True, bounces="1")
    x, y = shoot(rules, 50, 50)[-1]
    assert (rules.x // TILE, rules.y // TILE) == (9, y // TILE) == (x // TILE, y // TILE)


def test_a_bare_maze_starts_bottom_left_with_a_target_at_the_farthest_tile():
    level, roams, notice = improvise(Level("", Maze(4, 3)))
    assert sorted(level.markers) == [("S", 0, 2), ("T", 3, 0)]
    assert (roams, notice) == (True, ["Start, target added", "Cannon follows ball"])


def test_goals_are_targets_unless_they_are_walled_up():
    maze = Maze(4, 1)
    maze.add_wall(2, 0, RIGHT)
    markers = [("G", 1, 0), ("G", 3, 0), ("H", 0, 0), ("~", 2, 0)]
    level, roams, notice = improvise(Level("", maze, markers, {"game": "cannon"}))
    assert sorted(level.markers) == [("S", 0, 0), ("T", 1, 0)]
    assert (roams, level.settings["par"]) == (False, "1")
    assert notice == ["Sealed target gone", "Start tile cleared", "Start added"]


def corridor(width, *markers):
    level = Level("", Maze(width, 1), [("S", 0, 0), ("T", 2, 0), *markers])
    Doors(level).close()
    return level


def test_a_door_whose_key_is_cut_off_is_opened_and_the_others_stay():
    doors = [("a", 1, 0), ("b", 3, 0), ("c", 4, 0)]
    level, _, notice = improvise(corridor(20, *doors, ("1", 19, 0), ("2", 1, 0)))
    assert [door[0] for door in Doors(level).all] == ["2", "3"]
    assert not level.maze.walls_at(1, 0) & RIGHT
    assert notice == ["Too big: cut to fit", "Cut: a door opened"]


def test_a_door_that_is_one_marker_too_many_does_not_stay_as_a_wall():
    keys = [(key, column, 0) for key in "12" for column in range(1, 17)]
    level, _, notice = improvise(corridor(18, ("a", 1, 0), *keys))
    assert level.maze.wall_ids() == Maze(18, 1).wall_ids()
    assert notice[:2] == ["Over 32 markers: cut", "Cut: a door opened"]


def test_a_large_maze_is_cut_round_its_start_and_loses_doors_in_the_cut():
    markers = [("S", 50, 50), ("T", 52, 50), ("T", 0, 0), ("a", 58, 50), ("r", 50, 57)]
    level, _, notice = improvise(Level("", Maze(128, 128), markers))
    assert (level.maze.width, level.maze.height) == (18, 16)
    assert sorted(level.markers) == [("S", 9, 8), ("T", 11, 8)]
    assert notice == ["Too big: cut to fit"]


def test_a_whole_level_is_left_as_it_is():
    for index in range(len(survey.SOURCES)):
        shipped = survey.load(index)
        level, roams, notice = improvise(shipped)
        assert (sorted(level.markers), level.settings) == (
            sorted(shipped.markers),
            shipped.settings,
        )
        assert (level.maze.wall_ids(), roams, notice) == (shipped.maze.wall_ids(), False, [])


@pytest.mark.parametrize("seed", range(30))
def test_any_maze_with_any_markers_plays(seed):
    rng = Rng(seed)
    width, height = 1 + rng.below(1 + seed), 1 + rng.below(1 + seed)
    kinds = "TGHB12abrs~"
    markers = [
        (kinds[rng.below(len(kinds))], rng.below(width), rng.below(height))
        for _ in range(rng.below(1 + 4 * seed))
    ]
    level, roams, _ = improvise(Level("", random_maze(width, height, rng), markers))
    rules = Rules(level, roams)
    assert rules.targets
    assert len(level.markers) <= 34
    for _ in range(5):
        shoot(rules, 2 * rng.below(180), 1 + rng.below(50))
        assert 0 < rules.x < level.maze.width * TILE
        if not rules.targets:
            rules.restart()


def test_the_par_of_an_open_room_follows_its_route_and_not_its_area():
    level, roams, _ = improvise(Level("", Maze(10, 8)))
    assert (roams, level.settings["par"]) == (True, "4")
