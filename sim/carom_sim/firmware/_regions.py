"""Reads and writes rectangles of a Bitmap by whole rows. The callers have checked the bounds.

A rectangle's values are bytes, row after row with no padding: two bytes a pixel, low byte first,
for a bitmap of 16 bits, and one byte a pixel for any other.
"""

# ruff: noqa: ANN401 (these use Blinka's private parts)

from functools import cache, lru_cache
from typing import Any

from displayio._area import Area  # type: ignore[import-untyped]

_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


def value_bytes(bitmap: Any) -> int:
    return 2 if bitmap._bits_per_value == 16 else 1


def mark_dirty(bitmap: Any, x: int, y: int, width: int, height: int) -> None:
    if bitmap._read_only:
        raise RuntimeError("Read-only")
    dirty, right, bottom = bitmap._dirty_area, x + width, y + height
    if x < dirty.x1 or y < dirty.y1 or right > dirty.x2 or bottom > dirty.y2:
        bitmap._set_dirty_area(Area(x, y, right, bottom))


def read(bitmap: Any, x: int, y: int, width: int, height: int) -> bytes:
    memory, bits, stride = bitmap._bytes, bitmap._bits_per_value, bitmap._stride * 4
    start, length = y * stride + x * bits // 8, width * bits // 8
    rows = range(start, start + height * stride, stride)
    if bits < 8:
        before = x % (8 // bits)  # The pixels that share the first byte.
        end = before + width
        return b"".join([unpacked(memory[at : at + length + 2], bits)[before:end] for at in rows])
    if length == stride:
        return bytes(memory[start : rows.stop])
    return b"".join([memory[at : at + length] for at in rows])


def write(bitmap: Any, x: int, y: int, width: int, values: bytes) -> None:
    memory, bits, stride = bitmap._bytes, bitmap._bits_per_value, bitmap._stride * 4
    if bits < 8:
        _write_packed(bitmap, x, y, width, values)
        return
    at, length = y * stride + x * bits // 8, width * bits // 8
    if length == stride:
        memory[at : at + len(values)] = values
        return
    for source in range(0, len(values), length):
        memory[at : at + length] = values[source : source + length]
        at += stride


def _write_packed(bitmap: Any, x: int, y: int, width: int, values: bytes) -> None:
    # A row is one big-endian number whose digits, in base 2, 4 or 16, are its pixels.
    memory, bits, stride = bitmap._bytes, bitmap._bits_per_value, bitmap._stride * 4
    shift = stride * 8 - (x + width) * bits
    others = ~(((1 << width * bits) - 1) << shift)
    digits, at = values.translate(_DIGITS), y * stride
    for source in range(0, len(digits), width):
        row = int.from_bytes(memory[at : at + stride]) & others
        row |= int(digits[source : source + width], 1 << bits) << shift
        memory[at : at + stride] = row.to_bytes(stride)
        at += stride


def unpacked(packed: bytes, bits: int, *, from_top: bool = True) -> bytes:
    """One byte for each value of 1, 2 or 4 bits."""
    return b"".join(map(_values_in_byte(bits, from_top).__getitem__, packed))


@cache
def _values_in_byte(bits: int, from_top: bool) -> list[bytes]:
    shifts = range(0, 8, bits)[:: -1 if from_top else 1]
    return [bytes((byte >> shift) % (1 << bits) for shift in shifts) for byte in range(256)]


def widened(low_bytes: bytes, high_bytes: bytes = b"") -> bytes:
    """The values for a bitmap of 16 bits."""
    values = bytearray(2 * len(low_bytes))
    values[::2] = low_bytes
    if high_bytes:
        values[1::2] = high_bytes
    return bytes(values)


def merged(new: bytes, old: bytes, size: int, skip_new: int | None, skip_old: int | None) -> bytes:
    """`new`, but with `old` wherever either has its value to skip. A value has `size` bytes.

    Each is taken as one long number, so that a few operations deal with every pixel.
    """
    new_number, old_number = int.from_bytes(new, "little"), int.from_bytes(old, "little")
    top_bit, largest = 8 * size - 1, (1 << 8 * size) - 1
    ones, lower_bits = _patterns(size, len(new) // size)
    taken = ones  # The lowest bit of each pixel that is to come from `new`.
    for number, skip in ((new_number, skip_new), (old_number, skip_old)):
        if skip is not None and 0 <= skip <= largest:
            difference = number ^ (ones * skip)
            # The sum carries into a pixel's top bit if any of its lower bits differs.
            taken &= (((difference & lower_bits) + lower_bits) | difference) >> top_bit
    changes = (old_number ^ new_number) & (taken * largest)
    return (old_number ^ changes).to_bytes(len(new), "little")


@lru_cache(maxsize=256)
def _patterns(size: int, count: int) -> tuple[int, int]:
    """Numbers with the lowest bit of each pixel set, and with all but the top bit of each."""
    ones = int.from_bytes((1).to_bytes(size, "little") * count, "little")
    return ones, ones * ((1 << 8 * size - 1) - 1)
