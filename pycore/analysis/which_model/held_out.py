"""Fit candidates on training rows, and predict held-out ones: numbers, or probabilities as rows × classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from ...progress import Steps
from ...splitters.split import Split
from ...steps.pipeline import Pipeline
from ...steps.step import Prepared, Step
from .budget import ONE_FIT, time_for_a_row
from .candidates import Candidate, steps_for
from .plan import Plan
from .sooner import Task, shared_predictions

MOST_CELLS_KEPT = 8_000_000
# However few its rows, a fit takes about as long as if it had this many more.
SETTING_UP = 150


class HeldOut(NamedTuple):
    """A candidate's predictions for each split, or why it could not be fitted."""

    by_split: list[Floats]
    refusal: str = ""


@dataclass(frozen=True, eq=False)
class Fit:
    """One candidate, fitted to some rows."""

    plan: Plan
    candidate: Candidate
    rows: Indices
    prepared: Prepared
    model: Any

    @staticmethod
    def of(plan: Plan, candidate: Candidate, rows: Indices) -> "Fit":
        prepared = _prepare(plan, candidate, rows)
        return Fit(plan, candidate, rows, prepared, candidate.learner.fit(prepared.x, prepared.y))

    def predict(self, x: Floats) -> Floats:
        raw = _raw(self.model, self.prepared.transform(_some_column(x)), len(self.plan.problem.classes))
        return self.corrected(raw)

    def corrected(self, raw: Floats) -> Floats:
        return for_true_shares(self.plan, self.candidate.family, raw, self.prepared.y)

    def predict_in_steps(self, x: Floats) -> Steps[Floats]:
        at_once = len(self.rows) // 4 + 200 if self.candidate.family == "knn" else 5000
        pieces = []
        for start in range(0, len(x), at_once):
            pieces.append(self.predict(x[start : start + at_once]))
            yield min(1, (start + at_once) / len(x))
        return np.concatenate(pieces)


class Fitter:
    """Runs families of candidates over splits. Families with the same steps share each split's prepared rows."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.cells = plan, 0
        self.kept: dict[tuple[tuple[Step, ...], Split], Task] = {}

    def held_out(self, family: Sequence[Candidate], splits: Sequence[Split]) -> Steps[list[HeldOut]]:
        found, key = [HeldOut([]) for _ in family], family[0].family
        rows = max(split.training_size for split in splits) + SETTING_UP
        at_once = max(1, int(ONE_FIT / 2 / (rows * time_for_a_row(key, self.plan.problem))))
        for start in range(0, len(splits), at_once):
            tasks = [self._task(family[0], split) for split in splits[start : start + at_once]]
            classes = len(self.plan.problem.classes)
            shared = shared_predictions([each.learner for each in family], tasks, classes)
            for task, sooner in zip(tasks, shared, strict=True):
                for place, (candidate, raw) in enumerate(zip(family, sooner, strict=True)):
                    try:
                        if raw is None:
                            raw = _raw(candidate.learner.fit(task.x, task.y), task.new, classes)
                        found[place].by_split.append(for_true_shares(self.plan, key, raw, task.y))
                    except InputError as refusal:
                        found[place] = found[place]._replace(refusal=str(refusal))
            yield min(1, (start + at_once) / len(splits))
        return found

    def _task(self, candidate: Candidate, split: Split) -> Task:
        key = steps_for(candidate.family, self.plan.problem), split
        if key in self.kept:
            return self.kept[key]
        train = _prepare(self.plan, candidate, split.train)
        task = Task(train.x, train.y, train.transform(_some_column(self.plan.problem.x[split.held_out])))
        self.cells += task.x.size + task.new.size
        if self.cells <= MOST_CELLS_KEPT:
            self.kept[key] = task
        return task


def for_true_shares(plan: Plan, family: str, probabilities: Floats, trained_on: Indices) -> Floats:
    """By Bayes' rule, for a model that took the classes' shares to be other than the table's."""
    if family == "centroid":  # It takes them to be equal. The nearest mean is then the most probable class.
        if plan.scoring.metric == "misclassification":
            return probabilities
        odds = probabilities * plan.problem.shares
    elif plan.budget.enriched:
        counts = np.bincount(trained_on, minlength=probabilities.shape[1])
        odds = probabilities * plan.problem.shares / np.maximum(counts, 1)
    else:
        return probabilities
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _prepare(plan: Plan, candidate: Candidate, rows: Indices) -> Prepared:
    pipeline = Pipeline(steps_for(candidate.family, plan.problem), candidate.learner)
    return pipeline.prepare(_some_column(plan.problem.x[rows]), plan.problem.y[rows])


def _some_column(x: Floats) -> Floats:
    """With no predictor left, a constant stands in."""
    return x if x.shape[1] else np.zeros((len(x), 1))


def _raw(model: Any, x: Floats, classes: int) -> Floats:
    if not classes:
        return np.asarray(model.predict(x))
    probabilities = np.zeros((len(x), classes))  # 0 for a class that the training rows lack
    probabilities[:, model.classes] = model.predict_proba(x)
    return probabilities
