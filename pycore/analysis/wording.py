"""Numbers and names, as an analysis writes them in its sentences."""

import math
from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun: 1 fold, 1,000 folds."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def written(value: float, scale: float) -> str:
    """`value`, to the place of the third significant digit of `scale`. Users' numbers come in any size."""
    size = abs(scale) or abs(value) or 1
    place = math.floor(math.log10(size))
    if place < -7 or abs(value) >= 1e12:
        digits = 2 + max(0, math.floor(math.log10(abs(value) or size)) - place)
        return f"{value:z.{min(digits, 15)}e}".replace("-", "−")
    return f"{value:z,.{max(0, 2 - place)}f}".replace("-", "−")


def rows_used(n: int, reasons: Sequence[str]) -> str:
    return f"n = {n:,}; {'left out: ' + ', '.join(reasons) if reasons else 'no rows left out'}"
