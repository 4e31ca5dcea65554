import numpy as np
import pytest
from sklearn import model_selection as sk

import pycore as pc


def pairs(splits):
    return [(sorted(train), sorted(held_out)) for train, held_out in splits]


@pytest.mark.parametrize(("n", "k"), [(10, 3), (23, 5), (120, 6), (8, 7)])
def test_unshuffled_splits_equal_scikit_learns(n, k):
    rows = np.arange(n)
    assert pairs(pc.k_fold(n, k)) == pairs(pc.blocked_k_fold(rows, k)) == pairs(sk.KFold(k).split(rows))
    assert pairs(pc.leave_one_out(n)) == pairs(sk.LeaveOneOut().split(rows))
    assert pairs(pc.forward_chaining(rows, k)) == pairs(sk.TimeSeriesSplit(k).split(rows))


@pytest.mark.parametrize("seed", range(5))
def test_class_counts_and_group_loads_equal_scikit_learns(seed):
    keys = np.random.default_rng(seed).integers(0, 7, 150)

    def counts(splits):
        return [np.bincount(keys[held_out], minlength=7).tolist() for _, held_out in splits]

    assert counts(pc.stratified_k_fold(keys, 4)) == counts(sk.StratifiedKFold(4).split(keys, keys))
    theirs = counts(sk.GroupKFold(3).split(keys, groups=keys))
    assert list(map(sum, counts(pc.group_k_fold(keys, 3)))) == list(map(sum, theirs))
