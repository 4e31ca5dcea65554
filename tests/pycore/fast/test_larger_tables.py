"""The shortcuts that only larger tables take equal the definitions, on awkward columns."""

import numpy as np
import pytest

import pycore as pc
from pycore import fast
from pycore.fast import stacks
from pycore.fast.categories import find_categories
from pycore.fast.svr_waves import sum_by_waves
from pycore.learners.many_sets import predict_sweep
from pycore.learners.svr import sum_of_bumps
from pycore.learners.svr_kernel import rbf_kernel
from pycore.splitters.split import Split


def encoded(rng, n, levels=(5, 9)):
    """Three numbers, with a category's columns on each side of the last."""
    first, second = (np.eye(count)[rng.integers(0, count, n)] for count in levels)
    numbers = rng.standard_normal((n, 3))
    return np.column_stack([numbers[:, :2], first, numbers[:, 2], second])


def rare_level(x):
    x[:, -1] = 0
    x[3, -9:] = np.eye(9)[-1]
    return x


TABLES = {
    "one-hot": lambda x: x,
    "standardised": lambda x: (x - x.mean(0)) / np.maximum(x.std(0), 0.01),
    "a level dropped": lambda x: np.delete(x, [2, 8], axis=1),
    "a level in one row": rare_level,
    "offsets and units": lambda x: x * np.resize([1e3, 1, 1e-2], x.shape[1]) + 1e6,
    "constant and repeated columns": lambda x: np.column_stack([x, np.full(len(x), 0.1), x[:, [0, 3]]]),
    "nearly collinear": lambda x: np.column_stack([x, x[:, 0] + 1e-4 * np.sin(np.arange(len(x)))]),
    "repeated rows and ties": lambda x: np.tile(x[: len(x) // 2].round(), (2, 1)),
    "numbers only": lambda x: x + np.sin(np.arange(x.size) ** 2.0).reshape(x.shape),
}
each_table = pytest.mark.parametrize("kind", TABLES)


def draw(kind, n=600):
    rng = np.random.default_rng(list(TABLES).index(kind))
    x = encoded(rng, n)
    return TABLES[kind](x.copy()), x @ rng.standard_normal(x.shape[1]) / 2 + rng.standard_normal(n)


def schemes(n):
    rows = np.arange(n)
    return pc.k_fold(n, 3), pc.leave_one_out(n)[:6], [Split(rows[n // 3 :].repeat(2), rows[: n // 3])]


def assert_same_folds(models, x, y, splits, metric=None, tolerance=1e-8):
    sooner = pc.compare(models, x, y, splits, metric)
    with fast.switched_off():
        plain = pc.compare(models, x, y, splits, metric)
    for found, expected in zip(sooner, plain, strict=True):
        np.testing.assert_allclose(found.held_out_predictions, expected.held_out_predictions, 0, tolerance)


def both_fits(model, x, y):
    sooner = model.fit(x, y)
    with fast.switched_off():
        return sooner, model.fit(x, y)


@each_table
def test_categories_give_back_their_columns(kind):
    x, _ = draw(kind)
    numeric, categories = find_categories(x)
    assert len(categories) == (0 if kind == "numbers only" else 2)
    rebuilt = np.full(x.shape, np.nan)
    rebuilt[:, numeric] = x[:, numeric]
    for columns, usual, marked, codes in categories:
        rebuilt[:, columns] = np.where(codes[:, None] == np.arange(len(columns)), marked, usual)
    assert (rebuilt == x).all()


def test_a_third_value_in_one_row_keeps_a_column_out_of_its_category():
    x, _ = draw("one-hot")
    x[1, 10] = 0.5
    assert find_categories(x)[0].tolist() == [0, 1, 7, 10]


@each_table
def test_least_squares_and_ridge(kind):
    x, y = draw(kind)
    models = [pc.LeastSquares(), *map(pc.Ridge, (1e-3, 1, 1e4))]
    for splits in schemes(len(y)):
        assert_same_folds(models, x, y, splits)
    for model in models:
        sooner, plain = both_fits(model, x, y)
        assert sooner.coefficients == pytest.approx(plain.coefficients, rel=1e-6, abs=1e-7)
        assert sooner.predict(x) == pytest.approx(plain.predict(x), abs=1e-8)


@each_table
def test_ridge_with_more_columns_than_rows(kind):
    x, y = (each[:12] for each in draw(kind))
    x[5], models = x[4] if "repeated" in kind else x[5], list(map(pc.Ridge, (1e-6, 1e-3, 1, 1e4)))
    for splits in schemes(len(y)):
        assert_same_folds(models, x, y, splits)
    for model in models:
        sooner, plain = both_fits(model, x, y)
        assert sooner.coefficients == pytest.approx(plain.coefficients, rel=1e-6, abs=1e-7)


@pytest.mark.parametrize("model", [pc.LeastSquares(), pc.Ridge(1e-3)], ids=repr)
def test_collinear_columns_need_no_decomposition_of_the_rows(model, monkeypatch):
    (x, y), heights, svd = draw("a level in one row"), [], np.linalg.svd
    monkeypatch.setattr(np.linalg, "svd", lambda a, **options: heights.append(len(a)) or svd(a, **options))
    for splits in (pc.k_fold(len(y), 5), pc.leave_one_out(len(y))):
        pc.cross_validate(model, x, y, splits)
    assert 0 < max(heights) < x.shape[1]


@each_table
@pytest.mark.parametrize("classes", [2, 3])
def test_logistic(kind, classes):
    x, y = draw(kind)
    y = y.round() % classes
    models = list(map(pc.Logistic, [0.01, 10] if kind == "a level in one row" else [0, 0.01, 10]))
    assert_same_folds(models, x, y, pc.k_fold(len(y), 3), pc.brier)
    for model in models:
        sooner, plain = both_fits(model, x, y)
        assert sooner.predict_proba(x) == pytest.approx(plain.predict_proba(x), abs=1e-9)


@each_table
def test_the_lasso(kind):
    x, y = draw(kind, 10_000)
    models = list(map(pc.Lasso, (1e-4, 0.01, 0.1)))
    assert_same_folds(models[:2], x, y, pc.hold_out(len(y), 0.9))
    sooner, plain = both_fits(models[0], x, y)
    penalties = [model.penalty for model in models]
    assert sooner.path.at(penalties) == pytest.approx(plain.path.at(penalties), abs=1e-7)
    assert sooner.predict(x[:50]) == pytest.approx(plain.predict(x[:50]), abs=1e-8)


def target(y, classes):
    """Numbers with a large offset, or labels."""
    return (3 * y).round() % classes if classes else y + 1e6


@each_table
@pytest.mark.parametrize("classes", [0, 2, 7])
def test_trees_and_their_bags(kind, classes):
    x, y = draw(kind, 36)
    y, tree = target(y, classes), pc.TreeClassifier if classes else pc.TreeRegressor
    assert_same_folds([tree(4)], x, y, schemes(len(y))[2], pc.brier if classes else None)
    assert_same_folds([tree(30)], x, y, pc.k_fold(len(y), 2))
    sooner, plain = both_fits(pc.Bagging(tree(3), 2), x[:24], y[:24])
    for found, expected in zip(sooner.members, plain.members, strict=True):
        assert found.root[:2] == expected.root[:2]
        assert found.predict(x) == pytest.approx(expected.predict(x), rel=1e-13)
        if classes:
            assert found.classes.tolist() == expected.classes.tolist()
            assert found.predict_proba(x) == pytest.approx(expected.predict_proba(x))


@each_table
@pytest.mark.parametrize("classes", [0, 2, 7])
def test_forests(kind, classes):
    x, y = draw(kind, 50)
    forest = pc.ForestClassifier(2, predictors=3) if classes else pc.ForestRegressor(2)
    sooner, plain = both_fits(forest, x, target(y, classes))
    assert sooner.average(x).ravel() == pytest.approx(plain.average(x).ravel(), rel=1e-13)


@pytest.mark.parametrize("classes", [0, 2, 7])
def test_the_size_of_the_blocks_changes_no_tree(classes, monkeypatch):
    x, y = draw("repeated rows and ties", 300)
    x, y = np.column_stack([x, x[:, :2], np.sin(y)]), target(y, classes)
    tree, forest = (
        (pc.TreeClassifier, pc.ForestClassifier) if classes else (pc.TreeRegressor, pc.ForestRegressor)
    )
    models = [tree(40), pc.Bagging(tree(40), 3), forest(3)]
    expected = [model.fit(x[:200], y[:200]).predict(x) for model in models]
    monkeypatch.setattr(stacks, "BLOCK", 300)
    for model, plain in zip(models, expected, strict=True):
        assert model.fit(x[:200], y[:200]).predict(x) == pytest.approx(plain, rel=1e-13)


@pytest.mark.parametrize(
    "model",
    [pc.KnnRegressor(2), pc.Svr(1, 1), pc.NearestMean(), pc.ForestClassifier(2), pc.TreeRegressor(2)],
    ids=repr,
)
def test_changing_the_rows_afterwards_changes_no_fit(model):
    x, y = draw("numbers only", 20)
    y, new = y.round(), x.copy()
    fit = model.fit(x, y)
    answers = fit.predict, getattr(fit, "predict_proba", fit.predict)
    before = [answer(new).tolist() for answer in answers]
    x[:], y[:] = 0, 0
    assert [answer(new).tolist() for answer in answers] == before


@each_table
@pytest.mark.parametrize(("rows", "numbers", "classes"), [(60, 110, 2), (40, 70, 3), (100, 10, 9)])
def test_logistic_with_many_weights(kind, rows, numbers, classes, monkeypatch):
    x, y = draw(kind, rows)
    x = np.column_stack([x, np.random.default_rng(0).standard_normal((rows, numbers))])
    y, model = y.argsort().argsort() % classes, pc.Logistic(30 if kind == "offsets and units" else 0.5)
    monkeypatch.setattr("pycore.fast.logistic._Folds", None)
    assert_same_folds([model], x, y, pc.hold_out(rows, 0.8), pc.brier, tolerance=1e-9)
    sooner, plain = both_fits(model, x, y)
    assert sooner.coefficients == pytest.approx(plain.coefficients, abs=1e-9)
    assert sooner.predict_proba(x) == pytest.approx(plain.predict_proba(x), abs=1e-9)


@each_table
def test_boosting(kind):
    x, y = draw(kind, 300)
    for table in (x[:30], x[:, 0]):
        sooner, plain = both_fits(pc.BoostedStumps(4), table, y[: len(table)])
        assert sooner.predict(table) == pytest.approx(plain.predict(table), abs=1e-12)


@each_table
@pytest.mark.parametrize("gamma", [1e-7, 0.05, 30])
def test_the_kernel_of_many_columns(kind, gamma):
    x, _ = draw(kind, 40)
    expected = np.exp(-gamma * ((x[:9, None] - x) ** 2).sum(2))
    assert rbf_kernel(x[None, :9], x[None], gamma)[0] == pytest.approx(expected, abs=1e-13)


@pytest.mark.parametrize("gamma", [1e-3, 1, 30, 120])
def test_many_bumps_in_one_column(gamma):
    rng = np.random.default_rng(0)
    x, new, weights = 1e3 + rng.random((2, 100, 1)), 1e3 + rng.random((2, 900, 1)), rng.normal(size=(2, 100))
    expected = sum_of_bumps(x, weights, gamma, new)
    assert sum_by_waves(x, weights, gamma, new) == pytest.approx(expected, abs=1e-13)


@pytest.mark.parametrize("classes", [0, 3])
@pytest.mark.parametrize("new_sets", [1, 2])
def test_bags_of_trees_in_many_sets(classes, new_sets):
    x, y = draw("repeated rows and ties", 80)
    tree = (pc.TreeClassifier if classes else pc.TreeRegressor)(3)
    models = [pc.Bagging(tree, 3), pc.Bagging(tree, 1, seed=1), pc.Bagging(tree, 2)]
    x, y = x.reshape(4, 20, -1), target(y, classes).reshape(4, 20)
    sets = x[:2], y[:2], x[-new_sets:] / 2
    sooner = fast.predict_sets(models, *sets)
    with fast.switched_off():
        assert np.array(sooner) == pytest.approx(predict_sweep(models, *sets), rel=1e-13)
