"""Target encoding: a column with many categories as one column of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..learners.checks import by_column_name
from ..learners.classes import class_codes
from .columns import check_columns, column_numbers
from .encode import comparable
from .step import Prepared, training_rows


@dataclass(frozen=True)
class CategoryMeans:
    """Replace each of `columns`, which hold numeric codes, by the mean training y of the row's category.

    One cut of a tree can then divide the categories into two sets (Breiman and others 1984). For classes it
    is the share of the second class. With more than two, the later classes' shares follow the last column.
    NaN is a category. A category that the training rows lack gets the overall mean.

    >>> CategoryMeans([0]).fit([7, 9, 7], [1, 8, 3]).transform([7, 5]).ravel()
    array([2., 4.])
    """

    columns: Sequence[int]

    def __post_init__(self) -> None:
        object.__setattr__(self, "columns", column_numbers(self.columns))

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike, classifies: bool | None = None) -> Prepared:
        table, targets = training_rows(x, y)
        check_columns(self.columns, table.shape[1])
        outcomes = [targets]
        if classifies:
            classes, codes = class_codes(targets)
            outcomes = [codes == code for code in np.roll(np.arange(len(classes)), -1)]
            outcomes = outcomes[:1] if len(classes) == 2 else outcomes
        learned = {}
        for j in self.columns:
            categories, places = class_codes(comparable(table[:, j]))
            means = np.column_stack([np.bincount(places, each) / np.bincount(places) for each in outcomes])
            learned[j] = categories, np.vstack([means, np.mean(outcomes, axis=1)])

        def encoded(rows: Floats) -> Floats:
            result, further = rows.copy(), []
            for j, (categories, means) in learned.items():
                values = comparable(rows[:, j])
                places = np.searchsorted(categories, values)
                found = means[np.where(categories.take(places, mode="clip") == values, places, -1)]
                result[:, j] = found[:, 0]
                further.append(found[:, 1:])
            return np.hstack([result, *further])

        return Prepared(encoded(table), targets, table.shape[1], encoded)
