import pickle

import numpy as np
import pytest

import pycore as pc

rng = np.random.default_rng

COVERING = {
    "k-fold": lambda keys, k, r: pc.k_fold(len(keys), k, r),
    "leave one out": lambda keys, k, r: pc.leave_one_out(len(keys)),
    "stratified": pc.stratified_k_fold,
    "grouped": pc.group_k_fold,
    "blocked": lambda keys, k, r: pc.blocked_k_fold(keys, k),
}


def held_out(splits):
    return [split.held_out.tolist() for split in splits]


@pytest.mark.parametrize("name", COVERING)
def test_folds_are_disjoint_and_cover_the_rows(name):
    for seed in range(25):
        r = rng(seed)
        keys = r.permutation(np.r_[np.arange(6), r.integers(0, 9, r.integers(0, 40))])
        splits = COVERING[name](keys, int(r.integers(2, 7)), r)
        assert sorted(np.concatenate(held_out(splits))) == list(range(len(keys)))
        for train, held in splits:
            assert len(train)
            assert len(held)
            assert sorted([*train, *held]) == list(range(len(keys)))


@pytest.mark.parametrize(("n", "k"), [(10, 2), (10, 3), (101, 10), (7, 7)])
def test_k_fold_cuts_one_permutation(n, k):
    expected = [part.tolist() for part in np.array_split(rng(3).permutation(n), k)]
    assert held_out(pc.k_fold(n, k, rng(3))) == expected
    assert np.concatenate(held_out(pc.k_fold(n, k))).tolist() == list(range(n))


def test_a_split_acts_as_a_pair():
    split = pickle.loads(pickle.dumps(pc.k_fold(4, 2)[0]))
    assert [side.tolist() for side in split] == [split[0].tolist(), split[1].tolist()] == [[2, 3], [0, 1]]
    assert repr(split) == "Split(train=array([2, 3]), held_out=array([0, 1]))"


def test_leave_one_out_does_not_store_n_squared_numbers():
    splits = pc.leave_one_out(100_000)
    assert len(splits[-1].train) == 99_999


@pytest.mark.parametrize("name", ["k-fold", "stratified", "grouped", "blocked"])
@pytest.mark.parametrize("k", [1, 0, -3, 7, 2.5])
def test_an_impossible_k_is_refused_with_both_numbers(name, k):
    with pytest.raises(pc.InputError, match=rf"k = {k} folds from 6 "):
        COVERING[name](np.arange(6), k, rng(0))


def test_more_folds_than_groups_or_times_are_refused():
    with pytest.raises(pc.InputError, match="k = 4 folds from 3 groups"):
        pc.group_k_fold(list("aabbcc"), 4)
    with pytest.raises(pc.InputError, match="k = 3 forward folds from 3 distinct times"):
        pc.forward_chaining([1, 1, 2, 2, 3, 3], 3)


@pytest.mark.parametrize("splitter", [pc.stratified_k_fold, pc.group_k_fold, pc.forward_chaining])
@pytest.mark.parametrize(
    "keys", [[1, 2, np.nan, 4], ["a", "b", None, "d"], np.array(["2024", "2025", "NaT"], "datetime64[D]")]
)
def test_a_missing_key_is_refused_by_row(splitter, keys):
    with pytest.raises(pc.InputError, match="missing value in row 3"):
        splitter(keys, 2)


def test_a_seed_in_place_of_a_generator_is_refused():
    with pytest.raises(pc.InputError, match="default_rng"):
        pc.k_fold(10, 2, 0)


def test_hold_out_trains_on_the_first_share_of_a_shuffle():
    assert held_out(pc.hold_out(100, 0.5, rng(1))) == [rng(1).permutation(100)[50:].tolist()]
    assert len(pc.hold_out(100, 0.29)[0].train) == 29
    for share in (0, 1, 0.01, 0.99, np.nan):
        with pytest.raises(pc.InputError, match="share"):
            pc.hold_out(10, share)


def test_repeats_are_successive_k_folds():
    r = rng(2)
    expected = held_out(pc.k_fold(9, 3, r) + pc.k_fold(9, 3, r))
    assert held_out(pc.repeated_k_fold(9, 3, 2, rng(2))) == expected
    with pytest.raises(pc.InputError, match="generator"):
        pc.repeated_k_fold(9, 3, 2, None)


def test_small_classes_still_give_even_folds():
    assert [len(rows) for rows in held_out(pc.stratified_k_fold(list("AABBCC"), 3, rng(0)))] == [2, 2, 2]
    assert [len(rows) for rows in held_out(pc.stratified_k_fold(list("AAAAAAAAAB"), 5, rng(0)))] == [2] * 5


def test_a_rare_class_is_spread_evenly_at_every_seed():
    for seed in range(50):
        labels = rng(seed).permutation(["A"] * 95 + ["B"] * 5)
        splits = pc.stratified_k_fold(labels, 5, rng(seed))
        assert [np.sum(labels[split.held_out] == "B") for split in splits] == [1] * 5


@pytest.mark.parametrize("splitter", [pc.stratified_k_fold, pc.group_k_fold])
def test_renaming_changes_no_fold(splitter):
    keys = rng(0).integers(0, 5, 40)
    renamed = np.array(list("zebra"))[keys]
    assert held_out(splitter(keys, 3, rng(1))) == held_out(splitter(renamed, 3, rng(1)))


def test_equal_groups_are_dealt_in_shuffled_order_on_every_platform():
    groups = np.repeat(np.arange(40), 2)
    order = rng(0).permutation(40)
    for fold, (train, held) in enumerate(pc.group_k_fold(groups, 5, rng(0))):
        assert set(groups[held]) == set(order[fold::5])
        assert not set(groups[held]) & set(groups[train])


def test_forward_chaining_keeps_equal_times_together_and_trains_on_the_past():
    times = np.array([3, 1, 2, 2, 2, 4])
    splits = pc.forward_chaining(times, 3)
    assert held_out(splits) == [[2, 3, 4], [0], [5]]
    assert all(times[train].max() < times[held].min() for train, held in splits)
    predictions = pc.cross_validate(pc.Polynomial(0), times, times, splits).predictions
    np.testing.assert_allclose(predictions, [1.75, np.nan, 1, 1, 1, 2])


def test_blocks_are_unbroken_stretches_of_dates():
    days = np.datetime64("2024-01-01") + np.array([5, 0, 1, 1, 9, 3], "timedelta64[D]")
    assert held_out(pc.blocked_k_fold(days, 2)) == [[1, 2, 3, 5], [0, 4]]
