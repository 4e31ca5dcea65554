"""`follow_path` for many training sets at once, by the sweep operator (Goodnight 1979).

Sweeping XᵀX on the columns in use solves their least squares, and a column enters or leaves by one more sweep.
A sweep takes away one outer product. Only its vector is kept, so a bend costs bends × columns, not columns².
"""

from collections.abc import Callable, Sequence

import numpy as np

from ..arrays import Floats, Indices
from ..learners.lasso import BENDS_FOR_EACH_COLUMN, ROUNDING, TIED, Path, is_minimum
from ..products import vecmat

# A column with less than this share of its variance left, beside those in use, costs too many digits.
LEAST_PIVOT = 1e-7


def follow_paths(xs: Sequence[Floats], ys: Sequence[Floats], smallest: float) -> list[Path | None]:
    """The path of each centred set, or None where it may be inaccurate."""
    sets, p, each = len(xs), xs[0].shape[1], np.arange(len(xs))
    sizes = np.sqrt([np.einsum("ij,ij->j", x, x) / len(x) for x in xs])
    sizes[sizes == 0] = 1
    correlations, prices = _correlations(xs, sizes), 1 / sizes
    rounding = ROUNDING * np.sqrt([[y @ y / len(y)] for y in ys])
    # start − λ × slope is β for a column in use, and the covariance with the residuals for any other.
    lines, signs, pivots = np.zeros((2, sets, p)), np.zeros((sets, p)), np.ones((sets, p))
    start, slope = lines
    start += np.array([y @ x / len(x) for x, y in zip(xs, ys, strict=True)]) * prices
    swept, factors = np.zeros((sets, 16, p)), np.zeros((sets, 16))
    penalty, sound, penalties, rows = np.full(sets, np.inf), np.ones(sets, bool), [], []

    for step in range(BENDS_FOR_EACH_COLUMN * p):
        used, sides, distance = signs != 0, np.sign(start), np.abs(start)
        bending = np.where(used, -signs * start, distance) > rounding
        bends = bending * distance / np.maximum(sides * slope + prices * ~used, ROUNDING * prices)
        penalty = np.maximum(np.minimum(bends.max(1), penalty) * sound, smallest)
        reached = bends >= penalty[:, None] * (1 - TIED)
        penalties.append(penalty)
        rows.append(signs * np.maximum(signs * (start - penalty[:, None] * slope), 0) * ~(reached & bending))
        if not (going := penalty > smallest).any():
            break

        first = reached.argmax(1)
        at = each, first
        pivot, leaves = pivots[at], used[at]
        sound &= ~going | leaves | (pivot > LEAST_PIVOT)
        going &= sound
        factor, way = going / np.where(going, pivot, 1), np.where(leaves, -1.0, 1.0)
        column = correlations(first) - vecmat(swept[each, :step, first] * factors[:, :step], swept[:, :step])
        column[at] = pivot - way
        if step == swept.shape[1]:
            swept, factors = _longer(swept), _longer(factors)
        swept[:, step], factors[:, step] = column, factor

        sign = sides[at] * (going & ~leaves)
        slope[at] += sign * prices[at]
        scaled = column * factor[:, None]
        lines -= lines[:, each, first, None] * scaled
        slope[at] -= signs[at] * prices[at] * going
        pivots -= column * scaled
        pivots[at], signs[at] = -factor, np.where(going, sign, signs[at])

    # On wide data these are the largest arrays, so each goes before the next is made.
    del swept, correlations
    bends, betas = np.stack(penalties, 1), np.stack(rows, 1)
    del rows
    betas *= prices[:, None]
    ends = np.count_nonzero(bends > smallest, axis=1) + 1
    return [
        Path(bends[i, :end], betas[i, :end] + 0.0)
        if sound[i] and end <= len(penalties) and is_minimum(xs[i], ys[i], betas[i, end - 1], smallest)
        else None
        for i, end in enumerate(ends)
    ]


def _longer(steps: Floats) -> Floats:
    """Sets × steps × …, with room for a quarter more steps."""
    return np.concatenate([steps, np.zeros_like(steps[:, : max(16, steps.shape[1] // 4)])], 1)


def _correlations(xs: Sequence[Floats], sizes: Floats) -> Callable[[Indices], Floats]:
    """Maps one column of each set to its correlations with all of that set's columns."""
    each, rows = np.arange(len(xs)), max(map(len, xs))
    if sizes.shape[1] <= 2 * rows:
        whole = np.array([x.T @ x / len(x) for x in xs]) / sizes[:, None] / sizes[..., None]
        return lambda columns: whole[each, columns]
    padded = np.zeros((len(xs), rows, sizes.shape[1]))
    for place, x in enumerate(xs):
        padded[place, : len(x)] = x / (sizes[place] * len(x) ** 0.5)
    return lambda columns: vecmat(padded[each, :, columns], padded)
