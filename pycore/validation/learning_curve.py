"""Learning curves: training and validation error as the training set grows."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, whole
from ..errors import InputError
from ..learners.batches import blocks
from ..learners.interface import Learner, predict_sets
from ..splitters.split import Split
from .cross_validation import Steps, finish, part
from .losses import Loss, Score
from .problem import Problem, Splits, pose


@dataclass(frozen=True, eq=False)
class LearningCurve:
    """Errors as sizes × splits. A size that cannot be fitted has NaN, and a sentence in `refusals`."""

    sizes: Indices
    training: Floats
    validation: Floats
    refusals: dict[int, str]


def learning_curve(
    model: Learner,
    x: ArrayLike,
    y: ArrayLike,
    splits: Splits,
    sizes: Iterable[int],
    loss: Loss | Score | None = None,
    rng: np.random.Generator | None = None,
) -> LearningCurve:
    """Fit to the first `size` training rows of each split; score on those rows and on the held-out ones.

    `rng` shuffles each split's training rows first. Pass one if the rows are sorted by anything.
    """
    curve = finish(learning_curve_in_steps(model, x, y, splits, sizes, loss, rng))
    if np.isnan(curve.training).all() and curve.refusals:
        raise InputError(curve.refusals[max(curve.refusals)])
    return curve


def learning_curve_in_steps(
    model: Learner,
    x: ArrayLike,
    y: ArrayLike,
    splits: Splits,
    sizes: Iterable[int],
    loss: Loss | Score | None = None,
    rng: np.random.Generator | None = None,
) -> Steps[LearningCurve]:
    """`learning_curve` as a generator, which yields the share done between fits and returns the curve."""
    problem = pose([model], x, y, splits, loss)
    if np.isnan(problem.x).any():
        model.fit(problem.x, problem.y)  # Unless the model imputes, this refuses and names the row.
    sizes = [whole(size, "A training size", 1) for size in sizes]
    if not sizes:
        raise InputError("There are no training sizes.")
    largest, ordered = max(sizes), []
    for number, (train, held_out) in enumerate(problem.splits, 1):
        if len(train) < largest:
            raise InputError(f"A size of {largest} is more than split {number}'s {len(train)} training rows.")
        ordered.append(Split((rng.permutation(train) if rng else train)[:largest].copy(), held_out))
    errors, refusals = np.full((len(sizes), len(ordered), 2), np.nan), {}
    for place, size in enumerate(sizes):
        try:
            steps = _errors(model, problem, ordered, size)
            errors[place] = yield from part(steps, place / len(sizes), 1 / len(sizes))
        except InputError as refusal:
            refusals[size] = str(refusal)
    return LearningCurve(np.array(sizes), errors[..., 0], errors[..., 1], refusals)


def _errors(model: Learner, problem: Problem, splits: list[Split], size: int) -> Steps[Floats]:
    """Each split's training and validation error. Splits of equal sizes are fitted as one stack."""
    x, y, errors = problem.x, problem.y, []
    for held_out, run in groupby(splits, lambda split: len(split.held_out)):
        alike = list(run)
        for block in blocks(len(alike), 8 * (size + held_out) * x[0].size):
            rows = np.array([np.concatenate([split.train[:size], split.held_out]) for split in alike[block]])
            predictions = predict_sets(model, x[rows[:, :size]], y[rows[:, :size]], x[rows])
            starts = np.cumsum([0, *[size, held_out] * len(rows)])[:-1]
            errors += problem.loss.by_fold(y[rows].ravel(), predictions.ravel(), starts).tolist()
            yield len(errors) / (2 * len(splits))
    return np.reshape(errors, (-1, 2))
