"""The singular value decomposition of a tall X from its sums of products, collinear columns included."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices
from ..learners.linear_algebra import centre, singular_values
from .categories import Category, find_categories
from .design import Design

# A shortcut stands aside where it would magnify rounding error by more than this.
MAGNIFICATION = 1e5
# A mix of standardised columns that is no longer than this is rounding error.
_NOTHING = 1e-12
# With fewer multiplications than this, the decomposition itself is as quick.
_SMALL = 100_000


class Basis(NamedTuple):
    """`singular_values` of X − middle. `design` is a constant and then U, with every column of length 1."""

    design: Design
    middle: Floats
    s: Floats
    v: Floats
    # How much more rounding error it has than the decomposition of the rows themselves.
    magnification: float = 1.0


def is_tall(rows: int, columns: int) -> bool:
    """Whether sums of products are the quickest way."""
    return rows > columns and rows * columns**2 > _SMALL


def basis_of(x: Floats, penalised: bool) -> Basis:
    if is_tall(*x.shape) and (basis := Table.of(x).basis(penalised)):
        return basis
    middle, centred = centre(x)
    u, s, v = singular_values(centred, penalised)
    return Basis(Design(np.vstack([np.full(len(u), len(u) ** -0.5), u.T])), middle[0], s, v)


@dataclass(frozen=True, eq=False)
class Table:
    """Column j of x is origin[j] + heights[j] × column places[j] of `design`, whose column 0 is all ones."""

    design: Design
    places: Indices
    origin: Floats
    heights: Floats

    @staticmethod
    def of(x: Floats) -> "Table":
        numeric, categories = find_categories(x)
        numbers = np.ones((1 + len(numeric), len(x)))
        numbers[1:] = x.T[numeric] if categories else x.T
        return Table._joined(numbers, numeric, categories)._centred()

    @staticmethod
    def _joined(numbers: Floats, numeric: Indices, categories: list[Category]) -> "Table":
        order = np.concatenate([numeric, *(category.columns for category in categories)])
        origin, heights = np.zeros(len(order)), np.ones(len(order))
        for columns, usual, marked, _ in categories:
            origin[columns], heights[columns] = usual, np.where(marked == usual, 1, marked - usual)
        codes, levels = tuple(c.codes for c in categories), tuple(len(c.columns) for c in categories)
        return Table(Design(numbers, codes, levels), 1 + order.argsort(), origin, heights)

    def only(self, rows: Indices) -> "Table":
        return replace(self, design=self.design.only(rows))._centred()

    def _centred(self) -> "Table":
        """`centre` for the numbers, in place."""
        numbers, shift = self.design.numbers[1:], np.zeros(self.design.width)
        first = numbers[:, :1].copy()
        numbers -= first
        rest = numbers.mean(1, keepdims=True)
        numbers -= rest
        shift[1 : 1 + len(numbers)] = (first + rest)[:, 0]
        return replace(self, origin=self.origin + shift[self.places])

    @property
    def rows(self) -> int:
        return len(self.design.numbers[0])

    @cached_property
    def _products(self) -> Floats:
        return self.design.products()

    @property
    def _means(self) -> Floats:
        return np.asarray(self._products[0, self.places] / self.rows)

    @property
    def middle(self) -> Floats:
        return self.origin + self.heights * self._means

    @cached_property
    def gram(self) -> Floats:
        """XᵀX, for the centred columns X of x."""
        products = self._products[self.places][:, self.places]
        products -= self._products[self.places, :1] * self._means
        return np.asarray(products * self.heights * self.heights[:, None])

    def covariances(self, deviations: Floats) -> Floats:
        """Xᵀy, for a centred y."""
        (sums,) = self.design.sums(deviations[None])
        return np.asarray((sums[self.places] - sums[0] * self._means) * self.heights)

    def mixes(self, slopes: Floats) -> Design:
        """A constant of length 1, and then X × slopes."""
        change = np.zeros((1 + len(slopes), 1 + slopes.shape[1]))
        change[self.places, 1:] = scaled = slopes * self.heights[:, None]
        change[0] = self.rows**-0.5, *(-self._means @ scaled)
        return self.design.times(change)

    def root(self) -> tuple[Floats, Floats, float] | None:
        """R and T, such that XT has orthonormal columns and X = XTR, and the magnification of rounding error.

        None if some columns are nearly collinear, but not exactly.
        """
        size = np.sqrt(self.gram.diagonal())
        varies = size > 0
        if not varies.any():
            return None
        scale = size[varies]
        spreads, mixes = np.linalg.eigh(self.gram[varies][:, varies] / scale / scale[:, None])
        slopes, loadings = np.zeros((2, len(size), len(scale)))
        slopes[varies], loadings[varies] = mixes / scale[:, None], mixes * scale[:, None]
        real = spreads > 1 / MAGNIFICATION
        if not real.all():
            # Sums of products cannot tell a short direction from none, so look at the rows.
            lengths = self.mixes(slopes[:, ~real]).combine(np.eye(1 + len(spreads[~real]))[1:])
            if np.vecdot(lengths, lengths).max() > _NOTHING**2:
                return None
        roots = np.sqrt(spreads[real])
        return (loadings[:, real] * roots).T, slopes[:, real] / roots, float(roots[0] ** -2)

    def basis(self, penalised: bool) -> Basis | None:
        if not (found := self.root()):
            return None
        root, to_orthonormal, magnification = found
        u, s, v = singular_values(root, penalised)
        return Basis(self.mixes(to_orthonormal @ u), self.middle, s, v, magnification)
