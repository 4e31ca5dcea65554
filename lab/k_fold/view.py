"""Three linked figures: the fit, the folds, and error against flexibility."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np

import pycore as pc
from lab.kit import (
    Figure,
    Layer,
    Readout,
    View,
    Views,
    chart,
    dots,
    faint_lines,
    line,
    number,
    row_diagram,
    segments,
    vline,
)
from lab.kit.palette import Role
from lab.kit.running_example import X_AXIS, Y_AXIS, error_axis, true_curve
from pycore.arrays import Floats

from . import runs
from .runs import GRID, Data, Fits, Shuffle
from .settings import Settings
from .shortcut import OTHER_LEARNER, shortcut_view

MOST_FAINT_FITS = 20


@dataclass
class Sweep:
    """What is known so far about every candidate."""

    values: tuple[float, ...]
    place: int  # of the candidate on the slider
    fits: Fits | None = None
    k_fold: list[pc.CrossValidation] = field(default_factory=list)
    loocv: list[pc.CrossValidation] = field(default_factory=list)
    fold_curves: list[Floats] = field(default_factory=list)

    def current(self, results: list[pc.CrossValidation]) -> pc.CrossValidation | None:
        return results[self.place] if results and not results[self.place].refusal else None


def view(s: Settings) -> Views:
    data, shuffle = Data(s.seed, s.n, s.noise), Shuffle(s.split_seed, s.n, s.k)
    if s.view == "shortcut":
        yield from (
            shortcut_view(data, int(s.candidate.value)) if s.learner == "polynomial" else [OTHER_LEARNER]
        )
        return
    value = s.candidate.value
    values = tuple(s.candidate.family.sweep(value))
    sweep = Sweep(values, values.index(value))
    picture = partial(draw, s, data, shuffle, sweep)

    for fits in runs.fits(data, s.learner, values):
        sweep.fits = fits if isinstance(fits, Fits) else None
        yield partial(picture, 0)
    for share in runs.sweep_scores(data, s.learner, value, shuffle, sweep.k_fold):
        yield partial(picture, 0.2 * share)
    if sweep.current(sweep.k_fold):
        for curves in runs.fold_curves(data, shuffle, s.candidate.model, shown_folds(s)):
            sweep.fold_curves.extend(curves)
            yield partial(picture, 0.2)
    if s.k == s.n:
        sweep.loocv = sweep.k_fold
    else:
        for share in runs.sweep_scores(data, s.learner, value, None, sweep.loocv):
            yield partial(picture, 0.2 + 0.8 * share)
    yield partial(picture, 1)


def shown_folds(s: Settings) -> range:
    return range(s.fold - 1, s.fold) if s.fold else range(0, s.k, -(-s.k // MOST_FAINT_FITS))


def draw(s: Settings, data: Data, shuffle: Shuffle, sweep: Sweep, progress: float) -> View:
    cv, loocv = sweep.current(sweep.k_fold), sweep.current(sweep.loocv)
    training, true = (sweep.fits.training_errors, sweep.fits.true_errors) if sweep.fits else (None, None)
    rule_of_thumb = f"SD/√k = {number(cv.se)}, a rule of thumb" if cv and s.one_se else ""
    return View(
        [fit_figure(s, data, shuffle, sweep), fold_figure(s, shuffle, cv), error_figure(s, sweep)],
        [
            Readout(
                "training-error",
                "Training error",
                None if training is None else training[sweep.place],
                "training",
                digits=4,
            ),
            Readout(
                "cv",
                f"{s.k}-fold estimate",
                cv.error if cv else None,
                "held-out",
                digits=4,
                note=rule_of_thumb,
            ),
            Readout("loocv", "LOOCV estimate", loocv.error if loocv else None, "second", digits=4),
            Readout(
                "true-error",
                "True error of this fit",
                None if true is None else true[sweep.place],
                "truth",
                digits=4,
            ),
        ],
        caption(s, sweep),
        layout=["fit errors", "folds errors"],
        heights=[1.1, 1],
        refusal=(sweep.k_fold[sweep.place].refusal or "") if sweep.k_fold else "",
        progress=progress,
    )


def fit_figure(s: Settings, data: Data, shuffle: Shuffle, sweep: Sweep) -> Figure:
    (x, y), name, cv = runs.points(data), s.candidate.name, sweep.current(sweep.k_fold)
    if s.fold and cv and sweep.fold_curves:
        train, held_out = runs.folds(shuffle)[s.fold - 1]
        at = x[held_out]
        layers = [
            dots("training", x[train], y[train], "training", opacity=0.35),
            true_curve(GRID),
            line("fold's fit", GRID, sweep.fold_curves[0], "estimate"),
            segments("residuals", (at, y[held_out]), (at, cv.predictions[held_out]), "held-out", label=""),
            dots("held out", at, y[held_out], "held-out", symbol="diamond", size=9 if len(at) < 60 else 5),
        ]
        title = f"Run {s.fold}: fitted to {len(train)} points, scored on {len(held_out)}"
        return chart("fit", title, f"{title}, with each held-out residual drawn.", X_AXIS, Y_AXIS, layers)

    layers = [dots("data", x, y, "training"), true_curve(GRID)]
    if count := len(sweep.fold_curves):
        label = "each fold's fit" if count == s.k else f"{count} of the folds' fits"
        layers.append(faint_lines(label, GRID, np.array(sweep.fold_curves), "estimate"))
    if sweep.fits:
        layers.append(line("fit", GRID, sweep.fits.curves[sweep.place], "estimate"))
    sentence = f"{s.n} points, the true curve, and the fit at {name} with the folds' fits behind it."
    return chart("fit", f"The fit at {name}", sentence, X_AXIS, Y_AXIS, layers)


def fold_figure(s: Settings, shuffle: Shuffle, cv: pc.CrossValidation | None) -> Figure:
    return row_diagram(
        "folds",
        "Every point is held out exactly once",
        f"{s.k} runs, each holding out a different fold. The estimate is the mean of their errors.",
        runs.cells(shuffle),
        values=cv.fold_errors if cv else None,
        heading="error",
        foot=("mean", number(cv.error)) if cv else None,
        axis=f"the {s.n} points, shuffled",
        current=s.fold,
        sets="fold",
    )


def choices(s: Settings, sweep: Sweep) -> dict[str, int]:
    """The place of the candidate that each kind of error would choose."""
    chosen = {}
    if sweep.fits:
        # Rounded, so that candidates which are exact but for rounding tie, and the simplest wins.
        chosen["training"] = int(np.nanargmin(sweep.fits.training_errors.round(14)))
        chosen["true error"] = int(np.nanargmin(sweep.fits.true_errors.round(14)))
    for name, results in {"k-fold": sweep.k_fold, "LOOCV": sweep.loocv}.items():
        if any(not result.refusal for result in results):
            chosen[name] = pc.select(results, "one-se" if s.one_se and name == "k-fold" else "least")
    return chosen


def error_figure(s: Settings, sweep: Sweep) -> Figure:
    family, chosen, values = s.candidate.family, choices(s, sweep), sweep.values
    unknown = np.full(len(values), np.nan)
    k_fold, loocv = (
        np.array([r.error for r in results] or unknown) for results in (sweep.k_fold, sweep.loocv)
    )
    training, true = (
        (sweep.fits.training_errors, sweep.fits.true_errors) if sweep.fits else (unknown, unknown)
    )
    curves: list[tuple[str, Role, np.ndarray, float]] = [
        ("training", "training", training, 12),
        ("true error", "truth", true, 15),
        ("LOOCV", "second", loocv, 12),
        ("k-fold", "held-out", k_fold, 12),
    ]
    layers: list[Layer] = [
        vline(family.name(values[sweep.place]), values[sweep.place], "estimate", dash="dot")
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
                    spoiler=hidden,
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
                ),
            ]
    axis = error_axis(s.noise)
    if unfit := [value for value, result in zip(values, sweep.k_fold, strict=False) if result.refusal]:
        layers.append(
            dots("too few training points", unfit, [axis.low * 1.1] * len(unfit), "wrong", symbol="x")
        )
    sentence = (
        f"Training, {s.k}-fold, leave-one-out and true error against {family.title}, each with its choice."
    )
    return chart(
        "errors",
        f"Error against {family.title}: click to choose",
        sentence,
        family.axis(),
        axis,
        layers,
        sets=family.setting,
    )


def caption(s: Settings, sweep: Sweep) -> str:
    chosen, cv, family = choices(s, sweep), sweep.current(sweep.k_fold), s.candidate.family
    if not sweep.fits or "k-fold" not in chosen:
        return ""
    if s.fold and cv:
        alone = len(runs.folds(Shuffle(s.split_seed, s.n, s.k))[s.fold - 1].held_out) == 1
        unseen = "point. Its squared residual is" if alone else "points. Their squared residuals average"
        return (
            f"Run {s.fold} never saw its held-out {unseen} "
            f"{number(cv.fold_errors[s.fold - 1])}. The mean of all {s.k} runs, {number(cv.error)}, is the estimate."
        )
    picked, best, true = chosen["k-fold"], chosen["true error"], sweep.fits.true_errors
    name = {place: family.name(sweep.values[place]) for place in chosen.values()}
    rule = "With the one-standard-error rule, " if s.one_se else ""
    got, least = number(true[picked]), number(true[best])
    cost = (
        f"which is also the best fit on the chart, with a true error of {got}"
        if picked == best
        else f"whose true error of {got} is level with the best, at {name[best]}"
        if got == least
        else f"whose true error is {got}; the best on the chart is {least}, at {name[best]}"
    )
    flattered = chosen["training"]
    training = (
        "Here training error would pick the same."
        if flattered == picked
        else "Here training error would pick that best one."
        if flattered == best
        else f"Training error alone would pick {name[flattered]}, whose true error is {number(true[flattered])}."
    )
    same = " With k = n, k-fold is LOOCV." if s.k == s.n else ""
    return f"{rule}{s.k}-fold cross-validation picks {name[picked]}, {cost}. {training}{same}"
