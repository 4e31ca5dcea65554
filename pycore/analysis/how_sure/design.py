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
from ...resampling.statistics.paired import changes
from ...tables.table import Table
from ..choice import Choice
from ..columns import whole_rows
from ..structure import Structure, find_structure
from .linear import LinearFit, linear_fit
from .pairs import find_id, matched
from .sample import Sample

Unit = Literal["rows", "groups", "blocks"]
# Adding up every run of rows takes n × this, in one step.
LONGEST_BLOCK = 2000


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

    @cached_property
    def length(self) -> int:
        """Of a block, or 0. It suits what the estimate's error is made of: a predictor's own trend is no part."""
        if self.structure.kind != "time":
            return 0
        form, series = self.sample.question.form, self.sample.data
        if form != "one":
            series = changes(series) if form == "pairs" else self.fit.residuals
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
            return f"blocks of {self.length:,} consecutive {'pairs' if form == 'pairs' else 'rows'}"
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
    question, data = design.sample.question, design.sample.data
    if design.structure.kind != "time":
        return ""
    if question.form in ("one", "pairs"):
        subject = f"“{question.of}”" if question.form == "one" else "The change within pairs"
        return design.structure.trending * (
            f"{subject} has a trend or drifts over time, so it has no fixed {question.statistic.name} for an "
            "interval to contain. Estimate its slope against time instead, or the mean of its changes from "
            "one row to the next."
        )
    shared = question.measure in ("correlation", "alpha") and all(map(_trends, data.T))
    return (shared or _trends(design.fit.residuals)) * (
        f"“{question.of}” has a trend or drifts over time, and such a series can seem related to anything else "
        "that changes with time. So no bootstrap interval is sound. Use each column's changes from one row to "
        "the next instead."
    )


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
    return find_structure(Table(others | {name: changes(sample.data)}), [name], **keywords)


def _resampling(sample: Sample, structure: Structure) -> Design:
    if structure.kind == "independent":
        return Design(sample, structure)
    if structure.column:
        column = Table({structure.column: sample.table[structure.column][sample.kept]})
        keep, reasons = whole_rows(column, column.names)
        sample, keys = sample.only(np.flatnonzero(keep), reasons), column.numbers(structure.column)[keep]
        if structure.kind == "groups":
            return Design(sample, structure, np.unique(keys, return_inverse=True)[1])
        sample = sample.only(np.argsort(keys, kind="stable"))
    return Design(sample, structure)
