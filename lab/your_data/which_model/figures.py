"""The candidates' errors, the held-out predictions, and the folds."""

from dataclasses import replace
from itertools import groupby

import numpy as np

import pycore as pc
from lab.kit import (
    Axis,
    Cells,
    Figure,
    Phrase,
    Strong,
    chart,
    dots,
    fold_cells,
    hline,
    line,
    percent,
    region,
    round_up,
    row_diagram,
    segments,
    stage,
    table,
)
from lab.kit.families import FAMILIES
from lab.kit.panels import Datum
from pycore.analysis.columns import category_names
from pycore.analysis.wording import written

from ..columns import axis_around
from .folds import scheme
from .plan import Plan
from .run import Data, SoFar, data_for

MOST_POINTS, MOST_CELLS_ACROSS = 1500, 150


def error_name(plan: Plan) -> str:
    return "misclassification rate" if plan.classifies else "mean squared error"


def error_text(plan: Plan, error: float) -> str:
    return percent(error) if plan.classifies else written(error, error)


def curves(plan: Plan, so_far: SoFar) -> Figure:
    """One panel for each family, side by side on one scale."""
    errors = np.array([result.error for result in so_far.results] or [np.nan] * len(plan.candidates))
    layers, ticks, places, left = [], dict[float, str](), list[float](), 0.0
    for family, group in groupby(enumerate(plan.candidates), lambda pair: pair[1].family):
        rows, members = map(list, zip(*group, strict=True))
        width = max(len(rows), len(FAMILIES[family].on_tables.heading) / 2.5, 3) + 1
        at = left + width / 2 + np.arange(len(rows)) - (len(rows) - 1) / 2
        layers.append(
            region(
                FAMILIES[family].on_tables.heading, left + 0.15, left + width - 0.15, "muted", opacity=0.06
            )
        )
        curve = line(FAMILIES[family].on_tables.name, at, errors[rows], "held-out", symbol="circle", label="")
        layers.append(curve | {"hovertext": [member.name for member in members]})
        if members[0].setting:
            # On a phone, a long first label leaves no room for one in the middle.
            middle = len(rows) // 2 if len(rows) > 4 and members[0].value < 100 else 0
            ticks |= {at[j]: f"{members[j].value:g}" for j in {0, middle, len(rows) - 1}}
        places += list(at)
        left += width
    baseline, fitted = so_far.baseline.error, errors[~np.isnan(errors)]
    top = round_up(1.05 * max(baseline, min(fitted, default=0)))
    layers.append(hline("baseline", baseline, "muted", dash="dot"))
    sentence = f"The cross-validated {error_name(plan)} of each candidate, and of the baseline."
    families = dict.fromkeys(FAMILIES[candidate.family].on_tables.name for candidate in plan.candidates)
    sentence += f" From the left: {', '.join(families)}."
    if so_far.results:
        best = pc.select(so_far.results)
        layers.append(
            dots("winner", [places[best]], [errors[best]], "estimate", size=15, symbol="star", spoiler=True)
        )
        sentence += f" The winner is {plan.candidates[best].name}."
    if so_far.nested and so_far.share == 1:
        layers.append(hline("nested error", so_far.nested.error, "estimate", spoiler=True))
        top = max(top, round_up(min(so_far.nested.error, 3 * top)))
    x = Axis("hyperparameter, from less to more flexible", 0, left, ticks=dict(sorted(ticks.items())))
    y = Axis(error_name(plan), 0, min(top, 1) if plan.classifies else top, share=plan.classifies)
    # Far under the baseline, a plain scale would flatten every curve.
    if 0 < (least := min(fitted, default=0)) < baseline / 10:
        y = replace(
            y, title=f"{y.title}, log scale", low=max(least, baseline / 1e8) / 2, high=1.3 * y.high, log=True
        )
    return chart("curves", "Cross-validation error of each candidate", sentence, x, y, layers)


def predictions(plan: Plan, data: Data, so_far: SoFar) -> Figure:
    """From the nested run, so that no row has helped to choose the model that predicts it."""
    rows, predicted = np.empty(0, int), data.y[:0]
    if so_far.nested:
        # One repeat, so that each row appears once.
        once = sum(len(split.held_out) for split in data.splits[: data.k])
        rows, predicted = so_far.nested.held_out_rows[:once], so_far.nested.held_out_predictions[:once]
    actual = data.y[rows]
    if plan.classifies:
        names = category_names(plan.table, plan.target)
        pairs = actual * len(names) + predicted.astype(int)
        counts = np.bincount(pairs, minlength=len(names) ** 2).reshape(len(names), -1).tolist()
        cells: list[list[Phrase]] = [
            [name, *(_count(count, i == j) for j, count in enumerate(counts[i]))]
            for i, name in enumerate(names)
        ]
        sentence = "How many held-out rows of each actual class were predicted as each class."
        header = ["actual ↓ predicted →", *names]
        return table("held-out", "Hold-out predictions", sentence, header, cells, spoiler=True)

    shown = slice(None, None, len(rows) // MOST_POINTS + 1)
    across = axis_around(f"actual {plan.target}", data.y)
    margin = 0.25 * (across.high - across.low)
    reach = np.append(data.y, predicted.clip(across.low - margin, across.high + margin))
    layers = [
        segments("perfect", (across.low, across.low), (across.high, across.high), "muted"),
        dots("held out", actual[shown], predicted[shown], "held-out"),
    ]
    title = "Hold-out predictions" + (f", 1 row in {shown.step}" if shown.step > 1 else "")
    sentence = "Each row's prediction while it was held out, against its actual value."
    return chart("held-out", title, sentence, across, axis_around("predicted", reach), layers)


def _count(count: int, right: bool) -> Phrase:
    return Datum(count, Strong(f"{count:,}", "second" if right else "wrong") if count else "0")


def folds(plan: Plan, data: Data, so_far: SoFar) -> Figure:
    cells, axis = _diagram(plan)
    nested = so_far.nested
    done = zip(nested.chosen, nested.fold_errors, strict=True) if nested else ()
    named = [(plan.candidates[winner].name, error) for winner, error in done]
    notes: list[Phrase] = [
        [Datum(name, name, "winner"), ": ", Datum(error, error_text(plan, error), "error")]
        for name, error in named
    ]
    return row_diagram(
        "folds",
        "Nested cross-validation, fold by fold",
        "The rows that each outer fold holds out, the winner of its inner folds, and that winner's error.",
        cells,
        labels="fold",
        notes=notes + ["…"] * (len(data.splits) - len(notes)),
        heading="winner: hold-out error",
        axis=axis,
        spoiler_scores=True,
    )


@stage
def _diagram(plan: Plan) -> tuple[Cells, str]:
    data = data_for(plan)
    n = len(data.y)
    order = np.arange(n) if scheme(plan) == "rows" else np.argsort(data.keys, kind="stable")
    if plan.splitter == "loocv":
        order = np.concatenate([split.held_out for split in data.splits])
    elif n > MOST_CELLS_ACROSS:
        order = order[np.linspace(0, n - 1, MOST_CELLS_ACROSS).astype(int)]
    by = plan.by or (plan.target if scheme(plan) == "stratified" else "")
    axis = ("rows" if len(order) == n else f"{len(order)} of the rows") + (f", by {by}" if by else "")
    return fold_cells(data.splits, n, order), axis
