"""Linear learners, bagging, learning curves and the slope's formula."""

from collections.abc import Callable
from functools import partial

import numpy as np

import pycore as pc


def cases(scale: int) -> dict[str, Callable[[], object]]:
    rng = np.random.default_rng(0)
    x = rng.standard_normal((1000 * scale, 20))
    y = x[:, 0] + rng.standard_normal(len(x))
    ridges = [pc.Ridge(penalty) for penalty in np.logspace(-2, 4, 13)]
    folds, sizes = pc.k_fold(len(x), 10, rng), [size * scale for size in (50, 100, 200, 400, 900)]
    return {
        "LeastSquares": partial(pc.LeastSquares().fit, x, y),
        "Ridge": partial(pc.Ridge(1).fit, x, y),
        "Ridge, LOOCV of 13 penalties": partial(pc.compare, ridges, x, y, pc.leave_one_out(len(x))),
        "Bagging": lambda: pc.Bagging(pc.TreeRegressor(4), 25).fit(x[:, 0], y).out_of_bag(),
        "learning_curve": partial(pc.learning_curve, pc.Ridge(1), x, y, folds, sizes),
        "slope_formula": lambda: pc.slope_formula(x[:, 0], y).interval(),
        # A new probability each time, because quantiles are cached.
        "t_quantile": lambda: pc.t_quantile(rng.uniform(0.9, 0.999), 30 * scale),
    }
