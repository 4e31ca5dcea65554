"""The portfolio weight α: its SD over new samples, and the bootstrap's guess at that from one."""

import numpy as np

from ..progress import Steps
from ..resampling.bootstrap import bootstrap
from .bootstrap_draws import PUBLISHED_N, PUBLISHED_NEW_SAMPLES
from .populations import POPULATIONS, sampling_distribution
from .published import published_rng


def published() -> Steps[dict[str, object]]:
    rng = published_rng("portfolio")
    batches = sampling_distribution("portfolio", "alpha", PUBLISHED_N, PUBLISHED_NEW_SAMPLES, rng)
    simulated = np.concatenate([*batches])
    values: dict[str, object] = {"simulated_mean": simulated.mean(), "simulated_sd": simulated.std(ddof=1)}
    yield 0.5
    boot = bootstrap(POPULATIONS["portfolio"].draw(rng, (PUBLISHED_N,)), "alpha", 1000, rng)
    return values | {
        "estimate": boot.estimate,
        "se": boot.se,
        "percentile_95": [*boot.interval("percentile")],
    }
