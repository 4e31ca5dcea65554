"""A time series: shuffled folds, blocked folds and forward chaining."""

import numpy as np

from lab.kit import Axis, Figure, chart, dots, line, number, region, round_up
from pycore.experiments.monte_carlo import mc_error
from pycore.experiments.splitting import Scores

from . import runs
from .figures import Estimate, Picture, scheme_diagram
from .runs import Setup
from .settings import Settings

TITLES = {
    "shuffled": "Shuffled: fills in gaps",
    "blocked": "Blocked: sees both sides",
    "forward": "Forward: sees only the past",
}


def picture(s: Settings, setup: Setup, scores: Scores) -> Picture:
    horizon = s.length // s.blocks
    estimates = [
        Estimate("shuffled", "Shuffled", "wrong", scores.pooled["shuffled"]),
        Estimate("blocked", "Blocked", "held-out", scores.pooled["blocked"]),
        Estimate("forward", "Forward chaining", "second", scores.pooled["forward"]),
    ]
    # About the error of a flat forecast, from the settings alone so that the axis holds still.
    flat_forecast = 1.2 * s.noise**2 + (s.drift * (horizon + 4)) ** 2 / 3
    top = round_up(max(0.6, 1.8 * flat_forecast))
    return Picture(
        [scheme_diagram(setup, scheme, title, "time →", "MSE") for scheme, title in TITLES.items()],
        series_figure(s, setup),
        estimates,
        Estimate("truth", "True error on the future", "truth", scores.fresh),
        Axis("mean squared error", -0.03 * top, top),
        caption(s, scores, horizon),
    )


def series_figure(s: Settings, setup: Setup) -> Figure:
    study, forward = runs.first_study(setup), runs.first_results(setup)["forward"]
    times, future = study.x[:, 0], study.fresh_x[:, 0]
    forecasts = np.append(forward.predictions, setup.learner.fit(times, study.y).predict(future))
    # A gap between blocks, since each has a forecast of its own.
    starts = [*(split.held_out[0] for split in study.schemes["forward"]), s.length]
    at, forecasts = (np.insert(values, starts, np.nan) for values in (np.append(times, future), forecasts))
    layers = [
        region("future", s.length - 0.5, future[-1] + 0.5, "muted"),
        dots("series", times, study.y, "training", size=4.5, label=""),
        dots("future", future, study.fresh_y, "truth", size=4.5, symbol="circle-open", label=""),
        line("forecasts", at, forecasts, "second"),
    ]
    margin = np.ceil(0.01 + 3.3 * s.noise)
    axes = Axis("time", -1, future[-1] + 1), Axis("y", -margin, round(s.drift * future[-1]) + margin + 0.5)
    sentence = "The series, with each block and then the future forecast from the five points before it."
    return chart("data", "The first series", sentence, *axes, layers)


def caption(s: Settings, scores: Scores, horizon: int) -> str:
    shuffled, blocked, forward, truth = (
        float(each.mean()) for each in (*scores.pooled.values(), scores.fresh)
    )
    facts = (
        f"Forecasting the next {horizon} steps has an error of {number(truth)}. Shuffled folds report "
        f"{number(shuffled)}, blocked folds {number(blocked)} and forward chaining {number(forward)}."
    )
    if s.drift == 0:
        return f"{facts} With no drift the order of the rows carries nothing, and any splitter will do."
    gap = scores.fresh - scores.pooled["shuffled"]
    if len(gap) < 10:
        return f"{facts} Add data sets to tell the splitters apart from luck."
    if gap.mean() <= 2 * mc_error(gap):
        return (
            f"{facts} This drift is too slow, beside the noise, for shuffling to flatter the model clearly."
        )
    if shuffled < blocked < forward and abs(forward - truth) < abs(blocked - truth):
        return f"{facts} The first two train on what came later; only forward chaining has to forecast, as you will."
    return facts
