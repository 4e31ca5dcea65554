"""What to resample: rows, pairs, whole groups or blocks. And whether a trend rules out any interval."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypedDict

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from ...resampling.schemes.blocks import Blocks, block_length
from ...resampling.schemes.groups import Clusters
from ...resampling.schemes.scheme import Scheme
from ...tables.table import Table
from ..choice import Choice
from ..columns import whole_rows
from ..structure import Structure, find_structure
from ..wording import counted
from .linear import EXACT, LinearFit, Term, linear_fit
from .pairs import find_id, matched
from .question import listed
from .sample import Sample

Unit = Literal["rows", "groups", "blocks"]
# Adding up every run of rows takes n × this, in one step.
LONGEST_BLOCK = 2000
ROW_TO_ROW = "from one row to the next"


class RowKeywords(TypedDict):
    rows: str
    group: str | None
    time: str | None


@dataclass(frozen=True, eq=False)
class Design:
    sample: Sample  # in time order, if the rows have one
    structure: Structure
    clusters: Indices | None = None  # each row's, numbered from 0

    @cached_property
    def fit(self) -> LinearFit:
        """Of two groups, or of a relation."""
        return linear_fit(self.sample)

    @property
    def fits_exactly(self) -> bool:
        return self.sample.question.form == "relation" and bool(np.abs(self.fit.residuals).max() < EXACT)

    @cached_property
    def length(self) -> int:
        """Of a block, or 0. It suits what the estimate's error is made of: a predictor's own trend is no part."""
        if self.structure.kind != "time":
            return 0
        form, series = self.sample.question.form, self.sample.data
        if form != "one":
            series = self.sample.values if form == "pairs" else self.fit.residuals
        return min(block_length(series), LONGEST_BLOCK)

    @property
    def scheme(self) -> Scheme | None:
        if self.clusters is not None:
            return Clusters(self.clusters)
        return Blocks(self.length) if self.length else None

    @property
    def unit(self) -> Unit:
        grouped = self.clusters is not None or self.sample.question.id
        return "blocks" if self.length else "groups" if grouped else "rows"

    @property
    def units(self) -> int:
        """How many things a resample draws."""
        n = len(self.sample.kept)
        return -(-n // (self.length or 1)) if self.clusters is None else int(self.clusters.max()) + 1

    def in_words(self) -> str:
        form = self.sample.question.form
        if self.clusters is not None:
            return f"the {self.units:,} groups of “{self.structure.column}”"
        if self.length:
            return "blocks of " + counted(
                self.length, "consecutive " * (self.length > 1) + ("pair" if form == "pairs" else "row")
            )
        return {"pairs": "the pairs", "two": "the rows within each category"}.get(form, "the rows")

    def choice(self) -> Choice:
        return Choice(
            "rows", self.structure.kind, f"{self.structure.evidence} Resamples are of {self.in_words()}."
        )


def design_for(sample: Sample, paired: bool | None, keywords: RowKeywords) -> Design:
    question, found = sample.question, ""
    if question.by and (paired or question.form == "pairs"):
        if not (id := question.id or find_id(sample)):
            raise InputError(f"No column matches the rows of “{question.by}” into pairs. Name one with id=….")
        sample = matched(sample, id)
    elif question.by and paired is None and keywords == RowKeywords(rows="auto", group=None, time=None):
        found = find_id(sample)
    if not found:
        return _resampling(sample, _structure(sample, keywords))

    evidence = f"The same values of “{found}” appear in both groups, so the rows are treated as pairs."
    pairs = Structure("groups", found, evidence)
    if question.measure not in (
        "mean",
        "proportion",
    ):  # A difference of medians is not a median of differences.
        return _resampling(sample, pairs)
    sample = matched(sample, found)
    if (among_pairs := _structure(sample, keywords)).kind == "independent":
        return Design(sample, pairs)
    return _resampling(sample, replace(among_pairs, evidence=f"{evidence} {among_pairs.evidence}"))


def why_trend_forbids(design: Design) -> str:
    """Blocks stand in for one another only if the series keeps one level."""
    question, data, time = design.sample.question, design.sample.data, design.structure.column
    if design.structure.kind != "time" or design.fits_exactly:
        return ""
    drifts = "has a trend or drifts over time"
    if question.form in ("one", "pairs"):
        if not design.structure.trending:
            return ""
        none = f"{drifts}, so it has no fixed {question.statistic.name} for an interval to contain."
        if question.form == "pairs":
            column = "Add a column to your table with each pair's change"
            return f"The change within pairs {none} {column}, and estimate its slope against time."
        if question.measure == "proportion":
            return f"“{question.of}” {none} Report the proportion for this period only, with no interval."
        slope = "Estimate its slope against time instead. Or add" if time else "Instead, add"
        return f"“{question.of}” {none} {slope} {_changes_of([question.of], design)}, and estimate its mean."
    shared = question.measure in ("correlation", "alpha") and all(map(_trends, data.T))
    if not (shared or _trends(design.fit.residuals)):
        return ""
    others = [
        name for name in question.against if name != time and design.sample.table.kind(name) == "number"
    ]
    then = "estimate its mean" if question.against == (time,) else "ask your question about the changes"
    instead = f"Instead, add {_changes_of([question.of, *others], design)}, and {then}."
    if predictors := with_time(design):
        instead = (
            f"Instead, estimate regression coefficients on {listed(predictors)}, which allows for the trend."
        )
    return (
        f"“{question.of}” {drifts}, and such a series can seem related to anything else that changes with time. "
        f"So no bootstrap interval is sound. {'Report the proportions only.' if design.sample.category else instead}"
    )


def with_time(design: Design) -> list[str]:
    """The question's predictors and the time, if a straight line in time accounts for the trend."""
    sample, time = design.sample, design.structure.column
    question = sample.question
    if (
        not time
        or time in question.columns
        or question.measure not in ("mean", "slope", "coefficients")
        or question.form not in ("two", "relation")
    ):
        return []
    fit = LinearFit([*design.fit.terms, Term(time, sample.table.numbers(time)[sample.kept])], design.fit.y)
    return [] if _trends(fit.residuals) else [*(question.against or [question.by]), time]


def _changes_of(names: list[str], design: Design) -> str:
    within = f" of the same “{design.structure.panel}”" if design.structure.panel else ""
    columns = "columns" if names[1:] else "a column"
    return f"{columns} to your table with the change in {listed(names)} {ROW_TO_ROW}{within}"


def _trends(series: Floats) -> bool:
    return find_structure(Table({"series": series}), ["series"], rows="time").trending


def _structure(sample: Sample, keywords: RowKeywords) -> Structure:
    table, question = sample.table, sample.question
    if question.form != "pairs":
        return find_structure(table, question.columns, **keywords)
    # What must be independent is the change from pair to pair, and not each measurement.
    others = {
        name: table[name][sample.kept] for name in table if name not in (question.by, *question.against)
    }
    name = f"change in {question.of}"
    del others[question.of]
    found = find_structure(Table(others | {name: sample.values}), [name], **keywords)
    # In long form a pair is two rows, which are anything but independent.
    return (
        replace(found, evidence=found.evidence.replace("The rows", "The pairs", 1)) if question.by else found
    )


def _resampling(sample: Sample, structure: Structure) -> Design:
    if structure.kind == "independent":
        return Design(sample, structure)
    if structure.column:
        column = Table({structure.column: sample.table[structure.column][sample.kept]})
        keep, reasons = whole_rows(column, column.names)
        sample = sample.only(np.flatnonzero(keep), reasons)
        keys = structure.keys(sample.table)[sample.kept]
        if structure.kind == "groups":
            return Design(sample, structure, np.unique(keys, return_inverse=True)[1])
        sample = sample.only(np.argsort(keys, kind="stable"))
    return Design(sample, structure)
