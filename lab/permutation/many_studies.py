"""The same study run many times: how often the test finds an effect, rightly or wrongly."""

from functools import partial

import numpy as np

from lab.kit import (
    Axis,
    Figure,
    Readout,
    View,
    Views,
    band,
    bars,
    chart,
    counted,
    dots,
    hline,
    jitter,
    line,
    percent,
    vline,
)
from lab.kit.simulated import mean_readout
from pycore.arrays import Floats
from pycore.experiments.chance import LEVEL, Study, UnequalGroups
from pycore.experiments.monte_carlo import mc_error

from . import runs
from .cases import CASES
from .dealing import ROLES, members
from .settings import Settings

BINS = round(1 / LEVEL)
FEWEST_TO_JUDGE = 100
TOO_FEW = "Each study draws new data, and gets its own p-value. Add more studies to see the pattern."


def p_figure(id: str, title: str, p: Floats, top: float) -> Figure:
    # A bin includes its right end, so that the first is exactly p ≤ 0.05.
    share = np.bincount(np.ceil(p * BINS - 1e-9).astype(int) - 1, minlength=BINS) / len(p)
    at, width = (np.arange(BINS) + 0.5) * LEVEL, 0.9 * LEVEL
    layers = [
        bars("p ≤ 0.05", at[:1], share[:1], "held-out", width=width, id="bars", spoiler=True),
        bars("other p-values", at[1:], share[1:], "muted", width=width, id="bars", label="", spoiler=True),
        hline("5% each", LEVEL, "truth", id="flat"),
    ]
    sentence = f"A histogram of the p-values of {counted(len(p), 'study', 'studies')}."
    return chart(
        id, title, sentence, Axis("p-value", 0, 1), Axis("share of studies", 0, top, share=True), layers
    )


def rejected(p: Floats) -> float:
    return float(np.mean(p <= LEVEL))


def average(statistic: str, observed: Floats) -> Readout:
    return mean_readout("average", f"Observed {statistic}, on average", observed, "estimate", spoiler=False)


def rate(name: str, label: str, p: Floats) -> Readout:
    found = (p <= LEVEL).astype(float)
    error = mc_error(found) or None
    return Readout(name, label, float(found.mean()), "held-out", share=True, mc_error=error, spoiler=True)


def studies_views(s: Settings, study: Study) -> Views:
    curve = np.empty((0, runs.POWER_STUDIES))
    for results in runs.repeated(study, s):
        yield partial(studies_view, s, study, results, curve)
    for curve in runs.at_each_size(study.case, study.effect, s.seed, s.alternative):
        yield partial(studies_view, s, study, results, curve)


def studies_view(s: Settings, study: Study, results: Floats, curve: Floats) -> View:
    observed, p = results
    found, sizes = rejected(p), runs.POWER_SIZES[: len(curve)]
    power, errors = (curve <= LEVEL).mean(1), np.array([mc_error(1.0 * (each <= LEVEL)) for each in curve])
    layers = [
        hline("with no effect", LEVEL, "truth", id="level"),
        band(
            "± 2 Monte Carlo errors",
            sizes,
            power - 2 * errors,
            np.minimum(power + 2 * errors, 1),
            "held-out",
            spoiler=True,
            id="curve",
        ),
        line("power", sizes, power, "held-out", symbol="circle", label="", spoiler=True, id="curve"),
        dots("your n", [s.n], [found], "estimate", size=13, symbol="diamond", spoiler=True),
    ]
    power_figure = chart(
        "power",
        "How often p ≤ 0.05, at each sample size",
        f"The share of {runs.POWER_STUDIES} studies with p at most 0.05, against the sample size.",
        Axis("students, n", 4.5, 110, log=True, ticks=runs.POWER_SIZES),
        Axis("share of studies", 0, 1.05, share=True),
        layers,
        sets="n",
    )
    label, top = ("Power", 1.05) if study.effect else ("False positive rate", 0.3)
    return View(
        [
            p_figure("p-values", f"The p-values of {counted(len(p), 'study', 'studies')}", p, top),
            power_figure,
        ],
        [rate("rejected", f"{label}: studies with p ≤ 0.05", p), average(CASES[s.case].statistic, observed)],
        TOO_FEW if len(p) < FEWEST_TO_JUDGE else studies_caption(s, study, found),
        progress=0.6 * len(p) / s.studies + 0.4 * len(curve) / len(runs.POWER_SIZES),
        reached={"studies": len(p)},
        quantity=s.case,
    )


def studies_caption(s: Settings, study: Study, found: float) -> str:
    if study.effect and s.alternative == "less":
        return (
            "The true effect is positive, but this test looks only for a negative one. "
            f"So it has little power: {percent(found)}."
        )
    if study.effect:
        return (
            f"There is a real effect, and {percent(found)} of the studies detect it. That share is the test's power. "
            "The other studies miss the effect. Power grows with the sample size, and with the size of the effect."
        )
    shape = (
        "With so few possible results, the test is cautious and the p-values are not flat."
        if s.case == "proportions" or (s.case == "pairs" and s.n < 8)
        else "Every p-value is about equally likely, so in the long run 5% do this, whatever the sample size."
    )
    return f"There is no effect, yet {percent(found)} of the studies have p ≤ 0.05. These are false positives. {shape}"


def fails_views(s: Settings) -> Views:
    study = runs.unequal_groups(s)
    for plain, studentized in zip(runs.repeated(study, s), runs.repeated(study, s, True), strict=True):
        yield partial(fails_view, s, study, plain[0], plain[1], studentized[1])


def fails_view(
    s: Settings, study: UnequalGroups, observed: Floats, plain: Floats, studentized: Floats
) -> View:
    rows = runs.unequal_example(s)
    layers = [
        dots(
            f"group {label}", rows[group, 0], label + jitter(len(group)), ROLES[label], label="", id="groups"
        )
        for label, group in enumerate(members(rows))
    ]
    example = chart(
        "example",
        "One study: the true means are equal",
        f"A group of {study.small} and a group of {study.large}, whose SDs are in the ratio {s.ratio:g} to 1.",
        Axis("value", -12, 12),
        Axis("group", -0.6, 1.6, ticks={1: f"group of {study.small}", 0: f"group of {study.large}"}),
        [*layers, vline("true mean", 0, "truth")],
        jittered="y",
    )
    return View(
        [
            p_figure("plain", "Testing the difference in means", plain, 0.4),
            p_figure("studentized", "Studentized: the difference ÷ its standard error", studentized, 0.4),
            example,
        ],
        [
            rate("plain-rate", "False positives: difference in means", plain),
            rate("studentized-rate", "False positives: studentized", studentized),
            average("difference", observed),
        ],
        TOO_FEW if len(plain) < FEWEST_TO_JUDGE else fails_caption(study, plain, studentized),
        layout=["example example", "plain studentized"],
        heights=[1, 1.5],
        progress=len(plain) / s.studies,
        reached={"studies": len(plain)},
    )


def fails_caption(study: UnequalGroups, plain: Floats, studentized: Floats) -> str:
    if study.ratio == 1:
        idea = "With equal spreads, the labels really can be swapped, so both tests are valid."
    elif study.small == study.large:
        idea = "With equal sizes, unequal spreads do little harm."
    elif study.ratio > 1:
        idea = "Shuffling gives the small group less spread than it really has, so the null distribution is too narrow."
    else:
        idea = "Shuffling gives the small group more spread than it really has, so the null distribution is too wide."
    return (
        f"{idea} The false positive rate should be 5%. It is {percent(rejected(plain))} for the difference "
        f"in means, and {percent(rejected(studentized))} once studentized."
        + " The repair works better as the groups grow."
        * (study.ratio != 1)
    )
