"""NumPy, held to ulab's names and to its types: four of integers, float and bool."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

import numpy

_SAME_AS_NUMPYS = """
    all any arctan2 argmax argmin argsort around bitwise_and bitwise_or bitwise_xor ceil clip
    compress concatenate convolve cos cosh cross degrees delete diag diff dot equal exp expm1 flip
    floor interp isfinite isinf left_shift log log10 log2 max maximum mean median min minimum
    nonzero not_equal polyfit polyval radians right_shift roll sin sinc sinh size sort sqrt std sum
    tan tanh trace where acos acosh asin asinh atan atanh
"""
_FLOAT = numpy.float32
_SIGNED, _UNSIGNED = (numpy.int8, numpy.int16), (numpy.uint8, numpy.uint16)
_INTEGERS = (*_SIGNED, *_UNSIGNED)
# Those that ulab works out in the type of their operands. Any other takes them as floats.
_WHOLE_NUMBER_OPERATIONS = frozenset("""
    absolute add bitwise_and bitwise_or bitwise_xor clip floor_divide invert left_shift maximum
    minimum multiply negative positive remainder right_shift subtract
""".split())  # fmt: skip # noqa: SIM905


def _operand(value: Any, *, signed: bool = False) -> Any:
    """As a NumPy array. ulab gives an integer the smallest type that holds it."""
    if isinstance(value, int):
        small, large = _SIGNED if signed or value < 0 else _UNSIGNED
        kind = small if abs(value) <= numpy.iinfo(small).max else large
        return numpy.array(value, kind if abs(value) <= 32_767 else _FLOAT)
    return numpy.asarray(value, None if isinstance(value, numpy.ndarray) else _FLOAT)


def _common_type(operands: list[Any]) -> Any:
    kind = numpy.result_type(*operands)
    if kind in (*_INTEGERS, numpy.bool_):
        return kind
    # ulab has no 32-bit integers to widen to.
    names = {operand.dtype.name for operand in operands}
    return numpy.uint16 if names == {"int8", "uint16"} else _FLOAT


def _result(value: Any) -> Any:
    """As device code is to see it: a Python number, or an array of one of ulab's types."""
    if isinstance(value, tuple):
        return tuple(map(_result, value))
    if not isinstance(value, numpy.ndarray | numpy.generic):
        return value
    if value.ndim == 0:
        return value.item()
    if value.ndim > 2:
        raise ValueError("too many dimensions")
    if value.dtype.itemsize > 2:
        wider = {"i": numpy.int16, "u": numpy.uint16, "c": numpy.complex64}
        value = value.astype(wider.get(value.dtype.kind, _FLOAT), copy=False)
    return numpy.asarray(value).view(ndarray)


def _plain(value: Any) -> Any:
    return numpy.asarray(value) if isinstance(value, ndarray) else value


def _wrapped(function: Any, **defaults: object) -> Callable[..., Any]:
    def call(*arguments: Any, **options: Any) -> Any:
        if isinstance(function, numpy.ufunc):
            arguments = tuple(_operand(argument).view(ndarray) for argument in arguments)
            return function(*arguments, **options)
        with numpy.errstate(all="ignore"):
            return _result(function(*map(_plain, arguments), **defaults | options))

    return call


class ndarray(numpy.ndarray[Any, Any]):  # noqa: N801
    def __new__(cls, values: Any, *, dtype: Any = _FLOAT) -> Any:
        values = values if isinstance(values, numpy.ndarray) else numpy.array(list(values))
        return _result(_converted(values, dtype))

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        operands = [_operand(value, signed=self.dtype.kind == "i") for value in inputs]
        # On a board, even `/` drops the fraction when both sides are integers.
        truncates = ufunc is numpy.divide and all(o.dtype.kind != "f" for o in operands)
        if method == "__call__":
            is_whole = ufunc.__name__ in _WHOLE_NUMBER_OPERATIONS
            kind = _common_type(operands) if is_whole else _FLOAT
            operands = [operand.astype(kind) for operand in operands]
        target = options.pop("out", None)
        with numpy.errstate(all="ignore"):
            result = getattr(ufunc, method)(*operands, **options)
        if truncates:
            result = numpy.trunc(result)
        if target is None:
            return _result(result)
        if result.dtype.kind == "f" and target[0].dtype.kind != "f":
            raise TypeError("results cannot be cast to specified type")
        target[0][...] = result
        return target[0]

    def __getitem__(self, index: Any) -> Any:
        return _result(numpy.asarray(self)[index])

    def __setitem__(self, index: Any, value: Any) -> None:
        numpy.asarray(self)[index] = _converted(numpy.asarray(value), self.dtype)

    def __iter__(self) -> Iterator[Any]:
        return map(_result, numpy.asarray(self))

    def __repr__(self) -> str:
        return f"array({self.tolist()}, dtype={self.dtype.name})"

    __str__ = __repr__


def _converted(values: Any, dtype: Any) -> Any:
    """ulab rounds a float to the nearest integer, where NumPy cuts off its fraction."""
    values = numpy.asarray(values)
    with numpy.errstate(all="ignore"):
        if values.dtype.kind == "f" and numpy.dtype(dtype).kind in "iu":
            values = numpy.trunc(values + numpy.copysign(0.5, values)).astype(numpy.int64)
        return values.astype(dtype)


def _array(values: Any, *, dtype: Any = _FLOAT) -> Any:
    return ndarray(values, dtype=dtype)


def _linspace(*arguments: Any, dtype: Any = _FLOAT, **options: Any) -> Any:
    return numpy.linspace(*arguments, **options).astype(dtype)


_members: dict[str, object] = {
    **{name: _wrapped(getattr(numpy, name)) for name in _SAME_AS_NUMPYS.split()},
    **{
        name: _wrapped(getattr(numpy, name), dtype=_FLOAT)
        for name in ("eye", "frombuffer", "full", "logspace", "ones", "zeros")
    },
    **{name: getattr(numpy, name) for name in ("e", "inf", "nan", "pi")},
    **{kind.__name__: kind for kind in _INTEGERS},
    "arange": _wrapped(numpy.arange),
    "array": _array,
    "asarray": _wrapped(numpy.asarray),
    "bool": numpy.bool_,
    "empty": _wrapped(numpy.zeros, dtype=_FLOAT),
    "float": _FLOAT,
    "linspace": _wrapped(_linspace),
    "ndarray": ndarray,
}
# These are not globals, as they would hide `max`, `bool` and others from the code above.
__getattr__ = SimpleNamespace(**_members).__getattribute__
__all__ = list(_members)
