"""Where the bootstrap fails: the maximum of 50 uniforms, which no resample can exceed."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from .bootstrap_draws import fresh_samples
from .coverage import Trial, coverage, trials

N, SAMPLES, RESAMPLES = 50, 1000, 1000


def published() -> Iterator[tuple[float, dict[str, object]]]:
    samples = islice(fresh_samples("uniform", N, RESAMPLES), SAMPLES)
    done: list[Trial] = []
    for trial in filter(None, trials(samples, "max", RESAMPLES, ("basic", "percentile"))):
        yield len(done) / SAMPLES, {}
        done.append(trial)
    intervals = np.array([trial.intervals for trial in done])
    values: dict[str, object] = {
        "repeats_maximum": np.mean([trial.repeats for trial in done]),
        "basic_coverage": coverage(intervals[:, 0], 1).covers,
        "percentile_coverage": coverage(intervals[:, 1], 1).covers,
    }
    yield 1, values
