"""Boosting with the rows sorted once. One run serves every count of rounds: it is the start of a longer run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Mask, Targets
from ..learners.boosting import BoostedStumps
from ..learners.checks import new_points
from .path import Pace, Size, usual_pace
from .stacks import BLOCK, StackedPath, blocks, for_each_set
from .tree_search import order_of

# Each round's column, the place in its order after which it cuts, and its drop, for every set.
Rounds = Iterator[tuple[Indices | int, Indices, Floats]]
# Larger than rounding, so that equally good cuts are decided by the stated rule.
_NUDGE = 1e-13


class BoostingPath(StackedPath[BoostedStumps]):
    def fit(self, model: BoostedStumps, x: Floats, y: Targets) -> "Stumps":
        return _boost(x[None], y[None], model.rounds, model.rate)

    def predict_sets(
        self, models: Sequence[BoostedStumps], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> Floats:
        x_new = for_each_set(x_new, len(x_sets))
        predictions = np.empty((len(models), *x_new.shape[:2]))
        for rate in {model.rate for model in models}:
            rounds = {index: model.rounds for index, model in enumerate(models) if model.rate == rate}
            for some in blocks(len(x_sets), x_sets[0].size):
                stumps = _boost(x_sets[some], y_sets[some], max(rounds.values()), rate)
                predictions[list(rounds), some] = stumps.after(list(rounds.values()), x_new[some])
        return predictions

    def pace(self, models: Sequence[BoostedStumps], size: Size) -> Pace:
        rounds, values = max(model.rounds for model in models), size.rows * size.columns
        # A round has a fixed cost, which a small batch would pay too often.
        sets = max(2_000_000 // (values * (rounds + 1)), 3000 // values)
        return usual_pace(size, len(models), effort=1 + rounds // 25)._replace(sets=sets)


PATH = BoostingPath()


@dataclass(frozen=True, eq=False)
class Stumps:
    """The stumps of a stack of training sets. Each adds `base` everywhere, and `drop` left of its cut."""

    mean: Floats
    columns: int
    # Rounds × sets.
    column: Indices
    cut: Floats
    base: Floats
    drop: Floats

    def predict(self, x: ArrayLike) -> Floats:
        return np.asarray(self.after([len(self.cut)], new_points(x, self.columns)[None])[0, 0])

    def after(self, rounds: Sequence[int], x_new: Floats) -> Floats:
        """Predictions after each count of rounds, as counts × sets × points."""
        counted = np.arange(len(self.cut)) < np.array(rounds)[:, None]
        staged = np.empty((len(rounds), *x_new.shape[:2]))
        for which, points in enumerate(x_new):
            column, cut, drops = self.column[:, which], self.cut[:, which], counted * self.drop[:, which]
            if self.columns == 1:
                staged[:, which] = _stairs(cut, drops, points[:, 0])
            else:
                for some in blocks(len(points), len(cut)):
                    staged[:, which, some] = drops @ (points[some].T[column] <= cut[:, None])
        return np.asarray(staged + (self.mean + counted @ self.base)[..., None])


def _stairs(cuts: Floats, drops: Floats, values: Floats) -> Floats:
    """The stumps on one column add up to a staircase, so a point needs one look-up."""
    order = cuts.argsort()
    heights = np.zeros((len(drops), len(cuts) + 1))
    heights[:, :-1] = drops.take(order[::-1], axis=1).cumsum(1)[:, ::-1]
    return heights.take(cuts[order].searchsorted(values), axis=1)


def _boost(x_sets: Floats, y_sets: Floats, rounds: int, rate: float) -> Stumps:
    """The residuals always sum to 0. So if the m rows left of a cut sum to s, the two sides' means are s/m and
    −s/(n − m), and the squared error falls by s² × n / (m (n − m)).
    """
    sets, rows, columns = x_sets.shape
    on_left, each = np.arange(1, rows + 1), np.arange(sets)
    worth = (on_left < rows) * rows / (on_left * np.maximum(rows - on_left, 1))
    mean = y_sets.mean(axis=1)
    orders, rises = _sorted(x_sets)
    search = _one_column if columns == 1 else _many_columns
    cuts = search(
        y_sets - mean[:, None], orders, rises, np.sqrt(worth) * (1 - _NUDGE * np.arange(rows)), rate * worth
    )
    (column, place), drop = np.empty((2, rounds, sets), np.intp), np.empty((rounds, sets))
    for number in range(rounds):
        column[number], place[number], drop[number] = next(cuts)
    low, high = (
        x_sets[each, orders[column, each, at] % rows, column]
        for at in (place, np.minimum(place + 1, rows - 1))
    )
    middle = low + (high - low) / 2
    return Stumps(
        mean, columns, column, np.where(middle < high, middle, low), -drop * (place + 1) / rows, drop
    )


def _sorted(x_sets: Floats) -> tuple[Indices, Mask]:
    """Columns × sets × rows: the rows in order, counted through all the sets, and which a cut may follow."""
    sets, rows, columns = x_sets.shape
    orders, rises = np.empty((columns, sets, rows), np.intp), np.zeros((columns, sets, rows), bool)
    for some in blocks(columns, sets * rows):
        values = np.moveaxis(x_sets[..., some], 2, 0)
        orders[some] = order_of(values)
        rises[some, :, :-1] = np.diff(np.take_along_axis(values, orders[some], 2)) > 0
    orders += np.arange(sets)[:, None] * rows
    return orders, rises


def _one_column(residuals: Floats, orders: Indices, rises: Mask, merit: Floats, steps: Floats) -> Rounds:
    """A stump takes a tent away from the running sums, so they are never added up again."""
    sums, (sets, rows) = residuals.take(orders[0]).cumsum(1), residuals.shape
    merit, steps, starts = merit * rises[0], steps * rises[0], np.arange(sets) * rows
    on_left = np.arange(1.0, rows + 1)

    def tents(lefts: Floats) -> Floats:
        return np.asarray(np.minimum(on_left, lefts) - on_left * (lefts / rows))

    table = tents(on_left[:, None]) if rows * rows <= BLOCK else None
    while True:
        scores = np.abs(sums)
        scores *= merit
        place = scores.argmax(1)
        drop = sums.take(starts + place) * steps.take(starts + place)
        yield 0, place, drop
        change = tents(on_left[place, None]) if table is None else table.take(place, axis=0)
        change *= drop[:, None]
        sums -= change


def _many_columns(residuals: Floats, orders: Indices, rises: Mask, merit: Floats, steps: Floats) -> Rounds:
    columns, sets, rows = orders.shape
    each, places, tied = np.arange(sets), np.empty((columns, sets), np.intp), not rises[..., :-1].all()
    best, nudges = np.empty((columns, sets)), 1 - _NUDGE * rows * np.arange(columns)[:, None]
    while True:
        for some in blocks(columns, sets * rows):
            scores = residuals.take(orders[some])
            np.abs(scores.cumsum(2, out=scores), out=scores)
            scores *= merit
            if tied:
                scores *= rises[some]
            places[some], best[some] = scores.argmax(2), scores.max(2)
        column = (best * nudges).argmax(0)
        place, order = places[column, each], orders[column, each]
        left, in_order = np.arange(rows) <= place[:, None], residuals.take(order)
        drop = np.vecdot(in_order, left) * steps[place] * rises[column, each, place]
        yield column, place, drop
        residuals.put(order, in_order - drop[:, None] * (left - (place[:, None] + 1) / rows))
