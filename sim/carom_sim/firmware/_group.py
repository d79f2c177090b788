"""Makes Blinka's Group check its arguments, and hand down its visibility, as the core does."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from collections.abc import Callable
from typing import Any

from displayio import Group, TileGrid

from carom_sim.language.sorting import sort

from ._arguments import integer, position, within, wrapped
from ._mending import convert, mends, original, seal, truth

_blinka = original(Group)


def _scale(value: object, name: str = "scale") -> int:
    return within(value, 1, 32767, name)


def _place(group: Any, index: object) -> int:
    return position(index, len(group._layers))


def _unclaimed(layer: object) -> object:
    if getattr(layer, "_in_group", False):
        raise ValueError("Layer already in a group")
    return layer


@mends(Group)
class _Group:
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        _blinka.__init__(self, scale=_scale(scale), x=wrapped(x, "x"), y=wrapped(y, "y"))

    def __getitem__(self: Any, index: object) -> Any:
        return self._layers[_place(self, index)]

    def __setitem__(self, index: object, layer: object) -> None:
        _blinka.__setitem__(self, _place(self, index), _unclaimed(layer))

    def __delitem__(self, index: object) -> None:
        _blinka.pop(self, _place(self, index))

    def append(self: Any, layer: object, /) -> None:
        _blinka.insert(self, len(self._layers), _unclaimed(layer))

    def insert(self: Any, index: int, layer: object, /) -> None:
        if integer(index, "index") != len(self._layers):
            index = _place(self, index)
        _blinka.insert(self, index, _unclaimed(layer))

    def pop(self, i: int = -1) -> Any:
        return _blinka.pop(self, _place(self, i))

    def sort(self: Any, *, key: Callable[[Any], Any] | None = None, reverse: bool = False) -> None:
        sort(self._layers, key=key, reverse=reverse)

    def _layer_update(self: Any, index: int) -> None:
        _blinka._layer_update(self, index)
        layer = self._layers[index]
        layer._in_group = True  # Blinka does not note this of a vectorio shape.
        if isinstance(layer, Group | TileGrid):
            hidden = self._hidden_group or self._hidden_by_parent
            layer._set_hidden_by_parent(hidden)  # type: ignore[union-attr]

    def _removal_cleanup(self, layer: Any) -> None:
        _blinka._removal_cleanup(self, layer)
        layer._in_group = False


convert(Group, "hidden", truth)
convert(Group, "scale", _scale)
convert(Group, "x", wrapped)
convert(Group, "y", wrapped)
seal(Group)
