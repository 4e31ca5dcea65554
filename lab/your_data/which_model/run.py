"""Every candidate on the same folds, then the whole routine nested inside those folds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

import pycore as pc
from lab.kit import long_stage, stage
from pycore.analysis.columns import whole_rows
from pycore.arrays import Floats, Indices, Targets
from pycore.progress import subtask
from pycore.splitters.split import Split
from pycore.streams import Stream, stream
from pycore.validation.nested import NestedCrossValidation
from pycore.validation.result import CrossValidation

from ..columns import first_copies
from .folds import INNER_FOLDS, most_folds, outer_folds, split
from .plan import Plan


@dataclass
class Data:
    x: Floats
    y: Targets  # a class is its place among the target's levels
    keys: Targets  # what the folds respect: classes, groups or times
    k: int  # the plan's, or fewer if the rows cannot fill them
    splits: list[Split]
    left_out: list[str]


class SoFar(NamedTuple):
    share: float
    baseline: CrossValidation
    results: list[CrossValidation]
    nested: NestedCrossValidation | None = None


@stage
def data_for(plan: Plan) -> Data:
    table = plan.table
    keep, left_out = whole_rows(table, plan.needed)
    x = np.column_stack([table.numbers(name)[keep] for name in plan.predictors])
    y: Targets = table.numbers(plan.target)[keep]
    if np.fmax.reduce(np.abs(x), axis=None) > 1e50 or np.abs(y).max() > 1e50:
        raise pc.InputError("Numbers above 10⁵⁰ cannot be squared and summed safely. Rescale the column.")
    if plan.classifies and table.kind(plan.target) != "text":
        y = np.searchsorted(table.levels(plan.target), y)
    y = y.astype(int) if plan.classifies else y
    keys = first_copies(table)[keep] if plan.together else table.numbers(plan.by)[keep] if plan.by else y
    k = outer_folds(plan, keys)
    rng = stream(plan.seed, Stream.TABLE_OUTER_FOLDS)
    splits = [fold for _ in range(plan.repeats) for fold in split(plan, keys, k, rng)]
    return Data(x, y, keys, k, splits, left_out)


@long_stage
def run(plan: Plan) -> Iterator[SoFar]:
    data = data_for(plan)
    steps = (pc.Encode(plan.categorical), pc.Impute(), pc.Standardise())
    models = [pc.Pipeline(steps, candidate.learner) for candidate in plan.candidates]
    naive = pc.MajorityBaseline() if plan.classifies else pc.MeanBaseline()
    baseline = pc.cross_validate(naive, np.zeros(len(data.y)), data.y, data.splits)

    first = 1 / (1 + INNER_FOLDS)
    comparing = subtask(pc.compare_in_steps(models, data.x, data.y, data.splits), 0, first)
    try:
        yield SoFar(0, baseline, [])
        while True:
            yield SoFar(next(comparing), baseline, [])
    except StopIteration as end:
        results = end.value
    pc.select(results)  # refuses if no candidate can be fitted

    rng = stream(plan.seed, Stream.TABLE_INNER_FOLDS)

    def inner(rows: Indices) -> list[Split]:
        keys = data.keys[rows]
        return split(plan, keys, min(INNER_FOLDS, most_folds(plan, keys)), rng)

    for share, nested in pc.nested_cv_in_steps(models, data.x, data.y, data.splits, inner):
        yield SoFar(first + (1 - first) * share, baseline, results, nested)
