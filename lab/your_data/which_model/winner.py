"""The winner itself: its curve over the data, its coefficients or its tree, and what each predictor adds."""

from collections.abc import Iterator, Sequence

import numpy as np

import pycore as pc
from lab.kit import (
    Axis,
    Figure,
    Layer,
    Phrase,
    Strong,
    chart,
    dots,
    job_stage,
    line,
    segments,
    stage,
    table,
    vline,
)
from lab.kit.panels import Datum
from pycore.analysis.columns import category_names
from pycore.analysis.which_model.assess import Comparison
from pycore.analysis.which_model.coefficients import Coefficients
from pycore.analysis.which_model.importance import Gain
from pycore.analysis.which_model.problem import Problem
from pycore.analysis.which_model.tree import TreeNode
from pycore.analysis.wording import written
from pycore.arrays import Targets
from pycore.progress import Steps

from ..columns import Picks, axis_around
from ..raw import short, shortened, two_columns
from ..settings import Settings

MOST_GAINS = 12
INDENT = "\N{NO-BREAK SPACE}" * 4


@job_stage
def finding_coefficients(result: pc.Assessment) -> Steps[Coefficients]:
    return result.coefficients_in_steps()


@job_stage
def finding_gains(result: pc.Assessment) -> Steps[list[Gain]]:
    return result.importance_in_steps()


def over_the_data(s: Settings, result: Comparison, picks: Picks, *, alone: bool = False) -> Figure:
    """The rows at once, and the winner's curve when there is one: with `alone`, the others' part is taken out."""
    problem = result.plan.problem
    name = picks.one("over", result.predictors or result.suspects, s.over, [_most_related(problem)])
    keep = np.zeros(len(problem.table), bool)
    keep[problem.rows] = True
    curve = _curve(result, name, alone) if isinstance(result, pc.Assessment) and result.predictors else []
    classes = [result.target] if result.classes else []
    return two_columns(
        problem.table, name, result.target, id="data", keep=keep, categories=classes, over=curve
    )


@stage
def _most_related(problem: Problem) -> str:
    """The time, or else the predictor that a straight line links most closely to the target."""
    if problem.structure.column in problem.predictors or not problem.predictors:
        return problem.structure.column
    x = np.nan_to_num(problem.x - np.nansum(problem.x, 0) / (~np.isnan(problem.x)).sum(0).clip(1))
    strength = np.abs((problem.y - problem.y.mean()) @ x) / np.linalg.norm(x, axis=0).clip(1e-300)
    return problem.predictors[int(strength.argmax())]


@stage
def _curve(result: pc.Assessment, name: str, alone: bool) -> list[Layer]:
    alone, several = alone or len(result.predictors) == 1, len(result.predictors) > 1
    x, y = result.curve(name) if alone else result.mean_predictions(name)
    label = (
        "winner's prediction"
        if not several
        else f"effect of {short(name)} alone"
        if alone
        else "mean prediction"
    )
    if len(result.classes) == 2:
        y, label = y[:, 1], f"chance of “{short(result.classes[1])}”"
    elif result.classes:
        y, label = y.argmax(axis=1), "most likely class"
    is_text = result.plan.problem.table.kind(name) == "text"
    at = _places(result, name, x) if is_text else x
    # A line would pass through the categories or classes that lie between its points.
    if is_text or len(result.classes) > 2:
        return [dots("winner", at, y, "estimate", size=11, symbol="diamond", label=label, spoiler=True)]
    return [line("winner", at, y, "estimate", width=3, label=label, spoiler=True)]


def _places(result: pc.Assessment, name: str, categories: Targets) -> list[int]:
    """The plot has a place for each category that the rows used have."""
    problem = result.plan.problem
    held = set(problem.table[name][problem.rows].tolist())
    return [*map([each for each in category_names(problem.table, name) if each in held].index, categories)]


def coefficients(result: pc.Assessment, found: Coefficients | None) -> Figure:
    """A table, since each coefficient has its own units."""
    rows: list[Sequence[Phrase]] = []
    terms = found.terms if found else []
    several = len({term.outcome for term in terms}) > 1
    for term in terms:
        scale = term.high - term.low
        numbers = (Datum(value, written(value, scale)) for value in (term.estimate, term.low, term.high))
        rows.append([f"{term.outcome}: {term.name}" if several else term.name, *numbers])
    odds = f", in log odds of “{short(terms[0].outcome)}”" if terms and result.classes and not several else ""
    columns = ["Term", "Coefficient", "95% interval, from", "to"]
    sentence = found.meaning if found else ""
    return table("model", f"{result.winner}{odds}", sentence, columns, rows, spoiler=True)


def tree(result: pc.Assessment, root: TreeNode) -> Figure:
    def rows(node: TreeNode, answer: str, depth: int) -> Iterator[Sequence[Phrase]]:
        start = INDENT * depth + answer
        if node.yes and node.no:
            yield [f"{start}{node.question}?", "", Datum(node.rows)]
            yield from rows(node.yes, "Yes → ", depth + 1)
            yield from rows(node.no, "No → ", depth + 1)
        else:
            value = node.prediction
            words = value if isinstance(value, str) else written(value, float(result.plan.problem.y.std()))
            yield [f"{start}predict", Datum(value, Strong(words, "estimate")), Datum(node.rows)]

    sentence = "Start at the top, and follow the answers until you reach a prediction."
    columns = ["Question", "Prediction", "Training rows"]
    return table("model", result.winner, sentence, columns, [*rows(root, "", 0)], spoiler=True) | {
        "unwrapped": True
    }


def gains(result: pc.Assessment, found: Sequence[Gain]) -> Figure:
    shown = found[:MOST_GAINS]
    rows = -np.arange(len(shown), dtype=float)
    gain, low, high = np.array([each[1:] for each in shown]).reshape(-1, 3).T
    change = "fall" if result.metric == "auc" else "rise"
    x = axis_around(f"{change} in {result.metric_name} without it", np.concatenate([low, high, [0]]))
    x.share = result.metric in ("misclassification", "balanced-error")
    layers = [
        vline("adds nothing", 0, "muted", dash="dot"),
        segments("95% interval", (low, rows), (high, rows), "held-out", width=2, label=""),
        dots("gain", gain, rows, "held-out", size=10, label=""),
    ]
    ticks = dict(zip(rows.tolist(), shortened([each.column for each in shown]), strict=True))
    title = "What each predictor adds, with 95% intervals"
    title += f" (the first {len(shown)} of {len(found)})" * (len(found) > len(shown))
    sentence = "How much worse the winner does on held-out rows when it is refitted without each predictor."
    return chart(
        "gains",
        title,
        sentence,
        x,
        Axis("predictor", 0.4 - max(len(shown), 1), 0.6, ticks=ticks),
        layers,
        spoiler=True,
    )
