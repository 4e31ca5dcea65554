"""Support-vector fits that are solved together, and small folds that are taken out of the fit to all rows."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ..arrays import Floats, Targets
from ..learners.checks import training_set
from ..learners.svr import Svr, best_intercept
from ..learners.svr_kernel import rbf_kernel
from ..splitters.split import Fold, Split
from ..validation.split_data import SplitData
from .path import FastPath, Pace, Size, usual_pace
from .stacks import blocks, for_each_set, held_out_in_stacks
from .svr_removal import weights_without
from .svr_waves import solve_by_waves, sum_by_waves

# Up to this many held-out rows, taking them out of the whole fit is quicker than a refit.
FEW_ROWS = 5


class SvrPath(FastPath[Svr]):
    def predict_sets(self, models: Sequence[Svr], x_sets: Floats, y_sets: Targets, x_new: Floats) -> Floats:
        sets, rows, _ = x_sets.shape
        x_new = for_each_set(x_new, sets)
        predictions = np.empty((len(models), *x_new.shape[:2]))
        for model, own in zip(models, predictions, strict=True):
            for some in blocks(sets, rows**2 // 4):
                x, y = x_sets[some], y_sets[some]
                weights, intercept = solve_by_waves(model, x, y) or model.solve(x, y)
                own[some] = intercept[:, None] + sum_by_waves(x, weights, model.gamma, x_new[some])
        return predictions

    def held_out(self, models: Sequence[Svr], data: SplitData) -> list[Floats]:
        x, y = training_set(data.x, data.y, classifies=False)
        return [self._held_out(model, x, y, data.splits) for model in models]

    def pace(self, models: Sequence[Svr], size: Size) -> Pace:
        rows, columns, points = size
        pace = usual_pace(size, effort=4 if _can_remove(points, rows + points) else 3 * rows)
        return pace._replace(sets=600_000 // (rows * columns * (rows * columns + points)))

    def _held_out(self, model: Svr, x: Floats, y: Floats, splits: Sequence[Split]) -> Floats:
        """Small folds are taken out of the fit to all rows. The rest are refitted, as a stack."""
        owner = np.repeat(np.arange(len(splits)), [len(split.held_out) for split in splits])
        predictions = np.full(len(owner), np.nan)
        if len(splits) > 2 and all(
            type(split) is Fold and _can_remove(len(split.held_out), len(x)) for split in splits
        ):
            held_out = owner, np.concatenate([split.held_out for split in splits])
            out = np.zeros((len(splits), len(x)), bool)
            out[held_out] = True
            fit, (kernel,) = model.fit(x, y), rbf_kernel(x[None], x[None], model.gamma)
            weights = weights_without(kernel, y - fit.intercept, fit.weights, model.c, model.epsilon, out)
            bumps = np.vecdot(weights[:, None], kernel)
            # An endless tube round a row gives it no say in the intercept.
            intercept = best_intercept(y - bumps, np.where(out, np.inf, model.epsilon))
            predictions = bumps[held_out] + intercept[owner]
        if (missing := np.isnan(predictions)).any():
            rest = [splits[place] for place in dict.fromkeys(owner[missing])]
            (predictions[missing],) = (
                held_out_in_stacks(partial(self.predict_sets, [model]), x, y, rest) or []
            )
        return predictions


PATH = SvrPath()


def _can_remove(held_out: int, rows: int) -> bool:
    return held_out <= FEW_ROWS and rows <= Svr.MAX_ROWS
