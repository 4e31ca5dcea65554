"""k nearest neighbours: predict from the k training rows that lie closest to the point."""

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
from .classes import class_codes
from .nearest import FEW_POINTS, nearest_rows


@dataclass(frozen=True)
class _Knn:
    k: int
    classifies: ClassVar[bool]

    def __post_init__(self) -> None:
        whole(self.k, "The number of neighbours k", 1)

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedKnn":
        inputs, targets = training_set(x, y, self.classifies)
        self._check_rows(len(inputs))
        return FittedKnn(self, inputs, targets)

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        return self.predict_sweep([self], x_sets, y_sets, x_new)[0]

    @classmethod
    def predict_sweep(
        cls, models: Sequence[Self], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets]:
        for model in models:
            model._check_rows(x_sets.shape[1])
        ks = sorted({model.k for model in models})
        found = cls._predict_each_k(
            ks, x_sets, y_sets, np.broadcast_to(x_new, (len(x_sets), *x_new.shape[1:]))
        )
        return [found[ks.index(model.k)] for model in models]

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Targets | None]:
        """One search serves every k: the k nearest rows are the first k of a longer list."""
        rows = min(len(split.train) for split in splits)
        ks = sorted({model.k for model in models if model.k <= rows})
        if not ks:
            return [None] * len(models)
        predict = partial(cls._predict_each_k, ks)
        found = held_out_in_stacks(predict, *training_set(x, y, cls.classifies), splits)
        by_k = dict(zip(ks, found, strict=True))
        return [by_k.get(model.k) for model in models]

    @staticmethod
    def _predict_each_k(ks: list[int], x_sets: Floats, y_sets: Targets, x_new: Floats) -> list[Targets]:
        """Predictions, sets × points, for each of the rising `ks`."""
        raise NotImplementedError

    def _check_rows(self, rows: int) -> None:
        if self.k > rows:
            raise InputError(f"k = {self.k} neighbours need at least {self.k} training rows, not {rows}.")


@dataclass(frozen=True)
class KnnRegressor(_Knn):
    """The mean of y over the k nearest rows. At equal distance the earlier row is the nearer."""

    classifies: ClassVar[bool] = False

    @staticmethod
    def _predict_each_k(ks: list[int], x_sets: Floats, y_sets: Targets, x_new: Floats) -> list[Targets]:
        means = np.empty((len(ks), *x_new.shape[:2]))
        left = np.arange(len(x_sets))
        if x_sets.shape[2] == 1 and x_new.shape[1] >= FEW_POINTS * len(ks):
            left = left[~_window_means(ks, x_sets[..., 0], y_sets, x_new[..., 0], means)]
            x_sets, y_sets, x_new = x_sets[left], y_sets[left], x_new[left]
        for sets, points, rows in nearest_rows(x_sets, x_new, ks[-1]):
            sums = _of_neighbours(y_sets[sets], rows).cumsum(axis=-1)
            for index, k in enumerate(ks):
                means[index, left[sets], points] = sums[..., k - 1] / k
        return list(means)


@dataclass(frozen=True)
class KnnClassifier(_Knn):
    """The commonest class among the k nearest rows.

    At equal distance the earlier row is the nearer. A tied vote goes to the tied class with the nearest row.
    """

    classifies: ClassVar[bool] = True

    @staticmethod
    def _predict_each_k(ks: list[int], x_sets: Floats, y_sets: Targets, x_new: Floats) -> list[Targets]:
        classes, codes = class_codes(y_sets)
        winners = np.empty((len(ks), *x_new.shape[:2]), np.intp)
        for sets, points, rows in nearest_rows(x_sets, x_new, ks[-1]):
            ballots = _of_neighbours(codes[sets], rows).reshape(-1, ks[-1])
            votes = [_vote(ballots[at], ks, len(classes)) for at in blocks(len(ballots), len(classes))]
            winners[:, sets, points] = np.hstack(votes).reshape(len(ks), *rows.shape[:2])
        return list(classes[winners])


@dataclass(frozen=True, eq=False)
class FittedKnn:
    """Fitting only stores the training rows."""

    learner: _Knn
    x: Floats
    y: Targets

    def predict(self, x: ArrayLike) -> Targets:
        points = new_points(x, self.x.shape[1])
        return np.asarray(self.learner.predict_sets(self.x[None], self.y[None], points[None])[0])


def _of_neighbours(y_sets: Targets, rows: Indices) -> Targets:
    places: Indices = rows + np.arange(len(y_sets))[:, None, None] * y_sets.shape[1]
    return y_sets.take(places)


def _vote(ballots: Indices, ks: list[int], classes: int) -> Indices:
    """For each k, the winner of each point's first k ballots. argmax takes the nearest of a tie."""
    points = np.arange(len(ballots))
    cells = ballots + points[:, None] * classes
    tally = np.zeros(len(ballots) * classes, np.intp)
    winners = []
    for counted, k in zip([0, *ks], ks, strict=False):
        tally += np.bincount(cells[:, counted:k].ravel(), minlength=len(tally))
        winners.append(ballots[points, tally.take(cells[:, :k]).argmax(axis=1)])
    return np.array(winners)


def _window_means(ks: list[int], x_sets: Floats, y_sets: Floats, x_new: Floats, means: Floats) -> Targets:
    """Fill in `means` for one feature, and return which sets are done: those that meet no tie.

    The k nearest rows are a window of the sorted rows. It slides on by one row each time that the
    point passes the middle of its first row and the row after its last.
    """
    order = x_sets.argsort(axis=1, kind="stable")
    x, y = np.take_along_axis(x_sets, order, axis=1), np.take_along_axis(y_sets, order, axis=1)
    rounding = 1e-15 * np.abs(x).max(axis=1)
    # Repeats of a whole row, as in a resample, are no tie: either gives the same mean.
    done = ((x[:, 1:] > x[:, :-1]) | (y[:, 1:] == y[:, :-1])).all(axis=1)
    for index, k in enumerate(ks):
        middles = (x[:, :-k] + x[:, k:]) / 2
        windows = np.lib.stride_tricks.sliding_window_view(y, k, axis=1).mean(axis=2)
        for which in np.flatnonzero(done):
            start = middles[which].searchsorted(x_new[which] - rounding[which])
            end = middles[which].searchsorted(x_new[which] + rounding[which], side="right")
            means[index, which] = windows[which, start]
            done[which] = (windows[which, end] == means[index, which]).all() and (end - start < 2).all()
    return np.asarray(done)
