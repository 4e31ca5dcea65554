"""One fit or n? The leverage shortcut beside n real refits."""

from functools import partial

import numpy as np

import pycore as pc
from lab.kit import (
    Axis,
    Button,
    Readout,
    View,
    Views,
    chart,
    dots,
    hline,
    line,
    note,
    number,
    round_up,
    segments,
)
from lab.kit.running_example import X_AXIS
from pycore.arrays import Floats

from . import runs
from .runs import Data

OTHER_LEARNER = View(
    [
        note(
            "why",
            "The shortcut is for least squares",
            [
                "It needs a fit that is a fixed weighting of the y values, as a polynomial's and ridge's are. "
                "A tree, an SVM or boosting needs a new fit for each point.",
                Button("Show it for the polynomial", {"learner": "polynomial"}),
            ],
        )
    ]
)


def shortcut_view(data: Data, degree: int) -> Views:
    x, y = runs.points(data)
    model = pc.Polynomial(degree)
    loocv = pc.cross_validate(model, x, y, runs.single_rows(data.n))
    picture = partial(draw, x, pc.leverages(x, degree), y - loocv.predictions, degree)
    refitted = np.empty(0)
    for residuals in runs.refitted_residuals(data, degree):
        refitted = np.concatenate([refitted, residuals])
        yield partial(picture, refitted)


def draw(x: Floats, leverages: Floats, predicted: Floats, degree: int, refitted: Floats) -> View:
    n, top = len(x), int(leverages.argmax())
    shortcut = float(np.mean(predicted**2))
    refits = float(np.mean(refitted**2)) if len(refitted) == n else None
    reach = round_up(max(float(np.sort(np.abs(predicted))[int(0.95 * n)]) * 1.6, 1e-6))
    leverage_chart = chart(
        "leverage",
        "Leverage: how hard each point pulls its own fit",
        f"The leverage of each of the {n} points against x. The largest is {number(leverages[top])}.",
        X_AXIS,
        Axis("leverage h", 0, min(1.05, round_up(leverages[top] * 1.1))),
        [
            segments("stems", (x, 0), (x, leverages), "training", width=1, opacity=0.3, label=""),
            hline("mean", (degree + 1) / n, "muted", dash="dot"),
            dots("leverage", x, leverages, "training", label=""),
        ],
    )
    agreement = chart(
        "agreement",
        "The shortcut against real refits",
        "Each point's leave-one-out residual from the shortcut, against its residual from a real refit.",
        Axis("residual from a real refit without the point", -reach, reach),
        Axis("residual ÷ (1 − h), from one fit", -reach, reach),
        [
            line("equal", [-reach, reach], [-reach, reach], "muted", width=1.5),
            dots("points", refitted, predicted[: len(refitted)], "held-out", label="", spoiler=True),
        ],
    )
    return View(
        [leverage_chart, agreement],
        [
            Readout("loocv", "LOOCV from one fit and the leverages", shortcut, "second", digits=10),
            Readout(
                "loocv-refits", f"LOOCV from {n} real refits", refits, "held-out", digits=10, spoiler=True
            ),
        ],
        "Leaving a point out stretches its residual by exactly 1 ÷ (1 − h), so least squares needs one fit, not "
        f"{n}. The point at x = {number(x[top])} pulls hardest, with h = {number(leverages[top])}.",
        progress=len(refitted) / n,
    )
