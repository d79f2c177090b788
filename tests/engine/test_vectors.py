import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom import vectors
from carom.fixed import TILE, TURN, cos, sin

LONGEST = 256 * TILE
any_size = st.integers(0, 24).flatmap(lambda bits: st.integers(-(1 << bits), 1 << bits))


@given(any_size, any_size)
def test_a_length_is_exact(x, y):
    assert vectors.length(x, y) == math.isqrt(x * x + y * y)


def test_a_length_is_exact_on_both_sides_of_a_whole_number():
    for scale in range(1, LONGEST // 4, 9973):
        assert vectors.length(3 * scale, -4 * scale) == 5 * scale
        assert vectors.length(3 * scale - 1, 4 * scale) == 5 * scale - 1


@given(any_size, any_size)
def test_an_angle_is_the_nearest_step_or_all_but(x, y):
    angle = vectors.angle(x, y)
    assert 0 <= angle < TURN
    assert abs(math.remainder(angle - math.atan2(y, x) * TURN / math.tau, TURN)) < 0.7


def test_an_angle_undoes_cosine_and_sine():
    assert [vectors.angle(cos(angle), sin(angle)) for angle in range(TURN)] == list(range(TURN))


@pytest.mark.parametrize("measure", [vectors.length, vectors.angle])
def test_a_vector_that_is_too_long_is_refused(measure):
    with pytest.raises(ValueError, match="y must be an integer from -16777216 to 16777216"):
        measure(0, LONGEST + 1)
