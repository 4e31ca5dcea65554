"""Neighbours, trees, baselines and a pipeline."""

from collections.abc import Callable
from functools import partial

import numpy as np

import pycore as pc
from pycore.learners.interface import Learner


def cases(scale: int) -> dict[str, Callable[[], object]]:
    rng = np.random.default_rng(0)
    x = rng.standard_normal((1000 * scale, 10))
    y = x[:, 0] + rng.standard_normal(len(x))
    labels = (y > 1).astype(int)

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

    return {type(learner).__name__: partial(fit_and_predict, learner) for learner in learners}
