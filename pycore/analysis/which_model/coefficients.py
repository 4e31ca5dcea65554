"""A linear winner's coefficients in the columns' own names and units, with bootstrap intervals."""

import math
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices, whole
from ...errors import InputError
from ...progress import Steps
from ...resampling.student_t import t_quantile
from ...splitters.keys import ranks, rows_by_fold
from ...streams import Stream, stream
from ..columns import baseline_first
from .budget import time_for_a_row
from .held_out import Fit
from .uncertainty import LEVEL
from .winner import typical

LINEAR = ("linear", "ridge", "lasso", "logistic")
USUAL_RESAMPLES, ENOUGH_FOR_PERCENTILES, LEAST_RESAMPLES = 400, 200, 50
ALL_REFITS = 15_000_000  # microseconds


class Term(NamedTuple):
    name: str
    column: str  # "" for the intercept
    outcome: str  # the class whose log odds it moves, or "" for a number
    estimate: float
    low: float
    high: float


class Coefficients(NamedTuple):
    terms: list[Term]
    unit: str  # what was resampled: "rows", "groups" or "blocks"
    resamples: int
    meaning: str


class Contrast(NamedTuple):
    """A coefficient is the change in the prediction when column j of a row goes from `start` to `end`."""

    name: str
    j: int
    start: float
    end: float


def coefficients(fit: Fit, resamples: int | None) -> Steps[Coefficients]:
    plan, problem, contrasts = fit.plan, fit.plan.problem, _contrasts(fit)
    unit, members = _units(fit)
    rng, draws = stream(plan.seed, Stream.TABLE_RESAMPLES), []
    if resamples is None:
        one_fit = len(fit.rows) * time_for_a_row(fit.candidate.family, problem)
        resamples = int(np.clip(ALL_REFITS // one_fit, LEAST_RESAMPLES, USUAL_RESAMPLES))
    for number in range(whole(resamples, "resamples", 20)):
        rows = np.concatenate([members[each] for each in rng.integers(len(members), size=len(members))])
        with suppress(InputError):  # A resample may lack a class, or have too few different rows.
            draws.append(_estimates(Fit.to(plan, fit.candidate, rows, fit.weights), contrasts))
        yield (number + 1) / resamples

    by_percentiles = resamples >= ENOUGH_FOR_PERCENTILES
    outcomes = [name for code, name in enumerate(problem.classes) if code != _reference(fit)] or [""]
    labels = [("intercept", ""), *((each.name, problem.predictors[each.j]) for each in contrasts)]
    terms = []
    for (i, j), estimate in np.ndenumerate(_estimates(fit, contrasts)):
        values = [float(draw[i, j]) for draw in draws if not np.isnan(draw[i, j])]
        low, high = _interval(float(estimate), values, max(len(members), 2), by_percentiles)
        terms.append(Term(*labels[j], outcomes[i], float(estimate), low, high))
    method = "expanded percentile" if by_percentiles else "t, with the bootstrap standard error"
    return Coefficients(terms, unit, len(draws), _meaning(fit, unit, method))


def _interval(estimate: float, draws: list[float], units: int, by_percentiles: bool) -> tuple[float, float]:
    """Plain percentiles are too narrow with few units, so they are expanded (Hesterberg 2015)."""
    if len(draws) < 2:
        return math.nan, math.nan
    z = t_quantile((1 + LEVEL) / 2, units - 1) * math.sqrt(units / (units - 1))
    if by_percentiles:
        tail = math.erfc(z / math.sqrt(2)) / 2
        return float(np.quantile(draws, tail)), float(np.quantile(draws, 1 - tail))
    margin = z * float(np.std(draws, ddof=1))
    return estimate - margin, estimate + margin


def _contrasts(fit: Fit) -> list[Contrast]:
    problem, found = fit.plan.problem, []
    for j, name in enumerate(problem.predictors):
        if j not in problem.categories:
            found.append(Contrast(name + " (per day)" * (problem.table.kind(name) == "date"), j, 0, 1))
            continue
        levels, codes = problem.categories[j], np.unique(problem.x[fit.rows, j]).tolist()
        # The same reference as in `estimate`'s regression.
        in_turn = map(levels.index, baseline_first(problem.table, name))
        usual = next((code for code in in_turn if code in codes), 0)
        for code in codes:
            if code != usual:
                level = "missing" if math.isnan(code) else levels[int(code)]
                found.append(Contrast(f"{name}: {level}, against {levels[int(usual)]}", j, usual, code))
    return found


def _estimates(fit: Fit, contrasts: list[Contrast]) -> Floats:
    """Outcomes × terms, with the intercept first. NaN for a category that these rows lack."""
    problem = fit.plan.problem
    probes = np.zeros((1 + len(contrasts), len(problem.predictors)))
    for j in problem.categories:
        probes[:, j] = next((each.start for each in contrasts if each.j == j), typical(fit, j))
    for row, each in enumerate(contrasts, 1):
        # A step as large as the column's values, so that none of it is lost to rounding.
        probes[row, each.j] = each.end if each.j in problem.categories else _size(fit, each.j)
    prepared = fit.prepared.transform(probes)
    slopes, intercepts = np.atleast_2d(fit.model.coefficients), np.atleast_1d(fit.model.intercept)
    found = np.column_stack([intercepts + slopes @ prepared[0], slopes @ (prepared[1:] - prepared[0]).T])
    present = {j: np.unique(problem.x[fit.rows, j]) for j in problem.categories}
    for row, each in enumerate(contrasts, 1):
        if each.j not in present:
            found[:, row] /= probes[row, each.j]
        elif len(np.unique(np.append(present[each.j], [each.start, each.end]))) > len(present[each.j]):
            found[:, row] = np.nan
    return _as_log_odds(fit, found) if problem.classes else found


def _size(fit: Fit, j: int) -> float:
    return float(np.fmax.reduce(np.abs(fit.plan.problem.x[fit.rows, j]), initial=0)) or 1.0


def _as_log_odds(fit: Fit, scores: Floats) -> Floats:
    """Each class against the reference class, for the table's own shares of the classes."""
    problem = fit.plan.problem
    if len(fit.model.classes) < len(problem.classes):
        raise InputError("The rows to which the winner was fitted lack one of the classes.")
    scores = np.vstack([np.zeros_like(scores), scores]) if len(problem.classes) == 2 else scores
    if fit.weights is not None:
        scores[:, 0] += np.log(fit.weights)
    return np.asarray(np.delete(scores - scores[_reference(fit)], _reference(fit), axis=0))


def _reference(fit: Fit) -> int:
    positive = fit.plan.scoring.positive
    return 0 if positive is None else 1 - positive


def _units(fit: Fit) -> tuple[str, list[Indices]]:
    problem = fit.plan.problem
    if problem.structure.kind == "time":
        times = ranks(problem.keys[fit.rows], "")[0]
        unit, numbers = "blocks", times // math.isqrt(times.max() + 1)
    else:
        unit = "groups" if problem.structure.kind == "groups" else "rows"
        numbers = ranks(fit.plan.design.units[fit.rows], "")[0]
    return unit, [fit.rows[own] for own in rows_by_fold(numbers)]


def _meaning(fit: Fit, unit: str, method: str) -> str:
    problem = fit.plan.problem
    moved = f"the predicted “{problem.target}”"
    if problem.classes:
        moved = f"the log odds of the class against “{problem.classes[_reference(fit)]}”"
    penalised = (
        " The penalty pulls every coefficient towards 0. So an interval shows how much this model's coefficient "
        "varies between samples. It is not a confidence interval for the true effect."
    )
    return (
        f"Each coefficient is the change in {moved} for one unit more of the predictor, with the others held "
        f"fixed. The {LEVEL:.0%} intervals ({method}) come from refitting this model to resampled "
        f"{unit}, and do not allow for its having been chosen.{penalised * (fit.candidate.family != 'linear')}"
    )
