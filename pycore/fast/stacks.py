"""Many training sets of one size as one array, a stack, so that numpy fits them all in each call."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import TypeVar

import numpy as np

from ..arrays import Floats, Targets
from ..learners.checks import training_set
from ..learners.interface import Learner
from ..splitters.split import Split
from ..validation.split_data import SplitData
from .path import FastPath

# Numbers in a working array: enough to hide numpy's cost per call, few enough to stay in the cache.
BLOCK = 2**16
T = TypeVar("T")
Kind = TypeVar("Kind", bound=Learner)


def blocks(count: int, numbers_each: int) -> Iterator[slice]:
    """Cut `count` items into runs of about `BLOCK` numbers."""
    step = max(1, BLOCK // max(1, numbers_each))
    return (slice(start, start + step) for start in range(0, count, step))


def batches(things: Iterable[T], numbers_each: int) -> Iterator[list[T]]:
    """`blocks` for things that are made as they are needed."""
    left = iter(things)
    return iter(lambda: list(islice(left, max(1, BLOCK // max(1, numbers_each)))), [])


class StackedPath(FastPath[Kind]):
    """A fast path whose `predict_sets` serves cross-validation too: the folds are a stack of training sets."""

    def held_out(self, models: Sequence[Kind], data: SplitData) -> Sequence[Targets | None] | None:
        if data.classes is not None:
            return None
        x, y = training_set(data.x, data.y, models[0].classifies)
        return held_out_in_stacks(lambda *stack: self.predict_sets(models, *stack), x, y, data.splits)


def held_out_in_stacks(
    predict: Callable[[Floats, Targets, Floats], Sequence[Targets] | Targets | None],
    x: Floats,
    y: Targets,
    splits: Sequence[Split],
) -> list[Targets] | None:
    """Treat splits of equal sizes as a stack of training sets, and join each model's predictions.

    `predict` maps a stack to models × sets × points, or to None.
    """
    found = []
    for (rows, _), run in groupby(splits, lambda split: (split.training_size, len(split.held_out))):
        alike = list(run)
        for block in blocks(len(alike), rows * x.shape[1]):
            train = np.array([split.train for split in alike[block]])
            held_out = np.array([split.held_out for split in alike[block]])
            batch = predict(x.take(train, axis=0), y.take(train), x.take(held_out, axis=0))
            if batch is None:
                return None
            found.append(batch)
    return [np.concatenate(of_model, axis=None) for of_model in zip(*found, strict=True)]


def for_each_set(x_new: Floats, sets: int) -> Floats:
    """Points that all the sets share, as if each had its own."""
    return x_new if len(x_new) == sets else np.broadcast_to(x_new, (sets, *x_new.shape[1:]))
