"""The lab's numbers, in stages: stepping through folds or changing the degree redoes almost nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

import pycore as pc
from lab.kit import Cells, fold_cells, long_stage, stage
from lab.kit.families import FAMILIES
from lab.kit.scatter import Source, scatter
from pycore import fast
from pycore.arrays import Floats
from pycore.experiments.curves import NODES, true_error
from pycore.learners.interface import Learner
from pycore.learners.many_sets import predict_sets, predict_sweep
from pycore.splitters.split import Split
from pycore.streams import Stream, stream

GRID = np.linspace(0, 1, 161)
REFITS_AT_ONCE = 20_000  # rows


class Shuffle(NamedTuple):
    seed: int
    n: int
    k: int


def points(data: Source) -> tuple[Floats, Floats]:
    return scatter(data).x, scatter(data).y


@stage
def folds(shuffle: Shuffle) -> list[Split]:
    return pc.k_fold(shuffle.n, shuffle.k, stream(shuffle.seed, Stream.K_FOLD_SHUFFLE))


@stage
def single_rows(n: int) -> list[Split]:
    return pc.leave_one_out(n)


@stage
def cells(shuffle: Shuffle) -> Cells:
    splits = folds(shuffle)
    return fold_cells(splits, shuffle.n, np.concatenate([split.held_out for split in splits]))


@dataclass
class Fits:
    """Each candidate's fit to all the rows. NaN marks one that cannot be fitted."""

    curves: Floats
    training_errors: Floats
    true_errors: Floats | None


def _models(learner: str, sweep: tuple[float, ...]) -> list[Learner]:
    return [FAMILIES[learner].make(value) for value in sweep]


def _predictions(models: list[Learner], x: Floats, y: Floats, wanted: Floats) -> Floats:
    """NaN for a model that these rows cannot fit, as when a real column has few distinct values."""
    try:
        return predict_sweep(models, x[None], y[None], wanted)[:, 0]
    except pc.InputError:
        if len(models) == 1:
            return np.full((1, len(wanted)), np.nan)
        return np.vstack([_predictions([model], x, y, wanted) for model in models])


@long_stage
def fits(data: Source, learner: str, sweep: tuple[float, ...]) -> Iterator[Fits | float]:
    x, y = points(data)
    wanted = np.concatenate([GRID, NODES, x])
    predicted = np.full((len(sweep), len(wanted)), np.nan)
    # `_predictions` would find these too, but its retries double the time of a view of a dozen points.
    possible = [place for place, value in enumerate(sweep) if FAMILIES[learner].rows_needed(value) <= len(x)]
    models = _models(learner, sweep)
    together = fast.pace(models, len(x), 1, len(wanted)).models
    for start in range(0, len(possible), together):
        places = possible[start : start + together]
        predicted[places] = _predictions([models[place] for place in places], x, y, wanted)
        if together < len(sweep):
            yield start / len(sweep)
    curves, at_nodes, at_rows = np.split(predicted, [len(GRID), len(GRID) + len(NODES)], axis=1)
    noise = scatter(data).noise
    yield Fits(curves, ((at_rows - y) ** 2).mean(1), None if noise is None else true_error(at_nodes, noise))


@long_stage
def scores(
    data: Source, learner: str, sweep: tuple[float, ...], shuffle: Shuffle | None
) -> Iterator[list[pc.CrossValidation] | float]:
    """k-fold results, or with no `shuffle`, LOOCV's. Until they are ready, the share done."""
    splits = folds(shuffle) if shuffle else single_rows(len(scatter(data).x))
    results = yield from pc.compare_in_steps(_models(learner, sweep), *points(data), splits)
    yield results


def sweep_scores(
    data: Source, learner: str, value: float, shuffle: Shuffle | None, results: list[pc.CrossValidation]
) -> Iterator[float]:
    """Fill in `results`, yielding the share done. A `value` off the grid costs only its own model."""
    family, found = FAMILIES[learner], dict[float, pc.CrossValidation]()
    for values in [tuple(family.grid), *([] if value in family.grid else [(value,)])]:
        for step in scores(data, learner, values, shuffle):
            if isinstance(step, list):
                found |= zip(values, step, strict=True)
            else:
                yield (len(found) + step * len(values)) / (len(family.grid) + 1)
    results += [found[each] for each in family.sweep(value)]


@long_stage
def fold_curves(data: Source, shuffle: Shuffle, model: Learner, which: range) -> Iterator[Floats]:
    """Those folds' fits, a few at a time."""
    (x, y), splits = points(data), [folds(shuffle)[index] for index in which]
    if isinstance(model, pc.Polynomial):
        yield model.predict_folds(x, y, splits, GRID)
    else:
        yield from (model.fit(x[train], y[train]).predict(GRID)[None] for train, _ in splits)


@long_stage
def refitted_residuals(data: Source, degree: int) -> Iterator[Floats]:
    """Each row's residual from a real fit to all the other rows, a few rows at a time."""
    x, y = points(data)
    others = np.arange(len(x) - 1)
    for rows in np.array_split(np.arange(len(x)), -(-(len(x) ** 2) // REFITS_AT_ONCE)):
        train = others + (others >= rows[:, None])
        yield y[rows] - predict_sets(pc.Polynomial(degree), x[train], y[train], x[rows, None])[:, 0]
