"""Every method's record: how often it contained the truth, and how wide it had to be."""

import numpy as np

from lab.kit import (
    Axis,
    Button,
    Figure,
    Layer,
    Phrase,
    Role,
    bars,
    chart,
    dots,
    percent,
    round_up,
    segments,
    table,
    text,
    vline,
)
from lab.kit.panels import Datum, Simulated
from lab.kit.populations import typical_sd

from .runs import Tally
from .settings import METHODS


def coverage_axis(tally: Tally) -> Axis:
    least = min(tally.study.level, *(record.covers for record in tally.records.values() if record.given), 1)
    start = next((edge for edge in (0.75, 0.5) if edge < least - 0.02), 0)
    span, ticks = 1 - start, [0.8, 0.9, 1] if start == 0.75 else [start, 0.5 + start / 2, 1]
    # The room past 100% is for the figures, clear of the confidence level's rule.
    return Axis(
        "coverage ± 2 Monte Carlo errors", start - 0.03 * span, 1 + 0.34 * span, ticks=ticks, share=True
    )


def method_axis(tally: Tally) -> Axis:
    names = {float(-place): METHODS[method] for place, method in enumerate(tally.records)}
    return Axis("method", 0.5 - len(names), 0.8, ticks=names)


def scores(tally: Tally, chosen: str) -> Figure:
    level, records, axis = tally.study.level, tally.records, coverage_axis(tally)
    layers = [vline(f"aim: {level * 100:g}%", level, "truth", spoiler=False)]
    for place, (method, record) in enumerate(records.items()):
        role: Role = "estimate" if method == chosen else "muted"
        low, high = np.clip([record.covers - 2 * record.error, record.covers + 2 * record.error], 0, 1)
        name = METHODS[method]
        if record.given:
            layers += [
                segments(name, (low, -place), (high, -place), role, width=3, label="", spoiler=True),
                dots(name, [record.covers], [-place], role, size=12, label="", spoiler=True),
                text(
                    percent(record.covers),
                    (1.1 * axis.high + 0.9) / 2,
                    -place,
                    role,
                    level=True,
                    spoiler=True,
                ),
            ]
            if share := tally.often_refused.get(method):
                words = f"no interval in {percent(share, 0)}"
                layers.append(text(words, (axis.low + level) / 2, -place, "wrong", level=True, spoiler=True))
        elif tally.trials:
            layers.append(text("no intervals", (axis.low + level) / 2, -place, role, level=True))
    return chart(
        "scores",
        f"Coverage in {len(tally.trials):,} samples" if len(tally.trials) != 1 else "Coverage so far",
        "Each method's coverage, with two Monte Carlo errors to each side, against the confidence level.",
        axis,
        method_axis(tally),
        layers,
    )


def width_bars(tally: Tally, chosen: str) -> Figure:
    layers: list[Layer] = []
    for place, (method, record) in enumerate(tally.records.items()):
        role: Role = "estimate" if method == chosen else "muted"
        reach, name = 2 * record.width_error, METHODS[method]
        layers += [
            bars(name, [-place], [record.width], role, width=0.55, sideways=True, label="", opacity=0.6),
            segments(
                name, (record.width - reach, -place), (record.width + reach, -place), role, width=3, label=""
            ),
        ]
    # A method whose intervals are sometimes enormous goes off scale, and does not crush the rest.
    usual = typical_sd(tally.study.estimand, tally.study.n)
    widest = max([usual, *(record.width for record in tally.records.values() if record.given)])
    return chart(
        "widths",
        "How wide each method's intervals are",
        "Each method's mean width, with two Monte Carlo errors to each side.",
        Axis("mean width ± 2 Monte Carlo errors", 0, round_up(1.15 * min(widest, 15 * usual))),
        method_axis(tally),
        layers,
    )


def record_table(tally: Tally, chosen: str, digits: int) -> Figure:
    count = len(tally.trials)
    refusing = any(record.given < count for record in tally.records.values())
    rows: list[list[Phrase]] = []
    for method, record in tally.records.items():
        name = METHODS[method]
        rows.append(
            [
                Button(name, {"interval": method}, pressed=method == chosen),
                Simulated(
                    f"{method}-coverage",
                    f"{name} coverage",
                    record.covers,
                    share=True,
                    mc_error=record.error or None,
                ),
                [
                    Datum(record.too_low, percent(record.too_low), "Too low"),
                    " / ",
                    Datum(record.too_high, percent(record.too_high), "Too high"),
                ]
                if record.given
                else Datum(np.nan, "–", "Too low"),
                Simulated(
                    f"{method}-width",
                    f"{name} width",
                    record.width,
                    digits=digits,
                    mc_error=record.width_error,
                ),
                *[Datum(count - record.given)] * refusing,
            ]
        )
    columns = ["Method", "Coverage", "Too low / high", "Mean width", *["No interval"] * refusing]
    sentence = "Each method's coverage, misses and mean width, among the intervals that it gave."
    return table("records", "Every method, with its Monte Carlo error", sentence, columns, rows, spoiler=True)
