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
from .budget import WINNERS_FIT, time_for_a_row
from .candidates import Candidate, steps_for
from .plan import Plan
from .sooner import Task, shared_predictions

MOST_CELLS_KEPT = 8_000_000
# Between two pauses: the rows to predict, and the distances that k-NN may compute.
ROWS_AT_ONCE, DISTANCES_AT_ONCE = 5000, 8_000_000
# However few its rows, a fit takes about as long as if it had this many more.
SETTING_UP = 100


class HeldOut(NamedTuple):
    """A candidate's predictions for each split. Where it could not be fitted there are none, and a `refusal`."""

    by_split: list[Floats]
    refusal: str = ""


@dataclass(frozen=True, eq=False)
class Fit:
    """One candidate, fitted to some rows."""

    plan: Plan
    candidate: Candidate
    rows: Indices
    weights: Floats | None  # see `class_weights`
    prepared: Prepared
    model: Any

    @staticmethod
    def to(plan: Plan, candidate: Candidate, rows: Indices, weights: Floats | None) -> "Fit":
        prepared = _prepare(plan, candidate, rows)
        return Fit(plan, candidate, rows, weights, prepared, candidate.learner.fit(prepared.x, prepared.y))

    @staticmethod
    def as_winner(plan: Plan, candidate: Candidate, rows: Indices) -> "Fit":
        """To as many of the rows as the budget allows."""
        used = plan.budget.subsample(rows, plan.budget.fitting[candidate.family])
        return Fit.to(plan, candidate, used, class_weights(plan, candidate.family, rows, used))

    def predict(self, x: Floats) -> Floats:
        raw = _raw(self.model, self.prepared.transform(_some_column(x)), len(self.plan.problem.classes))
        return weighted(raw, self.weights)

    def predict_in_steps(self, x: Floats) -> Steps[Floats]:
        at_once, pieces = ROWS_AT_ONCE, []
        if self.candidate.family == "knn":
            at_once = max(1, int(DISTANCES_AT_ONCE / len(self.rows) / (1 + self.prepared.x.shape[1] / 20)))
        for start in range(0, len(x), at_once):
            pieces.append(self.predict(x[start : start + at_once]))
            yield min(1, (start + at_once) / len(x))
        return np.concatenate(pieces)


class Fitter:
    """Runs families of candidates over splits. Families with the same steps share each split's prepared rows."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.cells = plan, 0
        self.kept: dict[tuple[tuple[Step, ...], Split, int], Task] = {}

    def held_out(self, family: Sequence[Candidate], splits: Sequence[Split]) -> Steps[list[HeldOut]]:
        found, key, problem = [HeldOut([]) for _ in family], family[0].family, self.plan.problem
        rows = min(self.plan.budget.tuning[key], max(split.training_size for split in splits)) + SETTING_UP
        at_once, classes = (
            max(1, int(WINNERS_FIT / 3 / rows / time_for_a_row(key, problem))),
            len(problem.classes),
        )
        for start in range(0, len(splits), at_once):
            tasks, weights = zip(
                *(self._task(family[0], s) for s in splits[start : start + at_once]), strict=True
            )
            shared = shared_predictions([each.learner for each in family], tasks, classes)
            for task, own_weights, sooner in zip(tasks, weights, shared, strict=True):
                for place, (candidate, raw) in enumerate(zip(family, sooner, strict=True)):
                    try:
                        if raw is None:
                            raw = _raw(candidate.learner.fit(task.x, task.y), task.new, classes)
                        found[place].by_split.append(weighted(raw, own_weights))
                    except InputError as refusal:
                        found[place] = HeldOut([*found[place].by_split, np.empty(0)], str(refusal))
            yield min(1, (start + at_once) / len(splits))
        return found

    def _task(self, candidate: Candidate, split: Split) -> tuple[Task, Floats | None]:
        plan, (train, held_out) = self.plan, split
        used = plan.budget.subsample(train, plan.budget.tuning[candidate.family])
        key = steps_for(candidate.family, plan.problem), split, len(used)
        if (task := self.kept.get(key)) is None:
            prepared = _prepare(plan, candidate, used)
            task = Task(prepared.x, prepared.y, prepared.transform(_some_column(plan.problem.x[held_out])))
            self.cells += task.x.size + task.new.size
            if self.cells <= MOST_CELLS_KEPT:
                self.kept[key] = task
        return task, class_weights(plan, candidate.family, train, used)


def class_weights(plan: Plan, family: str, train: Indices, used: Indices) -> Floats | None:
    """For a model that takes the classes' shares to be other than those of `train`: Bayes' rule puts that right."""
    problem = plan.problem
    if (
        family == "centroid"
    ):  # It takes them to be equal, so that the nearest mean is the most probable class.
        return None if plan.scoring.metric == "misclassification" else problem.shares
    if not plan.budget.enriched or len(used) == len(train):
        return None
    there, here = (np.bincount(problem.y[rows], minlength=len(problem.classes)) for rows in (train, used))
    return np.asarray(there / np.maximum(here, 1))


def weighted(predictions: Floats, weights: Floats | None) -> Floats:
    if weights is None:
        return predictions
    return np.asarray(predictions * weights / (predictions @ weights)[:, None])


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
