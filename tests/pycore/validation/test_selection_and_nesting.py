import numpy as np
import pytest

import pycore as pc
from pycore.experiments.curves import draw_curve

rng = np.random.default_rng
X, Y = draw_curve(rng(0), 100, 0.3)
MODELS = [pc.Polynomial(degree) for degree in range(11)]


def five_folds(rows):
    return pc.k_fold(len(rows), 5)


def test_the_one_standard_error_rule_takes_the_simplest_near_the_best():
    results = pc.compare(MODELS, X, Y, pc.leave_one_out(100))
    assert (pc.select(results), pc.select(results, "one-se")) == (5, 3)
    assert results[3].error < results[5].error + results[5].se < results[2].error


def test_among_exact_fits_the_simplest_wins():
    for seed in range(10):
        x = rng(seed).random(60)
        assert pc.select(pc.compare(MODELS, x, 3 + x * x, pc.k_fold(60, 5))) == 2


def test_the_highest_recall_wins():
    models = [pc.MajorityBaseline(), pc.KnnClassifier(1)]
    assert pc.select(pc.compare(models, X, X > 0.7, pc.k_fold(100, 5), pc.recall(True))) == 1


def test_a_choice_that_cannot_be_made_is_refused():
    results = pc.compare(MODELS, X[:10], Y[:10], pc.hold_out(10, 0.5))
    for candidates, rule, words in [
        (results, "one-se", "two folds"),
        (results, "best", "rule"),
        (results[5:], "least", "No candidate can be fitted"),
        ([], "least", "no candidates"),
    ]:
        with pytest.raises(pc.InputError, match=words):
            pc.select(candidates, rule)


@pytest.mark.parametrize("rule", ["least", "one-se"])
@pytest.mark.parametrize("scheme", ["grouped", "forward"])
def test_nested_cv_selects_on_training_rows_alone(scheme, rule):
    keys = rng(1).integers(0, 30, 100)
    splitter = pc.group_k_fold if scheme == "grouped" else pc.forward_chaining
    outer = splitter(keys, 3)
    result = pc.nested_cv(MODELS, X, Y, outer, lambda rows: splitter(keys[rows], 2), rule=rule)
    for fold, (train, held_out) in enumerate(outer):
        inner = pc.compare(MODELS, X[train], Y[train], splitter(keys[train], 2))
        winner = pc.select(inner, rule)
        predictions = MODELS[winner].fit(X[train], Y[train]).predict(X[held_out])
        assert result.chosen[fold] == winner
        assert result.fold_errors[fold] == pytest.approx(pc.squared_error(Y[held_out], predictions))
        np.testing.assert_allclose(result.predictions[held_out], predictions)
        np.testing.assert_allclose(result.inner_errors[fold], [each.error for each in inner])
    assert result.error == pytest.approx(result.fold_errors.mean())


def test_nested_cv_reports_as_it_goes_and_counts_its_fits():
    shares, results = zip(*pc.nested_cv_in_steps(MODELS, X, Y, pc.k_fold(100, 4), five_folds), strict=True)
    assert list(shares) == sorted(shares)
    assert shares[-1] == 1
    assert results[0] is None
    assert {len(result.fold_errors) for result in results if result} == {1, 2, 3, 4}
    assert results[-1].fits == 4 * (11 * 5 + 1)
    assert results[-1].best_inner_error == pytest.approx(results[-1].inner_errors.min(1).mean())


def test_an_outer_fold_with_no_positive_row_does_not_stop_nested_recall():
    labels = (X > 0.5) & (np.arange(100) >= 25)
    result = pc.nested_cv([pc.KnnClassifier(3)], X, labels, pc.k_fold(100, 4), five_folds, pc.recall(True))
    assert np.isnan(result.fold_errors[0])
    assert result.error == result.pooled_error > 0.5


def test_a_refusal_inside_names_the_outer_fold():
    with pytest.raises(pc.InputError, match="In outer fold 1: Cannot make k = 5 folds from 4 rows"):
        pc.nested_cv(MODELS, X[:8], Y[:8], pc.k_fold(8, 2), five_folds)
