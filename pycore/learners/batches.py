"""What the learners that work on stacks of training sets share: one set, or many folds, as a stack."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets, features, finite, same_length
from ..errors import InputError
from ..splitters.keys import keys
from ..splitters.split import Split

# Numbers in a working array: enough to hide numpy's cost per call, few enough to stay in the cache.
BLOCK = 2**16
# Past this, a sum of squared differences overflows.
LARGEST = 1e140


def blocks(count: int, numbers_each: int) -> Iterator[slice]:
    """Cut `count` items into runs of about `BLOCK` numbers."""
    step = max(1, BLOCK // max(1, numbers_each))
    return (slice(start, start + step) for start in range(0, count, step))


def training_set(x: ArrayLike, y: ArrayLike, classifies: bool) -> tuple[Floats, Targets]:
    """Checked copies of x, as rows × columns, and of y."""
    inputs = squarable(features(x), "x")
    targets = keys(y if classifies else squarable(finite(y, "y"), "y"), "y")
    same_length(x=inputs, y=targets)
    return inputs.copy(), targets.copy()


def new_points(x: ArrayLike, columns: int) -> Floats:
    """Checked points to predict at, as rows × columns."""
    points = squarable(features(x), "x")
    if points.shape[1] != columns:
        raise InputError(f"The model was fitted on {columns} columns, but x has {points.shape[1]}.")
    return points


def held_out_in_stacks(
    predict: Callable[[Floats, Targets, Floats], Sequence[Targets]],
    x: Floats,
    y: Targets,
    splits: Sequence[Split],
) -> list[Targets]:
    """Treat splits of equal sizes as a stack of training sets, and join each model's predictions.

    `predict` takes the arguments of `predict_sets`, and returns sets × points for each model.
    """
    parts = []
    for (rows, _), run in groupby(splits, lambda split: (len(split.train), len(split.held_out))):
        alike = list(run)
        for block in blocks(len(alike), rows * x.shape[1]):
            train = np.array([split.train for split in alike[block]])
            held_out = np.array([split.held_out for split in alike[block]])
            parts.append(predict(x.take(train, axis=0), y.take(train), x.take(held_out, axis=0)))
    return [np.concatenate(of_model, axis=None) for of_model in zip(*parts, strict=True)]


def squarable(values: Floats, name: str) -> Floats:
    if (values > LARGEST).any() or (values < -LARGEST).any():
        raise InputError(f"{name} has a value beyond ±{LARGEST:g}, which is too large to square. Rescale it.")
    return values
