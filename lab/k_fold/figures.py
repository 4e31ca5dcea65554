"""Three linked figures: the fit, the folds, and error against flexibility."""

import numpy as np

import pycore as pc
from lab.kit import (
    Figure,
    Layer,
    chart,
    dots,
    faint_lines,
    line,
    number,
    row_diagram,
    segments,
    vline,
)
from lab.kit.running_example import true_curve
from lab.kit.scatter import Source, scatter
from resampling_lab.plots.palette import Role

from . import runs
from .runs import GRID, Shuffle
from .settings import Settings
from .sweep import Sweep, choices

MOST_FAINT_FITS = 20


def shown_folds(s: Settings) -> range:
    return range(s.fold - 1, s.fold) if s.fold else range(0, s.k, -(-s.k // MOST_FAINT_FITS))


def fit_figure(s: Settings, data: Source, shuffle: Shuffle, sweep: Sweep) -> Figure:
    points, name, cv = scatter(data), s.candidate.name, sweep.current(sweep.k_fold)
    x, y, grid = points.unscaled(points.x), points.y, points.unscaled(GRID)
    truth = [] if s.real else [true_curve(GRID)]
    if s.fold and cv and sweep.fold_curves:
        train, held_out = runs.folds(shuffle)[s.fold - 1]
        at = x[held_out]
        layers = [
            dots("training", x[train], y[train], "training", opacity=0.45),
            *truth,
            line("fit", grid, sweep.fold_curves[0], "estimate"),
            segments("residuals", (at, y[held_out]), (at, cv.predictions[held_out]), "held-out", label=""),
            dots("held out", at, y[held_out], "held-out", symbol="diamond", size=9 if len(at) < 60 else 5),
        ]
        title = f"Run {s.fold}: fitted to {len(train)} points, scored on {len(held_out)}"
        return chart("fit", title, f"{title}, with each held-out residual drawn.", *points.axes, layers)

    layers = [dots("data", x, y, "training", id="training"), *truth]
    if count := len(sweep.fold_curves):
        label = "each run's fit" if count == s.k else f"{count} of the runs' fits"
        layers.append(faint_lines(label, grid, np.array(sweep.fold_curves), "estimate", id="runs"))
    if sweep.fits:
        layers.append(line("fit", grid, sweep.fits.curves[sweep.place], "estimate"))
    sentence = f"{s.n} points and the fit at {name}, with the runs' fits behind it."
    return chart("fit", f"The fit at {name}", sentence, *points.axes, layers)


def fold_figure(s: Settings, shuffle: Shuffle, cv: pc.CrossValidation | None) -> Figure:
    return row_diagram(
        "folds",
        "Every point is held out exactly once",
        f"{s.k} runs, each holding out a different fold. The estimate is the mean of their errors.",
        runs.cells(shuffle),
        values=cv.fold_errors if cv else None,
        heading="error",
        foot=("mean", number(cv.error)) if cv else None,
        axis=f"the {s.n} points, in random order",
        current=s.fold,
        sets="fold",
    )


def error_figure(s: Settings, sweep: Sweep) -> Figure:
    family, chosen, values = s.candidate.family, choices(s, sweep), sweep.values
    unknown = np.full(len(values), np.nan)
    k_fold, loocv = (
        np.array([r.error for r in results] or unknown) for results in (sweep.k_fold, sweep.loocv)
    )
    training, true = (
        (sweep.fits.training_errors, sweep.fits.true_errors) if sweep.fits else (unknown, unknown)
    )
    true = unknown if true is None else true
    curves: list[tuple[str, Role, np.ndarray, float]] = [
        ("training", "training", training, 12),
        ("true error", "truth", true, 15),
        ("LOOCV", "second", loocv, 12),
        ("k-fold", "held-out", k_fold, 12),
    ]
    layers: list[Layer] = [
        vline(family.name(values[sweep.place]), values[sweep.place], "estimate", dash="dot", id="chosen")
    ]
    if s.one_se and "k-fold" in chosen:
        best = sweep.k_fold[pc.select(sweep.k_fold)]
        ends = [values[0], values[-1]]
        level = [best.error + best.se] * 2
        layers.append(line("best + 1 SE", ends, level, "held-out", width=1.5, dash="dot", spoiler=True))
    for name, role, errors, size in curves:
        if name in chosen:
            place, label = chosen[name], f"{s.k}-fold" if name == "k-fold" else name
            verb, hidden = "best at" if role == "truth" else "picks", role != "training"
            layers += [
                line(
                    label,
                    values,
                    errors,
                    role,
                    label=f"{label} {verb}\u00a0{values[place]:,g}",
                    simple_label=f"{label} CV error"
                    if name == "k-fold"
                    else f"{label.removesuffix(' error')} error",
                    spoiler=hidden,
                    id=name.lower().split()[0],
                ),
                dots(
                    f"choice of {label}",
                    [values[place]],
                    [errors[place]],
                    role,
                    size=size,
                    symbol="star" if role == "truth" else "circle",
                    label="",
                    spoiler=hidden,
                    id=f"{name.lower().split()[0]}-pick",
                ),
            ]
    axis = scatter(s.source).error_axis
    if unfit := [value for value, result in zip(values, sweep.k_fold, strict=False) if result.refusal]:
        layers.append(
            dots(
                "too few training points",
                unfit,
                [axis.low * (1.1 if axis.log else 1.01)] * len(unfit),
                "wrong",
                symbol="x",
            )
        )
    sentence = f"Each kind of error against {family.title}, each with its choice."
    return chart(
        "errors",
        f"Error against {family.title}",
        sentence,
        family.axis(),
        axis,
        layers,
        sets=family.setting,
    )
