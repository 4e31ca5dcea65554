"""Neighbours, trees, baselines and the steps of a pipeline."""

from collections.abc import Callable
from functools import partial

import numpy as np

import pycore as pc
from pycore.learners.interface import Learner
from pycore.steps.step import Step


def cases(scale: int) -> dict[str, Callable[[], object]]:
    rng = np.random.default_rng(0)
    x = rng.standard_normal((1000 * scale, 10))
    y = x[:, 0] + rng.standard_normal(len(x))
    labels = (y > 1).astype(int)
    gappy = np.where(rng.random(x.shape) < 0.1, np.nan, x.round())

    def fit_and_predict(learner: Learner) -> object:
        return learner.fit(x, labels if learner.classifies else y).predict(x[:200])

    learners: list[Learner] = [
        pc.KnnRegressor(10),
        pc.KnnClassifier(10),
        pc.TreeRegressor(8),
        pc.TreeClassifier(8),
        pc.StumpClassifier(),
        pc.NearestMean(),
        pc.MeanBaseline(),
        pc.MajorityBaseline(),
        pc.Pipeline([pc.Standardise(), pc.Screen(3)], pc.KnnClassifier(10)),
    ]
    steps: list[Step] = [
        pc.Columns([0, 1]),
        pc.Encode([0, 1]),
        pc.Impute(),
        pc.Oversample(),
        pc.Standardise(),
    ]
    return {
        **{type(learner).__name__: partial(fit_and_predict, learner) for learner in learners},
        **{type(step).__name__: partial(step.fit, gappy, labels) for step in steps},
        "Screen": partial(pc.Screen(3).fit, x, y),
    }
