"""A pipeline's steps beside scikit-learn's: a fit, with the training rows transformed."""

from functools import partial
from typing import Any

import numpy as np
from sklearn import compose, feature_selection, impute, linear_model, model_selection, pipeline, preprocessing
from sklearn.utils import resample

import pycore as pc
from pycore.arrays import Floats, Targets
from pycore.steps.step import Step

from . import Call, Jobs


def _oversampled(x: Floats, labels: Targets) -> object:
    """The recipe that scikit-learn's `resample` offers."""
    rare = labels == 1
    copies = resample(x[rare], labels[rare], n_samples=len(x) - 2 * rare.sum())
    return np.concatenate([x, copies[0]]), np.concatenate([labels, copies[1]])


def _jobs(n: int, p: int) -> Jobs:
    rng = np.random.default_rng(0)
    x = rng.standard_normal((n, p))
    y = x[:, 0] + rng.standard_normal(n)
    labels, gappy = (y > 1).astype(int), np.where(rng.random(x.shape) < 0.1, np.nan, x)
    coded, first = np.column_stack([rng.integers(0, (5, 50), (n, 2)), x]), [0, 1]
    one_hot = preprocessing.OneHotEncoder(sparse_output=False)
    best = partial(feature_selection.SelectKBest, k=3)
    steps: list[tuple[str, Step, Any, Floats, Targets]] = [
        ("Columns", pc.Columns(first), compose.make_column_transformer(("passthrough", first)), x, y),
        (
            "Encode",
            pc.Encode(first),
            compose.make_column_transformer((one_hot, first), remainder="passthrough"),
            coded,
            y,
        ),
        ("Impute", pc.Impute(), impute.SimpleImputer(), gappy, y),
        ("Standardise", pc.Standardise(), preprocessing.StandardScaler(), x, y),
        ("Screen for numbers", pc.Screen(3), best(feature_selection.f_regression), x, y),
        ("Screen for classes", pc.Screen(3), best(feature_selection.f_classif), x, labels),
        (
            "PolynomialTerms of up to 20 columns",
            pc.PolynomialTerms(2),
            preprocessing.PolynomialFeatures(include_bias=False),
            x[:, :20],
            y,
        ),
    ]
    folds = pc.k_fold(n, 5)
    ours = pc.Pipeline([pc.Impute(), pc.Standardise()], pc.Ridge(1))
    theirs = pipeline.make_pipeline(
        impute.SimpleImputer(), preprocessing.StandardScaler(), linear_model.Ridge()
    )
    return {
        **{
            name: (partial(step.fit, table, targets), partial(rival.fit_transform, table, targets))
            for name, step, rival, table, targets in steps
        },
        "Oversample": (partial(pc.Oversample().fit, x, labels), partial(_oversampled, x, labels)),
        "Pipeline, 5-fold": (
            partial(pc.cross_validate, ours, gappy, y, folds),
            partial(model_selection.cross_val_predict, theirs, gappy, y, cv=list(map(tuple, folds))),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {name: ours for name, (ours, _) in _jobs(1000 * scale, 10).items()}


def rivals() -> Jobs:
    shapes = (150, 4), (30_000, 10), (200, 2000)
    return {f"{name}, {n:,} × {p:,}": calls for n, p in shapes for name, calls in _jobs(n, p).items()}
