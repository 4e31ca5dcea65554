"""What can be done without the predictors. A model is worth having only if it does better."""

from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from .plan import Plan
from .uncertainty import beats


class Baseline(NamedTuple):
    name: str  # It follows "against 25% for …".
    error: float
    beaten: bool


def baseline_for(plan: Plan, losses: Floats, rows: Indices) -> Baseline:
    """By time there are several to beat. This is the first that stands, or else the best."""
    structure = plan.problem.structure
    panels = dict.fromkeys([structure.panel, ""] * (structure.kind == "time"))
    rivals = [*(_last_value(plan, rows, panel) for panel in panels), _constant(plan, rows)]
    found = [Baseline(name, float(own.mean()), beats(plan, losses, own, rows)) for name, own in rivals]
    return next((each for each in found if not each.beaten), min(found, key=lambda each: each.error))


def _constant(plan: Plan, rows: Indices) -> tuple[str, Floats]:
    problem, metric = plan.problem, plan.scoring.metric
    y = problem.y[rows]
    # Not each fold's own majority: holding rows out makes their class the minority, so that errs too often.
    if metric == "misclassification":
        return "always predicting the most common class", (y != np.bincount(y).argmax()).astype(float)
    if plan.scoring.measure.is_share:
        return "guessing", np.full(
            len(y), 0.5 if metric == "auc" else 1 - 1 / np.count_nonzero(np.bincount(y))
        )
    if problem.classes:
        return "always predicting the classes' shares", plan.scoring.losses(
            y, np.tile(problem.shares, (len(y), 1))
        )
    name, middle = ("median", np.median) if metric == "absolute-error" else ("mean", np.mean)
    if plan.by_shortcut:  # One row more or less barely moves it.
        predictions = np.full(len(problem.y), middle(problem.y))
    else:
        predictions = np.concatenate(
            [np.full(len(test), middle(problem.y[train])) for train, test in plan.design.outer]
        )
    return f"always predicting the {name}", plan.scoring.losses(y, predictions)


def _last_value(plan: Plan, rows: Indices, panel: str) -> tuple[str, Floats]:
    """The last that the model was trained on, so that both look equally far ahead. In a panel, each series' own."""
    problem, predictions = plan.problem, []
    outcomes = np.eye(len(problem.classes))[problem.y] if problem.classes else problem.y
    for train, held_out in plan.design.outer:
        latest = outcomes[train[problem.keys[train] == problem.keys[train].max()]].mean(axis=0, keepdims=True)
        if not panel:
            predictions.append(np.repeat(latest, len(held_out), axis=0))
            continue
        members = np.unique(problem.table.numbers(panel)[problem.rows], return_inverse=True)[1]
        last = np.repeat(latest, members.max() + 1, axis=0)  # for a series that has not begun
        newest_first = train[np.argsort(-problem.keys[train], kind="stable")]
        begun, places = np.unique(members[newest_first], return_index=True)
        last[begun] = outcomes[newest_first[places]]
        predictions.append(last[members[held_out]])
    name = "repeating the last known value" + f" of each “{panel}”" * bool(panel)
    return name, plan.scoring.losses(problem.y[rows], np.concatenate(predictions))
