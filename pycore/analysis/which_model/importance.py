"""What each predictor adds: how much worse the winner does on held-out rows when it is refitted without it."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ...errors import InputError
from ...progress import Steps, subtask
from ...resampling.student_t import t_quantile
from ...splitters.split import Split
from .candidates import Candidate, candidates_of
from .held_out import Fitter
from .options import Options
from .plan import Plan
from .uncertainty import LEVEL, by_unit, overlap


class Gain(NamedTuple):
    """In the metric's units. Above 0, the predictor helps. Two that say the same thing each add little."""

    column: str
    gain: float
    low: float
    high: float


def importance(plan: Plan, winner: Candidate) -> Steps[list[Gain]]:
    splits, names = _splits(plan), plan.problem.predictors
    rows, share = np.concatenate([split.held_out for split in splits]), 1 / (len(names) + 1)
    whole, gains = (yield from subtask(_losses(plan, winner, splits), 0, share)), []
    for number, name in enumerate(names, 1):
        fewer = plan.problem.without([name])
        rival = winner if fewer.predictors else candidates_of("baseline", fewer, Options())[0]
        losses = yield from subtask(
            _losses(replace(plan, problem=fewer), rival, splits), number * share, share
        )
        gain, (se, units) = float((losses - whole).mean()), by_unit(losses - whole, plan.design.units[rows])
        margin = t_quantile((1 + LEVEL) / 2, max(units - 1, 1)) * math.sqrt(overlap(plan)) * se
        gains.append(Gain(name, gain, gain - margin, gain + margin))
    return sorted(gains, key=lambda each: -each.gain)


def _splits(plan: Plan) -> list[Split]:
    """The outer folds. Leaving one out for every predictor would take too long, so there five parts do."""
    splits = plan.design.merged() if plan.design.folds == "loocv" else plan.design.outer
    return list(plan.budget.for_tuning(splits).values())


def _losses(plan: Plan, candidate: Candidate, splits: list[Split]) -> Steps[Floats]:
    (found,) = yield from Fitter(plan).held_out([candidate], splits)
    if found.refusal:
        raise InputError(f"{candidate.name} cannot be refitted to every fold. {found.refusal}")
    y = np.concatenate([plan.problem.y[split.held_out] for split in splits])
    return plan.scoring.losses(y, np.concatenate(found.by_split))
