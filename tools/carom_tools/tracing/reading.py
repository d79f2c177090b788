"""A scene file, in tiles, checked and turned into the engine's units.

`round` takes a tie to the even side, and a maze is an even number of units wide, so a mirrored
scene is still exactly mirrored afterwards.
"""

from difflib import get_close_matches
from pathlib import Path
from string import hexdigits

from carom import ONE, TILE, Maze
from carom.maze import MAX_SIDE
from carom.world import MAX_GRAVITY, MAX_REACH, MAX_SPEED, MIN_REACH
from carom_tools.tracing.document import Value, load, shown
from carom_tools.tracing.masses import whole_masses
from carom_tools.tracing.scene import Scene, Start

_MAX_COUNT = 100_000_000
_MAX_ROLLING = TILE // 4

_REQUIRED = ("walls", "steps", "balls")
_DEFAULTS = {
    "radius": 0.125,
    "thickness": 0.125,
    "gravity": [0.0, 0.0],
    "restitution": 1.0,
    "friction": 0.0,
    "drag": 0.0,
    "rolling": 0.0,
    "max_bounces": None,
    "lifetime": None,
    "collide": False,
}


def read_scene(path: Path) -> Scene:
    """The scene in a file. Whatever this accepts, the engine does too."""
    values = _values_by_key(load(path, "the scene"))
    maze = _maze(values["walls"])
    radius, thickness = _sizes(values["radius"], values["thickness"])
    gravity_x, gravity_y = values["gravity"].vector("x", "y")
    balls = values["balls"].items("a list of balls, like [[x, y, vx, vy]]")
    return Scene(
        maze=maze,
        thickness=thickness,
        gravity=(_gravity(gravity_x), _gravity(gravity_y)),
        steps=values["steps"].whole_number(0, _MAX_COUNT),
        starts=_starts(balls, maze),
        radius=radius,
        restitution=_fraction(values["restitution"]),
        friction=_fraction(values["friction"]),
        drag=_fraction(values["drag"]),
        rolling=_rolling(values["rolling"]),
        max_bounces=_limit(values["max_bounces"]),
        lifetime=_limit(values["lifetime"]),
        collide=values["collide"].flag(),
    )


def _values_by_key(scene: Value) -> dict[str, Value]:
    if not isinstance(scene.data, dict):
        raise scene.refusal('an object, like {"walls": ["0"], "steps": 10, "balls": []}')
    keys = [*_REQUIRED, *_DEFAULTS]
    for key in scene.data:
        if key not in keys:
            close = get_close_matches(key.lower(), keys, n=1)
            hint = f'did you mean "{close[0]}"?' if close else f"the keys are {', '.join(keys)}"
            raise scene.source.error(f"there is no key {shown(key)}; {hint}")
    for key in _REQUIRED:
        if key not in scene.data:
            raise scene.source.error(f'"{key}" is missing; a scene needs walls, steps and balls')
    return {key: scene.part(key, data) for key, data in (_DEFAULTS | scene.data).items()}


def _maze(walls: Value) -> Maze:
    need = f'a list of 1 to {MAX_SIDE} rows, like ["73e", "98e"]'
    rows = walls.items(need)
    if not 1 <= len(rows) <= MAX_SIDE:
        raise walls.refusal(need)
    grid = [_wall_ids(row) for row in rows]
    width = len(grid[0])
    for row, wall_ids in zip(rows, grid, strict=True):
        if len(wall_ids) != width:
            raise row.source.error(
                f"{row.place} must be as wide as walls[0], which is {width}, not {len(wall_ids)}"
            )
    return Maze(width, len(grid), b"".join(grid))


def _wall_ids(row: Value) -> bytes:
    if not (isinstance(row.data, str) and 1 <= len(row.data) <= MAX_SIDE):
        raise row.refusal(f"a string of 1 to {MAX_SIDE} hex digits, one a tile")
    for column, digit in enumerate(row.data):
        if digit not in hexdigits:
            raise row.part(f"{row.place}[{column}]", digit).refusal("a hex digit from 0 to f")
    return bytes(int(digit, 16) for digit in row.data)


def _sizes(radius: Value, thickness: Value) -> tuple[int, int]:
    """The radius and the thickness. Paths depend only on the reach, so that is rounded once."""
    half_thickness = thickness.number(0, 1, "tiles") / 2
    reach = radius.number(0, 0.5, "tiles") + half_thickness
    if not MIN_REACH / TILE <= reach < 0.5:
        need = f"at least {MIN_REACH / TILE} and less than 0.5 tiles"
        raise radius.part("radius + thickness / 2", reach).refusal(need)
    reach_units = min(round(reach * TILE), MAX_REACH)
    half_units = min(round(half_thickness * TILE), reach_units)
    return reach_units - half_units, 2 * half_units


def _starts(balls: list[Value], maze: Maze) -> list[Start]:
    rows = [ball.vector("x", "y", "vx", "vy", mass=1.0) for ball in balls]
    masses = whole_masses([row[-1] for row in rows])
    return [
        Start(_place(x, maze.width), _place(y, maze.height), _speed(vx), _speed(vy), mass)
        for (x, y, vx, vy, _), mass in zip(rows, masses, strict=True)
    ]


def _place(value: Value, tiles: int) -> int:
    return round(value.number(0, tiles, "tiles") * TILE)


def _speed(value: Value) -> int:
    top = MAX_SPEED / TILE
    return round(value.number(-top, top, "tiles a step") * TILE)


def _gravity(value: Value) -> int:
    """The nearest even number of units, as the engine would cut an odd one toward zero."""
    top = MAX_GRAVITY / TILE
    return 2 * round(value.number(-top, top, "tiles a step per step") * TILE / 2)


def _rolling(value: Value) -> int:
    """The nearest unit, but not none: a ball that is given any rolling must come to rest."""
    loss = value.number(0, _MAX_ROLLING / TILE, "tiles a step per step")
    return max(round(loss * TILE), 1) if loss else 0


def _fraction(value: Value) -> int:
    return round(value.number(0, 1) * ONE)


def _limit(value: Value) -> int | None:
    return None if value.data is None else value.whole_number(1, _MAX_COUNT)
