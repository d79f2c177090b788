"""Blinka's vectorio, with the core's checks on what it is given."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from typing import Any

from . import displayio  # noqa: F401 (vectorio imports in a circle unless this is first)
from ._arguments import exactly, integer, within
from ._mending import convert, seal, truth
from ._tile_grid import shader

# isort: split
from vectorio import Circle, Polygon, Rectangle

__all__ = ["Circle", "Polygon", "Rectangle"]


def _coordinate(value: object, name: str) -> int:
    return within(value, -32768, 32767, name)


def _point(value: Any, name: str) -> tuple[int, int]:
    if len(exactly(value, name, tuple, list)) != 2:
        raise ValueError(f"{name} length must be 2")
    return _coordinate(value[0], "x"), _coordinate(value[1], "y")


def _points(value: Any, name: str) -> list[tuple[int, int]]:
    if len(exactly(value, name, list)) < 3:
        raise TypeError("Polygon needs at least 3 points")
    return [_point(exactly(point, "point", tuple), "point") for point in value]


_CHECKS = {
    "color_index": integer,
    "height": integer,
    "hidden": truth,
    "location": _point,
    "pixel_shader": shader,
    "points": _points,
    "radius": integer,
    "width": integer,
    "x": _coordinate,
    "y": _coordinate,
}


def _contains(shape: Any, x: int, y: int, /) -> Any:
    return shape._shape_contains(_coordinate(x, "x"), _coordinate(y, "y"))


def _mend(shape: Any) -> None:
    construct = shape.__init__

    def checked(self: object, **arguments: object) -> None:
        for name in arguments.keys() & _CHECKS.keys():
            _CHECKS[name](arguments[name], name)
        construct(self, **arguments)

    shape.__init__ = checked
    shape.contains = _contains
    for name, check in _CHECKS.items():
        if hasattr(shape, name):
            convert(shape, name, check)
    seal(shape)


for _shape in (Circle, Polygon, Rectangle):
    _mend(_shape)
