import json
import math
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from carom import TILE
from carom.world import MAX_MASS
from carom_tools.tracing.table import in_tiles

ROOM = {"walls": ["000", "000"], "steps": 3, "balls": [[0.5, 0.5, 0.25, 0]]}
HEADER = "step,ball,x,y,vx,vy\n"


@pytest.fixture
def scene(tmp_path):
    """Writes ROOM with some keys changed, or any text."""

    def write(text=None, **keys):
        path = tmp_path / "scene.json"
        path.write_text(json.dumps(ROOM | keys) if text is None else text)
        return path

    return write


@pytest.fixture
def rows(carom, scene):
    def trace(**keys):
        result = carom("trace", scene(**keys))
        assert (result.code, result.err) == (0, "")
        return [tuple(map(Fraction, line.split(","))) for line in result.out.splitlines()[1:]]

    return trace


def test_a_bounce_is_printed_from_step_0(carom, scene):
    assert carom("trace", scene(steps=2, balls=[[2.5, 1, 0.25, -0.0]])).out == (
        f"{HEADER}0,0,2.5,1,0.25,0\n1,0,2.75,1,0.25,0\n2,0,2.625,1,-0.25,0\n"
    )


@given(st.integers(-8 * TILE, 128 * TILE))
def test_a_number_is_a_plain_decimal_with_no_digit_lost(units):
    text = in_tiles(units)
    assert Fraction(text) * TILE == units
    assert re.fullmatch(r"(?!-0$)-?\d+(\.\d*[1-9])?", text)


def test_the_defaults_are_those_of_the_full_scene(rows):
    keys = {"walls": ["73e", "98e"], "steps": 300, "balls": [[0.5, 0.5, 0.03, 0.05]]}
    full = {"radius": 0.125, "thickness": 0.125, "gravity": [0, 0], "restitution": 1}
    full |= {"max_bounces": None, "lifetime": None, "friction": 0, "drag": 0}
    full |= {"rolling": 0, "collide": False}
    assert rows(**keys) == rows(**keys, **full)


def test_values_go_to_the_nearest_unit_and_gravity_to_the_nearest_even_one(rows):
    ball = [1 + 0.6 / TILE, 1 - 0.4 / TILE, -2.6 / TILE, 2.4 / TILE]
    start, after = rows(balls=[ball], gravity=[3.2 / TILE, -3.2 / TILE], steps=1)
    assert [value * TILE for value in start[2:]] == [TILE + 1, TILE, -3, 2]
    assert [value * TILE for value in after[4:]] == [1, -2]


@pytest.mark.parametrize("x", [0.7, 0.5 + 0.5 / TILE, 0.5 + 1.5 / TILE])
def test_a_mirrored_scene_gives_exactly_the_mirrored_path(rows, x):
    keys = {"steps": 500, "restitution": 0.9, "radius": 0.1}
    path = rows(walls=["400", "080"], balls=[[x, 0.4, 0.13, 0.07]], gravity=[0.001, 0.003], **keys)
    image = rows(
        walls=["001", "080"], balls=[[3 - x, 0.4, -0.13, 0.07]], gravity=[-0.001, 0.003], **keys
    )
    assert image == [(step, ball, 3 - x, y, -vx, vy) for step, ball, x, y, vx, vy in path]


def test_an_expired_ball_has_no_more_rows_and_the_others_keep_their_numbers(rows):
    path = rows(balls=[[2.5, 1, 0.25, 0], [1, 1, 0, 0]], max_bounces=1)
    assert [row[:2] for row in path] == [(0, 0), (0, 1), (1, 0), (1, 1), (2, 1), (3, 1)]
    assert [row[0] for row in rows(lifetime=2, steps=100_000_000)] == [0, 1]


def test_a_ball_rolls_on_unless_the_scene_names_friction_or_drag(rows):
    keys = {"balls": [[0.5, 1.8125, 1 / 64, 0]], "gravity": [0, 1 / 256], "steps": 1}
    assert rows(**keys)[-1][4] == 1 / 64
    assert rows(**keys, friction=0.5)[-1][4] == 1 / 64 - 1 / 512
    assert rows(**keys, drag=0.5)[-1][4] == 1 / 128


def test_rolling_takes_a_steady_speed_along_the_path_until_the_ball_is_still(rows):
    path = rows(balls=[[0.5, 0.5, 12 / 64, 9 / 64]], rolling=5 / 64, steps=4)
    speeds = [float(64 * value) for row in path for value in row[4:]]
    assert speeds == pytest.approx([12, 9, 8, 6, 4, 3, 0, 0, 0, 0], abs=0.01)
    assert path[-1][2:] == path[-2][2:]


def test_rolling_too_slight_for_a_unit_still_slows_a_ball(rows):
    assert rows(rolling=1e-9, steps=1)[-1][4] * TILE == TILE // 4 - 1


def after_a_hit(rows, *masses, **keys):
    """The speeds of a ball that came at a quarter of a tile a step, and of the one in its way."""
    balls = [[0.5, 1, 0.25, 0, *masses[:1]], [1.1, 1, 0, 0, *masses[1:]]]
    return [float(4 * row[4]) for row in rows(balls=balls, **keys)[-2:]]


def test_balls_pass_through_each_other_unless_the_scene_says_collide(rows):
    assert after_a_hit(rows) == after_a_hit(rows, 3, 2, collide=False) == [1, 0]
    assert after_a_hit(rows, collide=True) == [0, 1]


def test_balls_collide_with_the_restitution_of_the_scene(rows):
    assert after_a_hit(rows, collide=True, restitution=0.5) == pytest.approx([0.25, 0.75], abs=1e-3)


@pytest.mark.parametrize("masses", [(3,), (3, 1), (1.5, 0.5), (0.3, 0.1), (3e30, 1e30)])
def test_a_fifth_number_is_a_mass_and_only_its_ratio_to_the_others_counts(rows, masses):
    assert after_a_hit(rows, *masses, collide=True) == pytest.approx([0.5, 1.5], abs=1e-3)


def test_masses_in_no_simple_ratio_get_a_near_one(rows):
    speeds = [(math.pi - 1) / (math.pi + 1), 2 * math.pi / (math.pi + 1)]
    assert after_a_hit(rows, math.pi, collide=True) == pytest.approx(speeds, abs=1e-3)


def test_a_ball_in_a_wall_starts_clear_of_it(rows):
    assert rows(balls=[[3, 0, 0, 0]], steps=0) == [(0, 0, 2.8125, 0.1875, 0, 0)]


def test_a_scene_with_no_balls_prints_the_header(carom, scene):
    assert carom("trace", scene(balls=[], steps=100_000_000)).out == HEADER


@pytest.mark.parametrize(
    "keys",
    [
        {"radius": 0},
        {"radius": 1 / 256, "thickness": 0},
        {"radius": 0, "thickness": 1 / 128},
        {"radius": 0.4999999, "thickness": 0},
        {"radius": 0.25, "thickness": 0.4999999},
        {"radius": 0, "thickness": 0.9999999},
        {"restitution": 0, "friction": 1, "drag": 1},
        {"gravity": [-0.25, 0.25], "balls": [[0, 2, 8, -8]]},
        {"walls": ["0" * 128] * 128, "balls": [[128, 128, -8, -8]]},
        {"walls": ["F"], "steps": 3.0},
        {"rolling": 0.25, "collide": True, "balls": [[0, 0, 8, 8, MAX_MASS]]},
        {"radius": 0, "collide": True, "balls": [[1, 1, 0, 0, 5e-324]]},
    ],
)
def test_values_at_the_limits_are_traced_and_drawn(carom, scene, tmp_path, keys):
    result = carom("trace", scene(**keys), "--png", tmp_path / "paths.png")
    assert (result.code, result.out.count("\n")) == (0, 5)
    assert (tmp_path / "paths.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_scene_may_be_saved_as_windows_saves_it(carom, scene, encoding):
    path = scene()
    plain = carom("trace", path)
    path.write_text(path.read_text(), encoding=encoding)
    assert carom("trace", path) == plain


def refusal(carom, path):
    result = carom("trace", path)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert result.err.startswith(f"carom: {path}")
    return result.err


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"gravty": [0, 0]}, 'there is no key "gravty"; did you mean "gravity"?'),
        ({"\x1b[2J": 0}, r'there is no key "\u001b[2J"; the keys are walls, steps'),
        ({"walls": "000"}, "walls must be a list of 1 to 128 rows"),
        ({"walls": []}, "walls must be a list of 1 to 128 rows"),
        ({"walls": ["0"] * 129}, "not a list of 129"),
        ({"walls": ["0" * 129]}, "walls[0] must be a string of 1 to 128 hex digits"),
        ({"walls": ["0", 7]}, "walls[1] must be a string"),
        ({"walls": ["000", "00"]}, "walls[1] must be as wide as walls[0], which is 3, not 2"),
        ({"walls": ["000", "00g"]}, 'walls[1][2] must be a hex digit from 0 to f, not "g"'),
        ({"walls": ["\u0663"]}, "walls[0][0] must be a hex digit"),
        ({"steps": -1}, "steps must be a whole number from 0 to 100000000, not -1"),
        ({"steps": 1.5}, "not 1.5"),
        ({"steps": True}, "not true"),
        ({"radius": None}, "radius must be a number from 0 to 0.5 tiles, not null"),
        ({"radius": "0.1"}, 'not "0.1"'),
        ({"radius": float("nan")}, "not NaN"),
        ({"thickness": -0.1}, "thickness must be a number from 0 to 1 tiles, not -0.1"),
        ({"radius": 0.4375}, "radius + thickness / 2 must be at least 0.00390625 and less than"),
        ({"radius": 0, "thickness": 0}, "radius + thickness / 2 must be at least 0.00390625"),
        ({"gravity": 0.01}, "gravity must be a list of 2 numbers, [x, y], not 0.01"),
        ({"gravity": [0, 9.8]}, "gravity y must be a number from -0.25 to 0.25 tiles a step per"),
        ({"restitution": 1.000001}, "restitution must be a number from 0 to 1, not 1.000001"),
        ({"friction": False}, "friction must be a number from 0 to 1, not false"),
        ({"drag": float("inf")}, "drag must be a number from 0 to 1, not Infinity"),
        ({"max_bounces": 0}, "max_bounces must be a whole number from 1 to 100000000, not 0"),
        ({"lifetime": 10**400}, "lifetime must be a whole number from 1 to 100000000, not 1000"),
        ({"balls": {}}, "balls must be a list of balls"),
        ({"balls": [1, 1, 0, 0]}, "balls[0] must be a list of 4 numbers, [x, y, vx, vy], or of"),
        ({"balls": [[1, 1, 0]]}, "[x, y, vx, vy], or of 5 with mass, not a list of 3"),
        ({"balls": [[1, 1, 0, 0, 1, 1]]}, "or of 5 with mass, not a list of 6"),
        ({"balls": [[1, 1, 0, 0, 0]]}, "balls[0] mass must be a number above 0, not 0"),
        ({"balls": [[1, 1, 0, 0, None]]}, "balls[0] mass must be a number above 0, not null"),
        ({"balls": [[1, 1, 0, 0, math.inf]]}, "mass must be a number above 0, not Infinity"),
        ({"balls": [[1, 1, 0, 0, math.nan]]}, "mass must be a number above 0, not NaN"),
        (
            {"balls": [[1, 1, 0, 0], [2, 1, 0, 0, MAX_MASS + 1]]},
            f"balls[1] mass must be at most {MAX_MASS} times balls[0] mass, which is 1",
        ),
        ({"balls": [[1, 1, 0, 0, 1e300], [2, 1, 0, 0, 1e-300]]}, "is 1e-300, not 1e+300"),
        ({"collide": 1}, "collide must be true or false, not 1"),
        ({"rolling": -0.1}, "rolling must be a number from 0 to 0.25 tiles a step per step"),
        ({"balls": [[1, 1, 0, 0], [1, 2.5, 0, 0]]}, "balls[1] y must be a number from 0 to 2 til"),
        ({"balls": [[1, 1, -8.01, 0]]}, "balls[0] vx must be a number from -8 to 8 tiles a step"),
    ],
)
def test_a_bad_value_is_named_with_its_range(carom, scene, keys, message):
    assert message in refusal(carom, scene(**keys))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ('{"walls": ["0"],\n  "steps" 3}', "line 2, column 11: this is not JSON"),
        ("[]", "the scene must be an object"),
        ('{"walls": ["0"], "balls": []}', '"steps" is missing'),
        ('{"steps": 1, "steps": 2}', 'the key "steps" is given more than once'),
        ('{"walls": ["0"], "balls": [], "steps": 1e999}', "not 1e999"),
        ('{"walls": ["0"], "balls": [], "steps": ' + "9" * 5000 + "}", "9999..."),
        ("[" * 200_000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_file_is_named_with_the_cause(carom, scene, text, message):
    assert message in refusal(carom, scene(text))


def test_a_missing_scene_is_named(carom, tmp_path):
    assert "cannot read" in refusal(carom, tmp_path / "absent.json")


@pytest.mark.parametrize("name", ["absent/paths.png", ".", "scene.json"])
def test_a_picture_that_cannot_be_written_leaves_no_csv(carom, scene, tmp_path, name):
    result = carom("trace", scene(), "--png", tmp_path / name)
    assert (result.code, result.out) == (2, "")
    assert json.loads((tmp_path / "scene.json").read_text()) == ROOM


@pytest.fixture
def picture(carom, scene, tmp_path):
    """Draws a scene of ROOM's size, and gives a function that tells what is at a place in tiles."""

    def draw(**keys):
        assert carom("trace", scene(**keys), "--png", tmp_path / "paths.png").code == 0
        with Image.open(tmp_path / "paths.png") as file:
            image = file.copy()
        tile = image.width - image.height
        margin = (image.height - 2 * tile) / 2

        def seen_at(x, y):
            red, _, blue = image.getpixel((int(margin + x * tile), int(margin + y * tile)))
            return "wall" if red < 100 else "path" if red > blue + 50 else "floor"

        return seen_at

    return draw


def test_walls_are_drawn_as_thick_as_they_are_with_round_ends(picture):
    seen_at = picture(walls=["400", "000"], thickness=0.4, balls=[])
    assert {seen_at(1.19, 0.5), seen_at(1, 1.19), seen_at(1.13, 1.13)} == {"wall"}
    assert {seen_at(1.21, 0.5), seen_at(1, 1.21), seen_at(1.16, 1.16)} == {"floor"}


def test_a_path_is_drawn_through_a_contact_between_two_steps(picture):
    seen_at = picture(balls=[[0.5, 0.8125, 2, 2]], steps=1)
    assert {seen_at(1, 1.3125), seen_at(1.5, 1.8125), seen_at(2, 1.3125)} == {"path"}
    assert seen_at(1.5, 0.8125) == "floor"


@pytest.mark.parametrize("order", [1, -1])
def test_a_path_is_drawn_through_a_collision_between_two_steps(picture, order):
    """Each ball in turn is the first, whose colour `seen_at` knows."""
    balls = [[0.625, 0.25, 1.5, 1.5], [2.375, 0.25, -1.5, 1.5]][::order]
    seen_at = picture(balls=balls, steps=1, collide=True)
    corners = [(0.5, 0.625), (0.125, 1), (0.5, 1.375)]
    assert {seen_at(1.5 - order * aside, y) for aside, y in corners} == {"path"}
    assert seen_at(1.5 - order * 0.875, 1) == "floor"
