"""A regression's coefficients, each with its bootstrap interval."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Mask
from ...errors import InputError
from ...resampling.history import History
from ...resampling.recommended import FEWEST_TO_EXPAND, REASONS
from ...resampling.result import Bootstrap
from ...resampling.schemes.rows import Rows
from ...resampling.schemes.scheme import Resampler
from ...resampling.statistics.statistic import Statistic
from ..choice import Choice
from .design import Design
from .interval import AS_CHOSEN, EXACT_FIT, widened
from .linear import EXACT, LinearFit, Term
from .question import listed
from .result import Coefficient, Estimate

INTERCEPT = "(intercept)"
STEP_PRODUCTS = 300_000


class Fits(NamedTuple):
    """The fit to the sample, and resamples × coefficients."""

    fit: LinearFit
    coefficients: Floats

    @property
    def drawn(self) -> Floats:
        return self.coefficients[:, 0]

    def first(self, resamples: int) -> "Fits":
        return Fits(self.fit, self.coefficients[:resamples])


class _OneCoefficient(Resampler):
    """Tells an interval how many independent units lie behind a coefficient."""

    name = "a regression's coefficients"

    def __init__(self, estimate: float, units: int) -> None:
        super().__init__(np.empty(0), Statistic(), estimate)
        self.units = units

    def size_and_df(self) -> tuple[int, int]:
        return self.units, self.units - 1


def with_coefficients(result: Estimate, fit: LinearFit) -> Estimate:
    """The estimates alone."""
    *slopes, intercept = fit.solved(fit.products[None, :-1])[0].tolist()
    slopes = np.where(np.abs(fit.standardised[1:]) < EXACT, 0, slopes).tolist()
    if abs(intercept) < 1e-13 * (fit.spreads[-1] + np.abs(slopes * fit.means[:-1]).sum()):
        intercept = 0.0
    terms = {
        term.name: Coefficient(slope, baseline=term.baseline_name, spread=1 if term.baseline_name else spread)
        for term, slope, spread in zip(fit.terms, slopes, fit.spreads.tolist(), strict=False)
    }
    return replace(result, estimate=slopes[0], coefficients=terms | {INTERCEPT: Coefficient(intercept)})


def bootstrap_fits(
    design: Design, fit: LinearFit, resamples: int, rng: np.random.Generator
) -> Iterator[Fits]:
    """Whole rows are resampled, so the noise need not be even."""
    n, drawn = len(fit.y), np.empty((resamples, len(fit.x)))
    resampler = (design.scheme or Rows()).resampler(fit.y, Statistic(), 0)
    step = max(1, STEP_PRODUCTS // (len(fit.columns) ** 2 * (n + 100)))
    for done in range(0, resamples, step):
        rows = (resampler.rows(resampler.draw(rng)) for _ in range(min(step, resamples - done)))
        counts = np.array([np.bincount(each, minlength=n) for each in rows], float)
        drawn[done : done + step] = fit.coefficients(counts)
        yield Fits(fit, drawn[: done + step])


def with_their_intervals(result: Estimate, design: Design, fits: Fits, method: str | None) -> Estimate:
    result, (fit, drawn) = replace(result, drawn=fits.drawn), fits
    if design.fits_exactly:
        return replace(result, why=EXACT_FIT)
    units = [*(_units(design, term) for term in fit.terms), design.units]
    try:
        found = {
            name: _with_interval(term, drawn[:, place], units[place], method, result.level)
            for place, (name, term) in enumerate(result.coefficients.items())
        }
    except InputError as refusal:
        return replace(result, why=result.why or str(refusal))
    first, notes = next(iter(found.values())), list(result.notes)
    if few := [name for name, count in zip(found, units, strict=True) if count < FEWEST_TO_EXPAND]:
        notes.append(
            f"Fewer than {FEWEST_TO_EXPAND} {design.unit} lie behind {listed(few)}, so any interval there is rough. "
            "A category with only one has no interval."
        )
    used = method or first.method or "expanded"
    choices = (*result.choices, Choice("method", used, AS_CHOSEN if method else REASONS[used]))
    result = replace(result, se=first.se, interval=first.interval, method=first.method)
    return replace(result, coefficients=found, choices=choices, notes=(*notes,))


def _units(design: Design, term: Term) -> int:
    """A category's coefficient is only as sure as the smaller of it and its baseline."""

    def behind(rows: Mask) -> int:
        if design.clusters is None:
            return min(int(rows.sum()), design.units)
        return int(np.count_nonzero(np.bincount(design.clusters[rows])))

    return design.units if term.baseline is None else min(behind(term.values == 1), behind(term.baseline))


def _with_interval(
    term: Coefficient, drawn: Floats, units: int, method: str | None, level: float
) -> Coefficient:
    if units < 2:
        return term
    # No interval on offer here draws the resamples again, so the history's generator is never used.
    history = History(_OneCoefficient(term.estimate, units), np.random.default_rng(0))
    boot = Bootstrap(term.estimate, drawn, history)
    method = method or ("expanded" if units >= FEWEST_TO_EXPAND else "student")
    ends, se = boot.interval(method, level), boot.se
    return replace(
        term, interval=ends, se=widened(se, history.resampler) if method == "student" else se, method=method
    )
