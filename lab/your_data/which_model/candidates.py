"""The candidates' scores: a row for each learner, and a dot for each of its settings."""

import math
from itertools import groupby

import numpy as np

import pycore as pc
from lab.kit import Axis, Figure, Layer, Role, chart, dots, text, vline
from pycore.analysis.which_model.assess import Comparison
from pycore.analysis.which_model.candidates import FAMILIES
from pycore.analysis.which_model.nested import Score

from ..columns import axis_around

# Beyond this ratio of the worst learner to the best, a plain scale would pile the good ones up.
LOG_SCALE_FROM = 30
# A setting that is this many times further from the best than any learner's own best is left off the scale.
REACH = 3


def candidates(result: Comparison) -> Figure:
    rows = [(key, list(scores)) for key, scores in groupby(result.scores, lambda each: each.candidate.family)]
    sign = -1 if result.metric == "auc" else 1
    known = [
        (-row, each) for row, (_, scores) in enumerate(rows) for each in scores if math.isfinite(each.error)
    ]
    leaders = [
        min(own, key=lambda placed: sign * placed[1].error)
        for _, own in groupby(known, lambda placed: placed[0])
    ]
    baseline = result.baseline if isinstance(result, pc.Assessment) else None
    x = _axis(result, [each.error for _, each in leaders], [each.error for _, each in known], baseline)
    low, high = sorted((x.low, x.high))
    layers = [
        _dots("settings", [each for each in known if low <= each[1].error <= high], "held-out", 6, 0.4),
        _dots("best setting", leaders, "held-out", 10, 1),
    ]
    sentence = f"The cross-validated {result.metric_name} of each learner, at each of its settings."
    if isinstance(result, pc.Assessment):
        row, best = next(placed for placed in known if placed[1].candidate is result.best)
        layers += [
            dots("winner", [best.error], [row], "estimate", size=17, symbol="star", label="", spoiler=True),
            text("winner", best.error, row, "estimate", id="winner", spoiler=True),
        ]
        if low <= result.baseline <= high:
            layers.append(vline("baseline", result.baseline, "muted", dash="dot"))
        sentence += f" The winner is {result.winner}."
    ticks = {-float(row): FAMILIES[key].name.removesuffix(" regression") for row, (key, _) in enumerate(rows)}
    y = Axis("learner", 0.5 - len(rows), 0.8, ticks=ticks)
    return chart("curves", "Each candidate's cross-validated score", sentence, x, y, layers)


def _dots(name: str, placed: list[tuple[int, Score]], role: Role, size: float, opacity: float) -> Layer:
    errors, names = [each.error for _, each in placed], [each.candidate.name for _, each in placed]
    return dots(
        name, errors, [row for row, _ in placed], role, size=size, names=names, opacity=opacity, label=""
    )


def _axis(result: Comparison, leaders: list[float], errors: list[float], baseline: float | None) -> Axis:
    """Around the learners' best scores, with the other settings and the baseline where they are near."""
    title = f"{result.metric_name} ({'higher' if result.metric == 'auc' else 'lower'} is better)"
    share = result.metric in ("misclassification", "balanced-error")
    if not leaders:
        return Axis(title, 0, 1, ticks=())
    least, most = min(leaders), max(leaders)
    if most > LOG_SCALE_FROM * least > 0 and not result.classes:
        return Axis(f"{title}, log scale", least / 3, most * 3, log=True)
    reach = REACH * max(most - least, 0.15 * (1 - most if result.metric == "auc" else least))
    others = [*errors, *([] if baseline is None else [baseline])]
    near = [each for each in others if most - reach <= each <= least + reach]
    axis = axis_around(title, np.array([*leaders, *near]))
    axis.share = share
    return axis
