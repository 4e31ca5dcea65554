"""Bias and variance: the same method fitted to many training sets."""

from functools import partial

import numpy as np

from lab.kit import View, Views, chart, dots, hline, line, number, stage
from lab.kit.bias_variance import part_readout
from pycore.arrays import Floats
from pycore.experiments.shrinkage import Shrunk

from . import figures, runs
from .runs import GRIDS, TRAINING_SETS, Simulation
from .settings import Settings

MOST_DOTS = 1500


def trade_off_view(s: Settings) -> Views:
    fits: list[Shrunk] = []
    for batches, (new, _) in enumerate(runs.many_fits(runs.simulation(s), s.method), 1):
        fits = fits + new
        if len(fits) > 2:
            yield partial(draw, s, fits, batches)


@stage
def curves(source: Simulation, method: str, batches: int) -> Floats:
    """Bias², variance and their total with the noise, along the grid, from the first few batches."""
    so_far = zip(range(batches), runs.many_fits(source, method), strict=False)
    planes = np.concatenate([batch for _, (_, batch) in so_far])
    parts = map(source.world.decompose, planes.swapaxes(0, 1))
    return np.array([[each.bias_squared, each.variance, each.total] for each in parts]).T


def draw(s: Settings, fits: list[Shrunk], batches: int) -> View:
    source, grid = runs.simulation(s), GRIDS[s.method]
    world, planes = source.world, np.array([fit.planes(s.penalty) for fit in fits])
    (bias, variance, total), here = curves(source, s.method, batches), world.decompose(planes)
    best = int(total.argmin())
    parts = figures.penalty_chart(
        s,
        "parts",
        "The parts of the error, against the penalty",
        f"Bias squared, variance and the expected test error against the penalty, from {len(fits)} training sets.",
        figures.error_axis(world),
        [
            hline("irreducible error", s.noise**2, "muted", dash="dash", id="noise", label="irreducible"),
            line("bias²", grid, np.maximum(bias, 0), "bias", id="bias", spoiler=True),
            line("variance", grid, variance, "variance", spoiler=True),
            line("expected test error", grid, total, "truth", id="total", label="test error"),
            dots("lowest", grid[best], total[best], "truth", symbol="star", size=14, label=""),
        ],
    )
    places, shown = np.arange(s.p) + 1, planes[: MOST_DOTS // s.p, 1:]
    spread_out = places + np.linspace(-0.25, 0.25, len(shown))[:, None]
    spread = chart(
        "spread",
        f"Fits to {len(shown)} training sets, at λ = {s.penalty:,g}",
        "Each predictor's coefficient in many training sets, with their average and the true value.",
        figures.predictor_axis(s.p),
        figures.SIMULATED_COEFFICIENTS,
        [
            dots("one fit", spread_out, shown, "estimate", size=3.5, opacity=0.3, id="fits"),
            dots(
                "average", places, planes[:, 1:].mean(0), "bias", symbol="square", size=9 if s.p <= 40 else 5
            ),
            figures.true_coefficients(world),
        ],
        jittered="x",
    )
    return View(
        [spread, parts],
        [
            part_readout("bias-squared", "Bias²", "bias", here.bias_squared, here.bias_squared_se),
            part_readout("variance", "Variance", "variance", here.variance, here.variance_se),
            part_readout("total", "Expected test error", "truth", here.total, here.total_se),
        ],
        caption(s, total, here.bias_squared),
        progress=len(fits) / TRAINING_SETS,
        quantity=s.method,
    )


def caption(s: Settings, total: Floats, bias_squared: float) -> str:
    best = int(total.argmin())
    words = [
        "A penalty pulls the coefficients towards 0. That adds bias, but the fits vary less between training sets."
        if s.effects
        else "Every true coefficient is 0, so pulling the fits towards 0 adds no bias. It only lowers the variance.",
        f"The expected test error is lowest at λ = {GRIDS[s.method][best]:,g}, where it is {number(total[best], 2)}.",
    ]
    if best:
        words.append(f"With the smallest penalty it is {number(total[0], 2)}.")
    if bias_squared < 0:
        words.append("Bias² is never negative, but its estimate can fall just below 0 by chance.")
    return " ".join(words)
