"""Compare the candidates, and then test the whole routine "compare, choose, refit" on rows that it never saw."""

import math
from collections.abc import Generator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from ...progress import Progress, Steps, showing, subtask
from ...splitters.split import Split
from .budget import time_for_a_row
from .candidates import Candidate
from .folds import Contest
from .held_out import Fit, Fitter, HeldOut
from .leave_one_out import left_out
from .plan import Plan
from .uncertainty import by_unit


class Score(NamedTuple):
    """A candidate's cross-validated score. The winner's is too good, since it was picked for it."""

    candidate: Candidate
    error: float = math.nan  # NaN until it is known, or if it could not be fitted
    se: float = math.nan
    refusal: str = ""


class Nested(NamedTuple):
    scores: tuple[Score, ...]
    best: Candidate
    chosen: list[Candidate]  # for each outer split
    rows: Indices  # the outer splits' held-out rows, joined in order
    predictions: Floats


def run(plan: Plan) -> Generator[Progress[tuple[Score, ...]], None, Nested]:
    design, budget, fitter = plan.design, plan.budget, Fitter(plan)
    families = [list(members) for _, members in groupby(plan.candidates, lambda each: each.family)]
    times = np.array([time_for_a_row(family[0].family, plan.problem) for family in families])
    # A single hold-out is kept for the winner alone, so there the inner folds give the candidates' scores.
    single, inner = design.folds == "hold-out", budget.for_tuning(design.inner)
    scored = dict(enumerate(design.outer)) if design.folds == "loocv" else budget.for_tuning(design.outer)
    scored = inner if single else scored
    refits = single or (budget.tuning < len(plan.problem.y) and design.folds != "loocv")
    total = len(scored) + len(inner) * (not single) + len(design.outer) * refits
    scores, done = [Score(candidate) for candidate in plan.candidates], 0.0

    outer_found, splits = list[HeldOut](), list(scored.values())
    rows = np.concatenate([split.held_out for split in splits])
    for family, share in zip(families, times / times.sum() * len(scored) / total, strict=True):
        job = left_out(plan, family) if plan.by_shortcut else fitter.held_out(family, splits)
        for found in (yield from showing(subtask(job, done, share), tuple(scores))):
            scores[len(outer_found)] = _score(plan, plan.candidates[len(outer_found)], found, rows)
            outer_found.append(found)
        done += share
        yield Progress(done, tuple(scores))
    best = _least(plan, [plan.scoring.reported(score.error) for score in scores], outer_found)

    inner_found = outer_found if single else []
    for family, share in zip(
        () if single else families, times / times.sum() * len(inner) / total, strict=False
    ):
        job = fitter.held_out(family, list(inner.values()))
        inner_found += yield from showing(subtask(job, done, share), tuple(scores))
        done += share

    winners: dict[int, int] = {}
    for contest in design.contests:
        winner = _choose(plan, contest, inner, inner_found, outer_found)
        winners |= dict.fromkeys(contest.outer, winner)
        yield Progress(done, tuple(scores))
    chosen = [plan.candidates[winners[place]] for place in range(len(design.outer))]
    if refits:
        predictions = yield from showing(subtask(_refitted(plan, chosen), done, 1 - done), tuple(scores))
        rows = np.concatenate([split.held_out for split in design.outer])
    else:
        winner_of_row = np.repeat([winners[place] for place in scored], [len(s.held_out) for s in splits])
        predictions = np.concatenate(outer_found[best].by_split)
        for winner in set(winners.values()):
            predictions[winner_of_row == winner] = np.concatenate(outer_found[winner].by_split)[
                winner_of_row == winner
            ]
    return Nested(tuple(scores), plan.candidates[best], chosen, rows, predictions)


def _score(plan: Plan, candidate: Candidate, found: HeldOut, rows: Indices) -> Score:
    if found.refusal:
        return Score(candidate, refusal=found.refusal)
    losses = plan.scoring.losses(plan.problem.y[rows], np.concatenate(found.by_split))
    # By time, a single hold-out has no stretches among its training rows, so there each row counts.
    units = rows if plan.design.k == 1 and plan.problem.structure.kind == "time" else plan.design.units[rows]
    return Score(candidate, plan.scoring.reported(float(losses.mean())), by_unit(losses, units).se)


def _choose(
    plan: Plan, contest: Contest, inner: dict[int, Split], found: list[HeldOut], outer: list[HeldOut]
) -> int:
    """The candidate with the least error on the inner folds, without the rows on which it will be tested."""
    tested = np.zeros(len(plan.problem.y), bool)
    tested[plan.design.tested(contest)] = True
    own = [number for number, place in enumerate(inner) if place in contest.inner]
    splits = list(inner.values())
    rows = np.concatenate([np.empty(0, np.intp), *(splits[number].held_out for number in own)])
    errors, allowed = [], ~tested[rows]
    for each, later in zip(found, outer, strict=True):
        if later.refusal or each.refusal or not allowed.any():
            errors.append(math.nan if later.refusal else math.inf)
            continue
        predictions = np.concatenate([each.by_split[number] for number in own])
        errors.append(float(plan.scoring.losses(plan.problem.y[rows[allowed]], predictions[allowed]).mean()))
    return _least(plan, errors, outer)


def _least(plan: Plan, errors: Sequence[float], found: list[HeldOut]) -> int:
    """Of errors that differ only by rounding, the earlier candidate is the simpler."""
    if np.isnan(errors).all():
        raise InputError(f"No candidate can be fitted. {found[0].refusal}")
    rounding = 1e-24 * plan.problem.y.var() if plan.scoring.metric == "squared-error" else 0
    return int(np.argmax(np.array(errors) <= np.nanmin(errors) * (1 + 1e-12) + rounding))


def _refitted(plan: Plan, chosen: list[Candidate]) -> Steps[Floats]:
    """Each fold's winner, fitted on more rows than it was tuned on, and tested on all those held out."""
    predictions = []
    for number, (winner, (train, held_out)) in enumerate(zip(chosen, plan.design.outer, strict=True)):
        fit = Fit.of(plan, winner, plan.budget.for_fitting(train, winner.family))
        yield (number + 0.5) / len(chosen)
        job = fit.predict_in_steps(plan.problem.x[held_out])
        predictions.append((yield from subtask(job, (number + 0.5) / len(chosen), 0.5 / len(chosen))))
    return np.concatenate(predictions)
