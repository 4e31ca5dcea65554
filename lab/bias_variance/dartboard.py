"""The dartboard, thrown by real fits: each dart is one fit's errors at two values of x."""

import numpy as np

import pycore as pc
from lab.kit import Axis, Figure, View, chart, counted, dots, line, segments
from lab.kit.bias_variance import amount, bias_is_seen
from pycore.arrays import Floats

from .parts import part_readouts, qualified
from .pile import marker, pile_figure
from .settings import Settings

# The inner ring. A miss or a scatter wider than this counts as high.
RING = 0.25
RINGS = (RING, 0.5, 0.75, 1.0, 1.25)


def dartboard_view(s: Settings, grid: Floats, fits: Floats, at_x: Floats, truths: Floats) -> View:
    parts = pc.decompose(at_x, truths, s.noise) if len(fits) > 1 else None
    marks = [*marker(s.x, at_x[:, 0], truths[0]), *marker(s.second_x, at_x[:, 1], truths[1])]
    return View(
        [board_figure(s, at_x - truths), pile_figure(s, grid, fits, marks)],
        part_readouts(parts),
        qualified(s, caption(parts) if parts else "", parts),
    )


def board_figure(s: Settings, darts: Floats) -> Figure:
    turn = np.append(np.linspace(0, 2 * np.pi, 73), np.nan)
    rings = np.outer(RINGS, np.cos(turn)), np.outer(RINGS, np.sin(turn))
    across, up = darts.mean(axis=0)
    return chart(
        "dartboard",
        "Each fit throws one dart",
        f"{counted(len(darts), 'dart')}: each fit's error at x = {s.x:g} against its error at x = {s.second_x:g}.",
        Axis(f"prediction − truth at x = {s.x:g}", -1.3, 1.3),
        Axis(f"prediction − truth at x = {s.second_x:g}", -1.3, 1.3),
        [
            line("rings", *rings, "muted", width=1, opacity=0.6, label=""),
            dots("fits", darts[:, 0], darts[:, 1], "estimate", size=6, opacity=0.5),
            segments("bias", (0, 0), (across, up), "bias", width=3, label=""),
            dots("average", [across], [up], "bias", symbol="diamond", size=14),
            dots("truth", [0], [0], "truth", symbol="star", size=14, spoiler=False),
        ],
        square=True,
        spoiler=True,
    )


def caption(parts: pc.Decomposition) -> str:
    # The parts are means over the two x, and a distance on the board sums over them.
    miss, scatter = (2 * max(parts.bias_squared, 0)) ** 0.5, (2 * parts.variance) ** 0.5
    aim = f"{'High' if miss > RING else 'Low'} bias", f"is off the bull's-eye by {amount(miss, 2)}"
    if miss > RING and not bias_is_seen(parts):
        aim = "No clear bias", "is within chance of the bull's-eye"
    return (
        f"{aim[0]}, {'high' if scatter > RING else 'low'} variance: the aim {aim[1]}, and darts land about "
        f"{amount(scatter, 2)} from where they are aimed. High means beyond the inner ring's {RING}. "
        "The numbers above are means over the two x."
    )
