"""The baselines of many training sets at once."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, Targets
from ..learners.baselines import MajorityBaseline, MeanBaseline
from ..learners.classes import class_codes
from .path import FastPath
from .runs import Runs
from .votes import count_votes, first_of_the_commonest

Baseline = MeanBaseline | MajorityBaseline


class BaselinePath(FastPath[Baseline]):
    def predict_sets(
        self, models: Sequence[Baseline], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets]:
        constants = _majorities(y_sets) if models[0].classifies else y_sets.mean(axis=1)
        return [np.repeat(constants[:, None], x_new.shape[1], axis=1) for _ in models]


PATH = BaselinePath()


def _majorities(y_sets: Targets) -> Targets:
    classes, codes = class_codes(y_sets)
    runs = Runs(np.full(len(codes), codes.shape[1]))
    _, support = count_votes(codes.ravel(), runs, len(classes))
    return y_sets.take(first_of_the_commonest(support, np.arange(codes.size), runs))
