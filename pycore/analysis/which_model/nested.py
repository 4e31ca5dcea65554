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
    inner = budget.for_scoring(design.inner)
    if design.folds == "hold-out":  # The held-out rows are kept for the winner alone.
        scores, found = yield from _compare(plan, fitter, list(inner.values()), 0.9)
        winners = [_best(plan, scores)]
    else:
        outer = design.outer if design.folds == "loocv" else list(budget.for_scoring(design.outer).values())
        scores, found = yield from _compare(plan, fitter, outer, 0.35)
        winners = yield from showing(subtask(_winners(plan, fitter, inner, scores), 0.35, 0.55), scores)

    chosen = [plan.candidates[winner] for winner in winners]
    rows = np.concatenate([split.held_out for split in design.outer])
    if plan.by_shortcut or (design.folds != "hold-out" and _were_fitted_in_full(plan, chosen)):
        predictions = _picked(found, np.repeat(winners, [len(split.held_out) for split in design.outer]))
    else:
        predictions = yield from showing(subtask(_refitted(plan, chosen), 0.9, 0.1), scores)
    return Nested(scores, plan.candidates[_best(plan, scores)], chosen, rows, predictions)


def _families(plan: Plan) -> list[tuple[list[Candidate], float, float]]:
    """Each family's candidates, and where its share of the work starts and how wide it is."""
    families = {key: list(members) for key, members in groupby(plan.candidates, lambda each: each.family)}
    times = np.array([time_for_a_row(key, plan.problem) * plan.budget.tuning[key] for key in families])
    ends = np.append(0, times.cumsum()) / times.sum()
    return list(zip(families.values(), ends[:-1].tolist(), np.diff(ends).tolist(), strict=True))


def _compare(
    plan: Plan, fitter: Fitter, splits: list[Split], width: float
) -> Generator[Progress[tuple[Score, ...]], None, tuple[tuple[Score, ...], list[HeldOut]]]:
    scores, found = list(map(Score, plan.candidates)), list[HeldOut]()
    rows = np.concatenate([split.held_out for split in splits])
    for family, start, share in _families(plan):
        job = left_out(plan, family) if plan.by_shortcut else fitter.held_out(family, splits)
        for each in (yield from showing(subtask(job, width * start, width * share), tuple(scores))):
            scores[len(found)] = _score(plan, plan.candidates[len(found)], each, rows)
            found.append(each)
        yield Progress(width * (start + share), tuple(scores))
    _best(plan, scores)  # refuses if no candidate can be fitted
    return tuple(scores), found


def _score(plan: Plan, candidate: Candidate, found: HeldOut, rows: Indices) -> Score:
    if found.refusal:
        return Score(candidate, refusal=found.refusal)
    losses = plan.choosing.losses(plan.problem.y[rows], np.concatenate(found.by_split))
    return Score(
        candidate, plan.scoring.reported(float(losses.mean())), by_unit(losses, plan.design.units[rows]).se
    )


def _best(plan: Plan, scores: Sequence[Score]) -> int:
    if all(score.refusal for score in scores):
        raise InputError(f"No candidate can be fitted. {scores[0].refusal}")
    return _least(plan, [plan.scoring.reported(score.error) for score in scores])


def _least(plan: Plan, errors: Sequence[float]) -> int:
    """Of errors that differ only by rounding, the earlier candidate is the simpler."""
    rounding = 1e-24 * plan.problem.y.var() if plan.scoring.metric == "squared-error" else 0
    return int(np.argmax(np.array(errors) <= np.nanmin(errors) * (1 + 1e-12) + rounding))


def _winners(
    plan: Plan, fitter: Fitter, inner: dict[int, Split], scores: Sequence[Score]
) -> Steps[list[int]]:
    """For each outer split, the candidate with the least error on its inner folds."""
    found, winners = list[HeldOut](), [0] * len(plan.design.outer)
    for family, start, share in _families(plan):
        found += yield from subtask(fitter.held_out(family, list(inner.values())), start, share)
    for contest in plan.design.contests:
        errors = _inner_errors(plan, contest, inner, found)
        winner = _least(
            plan, [math.nan if s.refusal else error for s, error in zip(scores, errors, strict=True)]
        )
        for place in contest.outer:
            winners[place] = winner
        yield 1.0
    return winners


def _inner_errors(plan: Plan, contest: Contest, inner: dict[int, Split], found: list[HeldOut]) -> list[float]:
    """The rows on which the winner will be tested play no part."""
    tested = np.zeros(len(plan.problem.y), bool)
    tested[plan.design.tested(contest)] = True
    own = {number: split for number, (place, split) in enumerate(inner.items()) if place in contest.inner}
    rows = np.concatenate([np.empty(0, np.intp), *(split.held_out for split in own.values())])
    allowed = ~tested[rows]

    def error(each: HeldOut) -> float:
        if not (allowed.any() and all(len(each.by_split[number]) for number in own)):
            return math.inf
        predictions = np.concatenate([each.by_split[number] for number in own])
        return float(plan.choosing.losses(plan.problem.y[rows[allowed]], predictions[allowed]).mean())

    return list(map(error, found))


def _were_fitted_in_full(plan: Plan, chosen: list[Candidate]) -> bool:
    budget, largest = plan.budget, max(split.training_size for split in plan.design.outer)
    in_full = (budget.tuning[each.family] >= min(budget.fitting[each.family], largest) for each in chosen)
    return budget.scored == len(plan.problem.y) and all(in_full)


def _picked(found: list[HeldOut], winner_of_row: Indices) -> Floats:
    """Each row's prediction by its own fold's winner."""
    winners, places = np.unique(winner_of_row, return_inverse=True)
    return np.array([np.concatenate(found[each].by_split) for each in winners])[
        places, np.arange(len(places))
    ]


def _refitted(plan: Plan, chosen: list[Candidate]) -> Steps[Floats]:
    """Each fold's winner, fitted on more rows than it was tuned on, and tested on all those held out."""
    predictions = []
    for number, (winner, (train, held_out)) in enumerate(zip(chosen, plan.design.outer, strict=True)):
        fit = Fit.as_winner(plan, winner, train)
        yield (number + 0.5) / len(chosen)
        job = fit.predict_in_steps(plan.problem.x[held_out])
        predictions.append((yield from subtask(job, (number + 0.5) / len(chosen), 0.5 / len(chosen))))
    return np.concatenate(predictions)
