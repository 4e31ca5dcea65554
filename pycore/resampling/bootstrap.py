"""The bootstrap: draw resamples, in batches, and compute the statistic on each."""

from collections import deque
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, whole
from ..errors import InputError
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
    resampler, rng = scheme.resampler(rows, statistic, estimate), np.random.default_rng(rng)
    batch = max(1, BATCH_ROWS // resampler.cost(studentize))
    drawn, errors = np.empty(resamples), [np.empty(0)]
    # Resamples are too many to keep. The generator's state before a batch is enough to draw it again.
    unstudentized: deque[tuple[int, Mapping[str, object]]] = deque()
    bits = type(rng.bit_generator)

    def own_errors(count: int) -> Floats:
        while unstudentized:
            again = bits(0)
            size, again.state = unstudentized[0]
            errors.append(resampler.errors(resampler.draw(np.random.Generator(again), size)))
            unstudentized.popleft()
        errors[:] = [np.concatenate(errors)]
        return errors[0][:count]

    for start in range(0, resamples, batch):
        size, state = min(batch, resamples - start), rng.bit_generator.state
        draws = resampler.draw(rng, size)
        drawn[start : start + size] = resampler.replicates(draws)
        if studentize:
            errors.append(resampler.errors(draws))
        else:
            unstudentized.append((size, state))
        yield Bootstrap(estimate, drawn[: start + size], resampler, own_errors)
