from itertools import islice

import numpy as np
import pytest

import pycore as pc
from pycore.experiments import winners_curse as curse


@pytest.mark.parametrize(("n", "k", "candidates"), [(50, 5, 7), (23, 3, 1), (20, 4, 9)])
def test_the_batched_verdicts_equal_compare_and_nested_cv(n, k, candidates):
    tables, y, folds = list(islice(curse.draw_tables(n, 0.5, 3), 3)), curse.labels(n), curse.splitter(k, 1)
    (found,) = curse.verdicts(tables, n, 0.5, folds)
    models = [pc.Pipeline([pc.Columns([j])], pc.NearestMean()) for j in range(candidates)]
    outer = folds(np.arange(n))
    for x, best, nested, fresh in zip(tables, *found, strict=True):
        results = pc.compare(models, x, y, outer)
        winner = pc.select(results)
        assert best[candidates - 1] == pytest.approx(results[winner].error)
        assert nested[candidates - 1] == pytest.approx(pc.nested_cv(models, x, y, outer, folds).error)
        assert fresh[candidates - 1] == pytest.approx(curse.true_errors(x, y, 0.5)[winner])


def test_the_exact_error_agrees_with_a_large_test_set():
    x, y = curse.draw_table(10, 0.4, 0)[:, :12], curse.labels(10)
    new_y = curse.labels(40_000)
    new_x = np.random.default_rng(0).standard_normal(40_000) + 0.4 * new_y
    measured = [np.mean(pc.NearestMean().fit(column, y).predict(new_x) != new_y) for column in x.T]
    assert curse.true_errors(x, y, 0.4) == pytest.approx(measured, abs=0.008)
