import numpy as np
import pytest

import pycore as pc


def textbook_tree(x, y, depth, point):
    """Try every cut, one at a time."""
    best, side = np.inf, None
    for j in range(x.shape[1] if depth and np.ptp(y) else 0):
        values = sorted(set(x[:, j]))
        for cut in np.add(values[:-1], values[1:]) / 2:
            left = x[:, j] <= cut
            error = y[left].var() * left.sum() + y[~left].var() * (~left).sum()
            if error < best - 1e-9:
                best, side = error, left if point[j] <= cut else ~left
    return y.mean() if side is None else textbook_tree(x[side], y[side], depth - 1, point)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("depth", [0, 1, 3, 9])
def test_trees_equal_the_textbook_even_with_ties_everywhere(seed, depth):
    rng = np.random.default_rng(seed)
    x, y, new = rng.integers(0, 4, (25, 3)), rng.integers(0, 3, 25), rng.integers(0, 8, (12, 3)) / 2
    expected = [textbook_tree(x, y, depth, point) for point in new]
    assert pc.TreeRegressor(depth).fit(x, y).predict(new) == pytest.approx(expected)


def test_a_large_offset_in_y_changes_no_cut():
    rng = np.random.default_rng(0)
    x, y = rng.random((200, 2)), rng.integers(0, 50, 200)
    plain, shifted = (pc.TreeRegressor(5).fit(x, y + offset).predict(x) for offset in (0, 1e9))
    assert shifted - 1e9 == pytest.approx(plain, abs=1e-5)


def test_a_cut_with_no_gain_is_still_made_so_that_xor_is_learned():
    x, y = [[0, 0], [0, 1], [1, 0], [1, 1]], list("abba")
    assert list(pc.TreeClassifier(2).fit(x, y).predict(x)) == y


def test_neighbouring_floats_are_separated():
    x = [1 + 2**-52, 1 + 2**-51]
    assert list(pc.TreeRegressor(1).fit(x, [0, 1]).predict(x)) == [0, 1]


def test_constant_x_gives_a_leaf_and_a_tied_leaf_takes_its_first_row():
    assert pc.TreeRegressor(10**6).fit([3, 3], [1, 2]).predict([0]) == [1.5]
    assert pc.StumpClassifier().fit([3, 3, 3, 3], list("zaaz")).predict([9]) == ["z"]
