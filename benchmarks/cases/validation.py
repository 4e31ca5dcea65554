"""Polynomials, baselines, and the ways to validate and choose a model, beside scikit-learn."""

from functools import partial
from typing import Any

import numpy as np
from sklearn import dummy, model_selection, tree
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

import pycore as pc
from pycore.arrays import Floats
from pycore.experiments.curves import draw_curve, wave
from pycore.experiments.many_fits import NODES, WEIGHTS, draw_sets

from . import Call, Jobs

DEGREES = range(1, 11)
SQUARED = {"scoring": "neg_mean_squared_error"}


def _polynomial(degree: int) -> Any:
    return make_pipeline(PolynomialFeatures(degree), LinearRegression())


def _decomposed(fits: Floats) -> object:
    """No library has this. It is the sum in scikit-learn's example on bias and variance."""
    return (
        WEIGHTS @ (fits.mean(0) - wave(NODES)) ** 2,
        WEIGHTS @ fits.var(0),
        ((fits - wave(NODES)) ** 2).mean(0),
    )


def _jobs(n: int) -> Jobs:
    rng = np.random.default_rng(0)
    x, y = draw_curve(rng, n, 0.3)
    column, labels, models = x[:, None], y > 0, list(map(pc.Polynomial, DEGREES))
    folds, sizes = pc.k_fold(n, 10), [n // 5, n // 2, n * 4 // 5]
    scores = partial(model_selection.cross_val_score, X=column, y=y, cv=list(map(tuple, folds)), **SQUARED)
    search = model_selection.GridSearchCV(
        _polynomial(1), {"polynomialfeatures__degree": [1, 3, 5]}, cv=3, **SQUARED
    )
    x_sets, y_sets = draw_sets(rng, 30, n, 0.3)
    fits = rng.standard_normal((n, len(NODES)))

    def fit_and_predict(ours: Any, theirs: Any, targets: Any) -> tuple[Call, Call]:
        return lambda: ours.fit(x, targets).predict(x), lambda: theirs.fit(column, targets).predict(column)

    def their_fits() -> Floats:
        sets = zip(x_sets, y_sets, strict=True)
        return np.array([_polynomial(5).fit(a[:, None], b).predict(NODES[:, None]) for a, b in sets])

    return {
        "Polynomial": fit_and_predict(pc.Polynomial(10), _polynomial(10), y),
        "MeanBaseline": fit_and_predict(pc.MeanBaseline(), dummy.DummyRegressor(), y),
        "MajorityBaseline": fit_and_predict(pc.MajorityBaseline(), dummy.DummyClassifier(), labels),
        "StumpClassifier": fit_and_predict(
            pc.StumpClassifier(), tree.DecisionTreeClassifier(max_depth=1), labels
        ),
        "leverages, against numpy's QR": (
            partial(pc.leverages, x, 10),
            lambda: (np.linalg.qr(np.vander(x, 11))[0] ** 2).sum(1),
        ),
        "cross_validate, 10 folds": (
            partial(pc.cross_validate, models[4], x, y, folds),
            partial(scores, _polynomial(5)),
        ),
        "compare and select, 10 folds of ten degrees": (
            lambda: pc.select(pc.compare(models, x, y, folds), "one-se"),
            lambda: np.argmax([scores(_polynomial(degree)).mean() for degree in DEGREES]),
        ),
        "nested_cv": (
            partial(pc.nested_cv, models[:5:2], x, y, folds, lambda rows: pc.k_fold(len(rows), 3)),
            partial(scores, search),
        ),
        "learning_curve": (
            partial(pc.learning_curve, models[4], x, y, folds, sizes),
            partial(
                model_selection.learning_curve, _polynomial(5), column, y, train_sizes=sizes, cv=10, **SQUARED
            ),
        ),
        "bias_variance": (
            partial(pc.bias_variance, models[4], x_sets, y_sets, NODES, wave(NODES), 0.3, WEIGHTS),
            lambda: _decomposed(their_fits()),
        ),
        "decompose, against numpy": (
            partial(pc.decompose, fits, wave(NODES), 0.3, WEIGHTS),
            partial(_decomposed, fits),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {name: ours for name, (ours, _) in _jobs(1000 * scale).items()}


def rivals() -> Jobs:
    return {f"{name}, n = {n:,}": calls for n in (100, 10_000) for name, calls in _jobs(n).items()}
