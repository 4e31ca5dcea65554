"""The least-squares fit behind a comparison or a relation, with a term for each number and each category."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Mask
from ...errors import InputError
from ...resampling.statistics.deviations import deviations
from ..columns import baseline_first, category_names
from .sample import Sample

MOST_TERMS = 60
# A resample takes rows × terms² products, and must take well under a second in a browser.
MOST_PRODUCTS = 120_000_000
# A direction with less than this share of the largest variance counts as having none.
FLAT = 1e-11
# On standardised columns, a residual or a coefficient below this is a rounding error.
EXACT = 1e-9


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    values: Floats
    baseline: Mask | None = None  # for a category, the rows of the one that it is compared with
    baseline_name: str = ""


class LinearFit:
    """It works on standardised columns, led by the intercept's, so that no column's units matter."""

    def __init__(self, terms: list[Term], y: Floats) -> None:
        self.terms = terms
        raw = np.array([*(term.values for term in terms), y])
        if np.abs(raw).max() > 1e100:
            raise InputError("Values above 1e100 are too large to fit: change their units.")
        self.means, centred = raw.mean(axis=1), deviations(raw)
        self.spreads = np.sqrt(np.vecdot(centred, centred) / (len(y) - 1))
        self.columns = np.vstack(
            [np.ones(len(y)), centred / np.where(self.spreads, self.spreads, 1)[:, None]]
        )
        self.x, self.y = self.columns[:-1], self.columns[-1]
        self.products = self.columns @ self.columns.T
        self.inverse, self.undefined = _inverse(self.products[:-1, :-1])
        self.standardised = self.inverse @ self.products[:-1, -1]

    @cached_property
    def residuals(self) -> Floats:
        return np.asarray(self.y - self.standardised @ self.x)

    def coefficients(self, weights: Floats) -> Floats:
        """From resamples × each row's count, to resamples × (the terms, then the intercept). NaN if undefined."""
        products = (weights[:, None, :] * self.x) @ self.columns.T
        return self.solved(products)

    def solved(self, products: Floats) -> Floats:
        """The same, from each resample's sums of products."""
        inverse, undefined = _inverse(products[..., :-1])
        found = np.where(undefined, np.nan, np.vecdot(inverse, products[:, None, :, -1])) * self.spreads[-1]
        slopes = found[:, 1:] / self.spreads[:-1]
        return np.column_stack([slopes, found[:, 0] + self.means[-1] - np.vecdot(slopes, self.means[:-1])])

    def scores(self) -> tuple[Floats, Floats]:
        """Terms × rows: each row's evidence for a term, from the fit without it. And the same, as large as
        they would be if that fit had not been drawn towards the row.
        """
        weights, variances = self.inverse @ self.x, np.diag(self.inverse)[1:, None]
        own = weights[1:] / np.where(variances, variances, 1)  # each term, less its fit on the others
        scores = own * (self.residuals + self.standardised[1:, None] * own)
        leverage = (weights * self.x).sum(axis=0) - own * weights[1:]
        return scores, scores / np.sqrt(np.maximum(1 - leverage, FLAT))


def linear_fit(sample: Sample) -> LinearFit:
    """Of two groups, or of a relation."""
    question, data = sample.question, sample.data
    if question.measure != "coefficients":
        y, x = data.T[::-1] if question.measure == "slope" else data.T
        return LinearFit([Term("x", x)], y)
    terms: list[Term] = []
    for name, values in zip(question.against, data.T, strict=False):
        if values.min() == values.max():
            raise InputError(
                f"“{name}” has only one value in these rows, so it has no coefficient. Leave it out."
            )
        terms += (
            _category_terms(sample, name, values)
            if sample.table.kind(name) == "text"
            else [Term(name, values)]
        )
        _refuse_size(len(terms), len(data))
    fit = LinearFit(terms, data[:, -1])
    if tied := [term.name for term, undefined in zip(terms, fit.undefined[1:], strict=True) if undefined]:
        raise InputError(
            f"“{tied[-1]}” can be worked out exactly from the other predictors, so their coefficients cannot be "
            "told apart. Leave one of them out."
        )
    return fit


def _category_terms(sample: Sample, name: str, codes: Floats) -> list[Term]:
    places = {level: place for place, level in enumerate(category_names(sample.table, name))}
    counts = np.bincount(codes.astype(np.intp), minlength=len(places))
    first, *rest = (level for level in baseline_first(sample.table, name) if counts[places[level]])
    _refuse_size(len(rest), len(codes))
    baseline = codes == places[first]
    return [Term(f"{name}: {level}", (codes == places[level]) * 1.0, baseline, first) for level in rest]


def _refuse_size(terms: int, n: int) -> None:
    most = max(0, min(MOST_TERMS, n - 3, int((MOST_PRODUCTS / n) ** 0.5)))
    if terms > most:
        raise InputError(
            f"With {n:,} rows there can be at most {most} coefficients, but these predictors need {terms:,} or "
            "more. Choose fewer predictors: a column of text needs one for each category but the first."
        )


def _inverse(products: Floats) -> tuple[Floats, Mask]:
    """The pseudo-inverse of each matrix, and which coefficients it leaves undefined."""
    sizes, directions = np.linalg.eigh(products)
    flat = (sizes < FLAT * sizes[..., -1:])[..., None, :]
    scaled = np.where(flat, 0, directions / np.where(flat, 1, sizes[..., None, :]))
    return scaled @ directions.swapaxes(-1, -2), np.asarray((directions**2 * flat).sum(axis=-1) > 1e-8)
