from collections import Counter
from itertools import pairwise

import pytest

from carom import Rng


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_seed_always_gives_the_same_stream():
    rng = Rng(7)
    assert [rng.below(1000) for _ in range(5)] == [946, 858, 19, 890, 96]


def test_pairs_of_draws_are_even():
    rng = Rng(0)
    pairs = Counter((rng.below(16), rng.below(16)) for _ in range(25600))
    assert 180 < chi_square(pairs, 256) < 330


def test_a_large_limit_has_no_bias_toward_small_values():
    rng = Rng(0)
    assert chi_square(Counter(rng.below(20000) // 2000 for _ in range(10000)), 10) < 28


def test_neighbouring_seeds_start_unrelated():
    firsts = [Rng(seed).below(8) for seed in range(6401)]
    assert chi_square(Counter(pairwise(firsts)), 64) < 104


@pytest.mark.parametrize("seed", [-1, 1 << 30, 1.5])
def test_a_seed_must_be_a_small_int(seed):
    with pytest.raises(ValueError, match="seed must be an integer from 0 to 1073741823"):
        Rng(seed)
