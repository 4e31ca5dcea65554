"""The stages of `estimate`, apart, so that a page can keep the resamples while the level or their number changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypedDict

import numpy as np

from ...progress import Steps
from ...resampling.bootstrap import bootstrap_batches, checked_resampler
from ...resampling.intervals import tail_of
from ...resampling.recommended import best_method, why_no_interval
from ...resampling.result import Bootstrap
from ...resampling.schemes.scheme import Resampler
from ...tables.table import Table
from ..wording import counted
from .coefficients import Fits, bootstrap_fits, with_coefficients, with_their_intervals
from .design import Design, RowKeywords, design_for, why_trend_forbids
from .interval import with_interval
from .p_values import Test, test_for
from .pairs import stacked
from .question import Names, question_for
from .result import Estimate
from .sample import sample_for


class Asked(TypedDict, total=False):
    """The keywords that say what is estimated, and from which rows."""

    against: Names  # the predictors of a relation, or the column that is subtracted within pairs
    by: str | None  # the column whose two categories are compared
    compare: Sequence[object] | None  # those two: the first minus the second
    id: str | None  # the column that matches the two categories' rows into pairs
    paired: bool | None
    category: object  # the one that a proportion counts
    q: float | None
    rows: str  # "auto", "independent", "groups" or "time"
    group: str | None
    time: str | None


class Analysis:
    """`start` is the estimate alone. Then come `draws`, `with_interval`, `test` and `with_test`."""

    def __init__(self, table: Table, statistic: str, of: Names, asked: Asked) -> None:
        self.design = _design(table, statistic, of, asked)
        self._is_regression = self.design.sample.question.measure == "coefficients"

    @cached_property
    def start(self) -> Estimate:
        design, sample = self.design, self.design.sample
        value = 0 if self._is_regression else self._resampler.estimate
        value = 0.0 if abs(value) <= sample.rounding else value
        start = Estimate(
            sample.question.name, sample.in_words(), value, len(sample.kept), 0.95, design.structure, design
        )
        start = replace(start, choices=(*sample.choices, design.choice()), notes=_notes(design))
        return with_coefficients(start, design.fit) if self._is_regression else start

    @cached_property
    def _resampler(self) -> Resampler:
        return checked_resampler(self.design.sample.data, self.design.sample.statistic, 1, self.design.scheme)

    @cached_property
    def trend(self) -> str:
        """Why a trend makes resampling pointless, if one does."""
        return why_trend_forbids(self.design)

    def first_method(self, level: float) -> str:
        """The method that is tried first when none is named, or "" if none is sound."""
        if self._is_regression:
            return "expanded"
        return "" if why_no_interval(self._resampler, tail_of(level)) else best_method(self._resampler)

    def studentizes(self, method: str | None) -> bool:
        return not self._is_regression and (method or best_method(self._resampler)) == "studentized"

    def draws(self, resamples: int, rng: np.random.Generator, studentize: bool) -> Iterator[Bootstrap | Fits]:
        """The resamples so far, after each batch."""
        if self._is_regression:
            return bootstrap_fits(self.design, self.design.fit, resamples, rng)
        sample, scheme = self.design.sample, self.design.scheme
        return bootstrap_batches(
            sample.data, sample.statistic, resamples, rng, scheme=scheme, studentize=studentize
        )

    def with_interval(self, draws: Bootstrap | Fits | None, method: str | None, level: float) -> Estimate:
        why = self.trend or ("" if self._is_regression else why_no_interval(self._resampler, tail_of(level)))
        result = replace(self.start, level=level, why=why)
        if isinstance(draws, Fits):
            return with_their_intervals(result, self.design, draws, method)
        return with_interval(result, self.design, draws, self._resampler, method) if draws else result

    def test(self, rng: np.random.Generator) -> Steps[Test]:
        """On a stream of its own, so that the p-value does not depend on the number of resamples."""
        return test_for(self.design, rng.spawn(1)[0])


def with_test(result: Estimate, test: Test) -> Estimate:
    if not test.p_values:
        return replace(result, test=test.how, notes=(*result.notes, test.how) if test.how else result.notes)
    terms = zip(result.coefficients.items(), test.p_values, strict=False)  # The intercept, last, has none.
    tested = result.coefficients | {name: replace(term, p_value=p_value) for (name, term), p_value in terms}
    return replace(result, p_value=test.p_values[0], test=test.how, coefficients=tested)


def _design(table: Table, statistic: str, of: Names, asked: Asked) -> Design:
    compare, paired = asked.get("compare"), asked.get("paired")
    question = question_for(
        table, statistic, of, asked.get("against"), asked.get("by"), asked.get("id"), asked.get("q")
    )
    if paired is False and question.form == "pairs":
        if question.by:
            question = replace(question, form="two", id="")
        else:
            compare = (question.of, *question.against)
            table, question = stacked(table, question)
    keywords = RowKeywords(rows=asked.get("rows", "auto"), group=asked.get("group"), time=asked.get("time"))
    return design_for(sample_for(table, question, asked.get("category"), compare), paired, keywords)


def _notes(design: Design) -> tuple[str, ...]:
    sample, table = design.sample, design.sample.table
    notes = [f"Left out: {', '.join(sample.left_out)}."] if sample.left_out else []
    # In a table of few columns, rows are often equal by chance.
    could_tell = design.unit == "rows" and len(table.names) > 2
    if could_tell and (copies := int(np.count_nonzero(table.first_copies()[sample.kept] != sample.kept))):
        rows = counted(copies, "row is a duplicate", "rows are duplicates")
        notes.append(f"{rows}. Each is counted as a separate case.")
    if design.clusters is not None and np.ptp(np.bincount(design.clusters)):
        firsts = np.unique(design.clusters, return_index=True)[1]
        if np.array_equal(sample.data, sample.data[firsts[design.clusters]]):
            group = f"“{design.structure.column}”"
            notes.append(
                f"Each {group} has one value of “{sample.question.of}”, but counts once for each of its rows. "
                f"To count each equally, keep one row for each {group}."
            )
    return (*notes, *sample.notes, *table.notes)
