"""Where the bootstrap fails: the maximum of 50 uniforms, which no resample can exceed."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..resampling.intervals import basic, percentile, tail_of
from ..resampling.row_numbers import row_numbers
from ..resampling.statistics.named import STATISTICS
from .bootstrap_draws import fresh_samples
from .coverage import coverage

N, SAMPLES, RESAMPLES = 50, 1000, 1000


def published() -> Iterator[tuple[float, dict[str, object]]]:
    """The steps of `coverage.trials`, without the checks and records that each `bootstrap` would add."""
    tail, repeats, middles, reflections = tail_of(0.95, RESAMPLES), 0, [], []
    for done, (sample, rng) in enumerate(islice(fresh_samples("uniform", N, RESAMPLES), SAMPLES)):
        if done % 10 == 0:
            yield done / SAMPLES, {}
        estimate = max(sample.tolist())
        replicates = STATISTICS["max"].on_resamples(sample)(row_numbers(rng, N, (RESAMPLES, N)))
        repeats += int(np.count_nonzero(replicates == estimate))
        middles.append(percentile(replicates, tail))
        reflections.append(basic(estimate, middles[-1]))
    values: dict[str, object] = {
        "repeats_maximum": repeats / (SAMPLES * RESAMPLES),
        "basic_coverage": coverage(np.array(reflections), 1).covers,
        "percentile_coverage": coverage(np.array(middles), 1).covers,
    }
    yield 1, values
