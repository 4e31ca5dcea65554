"""What fitting each learner to each fold would give, but sooner: settings and folds share their work."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ... import fast
from ...arrays import Floats, Targets
from ...fast.dispatch import alike, held_out_at_once
from ...learners.interface import Learner
from ...learners.trees import TreeClassifier
from ...splitters.split import Split
from ...validation.probability_metrics import brier
from ...validation.split_data import SplitData

Answers = Sequence[Floats | None]
# Joined tasks are searched as one table, which pays only while they are small.
MOST_ROWS_JOINED = 2000


class Task(NamedTuple):
    """Prepared training rows, and the prepared rows to predict."""

    x: Floats
    y: Targets
    new: Floats


def shared_predictions(learners: Sequence[Learner], tasks: Sequence[Task], classes: int) -> list[Answers]:
    """Tasks × learners, with None wherever the learner must simply be fitted."""
    found: list[Answers] = [[None] * len(learners)] * len(tasks)
    if len(learners) == 1:
        return found
    if classes:
        size = len(tasks[0].x) + len(tasks[0].new)
        at_once = max(1, MOST_ROWS_JOINED // size) if isinstance(learners[0], TreeClassifier) else 1
        groups = alike((task.x.shape[1], place // at_once) for place, task in enumerate(tasks))
    else:
        groups = alike((task.x.shape, len(task.new)) for task in tasks)
    for places in groups:
        some = [tasks[place] for place in places]
        answers = _probabilities(learners, some, classes) if classes else _numbers(learners, some)
        for place, answer in zip(places, answers, strict=False):
            found[place] = answer
    return found


def _numbers(learners: Sequence[Learner], tasks: list[Task]) -> list[Answers]:
    x, y, new = map(np.array, zip(*tasks, strict=True))
    by_learner = fast.predict_sets(learners, x, y, new)
    return [] if by_learner is None else list(zip(*by_learner, strict=True))


def _probabilities(learners: Sequence[Learner], tasks: list[Task], classes: int) -> list[Answers]:
    """The tasks as the splits of one table."""
    x = np.vstack([rows for task in tasks for rows in (task.x, task.new)])
    # The new rows' y is never looked at, so a training row's stands in for it.
    y = np.concatenate([part for task in tasks for part in (task.y, task.y[:1].repeat(len(task.new)))])
    if not np.bincount(y, minlength=classes).all():
        return []
    rows = np.split(np.arange(len(y)), np.cumsum([(len(task.x), len(task.new)) for task in tasks]))
    data = SplitData(x, y, list(map(Split, rows[::2], rows[1::2])), brier, np.arange(classes))
    joined = held_out_at_once(learners, data)
    return [
        [None if each is None else each[start : start + len(task.new)] for each in joined]
        for start, task in zip(data.starts, tasks, strict=True)
    ]
