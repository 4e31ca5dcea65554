"""How sure? The bootstrap distribution, its interval, and when not to trust it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

import pycore as pc
from lab.kit import (
    Axis,
    Figure,
    Readout,
    View,
    Views,
    chart,
    counted,
    dots,
    histogram,
    long_stage,
    region,
    round_up,
    shares,
    vline,
)
from pycore.analysis.wording import rows_used, written
from pycore.streams import Stream, stream

from ..columns import Picks, axis_around, readout
from ..report import report
from ..settings import Settings
from ..source import Source
from .advice import advise
from .plan import Plan, Sample, make_plan, sample_for
from .settings import INTERVALS, MOST_RESAMPLES

BINS = 45
POSSIBLE = {"proportion": (0, 1), "correlation": (-1, 1), "sd": (0, np.inf)}


@long_stage
def batches(plan: Plan, seed: int, studentize: bool) -> Iterator[pc.Bootstrap]:
    sample = sample_for(plan)
    scheme = None if sample.clusters is None else pc.Clusters(sample.clusters)
    rng = stream(seed, Stream.TABLE_RESAMPLES)
    return pc.bootstrap_batches(
        sample.rows, plan.measure()[0], MOST_RESAMPLES, rng, scheme=scheme, studentize=studentize
    )


def how_sure(s: Settings, input_figure: Figure, source: Source, table: pc.Table, picks: Picks) -> Views:
    plan = make_plan(s, table, source.example, picks)
    sample = sample_for(plan)
    advice = advise(plan, sample, s.interval)
    method = f"{s.level * 100:g}% {INTERVALS[s.interval].lower().replace('bca', 'BCa')} confidence interval"

    def draw(boot: pc.Bootstrap, finished: bool = False) -> View:
        se = boot.se if len(boot.replicates) > 1 else None
        ends, refusal = None, ""
        try:
            ends = boot.interval(s.interval, s.level) if finished else None
        except pc.InputError as error:
            refusal = str(error)
        write = partial(written, scale=se or 0)
        found = f"The {plan.in_words()} is {write(boot.estimate)}"
        sentence, notes = "", list(advice)
        if boot.undefined:
            notes.append(
                f"The statistic cannot be computed in {counted(boot.undefined, 'bootstrap sample')}, "
                "which the results leave out."
            )
        if finished and se is not None:
            within = f", {method} {write(ends[0])} to {write(ends[1])}" if ends else ""
            sentence = f"{found}, with a bootstrap standard error of {write(se)}{within}"
            sentence += f" ({_how(plan, sample, boot)}; seed {s.resample_seed})."
        readouts = [
            readout("estimate", "Estimate", boot.estimate, se or 0, "estimate"),
            readout("se", "Standard error", se, se or 0, spoiler=True),
            readout("low", f"{method}, from", ends and ends[0], se or 0, "second", spoiler=True),
            readout("high", "to", ends and ends[1], se or 0, "second", spoiler=True),
            Readout("n", "Rows used", len(sample.rows)),
        ]
        return View(
            [
                input_figure,
                _distribution(plan, boot, ends),
                report(source, table, "How sure?", sentence, notes),
            ],
            readouts,
            _caption(plan, boot.estimate, se, ends, method),
            layout=["input input", "replicates report"],
            heights=[0, 1],
            widths=[2, 1],
            quantity=f"{s.data}: {plan.in_words()}",
            refusal=refusal,
            progress=None if finished else len(boot.drawn) / s.B,
            reached={} if finished else {"B": len(boot.drawn)},
            picks=picks,
        )

    for boot in batches(plan, s.resample_seed, s.interval == "studentized"):
        if len(boot.drawn) >= s.B:
            break
        # `first` gives a fresh result, so that the cache does not keep each picture's workings.
        yield partial(draw, boot.first(s.B))
    yield draw(boot.first(s.B), finished=True)


def _caption(
    plan: Plan, estimate: float, se: float | None, ends: tuple[float, float] | None, method: str
) -> str:
    write = partial(written, scale=se or 0)
    if se == 0:
        return (
            f"The {plan.in_words()} is the same in every bootstrap sample, {write(estimate)}. "
            "So the bootstrap cannot say how much it would change in another sample."
        )
    start = (
        f"The {plan.in_words()} would be different in another sample. In this sample it is {write(estimate)}"
    )
    if not (ends and se):
        return f"{start}, with a standard error of {write(se)}." if se else f"{start}."
    caption = f"{start}, and the {method} is {write(ends[0])} to {write(ends[1])}."
    low, high = POSSIBLE.get(plan.statistic, ends)
    if plan.statistic == "max":
        return f"{caption} Do not trust this interval: the true maximum may be much higher."
    if ends[0] < low - 1e-9 or ends[1] > high + 1e-9:
        return f"{caption} It includes impossible values. The percentile and BCa methods avoid that."
    return caption


def _distribution(plan: Plan, boot: pc.Bootstrap, ends: tuple[float, float] | None) -> Figure:
    values = boot.replicates
    x = axis_around(plan.in_words(), np.concatenate([values, [boot.estimate], ends or []]))
    edges = np.linspace(x.low, x.high, BINS + 1)
    # A proportion moves in steps, which would fall unevenly into bins of any other width.
    if plan.statistic == "proportion" and not plan.cluster and np.ptp(values):
        step = 1 / len(sample_for(plan).rows)
        width = step * np.ceil((edges[1] - edges[0]) / step)
        edges = np.arange(values.min() - step / 2, values.max() + width, width)
        x = axis_around(x.title, np.concatenate([edges, [boot.estimate], ends or []]))
    heights = shares(values, edges)
    layers = [
        histogram("bootstrap samples", edges, heights, "training"),
        vline("estimate", boot.estimate, "estimate", label=""),
        dots("estimate", [boot.estimate], [0], "estimate", size=13),
    ]
    if ends:
        layers.insert(0, region("confidence interval", *ends, "second", opacity=0.13, spoiler=True))
    y = Axis("share of bootstrap samples", 0, min(round_up(1.05 * heights.max()), 1.05), share=True)
    sentence = f"A histogram of the {plan.in_words()} in each bootstrap sample, with the confidence interval."
    return chart(
        "replicates", f"The statistic in {counted(len(values), 'bootstrap sample')}", sentence, x, y, layers
    )


def _how(plan: Plan, sample: Sample, boot: pc.Bootstrap) -> str:
    units = f"the {sample.units:,} groups of “{plan.cluster}”" if plan.cluster else "the rows"
    within = " within each category" if len(plan.categories) == 2 and not plan.cluster else ""
    undefined = f", {boot.undefined:,} of them undefined and left out" if boot.undefined else ""
    used = rows_used(len(sample.rows), sample.left_out)
    return f"{counted(len(boot.drawn), 'bootstrap sample')} of {units}{within}{undefined}; {used}"
