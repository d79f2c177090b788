"""The checks that the firmware makes on arguments, with its exception types."""

from typing import Any, TypeVar

from carom_sim.language.buffers import view_of

_Kind = TypeVar("_Kind")


def integer(value: object, name: str) -> int:
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    if not -(1 << 31) <= value < 1 << 31:
        raise OverflowError("overflow converting long int to machine word")
    return int(value)


def within(value: object, low: int, high: int, name: str) -> int:
    if type(value) is int and low <= value <= high:  # Drawing asks this very often.
        return value
    if not low <= (number := integer(value, name)) <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return number


def at_least(value: object, low: int, name: str) -> int:
    if (number := integer(value, name)) < low:
        raise ValueError(f"{name} must be >= {low}")
    return number


def real(value: object, name: str) -> float:
    if not isinstance(value, int | float):
        raise TypeError(f"{name} must be of type float, not {type(value).__name__}")
    return float(value)


def wrapped(value: object, name: str) -> int:
    """As it is when stored in a signed 16 bits."""
    return (integer(value, name) + 0x8000) % 0x10000 - 0x8000


def of_type(value: object, kind: type[_Kind], name: str) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def exactly(value: object, name: str, *kinds: type) -> Any:  # noqa: ANN401
    """The value, if it is of one of these types. The core does not take a subclass for them."""
    if type(value) not in kinds:
        wanted = " or ".join(kind.__name__ for kind in kinds)
        raise TypeError(f"{name} must be of type {wanted}, not {type(value).__name__}")
    return value


def buffer_of(value: Any, *, writable: bool = False) -> memoryview:  # noqa: ANN401
    try:
        view = view_of(value.encode() if isinstance(value, str) else value)
    except TypeError:
        view = None
    if view is None or (writable and view.readonly):
        raise TypeError("object with buffer protocol required")
    return view


def position(index: object, length: int) -> int:
    """An index into a sequence, which may count from the end."""
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    if not -length <= (number := integer(index, "index")) < length:
        raise IndexError("index out of range")
    return number % length


def cell(index: object, width: int, height: int) -> tuple[int, int]:
    """An (x, y), or a count along the rows, as a place in a grid."""
    if isinstance(index, int):
        if not 0 <= index < width * height:
            raise IndexError(f"index must be 0-{width * height - 1}")
        return index % width, index // width
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    if len(pair := exactly(index, "index", tuple, list)) != 2:
        raise ValueError(f"requested length 2 but object has length {len(pair)}")
    x, y = integer(pair[0], "x"), integer(pair[1], "y")
    if not 0 <= x < width:
        raise IndexError(f"x must be 0-{width - 1}")
    if not 0 <= y < height:
        raise IndexError(f"y must be 0-{height - 1}")
    return x, y
