"""The skewed sample that the bootstrap's exercises share, and the picture of its replicates."""

import numpy as np

from lab.kit import Axis, Figure, Layer, chart, histogram, round_up, shares
from pycore.arrays import Floats

# Odd, so that values that differ only by rounding share the middle bin.
BINS = 31


def sample(n: int) -> Floats:
    return np.random.default_rng(n).exponential(10, n)


def replicates_chart(title: str, statistic: str, replicates: Floats, marks: list[Layer]) -> Figure:
    low, high = float(replicates.min()), float(replicates.max())
    # Resamples drawn without replacement all give one value.
    margin = max(0.1 * (high - low), 0.5)
    edges = np.linspace(low - margin, high + margin, BINS + 1)
    heights = shares(replicates, edges)
    return chart(
        "replicates",
        title,
        f"A histogram of the {statistic} of {len(replicates):,} resamples.",
        Axis(f"{statistic} of a resample", edges[0], edges[-1]),
        Axis("share of resamples", 0, round_up(1.2 * heights.max()), share=True),
        [histogram("replicates", edges, heights, "estimate", label=""), *marks],
    )
