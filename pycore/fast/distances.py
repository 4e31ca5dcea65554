"""Squared distances, and their order: at equal distance the earlier row is the nearer."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Indices
from .stacks import blocks

# Up to this many columns, distances are quicker to add up a column at a time.
MANY_COLUMNS = 24


def squared_distances(a: Floats, b: Floats) -> Floats:
    """Σ (a − b)² from points (… × 1 × columns) to rows (… × rows × columns), in bounded memory.

    The order of the additions depends only on the number of columns, so every search meets the same ties.
    """
    if a.shape[-1] > MANY_COLUMNS:
        gaps = (np.subtract(a, b[..., rows, :], order="C") for rows in blocks(b.shape[-2], a.size))
        return np.concatenate([np.einsum("...i,...i->...", gap, gap) for gap in gaps], axis=-1)
    total = np.square(a[..., 0] - b[..., 0])
    for column in range(1, a.shape[-1]):
        difference = a[..., column] - b[..., column]
        difference *= difference
        total += difference
    return total


def first_k(
    points: Indices, rows: Indices, rough: Floats, slack: Floats, exact: Callable[[Indices], Floats], k: int
) -> Indices:
    """Points × their k nearest rows, from a shortlist of (point, row) pairs that has at least k for each point.

    `rough` runs from 0 to 1 and rises with the distance, but for an error of each point's `slack`. Only pairs
    that it leaves in doubt get `exact` distances, which takes their places in the shortlist.
    """
    # One number holds the point, the rough distance and the place, so that a plain sort orders all three.
    place_bits = len(rows).bit_length()
    step_bits = min(62 - place_bits - len(slack).bit_length(), 40)
    steps = (rough / np.maximum(slack, 2.0 ** (1 - step_bits)).take(points)).astype(np.int64)
    keys = ((points.astype(np.int64) << step_bits) + steps << place_bits) + np.arange(len(rows))
    keys.sort()
    order, close = (keys & (1 << place_bits) - 1).astype(np.intp), np.diff(keys >> place_bits) <= 1
    if close.any():
        doubtful = np.flatnonzero(np.append(close, False) | np.append(False, close))
        places = order[doubtful]
        order[doubtful] = places[np.lexsort((rows[places], exact(places), points[places]))]
    counts = np.bincount(points)
    return np.asarray(rows.take(order.take((counts.cumsum() - counts)[:, None] + np.arange(k))))
