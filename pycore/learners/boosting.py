"""Gradient boosting: each round fits one cut to what the earlier rounds left unexplained."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Targets, whole
from ..errors import InputError
from ..splitters.split import Split
from .batches import blocks, held_out_in_stacks, new_points, training_set


@dataclass(frozen=True)
class BoostedStumps:
    """Start from the mean. Then, `rounds` times, fit a stump to the residuals and add `rate` times it.

    A cut lies midway between two neighbouring values, and a point on it goes left. Of equally good cuts,
    the one in the earlier column wins, and then the lower one.
    """

    rounds: int
    rate: float = 0.3
    classifies: ClassVar[bool] = False

    def __post_init__(self) -> None:
        whole(self.rounds, "The number of rounds", 0)
        if not 0 < self.rate <= 1:
            raise InputError(f"The learning rate must be above 0 and at most 1, not {self.rate}.")

    def fit(self, x: ArrayLike, y: ArrayLike) -> "Stumps":
        inputs, targets = training_set(x, y, self.classifies)
        return _boost(inputs[None], targets[None], self.rounds, self.rate)

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Floats:
        return self.predict_sweep([self], x_sets, y_sets, x_new)[0]

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Targets]:
        predict = partial(cls.predict_sweep, models)
        return held_out_in_stacks(predict, *training_set(x, y, cls.classifies), splits)

    def effort(self, split: Split) -> int:
        return 1 + self.rounds // 25

    @classmethod
    def predict_sweep(
        cls, models: Sequence[Self], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Floats]:
        """One run serves every count of rounds: a short run is the start of a longer one."""
        x_new = np.broadcast_to(x_new, (len(x_sets), *x_new.shape[1:]))
        predictions = np.empty((len(models), *x_new.shape[:2]))
        for rate in {model.rate for model in models}:
            rounds = {index: model.rounds for index, model in enumerate(models) if model.rate == rate}
            for some in blocks(len(x_sets), x_sets[0].size):
                stumps = _boost(x_sets[some], y_sets[some], max(rounds.values()), rate)
                predictions[list(rounds), some] = stumps.after(list(rounds.values()), x_new[some])
        return list(predictions)


@dataclass(frozen=True, eq=False)
class Stumps:
    """The stumps of a stack of training sets. Each adds `base` everywhere, and `drop` left of its cut."""

    mean: Floats
    # Sets × columns × rows: the possible cuts. The last of a column is never chosen.
    cuts: Floats
    # Rounds × sets. `chosen` counts through `cuts` as if it were flat.
    chosen: Indices
    base: Floats
    drop: Floats

    def predict(self, x: ArrayLike) -> Floats:
        points = new_points(x, self.cuts.shape[1])
        return np.asarray(self.after([len(self.chosen)], points[None])[0, 0])

    def after(self, rounds: Sequence[int], x_new: Floats) -> Floats:
        """Predictions after each count of rounds, as counts × sets × points.

        The stumps on one column add up to a staircase, so a point needs one look-up a column.
        """
        sets, columns, rows = self.cuts.shape
        stair = np.empty((columns, *x_new.shape[:2]), np.intp)
        for which, column in np.ndindex(sets, columns):
            passed = self.cuts[which, column, :-1].searchsorted(x_new[which, :, column])
            stair[column, which] = (which * columns + column) * rows + passed
        staged = []
        for count in rounds:
            drops = np.bincount(self.chosen[:count].ravel(), self.drop[:count].ravel(), self.cuts.size)
            heights = drops.reshape(self.cuts.shape)[..., ::-1].cumsum(axis=2)[..., ::-1]
            staged.append((self.mean + self.base[:count].sum(axis=0))[:, None] + heights.take(stair).sum(0))
        return np.array(staged)


def _boost(x_sets: Floats, y_sets: Floats, rounds: int, rate: float) -> Stumps:
    sets, rows, columns = x_sets.shape
    order = x_sets.swapaxes(1, 2).argsort(axis=2, kind="stable")
    x = np.take_along_axis(x_sets.swapaxes(1, 2), order, axis=2)
    following = np.concatenate([x[..., 1:], x[..., -1:]], axis=2)
    middle = x + (following - x) / 2
    cuts = np.where(middle < following, middle, x)

    # The residuals always sum to 0. So if the m rows left of a cut sum to s, the two sides' means are
    # s/m and −s/(n − m), and the squared error falls by s² × n / (m (n − m)).
    places = np.arange(rows)
    on_left = places + 1
    worth = (x < following) * rows / (on_left * np.maximum(rows - on_left, 1))
    # A nudge larger than rounding, so that equally good cuts are decided by the stated rule.
    merit = np.sqrt(worth) * (1 - 1e-13 * np.arange(columns * rows).reshape(columns, rows))

    mean = y_sets.mean(axis=1)
    residuals = np.take_along_axis((y_sets - mean[:, None])[:, None], order, axis=2)
    # Each column keeps the residuals in its own order. `ranks` is each row's place in every order.
    ranks = order.argsort(axis=2, kind="stable").reshape(-1, rows)
    in_order = order + np.arange(sets)[:, None, None] * rows
    first = np.arange(sets) * columns * rows
    chosen, drop = np.empty((rounds, sets), np.intp), np.empty((rounds, sets))
    share_left, step = np.broadcast_to(on_left / rows, x.shape).ravel(), rate * worth
    for number in range(rounds):
        sums = residuals.cumsum(axis=2)
        best = chosen[number] = first + (np.abs(sums) * merit).reshape(sets, -1).argmax(axis=1)
        fall = drop[number] = sums.take(best) * step.take(best)
        if columns == 1:
            left = places <= (best - first)[:, None, None]
        else:
            left = (ranks[best // rows] <= (best % rows)[:, None]).take(in_order)
        residuals -= fall[:, None, None] * (left - share_left[best][:, None, None])
    return Stumps(mean, cuts, chosen, -drop * share_left[chosen], drop)
