"""Claims about how far the bootstrap can be trusted."""

from functools import partial

import numpy as np

import pycore as pc
from lab.kit import (
    Axis,
    Readout,
    address,
    bars,
    chart,
    histogram,
    hline,
    number,
    percent,
    region,
    shares,
    text,
    vline,
)
from lab.kit.simulated import mean_readout
from pycore.arrays import Floats
from pycore.experiments import luck_of_the_sample, maximum, mtcars_slope
from pycore.experiments.bent_line import BentLine, claimed_errors, new_slopes
from pycore.experiments.bootstrap_draws import fresh_samples
from pycore.experiments.coverage import coverage, trials
from pycore.experiments.published import published_rng
from pycore.experiments.streams import stream
from pycore.resampling.statistics.quantiles import quantiles

from .claim import Claim, Evidence, Run, growing
from .paired_bars import case_axis, paired_bars
from .what_a_resample_is import N, true_alphas

SAMPLES, THEIR_RESAMPLES, TRUTH = 73, 74, 75
LINES = BentLine(curvature=0, uneven=0), BentLine(curvature=0.7, uneven=0)


def many_errors(seed: int) -> Run:
    samples = fresh_samples("portfolio", N, luck_of_the_sample.RESAMPLES, seed)
    batches = ([se] for se in luck_of_the_sample.bootstrap_errors(samples, "alpha"))
    return growing(
        batches, luck_of_the_sample.SAMPLES, partial(weigh_luck, seed, float(true_alphas().std(ddof=1)))
    )


def weigh_luck(seed: int, truth: float, errors: Floats) -> Evidence:
    edges, close = np.linspace(0.04, 0.13, 31), float(np.mean(abs(errors / truth - 1) < 0.05))
    low, high = quantiles(errors, (0.05, 0.95))
    return Evidence(
        chart(
            "evidence",
            f"The bootstrap SE from each of {len(errors)} samples",
            f"The middle 90% of the SEs run from {number(low)} to {number(high)}, around a true "
            f"{number(truth)}.",
            Axis("standard error of α", edges[0], edges[-1]),
            Axis("share of samples", 0, 0.2, share=True),
            [
                region("within 5%", 0.95 * truth, 1.05 * truth, "muted", label=""),
                histogram("bootstrap SEs", edges, shares(errors, edges), "estimate"),
                vline("true SE ± 5%", truth, "truth"),
            ],
        ),
        [
            mean_readout("mean-se", "Mean bootstrap SE", errors, "estimate"),
            Readout("se-low", "Middle 90%, from", low, "estimate"),
            Readout("se-high", "to", high, "estimate"),
            Readout("true-se", "True SE", truth, "truth"),
        ],
        f"The bootstrap SE averages {number(errors.mean())} against a true {number(truth)}, but only "
        f"{percent(close, 0)} of the samples came within 5%, and one gave {number(errors.min())}. It is an "
        "estimate, with your sample's luck in it.",
        [close >= 0.9],
        address("bootstrap", view="luck", seed=seed),
    )


def formula_and_bootstrap(seed: int) -> Run:
    cars = mtcars_slope.read_cars()[1]
    by_bootstrap = pc.bootstrap(cars, "slope", mtcars_slope.RESAMPLES, published_rng("mtcars_slope")).se
    truths = [np.concatenate([*new_slopes(line, 50, 4000, stream(0, TRUTH))]).std(ddof=1) for line in LINES]
    runs = (
        claimed_errors(line, 50, 300, 400, stream(seed, SAMPLES), stream(seed, THEIR_RESAMPLES))
        for line in LINES
    )
    # Samples × populations × (formula, bootstrap), as multiples of the true SE.
    batches = ([np.array(pairs) / np.c_[truths]] for pairs in zip(*runs, strict=True))
    return growing(batches, 300, partial(weigh_formula, seed, pc.slope_formula(*cars.T).se, by_bootstrap))


def weigh_formula(seed: int, cars_formula: float, cars_bootstrap: float, ratios: Floats) -> Evidence:
    gaps = abs(np.log(ratios[..., 0] / ratios[..., 1]))
    widest = np.argsort(-gaps, axis=0, kind="stable")[: len(ratios) // 3, :, None]
    misses = abs(np.take_along_axis(ratios, widest, axis=0) - 1).mean(axis=0)
    straight, curved = (
        f"{percent(formula, 0)} and the bootstrap by {percent(boot, 0)}" for formula, boot in misses
    )
    return Evidence(
        chart(
            "evidence",
            "How far each SE is from the true SE, when the two disagree",
            f"On a line, the formula misses by {straight}. On a curve, it misses by {curved}.",
            case_axis("the truth is", "a straight line", "a curve"),
            Axis("average miss", 0, 0.5, share=True),
            paired_bars({"formula": ("third", [*misses[:, 0]]), "bootstrap": ("estimate", [*misses[:, 1]])}),
        ),
        [
            Readout("formula-se", "32 real cars: slope's SE by formula", cars_formula, "third"),
            Readout("se", "and by bootstrap", cars_bootstrap, "estimate"),
        ],
        f"On a straight line with even noise, the formula misses by {straight}. On a curve, it misses by "
        f"{curved}. The formula deserves trust only while its assumptions hold, and the cars' mpg bends "
        "against their weight.",
        [formula < boot for formula, boot in misses],
        address("formula-vs-bootstrap", view="simulated", curvature=0.7, n=50, seed=seed),
    )


def bootstrap_maximum(seed: int) -> Run:
    samples = fresh_samples("uniform", maximum.N, maximum.RESAMPLES, seed)
    done = filter(None, trials(samples, "max", maximum.RESAMPLES, ("percentile", "basic")))
    batches = ([[*trial.intervals[0], *trial.intervals[1], trial.repeats]] for trial in done)
    return growing(batches, maximum.SAMPLES, partial(weigh_coverage, seed))


def weigh_coverage(seed: int, results: Floats) -> Evidence:
    percentile, basic, repeats = (
        coverage(results[:, :2], 1),
        coverage(results[:, 2:4], 1),
        results[:, 4].mean(),
    )
    covers = [percentile.covers, basic.covers]
    return Evidence(
        chart(
            "evidence",
            f"How often a 95% interval held the true maximum, in {len(results):,} samples",
            f"The percentile interval covers {percent(covers[0])} of the time, and the basic "
            f"{percent(covers[1])}.",
            case_axis("interval", "percentile", "basic"),
            Axis("coverage", 0, 1, share=True),
            [
                bars("coverage", [0, 1], covers, "estimate", width=0.5, label=""),
                hline("promised", 0.95, "truth"),
                text(percent(covers[0]), 0, covers[0], "estimate"),
            ],
        ),
        [
            Readout("percentile", "Percentile coverage", covers[0], "estimate", share=True),
            Readout("coverage", "Basic coverage", covers[1], "estimate", share=True, mc_error=basic.error),
            Readout("repeats", "Resamples that repeat the maximum", repeats, share=True),
        ],
        f"No resample can pass the sample's maximum, and {percent(repeats)} of them repeat it exactly. The "
        f"percentile interval covered {percent(covers[0])} of the time, and the basic one "
        f"{percent(covers[1])}. One failure is enough against “any”.",
        [max(covers) > 0.93],
        address("coverage", population="uniform", statistic="max", n=maximum.N, interval="basic", seed=seed),
    )


TRUE_SE = Claim(
    "true-se",
    "Bootstrap SE = true SE",
    "The bootstrap standard error is the true standard error.",
    "Bootstrap each of 200 samples from a known population. The claim holds if nine in ten of their SEs "
    "are within 5% of the true one.",
    many_errors,
)
TRUST_THE_FORMULA = Claim(
    "trust-the-formula",
    "Trust the formula",
    "When a slope's formula SE and its bootstrap SE differ, trust the formula.",
    "Draw 300 samples from a line and 300 from a curve, and keep the third in which the two SEs differ "
    "most. The claim holds wherever the formula is the nearer to the true SE.",
    formula_and_bootstrap,
)
ANY_STATISTIC = Claim(
    "any-statistic",
    "Any statistic will do",
    "Any statistic can be bootstrapped.",
    "Try a hard one: the maximum of 50 uniform values, in 1,000 samples. The claim survives if the "
    "percentile or the basic 95% interval covers the truth over 93% of the time.",
    bootstrap_maximum,
)
