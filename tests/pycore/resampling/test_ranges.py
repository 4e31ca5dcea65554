"""Drawing with a range for each place gives numpy's own numbers."""

import numpy as np
import pytest

from pycore.fast.bootstrap.ranges import Ranges


@pytest.mark.parametrize("bits", [np.random.PCG64, np.random.MT19937, np.random.Philox, np.random.SFC64])
@pytest.mark.parametrize("sizes", [[2, 7, 333], [3, 10**5, 10**5 + 7], [5, 10**9]])
def test_the_numbers_and_the_generator_are_numpys(bits, sizes):
    """Words are rejected almost never, in some pieces, and in every piece."""
    ours, theirs = (np.random.Generator(bits(0)) for _ in range(2))
    for count in (2, 1, 2, 3, 100_000, 100_001):
        expected = theirs.integers(0, sizes, (count, len(sizes)))
        np.testing.assert_array_equal(Ranges(np.array(sizes)).draw(ours, count), expected)
    assert ours.integers(0, 99, 5).tolist() == theirs.integers(0, 99, 5).tolist()
