import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom._heading import Heading
from carom.fixed import ONE, TILE, TURN, _dot, _ratio, cos, isqrt, sin, times

lengths = st.integers(-(1 << 21), 1 << 21)
fractions = st.integers(-ONE, ONE)


def test_sine_and_cosine_are_within_a_unit():
    for angle in range(-TURN, 2 * TURN):
        assert abs(sin(angle) - ONE * math.sin(angle * math.tau / TURN)) < 1
        assert abs(cos(angle) - ONE * math.cos(angle * math.tau / TURN)) < 1


def test_square_roots_are_exact_on_both_sides_of_every_square():
    for root in range(1, 32768):
        assert (isqrt(root * root - 1), isqrt(root * root)) == (root - 1, root)
    assert isqrt((1 << 30) - 1) == 32767
    with pytest.raises(ValueError, match="value must be an integer from 0 to 1073741823, not -1"):
        isqrt(-1)


@given(st.integers(-128 * TILE, 128 * TILE), st.integers(-2 * ONE, 2 * ONE))
def test_times_rounds_toward_zero(value, fraction):
    assert times(value, fraction) == int(Fraction(value * fraction, ONE))


@given(st.integers(0, (1 << 21) - 1), st.integers(0, (1 << 22) - 1), st.integers(1, (1 << 22) - 1))
def test_wide_ratios_are_exact(a, b, c):
    assert _ratio(a, b, c) == a * b // c


@given(lengths, lengths, fractions, fractions)
def test_a_dot_product_is_rounded_once_toward_zero(x, y, unit_x, unit_y):
    assert _dot(x, y, unit_x, unit_y) == int(Fraction(x * unit_x + y * unit_y, ONE))


@given(st.tuples(lengths, lengths).filter(any))
def test_a_heading_is_true_and_never_longer_than_one(vector):
    heading = Heading()
    heading.aim(*vector)
    assert heading.x**2 + heading.y**2 <= ONE**2
    true = complex(*vector) / abs(complex(*vector))
    assert abs(complex(heading.x, heading.y) - ONE * true) < 6
