"""The pictures of “How sure?”: the data, the bootstrap distribution, and a regression's coefficients."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

import pycore as pc
from lab.kit import (
    Axis,
    Figure,
    Layer,
    bars,
    chart,
    counted,
    dots,
    histogram,
    line,
    region,
    round_up,
    segments,
    shares,
    stage,
    table,
    text,
    vline,
)
from lab.kit.panels import Datum
from pycore.analysis.how_sure.coefficients import INTERCEPT
from pycore.analysis.how_sure.counts import Count
from pycore.analysis.how_sure.design import Design
from pycore.analysis.how_sure.result import number_written
from pycore.resampling.statistics.difference import two_groups

from .. import raw
from ..columns import axis_around
from .words import p_value_text

BINS = 45
# With more terms, their names would overlap in the picture. The table has them all.
MOST_DRAWN_TERMS = 10


@stage
def data_figure(design: Design, estimate: float) -> Figure:
    sample, structure = design.sample, design.structure
    question, source, data = sample.question, sample.table, sample.data
    keep = np.bincount(sample.kept, minlength=len(source)) > 0
    if question.form == "pairs":
        return raw.pairs(data[:, 0], data[:, 1], sample.labels, question.of if question.by else "value")
    if question.form == "two" and sample.category:
        counts = [Count(int(group.sum()), len(group)) for group in two_groups(data)]
        return share_bars(
            counts, sample.labels, question.by, f"Rows with “{question.of}” = {sample.category}"
        )
    if question.form == "two":
        # The plot has the two categories in the order of their values.
        codes = source.numbers(question.by)[sample.kept]
        centres = [question.statistic(data[codes == code, 0]) for code in (codes.min(), codes.max())]
        across = np.array([0, 1])
        marks = segments(
            question.measure, (across - 0.3, centres), (across + 0.3, centres), "estimate", width=3
        )
        return raw.two_columns(
            source, question.by, question.of, keep=keep, categories=[question.by], over=[marks]
        )
    if question.form == "relation":
        over: list[Layer] = []
        if question.measure == "slope":
            ends, (x, y) = np.array([data[:, 0].min(), data[:, 0].max()]), data.mean(axis=0)
            over = [line("fitted line", ends, y + estimate * (ends - x), "estimate", label="")]
        return raw.two_columns(source, question.against[0], question.of, keep=keep, over=over)
    if structure.kind == "independent" or sample.category:
        return raw.one_column(source, question.of, keep=keep)
    groups = [structure.column] if structure.kind == "groups" else []
    return raw.two_columns(source, structure.column, question.of, keep=keep, categories=groups)


def share_bars(counts: Sequence[Count], labels: Sequence[str], across: str, title: str) -> Figure:
    heights = [count.share for count in counts]
    layers = [bars("share", range(len(counts)), heights, "training", width=0.5, label="")]
    layers += [text(str(count), place, count.share, "training") for place, count in enumerate(counts)]
    x = Axis(
        across,
        -0.6,
        len(counts) - 0.4,
        ticks={float(place): label[:20] for place, label in enumerate(labels)},
    )
    y = Axis("share", 0, min(round_up(1.15 * max(heights)), 1.12), share=True)
    return chart("raw", title, f"{title}: {' and '.join(map(str, counts))}.", x, y, layers)


def distribution(result: pc.Estimate) -> Figure:
    values, ends = result.replicates, result.interval
    compares = "-" in result.statistic or result.statistic in ("slope", "correlation")
    reach = np.concatenate([values, [result.estimate], ends or []])
    # 0 is shown unless it is so far off that the histogram would be a spike.
    shows_0 = compares and abs(result.estimate) <= 2 * float(np.ptp(reach))
    x = axis_around(result.statistic.replace("-", " ").replace("sd", "SD"), np.append(reach, [0] * shows_0))
    edges = np.linspace(x.low, x.high, BINS + 1)
    # A statistic that moves in steps would fall unevenly into bins of any other width.
    if (
        result.statistic.startswith("proportion")
        and result.unit != "groups"
        and len(values)
        and np.ptp(values)
    ):
        gaps = np.diff(np.sort(values))
        step = gaps[gaps > 1e-12].min()
        width = step * np.ceil((edges[1] - edges[0]) / step)
        edges = np.arange(values.min() - step / 2, values.max() + width, width)
        x = axis_around(x.title, np.concatenate([edges, reach, [0] * shows_0]))
    heights = shares(values, edges)
    layers = [
        histogram("bootstrap samples", edges, heights, "training", label=""),
        vline("estimate", result.estimate, "estimate", label=""),
        dots("estimate", [result.estimate], [0], "estimate", size=13),
    ]
    if shows_0:
        layers.append(vline("zero", 0, "muted", dash="dot", label="0"))
    if ends:
        layers.insert(0, region("confidence interval", *ends, "second", opacity=0.13, spoiler=True))
    y = Axis("share of bootstrap samples", 0, min(round_up(1.05 * heights.max()), 1.05), share=True)
    sentence = f"A histogram of the {result.what} in each bootstrap sample."
    return chart("replicates", f"In {counted(len(values), 'bootstrap sample')}", sentence, x, y, layers)


def coefficient_figure(result: pc.Estimate) -> Figure:
    """A number's coefficient is drawn for one SD of it, so that predictors in different units can be compared."""
    terms = [(name, term) for name, term in result.coefficients.items() if name != INTERCEPT]
    shown = terms[:MOST_DRAWN_TERMS]
    places, centres = -np.arange(len(shown)), np.array([term.estimate * term.spread for _, term in shown])
    ends = np.array([np.multiply(term.interval or (term.estimate,) * 2, term.spread) for _, term in shown])
    layers = [
        vline("zero", 0, "muted", dash="dot", label=""),
        segments(
            "confidence interval", (ends[:, 0], places), (ends[:, 1], places), "second", width=4, spoiler=True
        ),
        dots("estimate", centres, places, "estimate", size=11),
        *(
            text(name[:30], centre, -place, "estimate")
            for place, ((name, _), centre) in enumerate(zip(shown, centres, strict=True))
        ),
    ]
    x = axis_around("change for one SD more, or for a category", np.concatenate([ends.ravel(), centres, [0]]))
    title = (
        "Each predictor's coefficient" if len(shown) == len(terms) else f"The first {len(shown)} coefficients"
    )
    sentence = (
        "The change in the outcome for one SD more of a number, or for a category against its baseline."
    )
    return chart(
        "coefficients", title, sentence, x, Axis("predictor", 0.5 - len(shown), 0.7, ticks=()), layers
    )


def coefficient_table(result: pc.Estimate) -> Figure:
    def cell(value: float | None, scale: float | None) -> Datum | str:
        return "–" if value is None else Datum(value, number_written(value, scale))

    rows = [
        [
            f"{name}, against {term.baseline}" if term.baseline else name,
            *(cell(value, term.se) for value in (term.estimate, *(term.interval or (None, None)))),
            "–" if term.p_value is None else Datum(term.p_value, p_value_text(term.p_value)),
        ]
        for name, term in result.coefficients.items()
    ]
    columns = ["Predictor", "Coefficient", f"{result.level * 100:g}% interval, from", "to", "p-value"]
    sentence = "Each coefficient in its predictor's own units, with its confidence interval."
    return table("terms", "The coefficients, for one unit more", sentence, columns, rows, spoiler=True)
