"""What a lab works out for its charts: where an axis ends, and where spread or dragged points lie."""

from collections.abc import Sequence

import numpy as np

from pycore.arrays import Floats, Indices


def round_up(value: float) -> float:
    """The next round number at or above `value`, for an axis that should move seldom."""
    if not value > 0:
        return 1.0
    power = 10.0 ** np.floor(np.log10(value))
    return next(float(step * power) for step in (1, 1.5, 2, 3, 4, 6, 8, 10, 15) if step * power >= value)


def jitter(count: int, width: float = 0.5) -> Floats:
    """Offsets that keep a strip's points apart, for `chart(jittered=...)`. The golden ratio spreads them evenly."""
    return np.asarray(width * (np.arange(count) * (5**0.5 - 1) / 2 % 1 - 0.5))


def apply_edits(x: Floats, y: Floats, edits: Sequence[Sequence[float]]) -> tuple[Indices, Floats, Floats]:
    """The rows' numbers, x and y after the edits. Edits to rows past the end wait for a larger n."""
    points = dict(enumerate(zip(x.tolist(), y.tolist(), strict=True)))
    for row, *place in edits:
        if not place:
            points.pop(int(row), None)
        elif row < len(x):
            points[int(row)] = (place[0], place[1])
    new_x, new_y = np.array([*points.values()], dtype=float).reshape(-1, 2).T
    return np.array([*points], dtype=int), new_x, new_y
