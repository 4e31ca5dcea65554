"""What fitting each learner to each fold would give, but sooner: a family's settings share their work."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ... import fast
from ...arrays import Floats, Targets
from ...fast.dispatch import alike, held_out_at_once
from ...fast.tree_growth import descend, grow
from ...learners.interface import Learner
from ...learners.trees import TreeClassifier
from ...splitters.split import Split
from ...validation.probability_metrics import brier
from ...validation.split_data import SplitData

Answers = Sequence[Floats | None]


class Task(NamedTuple):
    """Prepared training rows, and the prepared rows to predict."""

    x: Floats
    y: Targets
    new: Floats


def shared_predictions(learners: Sequence[Learner], tasks: Sequence[Task], classes: int) -> list[Answers]:
    """Tasks × learners, with None wherever the learner must simply be fitted."""
    found: list[Answers] = [[None] * len(learners)] * len(tasks)
    if len(learners) == 1 or not fast.is_on():
        return found
    if classes and not isinstance(learners[0], TreeClassifier):
        return [_as_one_split(learners, task, classes) for task in tasks]
    for places in alike((task.x.shape, len(task.new)) for task in tasks):
        x, y, new = map(np.array, zip(*(tasks[place] for place in places), strict=True))
        stack = (
            _leaf_shares(learners, x, y, new, classes) if classes else fast.predict_sets(learners, x, y, new)
        )
        for number, place in enumerate(places if stack is not None else ()):
            found[place] = [by_task[number] for by_task in stack]  # type: ignore[union-attr]
    return found


def _as_one_split(learners: Sequence[Learner], task: Task, classes: int) -> Answers:
    if not np.bincount(task.y, minlength=classes).all():
        return [None] * len(learners)
    rows = np.arange(len(task.x) + len(task.new))
    # The new rows' y is never looked at, so a training row's stands in for it.
    y = np.concatenate([task.y, task.y[:1].repeat(len(task.new))])
    split = Split(rows[: len(task.x)], rows[len(task.x) :])
    return held_out_at_once(
        learners, SplitData(np.vstack([task.x, task.new]), y, [split], brier, np.arange(classes))
    )


def _leaf_shares(trees: Sequence[Any], x: Floats, y: Targets, new: Floats, classes: int) -> list[Floats]:
    """A shallow tree is the top of a deeper one, so one tree for each task serves every depth."""
    levels = list(grow(x, y, max(tree.depth for tree in trees), True, count_classes=True))
    counts = np.concatenate([level.counts for level in levels])
    shares = np.zeros((len(counts), classes))
    shares[:, : counts.shape[1]] = counts / counts.sum(axis=1, keepdims=True)
    numbers = np.split(np.arange(len(counts)), np.cumsum([len(level.value) for level in levels])[:-1])
    numbered = [level._replace(value=own) for level, own in zip(levels, numbers, strict=True)]
    by_depth = [shares[nodes] for nodes in descend(numbered, new)]
    return [by_depth[min(tree.depth, len(by_depth) - 1)] for tree in trees]
