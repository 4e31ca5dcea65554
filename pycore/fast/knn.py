"""Nearest neighbours for many points at once. One search serves every k: it is the start of a longer list."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Targets
from ..learners.checks import new_points, training_set
from ..learners.classes import class_codes
from ..learners.knn import FittedKnn, FittedKnnClassifier, KnnClassifier, KnnRegressor
from ..splitters.split import Fold
from ..validation.split_data import SplitData
from .nearest import FEW_POINTS, nearest_rows
from .path import FastPath, Pace, Size, usual_pace
from .stacks import blocks, for_each_set, held_out_in_stacks

Knn = KnnRegressor | KnnClassifier
Search = Callable[[Floats, Floats, int], Iterator[tuple[slice, slice, Indices]]]

# Folds that hold out at most this many rows share one search of all the rows.
SMALL_FOLD = 4


class KnnPath(FastPath[Knn]):
    def fit(self, model: Knn, x: Floats, y: Targets) -> FittedKnn:
        return (_FittedClassifier if model.classifies else _Fitted)(model, x, y)

    def predict_sets(
        self, models: Sequence[Knn], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets] | None:
        ks = sorted({model.k for model in models})
        if ks[-1] > x_sets.shape[1]:
            return None
        predict = _winners if models[0].classifies else _means
        found = predict(ks, x_sets, y_sets, for_each_set(x_new, len(x_sets)))
        return [found[ks.index(model.k)] for model in models]

    def held_out(self, models: Sequence[Knn], data: SplitData) -> list[Targets | None] | None:
        rows = min(split.training_size for split in data.splits)
        ks = sorted({model.k for model in models if model.k <= rows})
        if not ks:
            return None
        x, y = training_set(data.x, data.y, models[0].classifies)
        if data.classes is None:
            predict, shape = partial(_winners if models[0].classifies else _means, ks), [-1]
        else:
            predict, shape = partial(_shares, data.classes, ks), [-1, len(data.classes)]
        if all(type(split) is Fold and len(split.held_out) <= SMALL_FOLD for split in data.splits):
            found = predict(x[None], y[None], x[None, data.rows], partial(_outside_own_fold, data))
        else:
            found = held_out_in_stacks(predict, x, y, data.splits) or []
        by_k = dict(zip(ks, found, strict=True))
        return [by_k[model.k].reshape(shape) if model.k in by_k else None for model in models]

    def pace(self, models: Sequence[Knn], size: Size) -> Pace:
        pace, (rows, columns, points) = usual_pace(size, len(models)), size
        if points > SMALL_FOLD:
            return pace
        # Every batch prepares its search afresh, which in few columns is most of the work.
        return pace._replace(folds=max(256, 4_000_000 // rows, rows // 4 * (columns <= 4)) // points)


PATH = KnnPath()


def _outside_own_fold(
    data: SplitData, x_sets: Floats, x_new: Floats, k: int
) -> Iterator[tuple[slice, slice, Indices]]:
    """`nearest_rows` for the held-out rows: find a few more than k, and pass over those of the point's fold."""
    sizes = np.diff(data.starts, append=len(data.rows))
    spare = int(sizes.max())
    mates = data.rows[data.starts[:, None] + np.arange(spare) % sizes[:, None]].repeat(sizes, axis=0)
    for sets, points, (rows,) in nearest_rows(x_sets, x_new, k + spare):
        usable = (rows != mates[points].T[..., None]).all(0)
        usable &= usable.cumsum(1) <= k
        yield sets, points, rows[usable].reshape(1, -1, k)


class _Fitted(FittedKnn):
    def predict(self, x: ArrayLike) -> Targets:
        predict = _winners if self.learner.classifies else _means
        return np.asarray(predict([self.learner.k], *self._as_stack(x))[0][0])

    def _as_stack(self, x: ArrayLike) -> tuple[Floats, Targets, Floats]:
        return self.x[None], self.y[None], new_points(x, self.x.shape[1])[None]


class _FittedClassifier(_Fitted, FittedKnnClassifier):
    def predict_proba(self, x: ArrayLike) -> Floats:
        return np.asarray(_shares(self.classes, [self.learner.k], *self._as_stack(x))[0][0])


def _means(
    ks: list[int], x_sets: Floats, y_sets: Targets, x_new: Floats, search: Search = nearest_rows
) -> list[Targets]:
    """Predictions, sets × points, for each of the rising `ks`."""
    means = np.empty((len(ks), *x_new.shape[:2]))
    left = np.arange(len(x_sets))
    if search is nearest_rows and x_sets.shape[2] == 1 and x_new.shape[1] >= FEW_POINTS * len(ks):
        left = left[~_window_means(ks, x_sets[..., 0], y_sets, x_new[..., 0], means)]
        x_sets, y_sets, x_new = x_sets[left], y_sets[left], x_new[left]
    for sets, points, rows in search(x_sets, x_new, ks[-1]):
        sums = _of_neighbours(y_sets[sets], rows).cumsum(axis=-1)
        for index, k in enumerate(ks):
            means[index, left[sets], points] = sums[..., k - 1] / k
    return list(means)


def _winners(
    ks: list[int], x_sets: Floats, y_sets: Targets, x_new: Floats, search: Search = nearest_rows
) -> list[Targets]:
    classes, codes = class_codes(y_sets)
    winners = np.empty((len(ks), *x_new.shape[:2]), np.intp)
    for sets, points, rows in search(x_sets, x_new, ks[-1]):
        ballots = _of_neighbours(codes[sets], rows).reshape(-1, ks[-1])
        votes = [_vote(ballots[at], ks, len(classes)) for at in blocks(len(ballots), len(classes))]
        winners[:, sets, points] = np.hstack(votes).reshape(len(ks), *rows.shape[:2])
    return list(classes[winners])


def _shares(
    classes: Targets,
    ks: list[int],
    x_sets: Floats,
    y_sets: Targets,
    x_new: Floats,
    search: Search = nearest_rows,
) -> list[Targets]:
    """Probabilities, sets × points × classes, for each of the rising `ks`."""
    codes, shares = np.searchsorted(classes, y_sets), np.empty((len(ks), *x_new.shape[:2], len(classes)))
    for sets, points, rows in search(x_sets, x_new, ks[-1]):
        ballots = _of_neighbours(codes[sets], rows)
        for code in range(len(classes)):
            votes = (ballots == code).cumsum(axis=-1)[..., np.subtract(ks, 1)]
            shares[:, sets, points, code] = (votes / ks).transpose(2, 0, 1)
    return list(shares)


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
