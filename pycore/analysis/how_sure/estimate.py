"""How sure? A statistic of a table, with the interval and the test that suit its rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict, Unpack

import numpy as np

from ...errors import InputError
from ...progress import Progress, Updates, finish, reporting
from ...resampling.bootstrap import bootstrap_in_steps, checked_resampler, checked_resamples
from ...resampling.intervals import tail_of
from ...resampling.recommended import best_method, why_no_interval
from ...resampling.result import checked_method
from ...tables.table import Table
from ..as_table import as_table
from ..wording import counted
from .coefficients import bootstrap_coefficients, with_coefficients
from .counts import counts_in, estimate_counts
from .design import Design, RowKeywords, design_for, why_trend_forbids
from .interval import with_interval
from .linear import linear_fit
from .p_values import Test, test_for
from .pairs import stacked
from .question import Names, question_for
from .result import Estimate
from .sample import sample_for

__all__ = ["Estimate", "estimate", "estimate_in_steps"]

# The bootstrap's share of the work, where a permutation test follows it.
BOOTSTRAP_SHARE = 0.7


class Options(TypedDict, total=False):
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
    method: str | None  # one of `Bootstrap.interval`'s
    level: float
    resamples: int
    rng: np.random.Generator | int | None


def estimate(
    table: Any, statistic: str | None = None, of: Names = None, **options: Unpack[Options]
) -> Estimate:
    """Estimate a statistic of `table`: a `Table`, a DataFrame, a dictionary of columns, or typed counts.

    >>> result = estimate({"wait": [12, 15, 9, 22, 17, 11, 30, 14, 8, 19]}, "mean", of="wait", rng=0)
    >>> result.estimate, result.method, result.unit
    (15.7, 'studentized', 'rows')
    >>> [round(end, 3) for end in estimate("520 of 1,000").interval]
    [0.489, 0.551]
    """
    return finish(estimate_in_steps(table, statistic, of, **options))


def estimate_in_steps(
    table: Any, statistic: str | None = None, of: Names = None, **options: Unpack[Options]
) -> Updates[Estimate]:
    """`estimate` as a job that pauses, and yields the result so far."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise InputError(
            f"estimate has no keyword {min(unknown)}, only of, {', '.join(Options.__annotations__)}."
        )
    level, method = options.get("level", 0.95), options.get("method")
    resamples, rng = (
        checked_resamples(options.get("resamples", 2000)),
        np.random.default_rng(options.get("rng")),
    )
    tail = tail_of(level)
    if method is not None:
        checked_method(method)
    if isinstance(table, str | tuple | list):
        result = estimate_counts(counts_in(table), level, resamples, rng)
        for_tables = sorted(options.keys() - {"level", "resamples", "rng", "method"})
        if (
            of
            or for_tables
            or statistic not in (None, "proportion", result.statistic)
            or method not in (None, result.method)
        ):
            raise InputError(
                f"These counts give a {result.statistic}, by the method {result.method}. Other choices need a table."
            )
        return result

    design = _design(as_table(table), statistic or "mean", of, options)
    sample, regression = design.sample, design.sample.question.measure == "coefficients"
    choices = (*sample.choices, design.choice())
    result = Estimate(
        sample.question.name, sample.in_words(), 0, len(sample.kept), level, design.structure, design
    )
    result = replace(result, choices=choices, notes=_notes(design))
    if regression:
        result = with_coefficients(result, fit := linear_fit(sample))
    else:
        resampler = checked_resampler(sample.data, sample.statistic, resamples, design.scheme)
        result = replace(result, estimate=resampler.estimate, why=why_no_interval(resampler, tail))
    yield Progress(0, result)
    if trend := why_trend_forbids(design):
        result = replace(result, why=trend)
        if not method:
            return result

    # A stream of its own, so that the p-value does not depend on the number of resamples.
    shuffles, share = rng.spawn(1)[0], 1 if sample.question.form == "one" else BOOTSTRAP_SHARE
    if regression:
        fits = bootstrap_coefficients(result, design, fit, resamples, rng, method)
        result = yield from reporting(fits, lambda step: Progress(share * step.share, step.so_far))
    else:
        studentize = (method or best_method(resampler)) == "studentized"
        job = bootstrap_in_steps(
            sample.data, sample.statistic, resamples, rng, scheme=design.scheme, studentize=studentize
        )
        boot = yield from reporting(
            job, lambda step: Progress(share * step.share, replace(result, drawn=step.so_far.drawn))
        )
        result = with_interval(result, design, boot, method)
    test = yield from reporting(
        test_for(design, shuffles), lambda done: Progress(share + (1 - share) * done, result)
    )
    return _with_test(result, test)


def _design(table: Table, statistic: str, of: Names, options: Options) -> Design:
    compare = options.get("compare")
    question = question_for(
        table, statistic, of, options.get("against"), options.get("by"), options.get("id"), options.get("q")
    )
    if options.get("paired") is False and question.form == "pairs":
        if question.by:
            question = replace(question, form="two", id="")
        else:
            compare = (question.of, *question.against)
            table, question = stacked(table, question)
    sample = sample_for(table, question, options.get("category"), compare)
    keywords = RowKeywords(
        rows=options.get("rows", "auto"), group=options.get("group"), time=options.get("time")
    )
    return design_for(sample, options.get("paired"), keywords)


def _notes(design: Design) -> tuple[str, ...]:
    sample, table = design.sample, design.sample.table
    notes = [f"Left out: {', '.join(sample.left_out)}."] if sample.left_out else []
    # In a table of few columns, rows are often equal by chance.
    if design.unit == "rows" and len(table.names) > 2:
        copies = int(np.count_nonzero(table.first_copies()[sample.kept] != sample.kept))
        notes += [
            f"{counted(copies, 'row is a duplicate', 'rows are duplicates')}. Each is counted as a separate case."
        ] * (copies > 0)
    return (*notes, *sample.notes, *table.notes)


def _with_test(result: Estimate, test: Test) -> Estimate:
    if not test.p_values:
        return replace(result, test=test.how, notes=(*result.notes, test.how) if test.how else result.notes)
    terms = zip(result.coefficients.items(), test.p_values, strict=False)  # The intercept, last, has none.
    tested = result.coefficients | {name: replace(term, p_value=p_value) for (name, term), p_value in terms}
    return replace(result, p_value=test.p_values[0], test=test.how, coefficients=tested)
