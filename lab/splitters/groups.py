"""Repeated measurements: random against grouped folds."""

import numpy as np

from lab.kit import FOLD_SHADES, Axis, Figure, Role, Shade, chart, counted, dots, number
from lab.kit.layers import Symbol
from pycore.arrays import Indices
from pycore.experiments.monte_carlo import mc_error
from pycore.experiments.splitting import Scores

from . import runs
from .figures import Estimate, Picture, Tint, scheme_diagram
from .runs import Setup
from .settings import Settings

CLASSES: list[tuple[str, Role, Symbol]] = [("class A", "muted", "circle"), ("class B", "estimate", "diamond")]


def picture(s: Settings, setup: Setup, scores: Scores) -> Picture:
    subject = np.arange(s.subjects).repeat(s.repeats)
    tint = Tint(subject % 2 == 1, (*FOLD_SHADES, Shade("", "training", 0.5), Shade("", "held-out")))
    axis = f"one stripe for each subject's {counted(s.repeats, 'row')}"
    return Picture(
        [
            scheme_diagram(setup, "random", "Random folds ignore the subjects", axis, "error", tint),
            scheme_diagram(setup, "grouped", "Grouped folds keep a subject together", axis, "error", tint),
        ],
        subjects_figure(s, setup, subject),
        [
            Estimate("random", "Random folds", "wrong", scores.pooled["random"]),
            Estimate("grouped", "Grouped folds", "second", scores.pooled["grouped"]),
        ],
        Estimate("truth", "True error on new subjects", "truth", scores.fresh),
        Axis("misclassification rate", -0.03, 1.03),
        caption(s, scores),
    )


def subjects_figure(s: Settings, setup: Setup, subject: Indices) -> Figure:
    study = runs.first_study(setup)
    across = 1 + subject + np.tile(np.arange(s.repeats) - (s.repeats - 1) / 2, s.subjects) * 0.5 / s.repeats
    layers = [
        dots(name, across[study.y == label], study.x[study.y == label, 0], role, symbol=symbol, size=6.5)
        for label, (name, role, symbol) in enumerate(CLASSES)
    ]
    reach = np.ceil(2.2 + 2.5 * s.row_noise)
    axes = Axis("subject", 0.3, s.subjects + 0.7), Axis("feature 1 of 5", -reach, reach + np.ceil(s.signal))
    return chart(
        "data",
        "The first data set",
        f"The first feature of each of {s.subjects} subjects' rows.",
        *axes,
        layers,
    )


def caption(s: Settings, scores: Scores) -> str:
    random, grouped, truth = (number(each.mean(), 2) for each in (*scores.pooled.values(), scores.fresh))
    if s.repeats == 1:
        return (
            f"With one row for each subject there is nothing to keep together: random folds give {random}, "
            f"grouped folds {grouped}, and new subjects {truth}."
        )
    gap = scores.fresh - scores.pooled["random"]
    duplicates = (
        f"{s.subjects * (s.repeats - 1)} rows are exact duplicates of others. " if s.row_noise == 0 else ""
    )
    reason = (
        ", because a held-out row finds its own subject in training"
        if len(gap) >= 10 and gap.mean() > 2 * mc_error(gap)
        else ""
    )
    return (
        f"{duplicates}Random folds report an error of {random}{reason}. Grouped folds keep each subject's rows in "
        f"one fold, and report {grouped}. On new subjects the error is {truth}."
    )
