"""The winner, refitted: its predictions for new rows, and its curve over one predictor."""

from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats, Targets
from ...errors import InputError
from ...progress import Steps
from ...tables.table import Table
from ..columns import as_table, category_names
from ..wording import counted
from .held_out import Fit
from .options import one_of, quoted
from .plan import Plan

CURVE_POINTS, ROWS_AVERAGED = 60, 40
MOST_BINS, ROWS_BINNED = 20, 2000
HOLDS = {"number": "numbers", "date": "dates", "text": "text"}


class Predictions(NamedTuple):
    values: Targets  # numbers, or the classes as the table has them
    probabilities: Floats | None  # rows × classes
    notes: tuple[str, ...] = ()


class Curve(NamedTuple):
    x: Targets  # numbers, days since 1970, or the categories' names
    y: Floats  # the mean prediction, or the mean probabilities as points × classes


def named(plan: Plan, raw: Floats) -> Predictions:
    if not plan.problem.classes:
        return Predictions(raw, None)
    return Predictions(plan.problem.labels[plan.scoring.decide(raw)], raw)


def predict(fit: Fit, data: Any) -> Steps[Predictions]:
    table, problem = as_table(data), fit.plan.problem
    notes = [] if table is data else list(table.notes)
    if absent := [name for name in problem.predictors if name not in table.names]:
        if len(absent) == len(problem.predictors):
            raise InputError(f"The new table has none of the model's columns: {quoted(absent)}.")
        notes.append(
            f"The new table lacks {quoted(absent)}, so typical training values stand in. These predictions "
            "are less accurate than the quoted error says."
        )
    x = np.empty((len(table), len(problem.predictors)))
    for j, name in enumerate(problem.predictors):
        x[:, j] = typical(fit, j) if name in absent else _as_trained(fit, j, table, notes)
    raw = yield from fit.predict_in_steps(x)
    return named(fit.plan, raw)._replace(notes=tuple(notes))


def typical(fit: Fit, j: int) -> float:
    """A column's commonest category, or its mean, in the training rows."""
    values = fit.plan.problem.x[fit.rows, j]
    known = values[~np.isnan(values)]
    if not len(known):
        return 0.0
    return float(
        np.bincount(known.astype(int)).argmax() if j in fit.plan.problem.categories else known.mean()
    )


def _as_trained(fit: Fit, j: int, table: Table, notes: list[str]) -> Floats:
    problem = fit.plan.problem
    name, trained = problem.predictors[j], problem.x[fit.rows, j]
    values, missing = table.numbers(name), table.missing(name)
    if j in problem.categories:
        levels = category_names(table, name)
        seen = {problem.categories[j][int(code)]: code for code in set(trained[~np.isnan(trained)].tolist())}
        seen = {level.casefold(): code for level, code in seen.items()} | seen
        levels = [
            level.casefold() if level not in seen and level.casefold() in seen else level for level in levels
        ]
        places = values if table.kind(name) == "text" else np.searchsorted(np.unique(values), values)
        codes = np.array([*(seen.get(level, typical(fit, j)) for level in levels), np.nan])
        if unseen := [level for level in levels if level not in seen]:
            usual = problem.categories[j][int(typical(fit, j))]
            notes.append(
                f"The model has not seen {quoted(unseen)} in “{name}”, so the commonest, “{usual}”, stands in."
            )
        codes[-1] = np.nan if np.isnan(trained).any() else typical(fit, j)
        values = codes[np.where(missing, -1, places).astype(int)]
        filled = (
            "treated like the empty training cells" if np.isnan(codes[-1]) else "given the commonest category"
        )
    else:
        if table.kind(name) != problem.table.kind(name) and not missing.all():
            was, now = HOLDS[problem.table.kind(name)], HOLDS[table.kind(name)]
            raise InputError(
                f"“{name}” held {was} when the model was fitted, but holds {now} in the new table."
            )
        filled = "given the training mean"
        if beyond := np.count_nonzero(
            (values < np.fmin.reduce(trained)) | (values > np.fmax.reduce(trained))
        ):
            notes.append(f"“{name}” is outside its training range in {counted(int(beyond), 'row')}.")
    if missing.any():
        notes.append(f"“{name}” has {counted(int(missing.sum()), 'empty cell')}, {filled}.")
    return values


def curve(fit: Fit, name: str) -> Curve:
    """Partial dependence: set the predictor to each value in some real rows, and average the predictions."""
    problem = fit.plan.problem
    one_of(name, "The predictor", problem.predictors)
    j = problem.predictors.index(name)
    values = problem.x[:, j]
    grid = np.unique(values[~np.isnan(values)])
    if not len(grid):
        raise InputError(f"“{name}” is missing in every row that was used, so it has no curve.")
    if j not in problem.categories and len(grid) > 12:
        grid = np.linspace(grid[0], grid[-1], CURVE_POINTS)
    rows = np.argsort(fit.plan.budget.turn)[: ROWS_AVERAGED if len(problem.predictors) > 1 else 1]
    x = np.tile(problem.x[rows], (len(grid), 1))
    x[:, j] = np.repeat(grid, len(rows))
    raw = fit.predict(x)
    means = raw.reshape(len(grid), len(rows), *raw.shape[1:]).mean(axis=1)
    return Curve(
        np.array(problem.categories[j], object)[grid.astype(int)] if j in problem.categories else grid, means
    )


def mean_predictions(fit: Fit, name: str) -> Curve:
    """The mean prediction of rows with a similar value. Unlike `curve`, it lets the other predictors move too."""
    problem = fit.plan.problem
    one_of(name, "The predictor", problem.predictors)
    j = problem.predictors.index(name)
    rows = np.argsort(fit.plan.budget.turn)[:ROWS_BINNED]
    rows = rows[~np.isnan(problem.x[rows, j])]
    values, raw = problem.x[rows, j], fit.predict(problem.x[rows])
    # Equal values share a bin, and bins hold about equally many rows.
    bins = min(MOST_BINS, round(len(rows) ** 0.5))
    keys = values if j in problem.categories else np.searchsorted(np.sort(values), values) * bins // len(rows)
    members = [keys == key for key in np.unique(keys)]
    x, y = (np.array([each[member].mean(axis=0) for member in members]) for each in (values, raw))
    return Curve(
        np.array(problem.categories[j], object)[x.round().astype(int)] if j in problem.categories else x, y
    )
