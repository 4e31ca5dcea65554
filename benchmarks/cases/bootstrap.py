"""Timings of the bootstrap and the jackknife."""

from collections.abc import Callable

import numpy as np

import pycore as pc


def cases(scale: int) -> dict[str, Callable[[], object]]:
    n = 200 * scale
    pairs = np.random.default_rng(0).exponential(size=(n, 2))
    values, rows = pairs[:, 0].copy(), np.arange(n)
    groups = np.column_stack([values, rows % 2])
    uniform = pc.Parametric(lambda rng, shape: rng.uniform(0, values.max(), shape))
    return {
        "bootstrap: mean, BCa": lambda: pc.bootstrap(values, "mean", 1000, 0).interval("bca"),
        "bootstrap: mean, studentized": lambda: pc.bootstrap(values, "mean", 1000, 0).interval("studentized"),
        "bootstrap: median, BCa": lambda: pc.bootstrap(values, "median", 1000, 0).interval("bca"),
        "bootstrap: correlation, BCa": lambda: pc.bootstrap(pairs, "correlation", 1000, 0).interval("bca"),
        "bootstrap: a function, BCa": lambda: pc.bootstrap(values, np.std, 1000, 0).interval("bca"),
        "bootstrap_batches": lambda: [*pc.bootstrap_batches(pairs, "slope", 1000, 0)],
        "jackknife": lambda: pc.jackknife(values, "median"),
        "resample_rows": lambda: pc.resample_rows(n, 1000, np.random.default_rng(0)),
        "Quantile": lambda: pc.bootstrap(values, pc.Quantile(0.9), 1000, 0),
        "Difference": lambda: pc.bootstrap(groups, pc.Difference("median"), 1000, 0),
        "Strata": lambda: pc.bootstrap(values, "mean", 1000, 0, scheme=pc.Strata(rows % 4)),
        "Clusters": lambda: pc.bootstrap(values, "mean", 1000, 0, scheme=pc.Clusters(rows // 5)),
        "Residuals": lambda: pc.bootstrap(pairs, "slope", 1000, 0, scheme=pc.Residuals()),
        "MOutOfN": lambda: pc.bootstrap(values, "max", 1000, 0, scheme=pc.MOutOfN(n // 10)),
        "Parametric": lambda: pc.bootstrap(values, "max", 1000, 0, scheme=uniform),
    }
