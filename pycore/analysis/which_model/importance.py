"""What each predictor adds: how much worse the winner does on held-out rows when it is refitted without it."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ...errors import InputError
from ...progress import Steps, subtask
from ...splitters.split import Split
from .candidates import Candidate, candidates_of
from .held_out import Fitter
from .options import Options
from .plan import Plan
from .uncertainty import gap_interval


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
        # The same rows as the winner has, so that only the predictor differs.
        budget = replace(plan.budget, tuning={rival.family: plan.budget.tuning[winner.family]})
        job = _losses(replace(plan, problem=fewer, budget=budget), rival, splits)
        losses = yield from subtask(job, number * share, share)
        gains.append(Gain(name, float((losses - whole).mean()), *gap_interval(plan, whole, losses, rows)))
    return sorted(gains, key=lambda each: -each.gain)


def _splits(plan: Plan) -> list[Split]:
    """The outer folds. Leaving one out for every predictor would take too long, so there five parts do."""
    splits = plan.design.merged() if plan.design.folds == "loocv" else plan.design.outer
    return list(plan.budget.for_scoring(splits).values())


def _losses(plan: Plan, candidate: Candidate, splits: list[Split]) -> Steps[Floats]:
    (found,) = yield from Fitter(plan).held_out([candidate], splits)
    if found.refusal:
        raise InputError(f"{candidate.name} cannot be refitted to every fold. {found.refusal}")
    y = np.concatenate([plan.problem.y[split.held_out] for split in splits])
    return plan.scoring.losses(y, np.concatenate(found.by_split))
