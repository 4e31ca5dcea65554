"""Nested cross-validation: the error of the whole routine "compare, select, refit"."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Targets
from ..errors import InputError
from ..learners.interface import Learner
from ..splitters.split import Split
from .cross_validation import Steps, compare_in_steps, part
from .losses import Loss, Score
from .problem import Problem, Splits, pose
from .result import CrossValidation, scored
from .selection import check_rule, select

# Given an outer fold's training rows, split the positions 0 … len(rows) − 1.
InnerSplitter = Callable[[Indices], Splits]


@dataclass(frozen=True, eq=False)
class NestedCrossValidation(CrossValidation):
    """The outer folds' result, with each one's winner and its inner errors (outer folds × candidates)."""

    chosen: list[int]
    inner_errors: Floats = field(repr=False)
    fits: int

    @property
    def best_inner_error(self) -> float:
        """The winners' mean inner score: too good, because they were picked for it."""
        return float(self.inner_errors[np.arange(len(self.chosen)), self.chosen].mean())


def nested_cv(
    models: Iterable[Learner],
    x: ArrayLike,
    y: ArrayLike,
    outer: Splits,
    inner: InnerSplitter,
    loss: Loss | Score | None = None,
    rule: str = "least",
) -> NestedCrossValidation:
    """In each outer fold, select by cross-validation on its training rows alone, refit, and score."""
    for _, so_far in nested_cv_in_steps(models, x, y, outer, inner, loss, rule):
        result = so_far
    assert result is not None
    return result


def nested_cv_in_steps(
    models: Iterable[Learner],
    x: ArrayLike,
    y: ArrayLike,
    outer: Splits,
    inner: InnerSplitter,
    loss: Loss | Score | None = None,
    rule: str = "least",
) -> Iterator[tuple[float, NestedCrossValidation | None]]:
    """Yield, between fits, the share done and the result of the outer folds finished so far, if any."""
    models = list(models)
    problem = pose(models, x, y, outer, loss)
    check_rule(rule)
    if not callable(inner):
        raise InputError("inner must be a function of the training rows: lambda rows: k_fold(len(rows), 5).")
    count = len(problem.splits)
    joined: Targets | None = None
    ends = [*problem.starts[1:], len(problem.rows)]
    chosen, inner_errors, fits, so_far = [], np.empty((count, len(models))), 0, None
    for done, split in enumerate(problem.splits):
        steps = part(_outer_fold(models, problem, split, inner, rule), done / count, 1 / count)
        try:
            while True:
                yield next(steps), so_far
        except StopIteration as end:
            winner, inner_errors[done], predictions, fits_here = end.value
        except InputError as error:
            raise InputError(f"In outer fold {done + 1}: {error}") from None
        joined = predictions if joined is None else np.concatenate([joined, predictions])
        chosen.append(winner)
        fits += fits_here
        rows, starts = problem.rows[: ends[done]], problem.starts[: done + 1]
        finished = replace(problem, rows=rows, starts=starts, actual=problem.actual[: len(rows)])
        try:
            so_far = _result(finished, joined, chosen, inner_errors[: done + 1], fits)
        except InputError:
            if done + 1 == count:  # Until then, a later fold may yet make the score defined.
                raise
        yield (done + 1) / count, so_far


def _outer_fold(
    models: list[Learner], problem: Problem, split: Split, inner: InnerSplitter, rule: str
) -> Steps[tuple[int, list[float], Targets, int]]:
    """The winner, all inner errors, the winner's held-out predictions, and the number of fits."""
    train, held_out = split
    x, y = problem.x[train], problem.y[train]
    results = yield from part(compare_in_steps(models, x, y, inner(train), problem.loss), 0, 0.95)
    winner = select(results, rule)
    predictions = models[winner].fit(x, y).predict(problem.x[held_out])
    fits = 1 + sum(len(result.fold_errors) for result in results if not result.refusal)
    return winner, [result.error for result in results], predictions, fits


def _result(
    problem: Problem, predictions: Targets, chosen: list[int], inner_errors: Floats, fits: int
) -> NestedCrossValidation:
    outer = scored(problem, predictions)
    if outer.refusal:
        raise InputError(outer.refusal)
    return NestedCrossValidation(
        outer.error, outer.fold_errors, None, predictions, problem, list(chosen), inner_errors, fits
    )
