"""Shortcuts that serve one kind of input, each beside the way that it replaces."""

import numpy as np
import pytest

import pycore as pc
from pycore import fast
from pycore.fast.lasso_signs import minimum_by_signs
from pycore.fast.svr_waves import solve_by_waves
from pycore.learners import svr_kernel
from pycore.learners.many_sets import predict_sets, predict_sweep
from pycore.learners.svr import sum_of_bumps


def curves(rng, sets, rows, digits=9):
    x = np.round(rng.random((sets, rows, 1)), digits)
    return 1e3 + x, np.sin(6 * x[..., 0]) + 0.3 * rng.standard_normal((sets, rows))


@pytest.mark.parametrize("digits", [1, 9])
@pytest.mark.parametrize(("rows", "c", "gamma"), [(100, 1, 1e-3), (120, 50, 30), (300, 1, 1000)])
def test_an_svm_solved_by_waves_equals_one_solved_by_its_kernel(rows, c, gamma, digits):
    (x, y), model = curves(np.random.default_rng(rows), 2, rows, digits), pc.Svr(c, gamma)
    sooner, plain = (
        intercept[:, None] + sum_of_bumps(x, weights, gamma, x + 0.01)
        for weights, intercept in (solve_by_waves(model, x, y), model.solve(x, y))
    )
    assert sooner == pytest.approx(plain, abs=1e-9)


@pytest.mark.parametrize("digits", [1, 9])
@pytest.mark.parametrize(("c", "gamma"), [(1, 3000), (1e4, 30), (1e6, 0.01)])
def test_one_factorisation_serves_as_well_as_fresh_solves(c, gamma, digits, monkeypatch):
    (x,), (y,) = curves(np.random.default_rng(0), 1, 70, digits)
    once = pc.Svr(c, gamma).fit(x, y).predict(x)
    monkeypatch.setattr(svr_kernel, "FACTORISE_FROM", 1000)
    assert once == pytest.approx(pc.Svr(c, gamma).fit(x, y).predict(x), abs=1e-7)


@pytest.mark.parametrize("tree", [pc.TreeRegressor(0), pc.TreeRegressor(8), pc.TreeClassifier(3)])
@pytest.mark.parametrize("step", [1, -1])
def test_bags_of_trees_along_many_points_some_of_them_on_cuts(tree, step):
    rng = np.random.default_rng(0)
    x, y, new = rng.integers(0, 12, (3, 20)) * 1.0, rng.integers(0, 3, (3, 20)), np.arange(-9, 60)[::step] / 4
    model, y = pc.Bagging(tree, 4), y if tree.classifies else y + rng.random(y.shape)
    with fast.switched_off():
        plain = predict_sets(model, x, y, new)
    assert predict_sets(model, x, y, new) == pytest.approx(plain, abs=1e-12)


def test_forests_of_many_classes_with_mixed_leaves_at_several_depths():
    rng = np.random.default_rng(0)
    x, y, new = rng.integers(0, 5, (80, 2)) * 1.0, rng.integers(0, 12, 80), 4 * rng.random((30, 2))
    models = [pc.ForestClassifier(3, depth=depth) for depth in (0, 2, None)]
    with fast.switched_off():
        plain = [model.fit(x, y) for model in models]
    for model, fit, labels in zip(models, plain, predict_sweep(models, x[None], y[None], new), strict=True):
        assert model.fit(x, y).predict_proba(new) == pytest.approx(fit.predict_proba(new), abs=1e-12)
        assert labels[0].tolist() == fit.predict(new).tolist()


@pytest.mark.parametrize("seed", range(20))
def test_a_lasso_found_by_its_signs_has_the_coefficients_and_path_of_the_definition(seed):
    rng = np.random.default_rng(seed)
    x = rng.standard_normal((60, 12)) + rng.choice([0, 1, 5]) * rng.standard_normal((60, 1))
    x *= 10 ** rng.uniform(-1, 1, 12)
    y, model = x[:, :4].sum(1) + rng.standard_normal(60), pc.Lasso(10 ** rng.uniform(-3, 1))
    sooner = model.fit(x, y)
    with fast.switched_off():
        plain = model.fit(x, y)
    x[:], y[:] = 0, 0
    assert sooner.coefficients == pytest.approx(plain.coefficients, abs=1e-9)
    assert (sooner.coefficients == 0).tolist() == (plain.coefficients == 0).tolist()
    assert sooner.intercept == pytest.approx(plain.intercept, abs=1e-9)
    assert sooner.path.at(plain.path.penalties * 1.01) == pytest.approx(
        plain.path.at(plain.path.penalties * 1.01), abs=1e-8
    )


def test_signs_are_guessed_only_where_the_lasso_has_one_minimum():
    x = np.array([[-1.0, -1], [-1, 1], [1, -1], [1, 1]])
    y = x @ [3, 1]
    assert minimum_by_signs(x, y, 2).tolist() == [1, 0]
    assert minimum_by_signs(x[:, [0, 0, 1]], y, 2) is None


@pytest.mark.parametrize("splitter", [pc.forward_chaining, pc.blocked_k_fold])
@pytest.mark.parametrize("kind", [np.uint8, float, "datetime64[D]"])
def test_rising_times_split_as_shuffled_ones_do(splitter, kind):
    times, order = np.arange(23).astype(kind), np.random.default_rng(0).permutation(23)
    for rising, shuffled in zip(splitter(times, 4), splitter(times[order], 4), strict=True):
        assert rising.held_out.tolist() == order[shuffled.held_out].tolist()
        assert rising.train.tolist() == sorted(order[shuffled.train])


@pytest.mark.parametrize(
    ("times", "cause"),
    [
        ([1, 2, 3, np.inf], "infinite value in row 4"),
        ([-np.inf, 2, 3, 4], "infinite value in row 1"),
        ([1, np.nan, 3, 4], "missing value in row 2"),
        (np.array(["NaT", "2020", "2021", "2022"], "datetime64[Y]"), "missing value in row 1"),
    ],
)
def test_times_that_otherwise_rise_are_still_checked(times, cause):
    with pytest.raises(pc.InputError, match=cause):
        pc.forward_chaining(times, 2)
