"""Timings of the block and cluster bootstraps."""

import numpy as np
from scipy import stats

import pycore as pc
from pycore.experiments.dependent_rows import Clustered, Series

from . import Call, Jobs


def cases(scale: int) -> dict[str, Call]:
    values = Series(200 * scale, 0.7).draw(np.random.default_rng(0))
    return {
        "Blocks": lambda: pc.bootstrap(values, "mean", 1000, 0, scheme=pc.Blocks()).interval("studentized"),
        "Blocks: median": lambda: pc.bootstrap(values, "median", 1000, 0, scheme=pc.Blocks()).se,
    }


def rivals() -> Jobs:
    """SciPy has neither scheme. It can resample the means of equal clusters, or of blocks that don't overlap."""
    return {
        f"{name} of 8 rows, mean, B = 2000, n = {8 * runs}": _pair(runs, blocks=name == "Blocks")
        for name in ("Blocks", "Clusters")
        for runs in (35, 900)
    }


def _pair(runs: int, blocks: bool) -> tuple[Call, Call]:
    source = Clustered(runs, 8, 0.4)
    values = source.draw(np.random.default_rng(0))
    scheme = pc.Blocks(8) if blocks else pc.Clusters(source.labels)
    return (
        lambda: pc.bootstrap(values, "mean", 2000, 0, scheme=scheme).interval("percentile"),
        lambda: stats.bootstrap(
            (values.reshape(-1, 8).mean(1),), np.mean, n_resamples=2000, method="percentile", rng=0
        ),
    )
