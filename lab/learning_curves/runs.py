"""Each learner's errors on the same data sets, cached so that a slider redoes only its own side."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

import pycore as pc
from lab.kit import long_stage, stage
from pycore.arrays import Floats
from pycore.experiments.curves import draw_curve
from pycore.learners.interface import Learner
from pycore.learners.many_sets import predict_sets
from pycore.splitters.split import Split

from .settings import LARGEST

SIZES = (10, 14, 20, 30, 45, 70, 140, LARGEST)
# Beyond the slider, so that there is always ten times the data to look ahead to.
POOLED = 10
FAR_SIZE = POOLED * LARGEST
SETS, VALIDATION, SHOWN_FITS = 40, 500, 10
GRID = np.linspace(0, 1, 161)
SVM_ROWS_AT_ONCE = 900


class Data(NamedTuple):
    seed: int
    noise: float


class Errors(NamedTuple):
    """At one training size, for each data set. `refusal` says why they are NaN."""

    size: int
    training: Floats
    validation: Floats
    refusal: str


@stage
def data_sets(data: Data) -> tuple[Floats, Floats, list[Split]]:
    """Separate data sets laid end to end, each with its own split."""
    rows = np.arange(SETS * (LARGEST + VALIDATION))
    x, y = draw_curve(np.random.default_rng(data.seed), len(rows), data.noise)
    return x, y, [Split(own[:LARGEST], own[LARGEST:]) for own in rows.reshape(SETS, -1)]


def pooled(splits: list[Split]) -> list[Split]:
    """The data sets joined into a few large ones, so that every size is scored on the same validation rows."""
    groups = (splits[start : start + POOLED] for start in range(0, len(splits), POOLED))
    return [Split(*map(np.concatenate, zip(*group, strict=True))) for group in groups]


def sizes_for(model: Learner) -> tuple[int, ...]:
    """An SVM takes no more rows than the slider offers."""
    return SIZES if isinstance(model, pc.Svr) else (*SIZES, FAR_SIZE)


def _sets_at_once(model: Learner, size: int) -> int:
    """An SVM's cost grows faster than its rows, so it takes few data sets at a time."""
    return max(1, SVM_ROWS_AT_ONCE // size) if isinstance(model, pc.Svr) else SETS


def _errors(data: Data, model: Learner, sizes: tuple[int, ...]) -> Iterator[Errors | float]:
    """Each size's errors in turn, and a number wherever the work can pause."""
    x, y, separate = data_sets(data)
    for size in sizes:
        splits = separate if size <= LARGEST else pooled(separate)
        step, curves = _sets_at_once(model, size), []
        for start in range(0, len(splits), step):
            curves.append(
                (yield from pc.learning_curve_in_steps(model, x, y, splits[start : start + step], [size]))
            )
        (training,), (validation,) = np.concatenate([[each.training, each.validation] for each in curves], -1)
        yield Errors(size, training, validation, curves[0].refusals.get(size, ""))


@long_stage
def curve(data: Data, model: Learner) -> Iterator[Errors | float]:
    return _errors(data, model, sizes_for(model))


@long_stage
def at_size(data: Data, model: Learner, n: int) -> Iterator[Errors | float]:
    return _errors(data, model, (n,))


@long_stage
def fits(data: Data, model: Learner, n: int) -> Iterator[Floats]:
    x, y, splits = data_sets(data)
    step = _sets_at_once(model, n)
    for start in range(0, SHOWN_FITS, step):
        rows = np.array([split.train[:n] for split in splits[:SHOWN_FITS][start : start + step]])
        yield predict_sets(model, x[rows], y[rows], GRID)
