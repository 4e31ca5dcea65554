"""Is a column of numbers a formula of some others: a sum, a product, or a copy on another scale?"""

import numpy as np

from ...arrays import Floats

MOST_TERMS = 8
# The share of the variance that may be left over: by arithmetic alone, and by rounding to the digits shown.
EXACT, ROUNDED = 1e-6, 5e-3
# One row in this many may be a typing error.
ROWS_FOR_AN_EXCEPTION = 50


def exact_formula(columns: dict[str, Floats], y: Floats) -> tuple[tuple[str, ...], str] | None:
    """The columns that it takes, and how to say so."""
    if not columns:
        return None
    names, x = list(columns), np.column_stack(list(columns.values()))
    steps, y_step = np.array([_last_digit(values) for values in x.T]), _last_digit(y)
    if terms := _terms(x, y, np.broadcast_to(steps, x.shape), np.full(len(y), y_step)):
        how = "is {} in other units" if len(terms) == 1 else "is a sum or difference of multiples of {}"
        return tuple(names[j] for j in terms), how
    for name, values in columns.items():
        if _same_order(values, y):
            return (name,), "is {} on another scale: they put the rows in exactly the same order"
    # A product is a sum of logarithms.
    x, y = np.where(x > 0, x, np.nan)[y > 0], y[y > 0]
    if len(y) and (terms := _terms(np.log(x), np.log(y), steps / x, y_step / y)):
        return tuple(names[j] for j in terms), "is a product or ratio of powers of {}"
    return None


def _terms(x: Floats, y: Floats, x_steps: Floats, y_steps: Floats) -> list[int]:
    """Add the columns that explain most until nothing is left, and then drop those that are not needed."""

    def fits(terms: list[int]) -> bool:
        whole = ~np.isnan(x[:, terms]).any(axis=1)
        enough = whole.sum() >= max(len(terms) + 8, len(y) / 4)
        return bool(enough) and _is_exact(
            x[whole][:, terms], y[whole], x_steps[whole][:, terms], y_steps[whole]
        )

    order = _most_telling(x, y)
    terms = next((order[:count] for count in range(1, len(order) + 1) if fits(order[:count])), [])
    for term in terms[::-1]:
        if (fewer := [other for other in terms if other != term]) and fits(fewer):
            terms = fewer
    return sorted(terms)


def _most_telling(x: Floats, y: Floats) -> list[int]:
    """Forward selection, looking two columns ahead: revenue and cost may each say little about profit."""
    both = np.column_stack([x, y])
    known = ~np.isnan(both)
    both = np.where(known, both - np.where(known, both, 0).sum(axis=0) / np.maximum(known.sum(axis=0), 1), 0)
    both /= np.linalg.norm(both, axis=0).clip(1e-300)
    gram, order = both.T @ both, list[int]()
    for _ in range(MOST_TERMS):
        free = np.flatnonzero(gram.diagonal()[:-1] > 1e-10)
        if not len(free):
            break
        size = np.sqrt(gram.diagonal()[free])
        r, between = gram[free, -1] / size, gram[np.ix_(free, free)] / size / size[:, None]
        # What the column of each row explains, together with its best partner.
        paired = r**2 + ((r - between * r[:, None]) ** 2 / (1 - between**2).clip(1e-9)).max(axis=1)
        order.append(int(free[(paired + 1e-6 * r**2).argmax()]))
        gram = gram - np.outer(gram[order[-1]], gram[order[-1]]) / gram[order[-1], order[-1]]
    return order


def _is_exact(x: Floats, y: Floats, x_steps: Floats, y_steps: Floats) -> bool:
    kept, spare = np.arange(len(y)), len(y) // ROWS_FOR_AN_EXCEPTION
    for _ in range(3 if spare else 1):
        size = x[kept].std(axis=0).clip(1e-300)
        centred = (x - x[kept].mean(axis=0)) / size
        slopes = np.linalg.lstsq(centred[kept], y[kept] - y[kept].mean())[0]
        misses = np.abs(y - y[kept].mean() - centred @ slopes)
        kept = np.argsort(misses)[: len(y) - spare]
    left, whole = np.mean(misses[kept] ** 2), y[kept].var()
    # Rounding to a step adds the variance step² / 12.
    rounding = np.mean(y_steps[kept] ** 2 + ((x_steps[kept] * slopes / size) ** 2).sum(axis=1)) / 12
    return bool(np.ptp(y[kept]) > 0 and left < min(max(EXACT * whole, 2 * rounding), ROUNDED * whole))


def _last_digit(values: Floats) -> float:
    """The step to which the values were rounded, or 0."""
    known = values[~np.isnan(values)][:200]
    steps = 10.0 ** -np.arange(7)
    multiples = known / steps[:, None]
    return float(steps[(np.abs(multiples - multiples.round()) < 1e-4).all(axis=1)].max(initial=0))


def _same_order(values: Floats, y: Floats) -> bool:
    known = ~np.isnan(values)
    for sign in (1, -1):
        order = np.lexsort((sign * y[known], values[known]))
        rises, moves = np.diff(sign * y[known][order]), np.diff(values[known][order]) > 0
        if (rises >= 0).all() and np.count_nonzero(moves & (rises > 0)) >= 25:
            return True
    return False
