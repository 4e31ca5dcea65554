"""The bootstrap: draw resamples, in batches, and compute the statistic on each."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import whole
from ..errors import InputError
from .history import History
from .result import Bootstrap
from .schemes.groups import Strata
from .schemes.rows import Rows
from .schemes.scheme import Scheme
from .statistics.difference import Difference
from .statistics.named import Named, as_statistic, estimated

# Rows drawn at a time: few enough to stay in the processor's cache.
BATCH_ROWS = 65_536
MOST_RESAMPLES = 10_000_000


def bootstrap(
    data: ArrayLike,
    statistic: Named,
    resamples: int = 1000,
    rng: np.random.Generator | int | None = None,
    *,
    scheme: Scheme | None = None,
) -> Bootstrap:
    """Resample `data` (values, or rows × columns), and return the statistic's bootstrap distribution.

    Resample r is rows `rng.integers(0, n, n)`, unless `scheme` says otherwise.
    """
    return deque(bootstrap_batches(data, statistic, resamples, rng, scheme=scheme), maxlen=1)[0]


def bootstrap_batches(
    data: ArrayLike,
    statistic: Named,
    resamples: int = 1000,
    rng: np.random.Generator | int | None = None,
    *,
    scheme: Scheme | None = None,
    studentize: bool = False,
) -> Iterator[Bootstrap]:
    """Yield the result so far after each batch. The last is what `bootstrap` returns.

    `studentize` finds each resample's own SE as it goes, and not when that interval is first asked for.
    """
    if whole(resamples, "The number of resamples", 1) > MOST_RESAMPLES:
        raise InputError(f"The number of resamples must be at most {MOST_RESAMPLES:,}, not {resamples:,}.")
    statistic = as_statistic(statistic)
    rows, estimate = estimated(data, statistic)
    scheme = scheme or (Strata(rows[:, 1]) if isinstance(statistic, Difference) else Rows())
    history = History(scheme.resampler(rows, statistic, estimate), np.random.default_rng(rng), studentize)
    batch, drawn = max(1, BATCH_ROWS // history.resampler.cost(studentize)), np.empty(resamples)
    for start in range(0, resamples, batch):
        stop = min(start + batch, resamples)
        drawn[start:stop] = history.resampler.replicates(history.draw(stop - start))
        yield Bootstrap(estimate, drawn[:stop], history)
