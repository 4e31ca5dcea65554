"""Dealing the rows into folds without parting a group, a time, or the copies of a row."""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from ...splitters.grouped import group_k_fold
from ...splitters.keys import ranks, rows_by_fold
from ...splitters.ordered import forward_chaining
from ...splitters.plain import k_fold, training_size
from ...splitters.split import Fold, Split
from ...splitters.stratified import stratified_k_fold
from ..choice import Choice
from ..wording import counted
from .options import stated
from .problem import Problem

LEAST_GROUPS, LEAST_TIMES, TIMES_TO_START_ON = 3, 5, 20


@dataclass(frozen=True, eq=False)
class Dealer:
    units: Indices  # each row's group, time or original, numbered from 0
    labels: Indices | None  # the rows' classes, if the folds are to keep their shares
    in_time: bool
    choices: tuple[Choice, ...] = ()
    notes: tuple[str, ...] = ()

    @staticmethod
    def of(problem: Problem, folds: str, together: bool | None) -> "Dealer":
        kind, column = problem.structure.kind, problem.structure.column
        labels = problem.y if problem.classes and folds not in ("k-fold", "repeated") else None
        dealer = Dealer(ranks(problem.keys, column)[0], labels, kind == "time")
        if kind == "independent":
            return _with_copies(dealer, problem, together)
        least, noun = (LEAST_TIMES, "different times") if dealer.in_time else (LEAST_GROUPS, "groups")
        if dealer.count < least:
            raise InputError(
                f"Nested cross-validation needs at least {least} {noun}, but “{column}” has {dealer.count}."
            )
        return dealer

    @property
    def n(self) -> int:
        return len(self.units)

    @property
    def count(self) -> int:
        return int(self.units.max()) + 1

    def nearest_k(self, wanted: int) -> int:
        """The nearest number of folds that leaves each one enough units for folds of its own."""
        if self.in_time:
            return min(wanted, self.count - 3)
        if wanted == 2 and self.count < self.n:
            # One of two folds might hold a single unit.
            sizes = np.bincount(self.units)
            return 3 if self.count < 4 or 2 * sizes.max() + np.sort(sizes)[-2] >= self.n else 2
        return min(wanted, self.count)

    def split(self, k: int, rng: np.random.Generator) -> list[Split]:
        if self.in_time:
            return _forward(self.units, k)
        if (classes := self._class_of_each_unit()) is not None:
            return self._as_rows(stratified_k_fold(classes, k, rng))
        return k_fold(self.n, k, rng) if self.count == self.n else group_k_fold(self.units, k, rng)

    def hold_out(self, train_share: float, rng: np.random.Generator) -> list[Split]:
        size = training_size(self.count, train_share)
        if not 3 <= size <= self.count - 2:
            raise InputError(
                f"A training share of {train_share:g} leaves {size} to train on and {self.count - size} to hold "
                "out. A single split needs at least 3 and 2 rows, groups or times."
            )
        order = np.arange(self.count) if self.in_time else rng.permutation(self.count)
        if not self.in_time and (classes := self._class_of_each_unit()) is not None:
            order = order[np.argsort(share_of_the_way(classes[order]), kind="stable")]
        return [Fold(np.flatnonzero(np.isin(self.units, order[size:])), self.n)]

    def within(self, rows: Indices, most: int, rng: np.random.Generator) -> list[Split]:
        """Up to `most` folds of only these rows."""
        some = Dealer(
            ranks(self.units[rows], "")[0], None if self.labels is None else self.labels[rows], self.in_time
        )
        splits = some.split(min(most, some.count - self.in_time), rng)
        return [Split(rows[train], rows[held_out]) for train, held_out in splits]

    def independent_units(self, outer: list[Split]) -> Indices:
        """Errors that are close in time are alike, so there a whole stretch counts as one observation."""
        if not self.in_time:
            return self.units
        parts = [split.held_out for split in outer]
        if len(outer) == 1:
            parts = [rows[own] for rows in outer[0] for own in self._quarters(rows)]
        stretches = np.zeros(self.n, np.intp)
        for number, rows in enumerate(parts):
            stretches[rows] = number
        return stretches

    def _quarters(self, rows: Indices) -> list[Indices]:
        times = ranks(self.units[rows], "")[0]
        return rows_by_fold(times * 4 // (times.max() + 1))

    def _class_of_each_unit(self) -> Indices | None:
        """None if some unit has rows of two classes."""
        if self.labels is None:
            return None
        classes = np.zeros(self.count, np.intp)
        classes[self.units] = self.labels
        return classes if (classes[self.units] == self.labels).all() else None

    def _as_rows(self, splits: list[Split]) -> list[Split]:
        fold_of_unit = np.empty(self.count, np.intp)
        for number, split in enumerate(splits):
            fold_of_unit[split.held_out] = number
        return [Fold(rows, self.n) for rows in rows_by_fold(fold_of_unit[self.units])]


def share_of_the_way(labels: Indices) -> Floats:
    """How far each row is through its own class. In that order, any first few rows keep the classes' shares."""
    counts, order = np.bincount(labels), np.argsort(labels, kind="stable")
    place = np.empty(len(labels))
    place[order] = np.arange(len(labels)) - np.repeat(counts.cumsum() - counts, counts)
    return np.asarray((place + 0.5) / counts[labels])


def _forward(times: Indices, k: int) -> list[Split]:
    """Forward chaining. In a short series the first stretch is longer, or it could not train a model."""
    count = int(times.max()) + 1
    first = max(3, min(TIMES_TO_START_ON, count // 2))
    step = max(1, min(count // (k + 1), (count - first) // k))
    return forward_chaining(np.maximum(times, count - (k + 1) * step), k)


def _with_copies(dealer: Dealer, problem: Problem, together: bool | None) -> Dealer:
    originals = ranks(problem.table.first_copies()[problem.rows], "")[0]
    if not (copies := dealer.n - int(originals.max()) - 1):
        return dealer
    # If the columns have few values, different cases give equal rows, and new cases will do so too.
    alike = np.prod([_chance_of_a_match(values) for values in (*problem.x.T, problem.y)])
    by_chance = alike * dealer.n**2 / 2 > copies / 10 or dealer.n - copies < LEAST_GROUPS
    found = counted(copies, "row is a duplicate", "rows are duplicates")
    if together or (together is None and not by_chance):
        if dealer.n - copies < LEAST_GROUPS:
            raise InputError(f"Keeping duplicates together needs at least {LEAST_GROUPS} different rows.")
        choice = stated(
            "together", True, bool(together), "Testing on a copy of a training row would be too easy."
        )
        return replace(
            dealer,
            units=originals,
            choices=(choice,),
            notes=(f"{found}, kept in one fold with the original.",),
        )
    reason = "The columns have so few values that different cases often give equal rows."
    note = f"{found}. If they are copies of one case, testing on them makes the error too low."
    return replace(dealer, choices=(stated("together", False, together is not None, reason),), notes=(note,))


def _chance_of_a_match(values: Floats) -> float:
    return float(((np.unique(values, return_counts=True)[1] / len(values)) ** 2).sum())
