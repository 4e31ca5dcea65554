"""Repeated measurements: random against grouped folds."""

import numpy as np

from lab.kit import Axis, Layer, Role, chart, counted, dots, number, segments
from lab.kit.layers import Symbol
from lab.kit.simulated import mc_error
from pycore.experiments.splitting import Scores

from . import runs
from .figures import Estimate, Picture, scheme_diagram
from .runs import Setup
from .settings import Settings

CLASSES: list[tuple[str, Role, Symbol]] = [("class A", "muted", "circle"), ("class B", "estimate", "diamond")]


def picture(s: Settings, setup: Setup, scores: Scores) -> Picture:
    study = runs.first_study(setup)
    rows = study.x[:, :2]
    centres = rows.reshape(s.subjects, s.repeats, 2).mean(axis=1).repeat(s.repeats, axis=0)
    layers: list[Layer] = [
        segments("same subject", tuple(centres.T), tuple(rows.T), "muted", width=1, opacity=0.5)
    ]
    for label, (name, role, symbol) in enumerate(CLASSES):
        layers.append(dots(name, rows[study.y == label, 0], rows[study.y == label, 1], role, symbol=symbol))
    reach = np.ceil(2.5 + 2.5 * s.row_noise)
    axes = Axis("feature 1", -reach, reach + np.ceil(s.signal)), Axis("feature 2", -reach, reach)
    sentence = f"{s.subjects} subjects on two of the five features, with each one's rows joined."

    axis = f"{s.subjects} subjects × {counted(s.repeats, 'row')}, side by side"
    return Picture(
        [
            scheme_diagram(setup, "random", "Random folds ignore the subjects", axis, "error"),
            scheme_diagram(setup, "grouped", "Grouped folds keep a subject together", axis, "error"),
        ],
        chart("data", "The first data set", sentence, *axes, layers),
        [
            Estimate("random", "Random folds", "wrong", scores.pooled["random"]),
            Estimate("grouped", "Grouped folds", "second", scores.pooled["grouped"]),
        ],
        Estimate("truth", "True error on new subjects", "truth", scores.fresh),
        Axis("misclassification rate", -0.03, 1.03),
        caption(s, scores),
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
        ", because a held-out row finds its own subject in training" if gap.mean() > 2 * mc_error(gap) else ""
    )
    return (
        f"{duplicates}Random folds report an error of {random}{reason}. Grouped folds keep each subject's rows in "
        f"one fold, and report {grouped}. On new subjects the error is {truth}."
    )
