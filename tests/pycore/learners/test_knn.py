import tracemalloc

import numpy as np
import pytest

import pycore as pc
from pycore.fast.nearest import nearest_rows


def draw_x(rng, shape, kind):
    if kind == "ties":
        return rng.integers(0, 6, shape) / 2
    return rng.standard_normal(shape) + (1e9 if kind == "far" else 0)


@pytest.mark.parametrize("kind", ["smooth", "ties", "far"])
@pytest.mark.parametrize(("columns", "points"), [(1, 3), (1, 90), (2, 40), (7, 120), (30, 4), (30, 30)])
@pytest.mark.parametrize("k", [1, 4, 60, 150])
def test_every_search_equals_a_stable_sort_of_the_distances(kind, columns, points, k):
    rng = np.random.default_rng(k)
    x, new = draw_x(rng, (3, 150, columns), kind), draw_x(rng, (3, points, columns), kind)
    expected = ((new[:, :, None] - x[:, None]) ** 2).sum(3).argsort(axis=2, kind="stable")[..., :k]
    found = np.full_like(expected, -1)
    for sets, at, rows in nearest_rows(x, new, k):
        found[sets, at] = rows
    assert (found == expected).all()


@pytest.mark.parametrize("kind", ["smooth", "ties", "resampled", "grid"])
@pytest.mark.parametrize("k", [1, 2, 7, 30])
def test_sliding_windows_equal_one_point_at_a_time(kind, k):
    rng = np.random.default_rng(k)
    x, y, new = draw_x(rng, 30, kind), rng.standard_normal(30), np.arange(-8, 32) / 4
    if kind == "resampled":
        rows = rng.integers(0, 30, 30)
        x, y = x[rows], y[rows]
    if kind == "grid":
        x = rng.permutation(30) / 2
    fitted = pc.KnnRegressor(k).fit(x, y)
    assert fitted.predict(new) == pytest.approx([fitted.predict([at])[0] for at in new], abs=1e-12)


@pytest.mark.parametrize(("k", "error"), [(1, 0.25), (3, 1.0)])
def test_leave_one_out_by_hand(k, error):
    x, y = np.array([1, 2, 4, 7]), np.array(list("AABB"))
    guesses = [pc.KnnClassifier(k).fit(np.delete(x, i), np.delete(y, i)).predict([x[i]])[0] for i in range(4)]
    assert np.mean(guesses != y) == error


def test_at_equal_distance_the_earlier_row_is_nearer():
    assert pc.KnnClassifier(1).fit([2, 0], ["z", "a"]).predict([1]) == ["z"]
    assert pc.KnnRegressor(1).fit([0, 2], [5, 7]).predict([1]) == [5]


def test_a_tied_vote_goes_to_the_tied_class_with_the_nearest_row():
    assert pc.KnnClassifier(5).fit([5, 4, 3, 2, 1], list("ababc")).predict([0]) == ["b"]


def test_more_neighbours_than_rows_is_refused_with_both_numbers():
    with pytest.raises(pc.InputError, match=r"k = 5 .* not 3"):
        pc.KnnRegressor(5).fit([1, 2, 3], [1, 2, 3])


@pytest.mark.parametrize("columns", [1, 5])
def test_memory_does_not_grow_with_rows_times_points(columns):
    rng = np.random.default_rng(0)
    fitted = pc.KnnClassifier(9).fit(rng.random((8000, columns)), rng.integers(0, 3, 8000))
    tracemalloc.start()
    fitted.predict(rng.random((2000, columns)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8000 * 2000 * 8 / 6


AWKWARD = {
    "smooth": lambda x: x,
    "ties": lambda x: (3 * x).round(),
    "few distinct rows": lambda x: (x > 1).astype(float),
    "one distinct row": np.ones_like,
    "far": lambda x: x + 1e9,
    "tiny": lambda x: x * 1e-160,
    "huge": lambda x: x * 1e130,
    "an outlier": lambda x: np.vstack([x[1:], 1e7 * x[:1]]),
    "a constant column": lambda x: x * (np.arange(x.shape[1]) > 0),
    "two distant clusters": lambda x: x + 1e5 * (x[:, :1] > 0),
}


@pytest.mark.parametrize("kind", AWKWARD)
@pytest.mark.parametrize(("rows", "columns", "k"), [(1700, 2, 1), (3301, 3, 12), (701, 6, 3)])
def test_searches_of_many_rows_equal_a_stable_sort_of_the_distances(kind, rows, columns, k):
    rng = np.random.default_rng(rows)
    x, new = (AWKWARD[kind](rng.standard_normal((n, columns))) for n in (rows, 100))
    new[:10], new[10], new[11] = x[:10], 1e139, 0
    expected = sum((new[:, None, j] - x[:, j]) ** 2 for j in range(columns)).argsort(kind="stable")[:, :k]
    found = np.concatenate([rows[0] for _, _, rows in nearest_rows(x[None], new[None], k)])
    assert (found == expected).all()


@pytest.mark.parametrize("columns", [1, 2, 5])
@pytest.mark.parametrize("folds", [50, 14])
def test_small_folds_that_share_one_search_equal_refits(columns, folds):
    rng = np.random.default_rng(columns)
    x, y = rng.integers(0, 3, (50, columns)), rng.integers(0, 3, 50)
    splits = pc.repeated_k_fold(50, folds, 2, rng)
    for learner, metric in [(pc.KnnRegressor, None), (pc.KnnClassifier, None), (pc.KnnClassifier, pc.brier)]:
        arguments = [learner(k) for k in (1, 4, 46)], x, y, splits, metric
        sooner = pc.compare(*arguments)
        with pc.fast.switched_off():
            for found, plain in zip(sooner, pc.compare(*arguments), strict=True):
                assert found.held_out_predictions == pytest.approx(plain.held_out_predictions)
