import numpy as np
import pytest

from pycore.resampling.row_numbers import from_raw_bits, row_numbers


# At the largest n, three draws in ten are skipped.
@pytest.mark.parametrize("n", [2, 50, 64, 1000, 99_991, 1_500_000_000])
def test_raw_bits_give_numpys_draws_and_leave_the_generator_where_it_would(n):
    ours, theirs = np.random.default_rng(n), np.random.default_rng(n)
    for size in (2, 7, 8, 9, 50_000, 50_001, 50_000, 3):
        assert np.array_equal(from_raw_bits(ours, n, size), theirs.integers(0, n, size))
        assert ours.random() == theirs.random()
    assert np.array_equal(ours.permutation(20), theirs.permutation(20))


@pytest.mark.parametrize("bits", [np.random.PCG64, np.random.MT19937])
@pytest.mark.parametrize(
    ("n", "shape"), [(1, (9000, 1)), (5, (0, 5)), (51, (999, 51)), (70_000, (1, 70_000))]
)
def test_row_numbers_are_numpys_at_any_size_and_with_any_generator(bits, n, shape):
    ours, theirs = np.random.Generator(bits(1)), np.random.Generator(bits(1))
    for _ in range(3):
        assert np.array_equal(row_numbers(ours, n, shape), theirs.integers(0, n, shape))
