"""The three products that a linear model needs of its columns, with each category kept as one code a row."""

from dataclasses import dataclass, replace
from itertools import accumulate, combinations, pairwise

import numpy as np

from ..arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Design:
    """The matrix Z = [numbers, a 0/1 column for each level of each category] × `change`, never written out.

    `numbers` is columns × rows. A code equal to its category's number of `levels` marks no column.
    """

    numbers: Floats
    codes: tuple[Indices, ...] = ()
    levels: tuple[int, ...] = ()
    change: Floats | None = None

    @property
    def width(self) -> int:
        return len(self.numbers) + sum(self.levels) if self.change is None else self.change.shape[1]

    def only(self, rows: Indices | slice) -> "Design":
        return Design(
            self.numbers[:, rows], tuple(codes[rows] for codes in self.codes), self.levels, self.change
        )

    def times(self, change: Floats) -> "Design":
        return replace(self, change=change if self.change is None else self.change @ change)

    def written_out(self) -> Floats:
        """Zᵀ."""
        if self.change is not None:
            return replace(self, change=None).combine(self.change.T)
        return self.combine(np.eye(self.width)) if self.codes else self.numbers

    def combine(self, weights: Floats) -> Floats:
        """Zw for each row w of `weights`."""
        weights = weights if self.change is None else weights @ self.change.T
        total = weights[:, : len(self.numbers)] @ self.numbers
        for codes, place in zip(self.codes, self._places(), strict=True):
            total += np.column_stack([weights[:, place], np.zeros(len(weights))]).take(codes, axis=1)
        return total

    def sums(self, values: Floats) -> Floats:
        """Zᵀv for each row v of `values`."""
        sums = self._unchanged_sums(values)
        return sums if self.change is None else sums @ self.change

    def products(self, weights: Floats | None = None) -> Floats:
        """ZᵀWZ, where W holds a weight for each row."""
        products = self._unchanged_sums(self.numbers if weights is None else self.numbers * weights)
        if self.codes:
            top, products = products, np.zeros((products.shape[1],) * 2)
            products[: len(top)], products[:, : len(top)] = top, top.T
            categories = list(zip(self.codes, self.levels, self._places(), strict=True))
            for codes, levels, place in categories:
                products[place, place] = np.diag(np.bincount(codes, weights, levels + 1)[:-1])
            for (first, rows, down), (second, columns, across) in combinations(categories, 2):
                both = np.bincount(first * (columns + 1) + second, weights, (rows + 1) * (columns + 1))
                products[down, across] = both.reshape(rows + 1, -1)[:-1, :-1]
                products[across, down] = products[down, across].T
        return products if self.change is None else self.change.T @ products @ self.change

    def _unchanged_sums(self, values: Floats) -> Floats:
        sums = [values @ self.numbers.T]
        for codes, levels in zip(self.codes, self.levels, strict=True):
            sums.append(np.array([np.bincount(codes, each, levels + 1)[:-1] for each in values]))
        return np.hstack(sums) if self.codes else sums[0]

    def _places(self) -> list[slice]:
        return [slice(*ends) for ends in pairwise(accumulate(self.levels, initial=len(self.numbers)))]
