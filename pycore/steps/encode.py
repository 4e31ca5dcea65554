"""One-hot encoding of categorical columns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..errors import InputError
from ..learners.checks import by_column_name
from ..learners.classes import class_codes
from .columns import check_columns, column_numbers
from .step import Prepared, training_rows

# 400 MB as floats.
MOST_CELLS = 50_000_000


@dataclass(frozen=True)
class Encode:
    """Replace each of `columns`, which hold numeric codes, by a 0/1 column for each training category.

    NaN is a category, the last. A category that the training rows lack gives all zeros. Other columns
    pass through in their places, NaN included.

    >>> pc.Encode([0]).fit([7, 9, 7], [0, 0, 0]).transform([9])
    array([[0., 1.]])
    """

    columns: Sequence[int]

    def __post_init__(self) -> None:
        object.__setattr__(self, "columns", column_numbers(self.columns))

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike, classifies: bool | None = None) -> Prepared:
        table, targets = training_rows(x, y)
        width = table.shape[1]
        check_columns(self.columns, width)
        categories = {j: class_codes(comparable(table[:, j]))[0] for j in self.columns}
        starts = np.cumsum([0, *(len(categories[j]) if j in categories else 1 for j in range(width))])

        def encoded(rows: Floats) -> Floats:
            if len(rows) * int(starts[-1]) > MOST_CELLS:
                raise InputError(
                    f"Encoding would make {len(rows):,} rows of {starts[-1]:,} columns, past the limit of "
                    f"{MOST_CELLS:,} cells. Leave out a column with many categories."
                )
            wide = np.empty((len(rows), starts[-1]))
            for j in range(width):
                column = rows[:, j, None]
                wide[:, starts[j] : starts[j + 1]] = (
                    comparable(column) == categories[j] if j in categories else column
                )
            return wide

        return Prepared(encoded(table), targets, width, encoded)


def comparable(codes: Floats) -> Floats:
    """NaN equals nothing, so infinity, which no table holds, stands in for it."""
    return np.where(np.isnan(codes), np.inf, codes)
