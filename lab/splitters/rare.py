"""A rare class: plain against stratified folds."""

import numpy as np

from lab.kit import Axis, Figure, Readout, Shade, chart, dots, number, percent
from pycore.arrays import Floats, Mask
from pycore.experiments.monte_carlo import mc_error
from pycore.experiments.splitting import Scores

from . import runs
from .figures import Estimate, Picture, Tint, scheme_diagram
from .runs import Setup
from .settings import Settings

SHADES = (
    Shade("", "muted", 0.08),
    Shade("training", "training", 0.2),
    Shade("held out", "held-out", 0.5),
    Shade("rare", "estimate", 0.35),
    Shade("rare, held out", "estimate"),
)


def picture(s: Settings, setup: Setup, scores: Scores) -> Picture:
    study = runs.first_study(setup)
    positives, rare = int(study.y.sum()), study.y == 1
    gaps = np.asarray(np.isnan(scores.by_fold["plain"]).any(axis=1))
    zero_filled = np.nan_to_num(scores.by_fold["plain"]).mean(axis=1)
    plain, stratified = scores.pooled["plain"], scores.pooled["stratified"]

    if positives == 1:
        extra = Readout("majority-error", "Majority-class error", positives / s.n)
        caption = (
            "The rare class has one row. While that row is held out no other is left to learn from, so the class "
            "cannot be predicted and recall is 0 under any splitter. Always guessing the majority class has an "
            f"error of {number(positives / s.n)}, with the same recall."
        )
    else:
        share, label = gaps.mean(), "Plain splits with an undefined fold"
        error = mc_error(gaps.astype(float)) if 0 < share < 1 else None
        extra = Readout("empty-folds", label, share, share=True, mc_error=error, spoiler=True)
        caption = f"{undefined_folds(s, positives, gaps, zero_filled)} {pooling(scores)}"
    if positives < s.positives:
        caption = f"At most half the rows can be rare, so {positives} are. {caption}"

    first, second = study.x.T
    points = [
        dots("common", first[~rare], second[~rare], "muted"),
        dots("rare", first[rare], second[rare], "estimate", symbol="diamond", size=9),
    ]
    sentence = f"{s.n} rows on two features; the {positives} of the rare class lie higher on both."
    axes = Axis("feature 1", -4, 5.5), Axis("feature 2", -4, 5.5)
    return Picture(
        [
            diagram(setup, "plain", "Plain folds: rare rows fall anywhere"),
            diagram(setup, "stratified", "Stratified folds: rare rows are dealt round"),
        ],
        chart("data", "The first data set", sentence, *axes, points),
        [
            Estimate("zero-filled", "Mistake: undefined as 0", "wrong", zero_filled, "undefined as 0"),
            Estimate("plain", "Plain, pooled", "held-out", plain),
            Estimate("stratified", "Stratified, pooled", "second", stratified),
        ],
        Estimate("truth", "True recall", "truth", scores.fresh),
        Axis("recall: the share of rare rows found", -0.03, 1.03),
        caption,
        (extra,),
    )


def undefined_folds(s: Settings, positives: int, gaps: Mask, zero_filled: Floats) -> str:
    if not gaps.any():
        return "Here every fold has a rare row, even in the plain splits."
    if positives < s.k:
        gap = f"{positives} rare rows cannot fill {s.k} folds, so under either splitter some have no recall."
    else:
        gap = (
            f"Some fold has no rare row, and so no recall, in {percent(gaps.mean(), 0)} of plain splits and "
            "in no stratified one."
        )
    return f"{gap} Counting those folds as 0 is a mistake, and gives {number(zero_filled.mean(), 2)}."


def pooling(scores: Scores) -> str:
    plain, stratified = scores.pooled["plain"], scores.pooled["stratified"]
    gap = stratified - plain
    lower = len(gap) >= 10 and gap.mean() > max(0.02, 2 * mc_error(gap))
    return (
        f"Pooling the predictions gives {number(plain.mean(), 2)} (plain) and {number(stratified.mean(), 2)} "
        f"(stratified); the truth is {number(scores.fresh.mean(), 2)}."
        + (" A plain fold can take too many rare rows out of training." if lower else "")
    )


def diagram(setup: Setup, scheme: str, title: str) -> Figure:
    rare = runs.first_study(setup).y == 1
    tint = Tint(rare, SHADES)
    return scheme_diagram(
        setup, scheme, title, f"the {len(rare)} rows, by fold", "recall", tint, by_fold=True
    )
