"""The numbers that a question is asked of."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ...arrays import Floats, Indices
from ...errors import InputError
from ...resampling.statistics.difference import Difference
from ...resampling.statistics.means import Mean
from ...resampling.statistics.paired import Paired, changes
from ...resampling.statistics.statistic import Statistic
from ...tables.table import Table
from ..choice import Choice
from ..columns import whole_rows
from ..wording import counted
from .categories import compared_categories, counted_category, members
from .question import Question, listed


@dataclass(frozen=True, eq=False)
class Sample:
    """`data` is as `bootstrap` takes it. Its row i is from row `kept[i]` of `table`."""

    question: Question
    table: Table
    kept: Indices
    data: Floats
    category: str = ""  # the one that a proportion counts
    labels: tuple[str, str] = ("", "")  # what is subtracted, and what from
    left_out: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        if len(self.kept) < 2:
            unit = "pairs" if self.question.form == "pairs" else "rows"
            reasons = "".join(f"; {reason}" for reason in self.left_out)
            raise InputError(f"Resampling needs at least 2 {unit}, but has {len(self.kept)}{reasons}.")

    @property
    def statistic(self) -> Statistic:
        measure = self.question.statistic
        if self.question.form == "pairs":
            return Paired(Mean() if self.category else measure)
        return Difference(measure) if self.question.form == "two" else measure

    @property
    def rounding(self) -> float:
        """Means, quantiles or changes that are closer than this differ only by a float's rounding."""
        values = self.data[:, 0] if self.question.form == "two" else self.data
        return 0 if self.question.form == "relation" else 4 * math.ulp(np.abs(values).max())

    @property
    def values(self) -> Floats:
        """What one group, two groups or pairs are measured on."""
        if self.question.form != "pairs":
            return self.data.reshape(len(self.data), -1)[:, 0]
        found = changes(self.data)
        return found if np.ptp(found) > self.rounding else np.full(len(found), found[0])

    def only(self, places: Indices, reasons: Sequence[str] = ()) -> "Sample":
        return replace(
            self, kept=self.kept[places], data=self.data[places], left_out=(*self.left_out, *reasons)
        )

    def in_words(self) -> str:
        question, (second, first) = self.question, self.labels
        of, against, measure = f"“{question.of}”", listed(question.against), question.statistic.name
        measure = "standard deviation" if question.measure == "sd" else measure
        if self.category:
            of = (
                f"of rows with {of} = {self.category}"
                if question.by or not against
                else f"of {self.category}"
            )
        which = f"“{question.by}” {first} minus {second}" if question.by else f"“{first}” minus “{second}”"
        matched = f" matched by “{question.id}”" if question.id else ""
        match question.form, question.measure:
            case "one", _:
                return f"{measure} {of}" if self.category else f"{measure} of {of}"
            case "two", _:
                return f"difference in {measure} {of} ({which})"
            case "pairs", "proportion":
                return f"change in the proportion {of}{matched and ' within pairs'}{matched} ({which})"
            case "pairs", _:
                subject = f" in {of}" if question.by else ""
                change = "change" if question.measure in ("mean", "median") else "of the change"
                return f"{measure} {change}{subject} within pairs{matched} ({which})"
            case _, "correlation":
                return f"correlation of {of} and {against}"
            case _, "alpha":
                return f"minimum-variance weight of {of} in a portfolio with {against}"
        return f"{'slope' if question.measure == 'slope' else 'regression'} of {of} on {against}"


def sample_for(
    table: Table, question: Question, category: object, compare: Sequence[object] | None
) -> Sample:
    """Rows in long form are still one for each measurement: `pairs.matched` joins them."""
    if category is not None and question.measure != "proportion":
        raise InputError(
            "category is what a proportion counts. To choose two groups, use compare=(first, second)."
        )
    if compare is not None and not question.by:
        raise InputError("compare chooses two categories of the column named in by=….")
    keep, left_out = whole_rows(table, question.columns)
    names = question.measured
    counting, choices, notes = "", [], []
    if question.measure == "proportion":
        counting = counted_category(table, names, category)
        choices.append(Choice("category", counting, "This is the category whose rows are counted."))
    columns = [members(table, name, counting) if counting else table.numbers(name) for name in names]
    if question.measure in ("slope", "coefficients"):
        notes += [f"“{name}” is measured in days." for name in names if table.kind(name) == "date"]

    labels = (names[0], names[-1])
    if question.by:
        labels = compared_categories(table, question.by, compare)
        second, first = (members(table, question.by, label) for label in labels)
        if others := int((keep & ~first & ~second).sum()):
            left_out.append(f"{counted(others, 'row is', 'rows are')} in neither category")
        keep &= first | second
        columns.append(first)
        choices.append(Choice("compare", labels[::-1], "The second is subtracted from the first."))
    data = np.column_stack(columns)[keep].astype(float)
    data = data if len(columns) > 1 else data[:, 0]
    kept = np.flatnonzero(keep)
    return Sample(question, table, kept, data, counting, labels, (*left_out,), (*notes,), (*choices,))
