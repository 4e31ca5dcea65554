"""Steps and a learner as one learner, so that cross-validation refits the steps inside every fold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets
from ..errors import InputError
from ..learners.interface import Fitted, Learner
from ..splitters.split import Split
from .step import Prepared, Step, training_rows

Item = TypeVar("Item")
FOLD_ROWS = 20_000


@dataclass(frozen=True)
class Pipeline:
    """Fit each step to what the one before it made of the training rows, and then fit the learner."""

    steps: Sequence[Step]
    learner: Learner

    def __post_init__(self) -> None:
        if not isinstance(self.steps, Sequence):
            raise InputError("A pipeline's steps go in a list: Pipeline([Standardise()], KnnClassifier(5)).")
        object.__setattr__(self, "steps", tuple(self.steps))
        for step in self.steps:
            if isinstance(step, type) or not hasattr(step, "fit") or hasattr(step, "classifies"):
                raise InputError(f"{step!r} is not a step. A step is made by a call, such as Standardise().")
        if isinstance(self.learner, type) or not hasattr(self.learner, "classifies"):
            raise InputError(f"A pipeline ends in a learner, such as KnnClassifier(5), not {self.learner!r}.")

    @property
    def classifies(self) -> bool:
        return self.learner.classifies

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedPipeline":
        prepared = self._prepare(x, y)
        # Without the rows, which the fitted model has no more use for.
        learned = replace(prepared, x=np.empty(0), y=np.empty(0))
        return FittedPipeline(learned.transform, self.learner.fit(prepared.x, prepared.y))

    def effort(self, split: Split) -> int:
        """Folds are fitted one at a time, so a small one costs about as much as one of `FOLD_ROWS` rows."""
        return 1 + FOLD_ROWS // len(split.train)

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Targets | None]:
        """Pipelines with equal steps fit them once a fold, and learners of one kind then share their work."""
        parts: list[list[Targets | None]] = [[] for _ in models]
        for family in _alike(models, lambda model: (model.steps, model.classifies)):
            for split in splits:
                found = models[family[0]]._predict_fold([models[i].learner for i in family], x, y, split)
                for index, predictions in zip(family, found, strict=True):
                    parts[index].append(predictions)
        return [_joined(of_model) for of_model in parts]

    def _prepare(self, x: ArrayLike, y: ArrayLike) -> Prepared:
        table, targets = training_rows(x, y)
        columns, learned = table.shape[1], []
        for step in self.steps:
            prepared = step.fit(table, targets, self.classifies)
            table, targets = prepared.x, prepared.y
            learned.append(prepared.apply)

        def apply(rows: Floats) -> Floats:
            for each in learned:
                rows = each(rows)
            return rows

        return Prepared(table, targets, columns, apply)

    def _predict_fold(
        self, learners: list[Learner], x: Floats, y: Targets, split: Split
    ) -> list[Targets | None]:
        """None stands for a refusal, whose sentence the refit of that one pipeline then gives."""
        found: list[Targets | None] = [None] * len(learners)
        try:
            train = self._prepare(x[split.train], y[split.train])
            new = train.transform(x[split.held_out])
        except InputError:
            return found
        for kind in _alike(learners, type):
            shared = _predict_together([learners[i] for i in kind], train, new)
            for index, predictions in zip(kind, shared, strict=True):
                found[index] = _refit(learners[index], train, new) if predictions is None else predictions
        return found


@dataclass(frozen=True, eq=False)
class FittedPipeline:
    transform: Callable[[ArrayLike], Floats]
    model: Fitted

    def predict(self, x: ArrayLike) -> Targets:
        return self.model.predict(self.transform(x))


def _alike(items: Sequence[Item], key: Callable[[Item], object]) -> list[list[int]]:
    """The items' places, grouped by equal keys."""
    keys = [key(item) for item in items]
    groups: dict[int, list[int]] = {}
    for index, each in enumerate(keys):
        groups.setdefault(keys.index(each), []).append(index)
    return list(groups.values())


def _predict_together(learners: list[Learner], train: Prepared, new: Floats) -> Sequence[Targets | None]:
    shares_work = getattr(learners[0], "predict_held_out", None)
    if shares_work is None or len(learners) == 1 or np.isnan(train.x).any() or np.isnan(new).any():
        return [None] * len(learners)
    rows = np.arange(len(train.x) + len(new))
    # The new rows' y is never looked at, so a training row's stands in for it.
    y = np.concatenate([train.y, train.y[:1].repeat(len(new))])
    split = Split(rows[: len(train.x)], rows[len(train.x) :])
    try:
        found = shares_work(learners, np.vstack([train.x, new]), y, [split])
    except InputError:
        return [None] * len(learners)
    return [None if isinstance(each, InputError) else each for each in found]


def _refit(learner: Learner, train: Prepared, new: Floats) -> Targets | None:
    try:
        return learner.fit(train.x, train.y).predict(new)
    except InputError:
        return None


def _joined(parts: list[Targets | None]) -> Targets | None:
    present = [part for part in parts if part is not None]
    return np.concatenate(present) if len(present) == len(parts) else None
