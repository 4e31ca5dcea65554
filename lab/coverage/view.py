"""Intervals from one fresh sample after another, and how many of them hold the truth."""

import math
from functools import partial

import numpy as np

from lab.kit import PUBLISHED, Readout, View, Views, counted, extra, number, percent
from lab.kit.populations import Estimand, estimand_of, typical_sd
from pycore.experiments.coverage import Trial
from pycore.experiments.monte_carlo import mc_error

from . import runs
from .counting import guide_figures, miss_count
from .ladder import example, ladder
from .runs import Study, Tally
from .scores import record_table, scores, width_bars
from .settings import METHODS, Settings


def view(s: Settings) -> Views:
    study = Study(estimand_of(s), s.n, s.B, s.level, s.m, s.seed)
    done: list[Trial] = []
    picture = partial(draw, s, study, done)
    for trial in runs.run(study):
        done += [trial] if trial else []
        yield picture
        if len(done) == s.samples:
            return


def draw(s: Settings, study: Study, done: list[Trial]) -> View:
    tally, count, method = Tally(study, done), len(done), s.interval
    record, digits = tally.records[method], 3 if typical_sd(study.estimand, study.n) > 0.03 else 4
    readouts = [
        Readout(
            "coverage",
            f"Coverage, {METHODS[method]}",
            record.covers,
            "estimate",
            share=True,
            mc_error=record.error or None,  # At 0% and 100% its formula gives a false 0.
            spoiler=True,
        ),
        Readout("too-low", "Interval too low", record.too_low, "wrong", share=True, spoiler=True),
        Readout("too-high", "Interval too high", record.too_high, "wrong", share=True, spoiler=True),
        Readout("width", "Mean width", record.width, digits=digits, mc_error=record.width_error),
    ]
    if study.estimand.statistic == "max" and count:
        label, error = "Share of resamples that repeat the maximum", mc_error(tally.repeats)
        readouts.append(Readout("repeats", label, tally.repeats.mean(), mc_error=error, spoiler=True))
    published = (study.estimand, s.n, s.B, s.seed, s.samples) == (
        Estimand("uniform", "max"),
        50,
        1000,
        0,
        1000,
    )
    if s.view == "ladder":
        # The coverage comes first, so that a phone shows it above the controls.
        figures = [scores(tally, method), ladder(tally, method), example(tally, method)]
        layout, widths = ["ladder scores", "example scores"], [1.6, 1]
    else:
        figures = [width_bars(tally, method), record_table(tally, method, digits)]
        layout, widths = ["widths records"], [1, 1.25]
    return View(
        [*figures, *map(extra, guide_figures(tally, method, s.samples))],
        [*readouts, extra(miss_count(tally, method))],
        caption(tally, method, finished=count == s.samples),
        layout=layout,
        widths=widths,
        badge=PUBLISHED if published else "",
        progress=count / s.samples,
        reached={"samples": max(count, 1)},
        quantity=s.statistic,
    )


def caption(tally: Tally, method: str, finished: bool) -> str:
    level, record, name = tally.study.level, tally.records[method], METHODS[method]
    if not record.given:
        reason = ": the resamples had too few distinct values" if tally.trials else ""
        return f"No sample has given its {name} interval yet{reason}."
    held = f"{round(record.covers * record.given):,} of {counted(record.given, 'interval')} contained the true value"
    if not finished:
        return f"So far, {held}."
    if record.given < 100:
        return f"So far, {held}. That is too few to judge the method: draw more samples."
    # Judged by the error that a method with the right coverage would show.
    noise = math.sqrt(level * (1 - level) / record.given)
    gap = (record.covers - level) / noise
    verdict = "less often than" if gap < -2 else "more often than" if gap > 2 else "about as often as"
    words = [
        f"The {name} confidence interval contains the true value {verdict} it should: "
        f"in {percent(record.covers)} of samples, where the aim is {level * 100:g}%."
    ]
    refused = len(tally.trials) - record.given
    if method in tally.often_refused:
        words = [
            f"The {name} method gave no interval in {counted(refused, 'sample')} of {len(tally.trials):,}, so do not "
            f"rely on it here. Its coverage, {percent(record.covers)}, counts only the other {record.given:,}."
        ]
    elif refused:
        words.append(f"{counted(refused, 'sample')} gave no interval.")
    if tally.study.estimand.statistic == "max":
        words.append("An ordinary bootstrap sample can never go above the sample's maximum.")
    elif method == "unpaired":
        paired = tally.records["percentile"].width
        words.append(
            f"It ignores the pairs, and is {number(record.width / paired, 1)} times as wide as the paired one."
        )
        return " ".join(words)
    elif tally.study.estimand.yes_no and method != "wilson" and (same := np.mean(tally.repeats == 1)) > 0.02:
        words.append(
            f"In {percent(same, 0)} of samples the answers did not vary, so every resample was the same."
        )
    elif max(record.too_low, record.too_high) > 2 * min(record.too_low, record.too_high) + 0.02:
        words.append(f"Most misses are too {'low' if record.too_low > record.too_high else 'high'}.")
    others = {
        other: found for other, found in tally.records.items() if found.given >= 0.9 * len(tally.trials)
    }
    others.pop("unpaired", None)  # A mistake, even when it happens to cover well.
    best = min(others, key=lambda other: abs(others[other].covers - level))
    # Another method is named only if it is nearer by more than chance.
    if abs(gap) - abs(others[best].covers - level) / noise > 2 and record.width > 0:
        width = "wider" if others[best].width > record.width else "no wider"
        words.append(f"The {METHODS[best]} interval comes nearer to the aim, and is {width}.")
    return " ".join(words)
