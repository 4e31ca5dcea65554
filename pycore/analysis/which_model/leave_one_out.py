"""Leaving one out of a large table, for the learners that need no refit. The columns are prepared once."""

from collections.abc import Sequence

import numpy as np

from ...arrays import Floats, Indices
from ...fast.nearest import nearest_rows
from ...learners.logistic import softmax
from ...progress import Steps
from ...steps.pipeline import Pipeline
from ...validation.comparison import compare_in_steps
from .candidates import Candidate, steps_for
from .held_out import Fit, HeldOut, class_weights, weighted
from .plan import Plan


def left_out(plan: Plan, family: Sequence[Candidate]) -> Steps[list[HeldOut]]:
    """Each candidate's predictions for all the outer splits, as one piece."""
    problem, splits, key = plan.problem, plan.design.outer, family[0].family
    rows = np.concatenate([split.held_out for split in splits])
    if key == "baseline":  # One row more or less barely moves a mean.
        return [HeldOut([Fit.to(plan, family[0], rows, None).predict(problem.x[rows])])]
    # These steps never look at y, so a row's own outcome cannot reach its prediction.
    x = Pipeline(steps_for("linear", problem), family[0].learner).prepare(problem.x, problem.y).x
    yield 0.0
    if key == "centroid":
        found = _nearest_mean(x, problem.y, plan.design.units)[rows]
        return [HeldOut([weighted(found, class_weights(plan, key, rows, rows))])]
    if key == "knn":
        outcomes = np.eye(len(problem.classes))[problem.y] if problem.classes else problem.y
        means = yield from _neighbours(x, outcomes, plan.design.units, [int(each.value) for each in family])
        return [HeldOut([each[rows]]) for each in means]
    results = yield from compare_in_steps([each.learner for each in family], x, problem.y, splits)
    return [HeldOut([result.held_out_predictions], result.refusal or "") for result in results]


def _nearest_mean(x: Floats, y: Indices, units: Indices) -> Floats:
    """Without a row and its c − 1 copies, the mean of its class of m lies m / (m − c) times as far from it."""
    counts, rows = np.bincount(y), np.arange(len(y))
    squares = np.column_stack(
        [((x - x[y == code].mean(axis=0)) ** 2).sum(axis=1) for code in range(len(counts))]
    )
    variance = squares[rows, y].mean() / x.shape[1] or 1e-300
    others = counts[y] - np.bincount(units)[units]
    squares[rows, y] = np.where(others, squares[rows, y] * (counts[y] / np.maximum(others, 1)) ** 2, np.inf)
    return softmax(-(squares - squares.min(axis=1, keepdims=True)) / (2 * variance))


def _neighbours(x: Floats, outcomes: Floats, units: Indices, ks: list[int]) -> Steps[Floats]:
    """Search among all the rows, and then pass over the row itself and its copies."""
    means, done = np.empty((len(ks), *outcomes.shape)), 0
    for _, points, (near,) in nearest_rows(
        x[None], x[None], min(len(x), max(ks) + int(np.bincount(units).max()))
    ):
        near = np.take_along_axis(near, np.argsort(units[near] == units[points, None], kind="stable"), axis=1)
        means[:, points] = [outcomes[near[:, :k]].mean(axis=1) for k in ks]
        done += len(near)
        yield done / len(x)
    return means
