"""What cross-validation finds out about one model."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Floats, Indices, Targets
from .losses import POOLED
from .problem import Problem


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """`error` is the mean of `fold_errors`, or the pooled score if that of some fold is undefined (NaN).

    A model that could not be fitted has a sentence in `refusal`, and NaN for every number.
    """

    error: float
    fold_errors: Floats
    refusal: str | None
    held_out_predictions: Targets = field(repr=False)
    problem: Problem = field(repr=False)

    @property
    def held_out_rows(self) -> Indices:
        """The splits' held-out rows, joined in order: the rows of `held_out_predictions`."""
        return self.problem.rows

    @cached_property
    def pooled_error(self) -> float:
        """The score of all the held-out predictions together, so that each row counts equally."""
        return math.nan if self.refusal else _pooled(self.problem, self.held_out_predictions)

    @cached_property
    def predictions(self) -> Targets:
        """Each row's prediction from the first split that held it out, or NaN if none did."""
        n, joined = len(self.problem.y), self.held_out_predictions
        first = np.full(n, len(joined))
        np.minimum.at(first, self.held_out_rows, np.arange(len(joined)))
        if first.max() == len(joined):
            joined = np.append(joined.astype(float if joined.dtype.kind in "fiu" else object), np.nan)
        return np.take(joined, first)

    @cached_property
    def se(self) -> float:
        """The folds' SD over √k: a rule of thumb, since folds overlap. NaN without two scored folds.

        Repeats reuse the same rows, so k counts the folds of one repeat.
        """
        scored = self.fold_errors[~np.isnan(self.fold_errors)]
        if len(scored) < 2:
            return math.nan
        repeats = len(self.held_out_rows) / np.count_nonzero(np.bincount(self.held_out_rows))
        unit = np.abs(scored).max() or 1.0  # The square of a wild fit's error could overflow.
        return float(unit * (scored / unit).std(ddof=1) / math.sqrt(max(len(scored) / repeats, 1)))


def scored(problem: Problem, predictions: Targets) -> CrossValidation:
    """Score the splits' joined held-out predictions."""
    with np.errstate(over="ignore"):
        fold_errors = problem.loss.by_fold(problem.actual, predictions, problem.starts)
    error = float(fold_errors.sum()) / len(fold_errors)
    if math.isnan(error):
        error = _pooled(problem, predictions)
    if not math.isfinite(error):
        return refused(problem, f"The {problem.loss.name} is undefined, or too large to hold as a number.")
    return CrossValidation(error, fold_errors, None, predictions, problem)


def refused(problem: Problem, reason: str) -> CrossValidation:
    fold_errors, predictions = np.full(len(problem.starts), np.nan), np.full(len(problem.rows), np.nan)
    return CrossValidation(math.nan, fold_errors, reason, predictions, problem)


def _pooled(problem: Problem, predictions: Targets) -> float:
    return float(problem.loss.by_fold(problem.actual, predictions, POOLED)[0])
