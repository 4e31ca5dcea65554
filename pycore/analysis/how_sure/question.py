"""From a statistic's name and its columns to the question that they ask."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...errors import InputError
from ...resampling.statistics.difference import Difference
from ...resampling.statistics.named import STATISTICS, as_statistic
from ...resampling.statistics.paired import Paired
from ...resampling.statistics.quantiles import Quantile
from ...resampling.statistics.statistic import Statistic
from ...tables.table import Table
from ..columns import describe

Names = str | Sequence[str] | None
Form = Literal["one", "two", "pairs", "relation"]

MEASURES = ("mean", "median", "sd", "max", "min", "quantile", "proportion")
RELATIONS = ("correlation", "slope", "alpha", "coefficients")
SYNONYMS = {
    "average": "mean",
    "std": "sd",
    "maximum": "max",
    "minimum": "min",
    "difference": "mean-difference",
    "change": "mean-change",
    "regression": "coefficients",
}
USUAL_QUANTILE = 0.9


@dataclass(frozen=True)
class Question:
    form: Form
    measure: str  # one of `MEASURES` or `RELATIONS`
    of: str
    against: tuple[str, ...] = ()  # the predictors, or the column that is subtracted within pairs
    by: str = ""  # the column whose two categories are compared
    id: str = ""  # the column that matches rows into pairs
    q: float = USUAL_QUANTILE

    @property
    def name(self) -> str:
        return self.measure + {"two": "-difference", "pairs": "-change"}.get(self.form, "")

    @property
    def columns(self) -> list[str]:
        return [name for name in (self.of, *self.against, self.by, self.id) if name]

    @property
    def measured(self) -> list[str]:
        """The columns of numbers, in the order in which the statistic takes them."""
        if self.measure in ("correlation", "alpha"):
            return [self.of, *self.against]
        return [*self.against, self.of]

    @property
    def statistic(self) -> Statistic:
        """What is computed on one group, on the changes, or on the rows of a relation."""
        if self.measure in ("quantile", "min"):
            return Quantile(self.q if self.measure == "quantile" else 0)
        # The coefficients have a fit of their own.
        return as_statistic("slope" if self.measure == "coefficients" else self.measure)


def question_for(
    table: Table,
    statistic: object,
    of: Names,
    against: Names,
    by: str | None,
    id: str | None,
    q: float | None,
) -> Question:
    measure, comparison = _parts(statistic)
    if q is not None and measure != "quantile":
        raise InputError(f'q is for the statistic "quantile", not "{statistic}".')
    named, others, groups, ids = (_names(table, each) for each in (of, against, by, id))
    if not named and len(table.names) > 1:
        raise InputError(f"Name the column with of=…. The table has {listed(table.names)}.")
    if measure in RELATIONS:
        question = _relation(table, measure, named or table.names, others + groups)
    else:
        question = _comparison(
            table, measure, comparison, (named or table.names) + others, len(others), groups
        )
    if ids and not (question.by and len(ids) == 1):
        raise InputError(
            "id names one column that matches the two groups of by=…. For grouped rows, use group=…."
        )
    question = replace(question, id=ids[0], form="pairs") if ids else question
    if len(set(question.columns)) < len(question.columns):
        raise InputError(
            f"Each column can have only one part in the question, but it names {listed(question.columns)}."
        )
    return question if q is None else replace(question, q=q)


def name_of(statistic: str | Statistic) -> tuple[str, float | None]:
    """The name that `estimate` has for one of `bootstrap`'s statistics, and a quantile's q.

    >>> name_of(Difference("mean")), name_of(Paired(Quantile(0.25)))
    (('mean-difference', None), ('quantile-change', 0.25))
    """
    if isinstance(statistic, Difference | Paired):
        name, q = name_of(statistic.statistic)
        return f"{name}-{'change' if isinstance(statistic, Paired) else 'difference'}", q
    if isinstance(statistic, Quantile):
        name = {0: "min", 0.5: "median", 1: "max"}.get(statistic.q, "quantile")
        return name, statistic.q if name == "quantile" else None
    if not isinstance(statistic, Statistic):
        return statistic, None
    if known := [name for name, each in STATISTICS.items() if type(each) is type(statistic)]:
        return known[0], None
    raise InputError(
        "estimate takes only the library's own statistics. For one of yours, call "
        "pc.bootstrap(data, statistic).interval()."
    )


def listed(names: Sequence[str], most: int = 8) -> str:
    """Names in quotation marks.

    >>> listed(["a", "b", "c"]), listed(["a", "b", "c"], most=2)
    ('“a”, “b” and “c”', '“a”, “b” and 1 more')
    """
    parts = [f"“{name}”" for name in names[:most]] + [f"{len(names) - most:,} more"] * (len(names) > most)
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _parts(statistic: object) -> tuple[str, str]:
    name = str(statistic).strip().lower().replace("_", "-").replace(" ", "-")
    measure, _, comparison = SYNONYMS.get(name, name).partition("-")
    if measure not in (MEASURES if comparison else MEASURES + RELATIONS) or comparison not in (
        "",
        "difference",
        "change",
    ):
        raise InputError(
            f"The statistic must be one of {', '.join(MEASURES + RELATIONS)}, or a comparison such as "
            f"mean-difference or mean-change, not {statistic!r:.60}. For a function of your own, use bootstrap."
        )
    return measure, comparison


def _names(table: Table, given: Any) -> list[str]:
    several = hasattr(given, "__iter__") and not isinstance(given, str)
    names = [] if given is None else [str(name) for name in (given if several else [given])]
    for name in names:
        table[name]  # refuses an unknown name
    return names


def _relation(table: Table, measure: str, named: list[str], against: list[str]) -> Question:
    if not against:  # In the order of `bootstrap`'s columns: x and then y, or the returns X and Y.
        named, against = (named[:1], named[1:]) if measure == "alpha" else (named[-1:], named[:-1])
    if len(named) > 1 or not against:
        raise InputError(
            f'The {measure} needs one column in of and another in against, as in of="y", against="x".'
        )
    if measure == "slope" and (len(against) > 1 or table.kind(against[0]) == "text"):
        measure = "coefficients"
    if measure != "coefficients" and len(against) > 1:
        raise InputError(f"The {measure} needs two columns, not {len(against) + 1}.")
    _require_numbers(table, named[0], measure)
    if measure != "coefficients" and table.kind(against[0]) != "date":
        _require_numbers(table, against[0], measure)
    return Question("relation", measure, named[0], tuple(against))


def _comparison(
    table: Table, measure: str, comparison: str, named: list[str], subtracted: int, by: list[str]
) -> Question:
    """`named` ends with the `subtracted` columns that were given as `against`."""
    if len(named) + len(by) > 2 or subtracted > 1:
        raise InputError(f"The {measure} takes one column, or two to compare, but not {listed(named + by)}.")
    if len(named) == 2 and comparison != "change" and (groups := _groups_among(table, measure, named)):
        named, by = [name for name in named if name != groups], [groups]
    if measure == "mean" and all(
        table.kind(name) == "text" and describe(table)[name].distinct <= 2 for name in named
    ):
        measure = "proportion"
    for name in named if measure != "proportion" else ():
        _require_numbers(table, name, measure)
    if by:
        return Question("pairs" if comparison == "change" else "two", measure, named[0], by=by[0])
    if len(named) == 2:
        of, against = named if subtracted else named[::-1]
        return Question("pairs", measure, of, (against,))
    if comparison:
        raise InputError(
            f'A {comparison} needs two things to compare: by="…" for a column of groups, or against="…" for a '
            "second measurement in each row."
        )
    return Question("one", measure, named[0])


def _groups_among(table: Table, measure: str, two: list[str]) -> str:
    """Of two columns, the one that holds the groups, or "" if they are two measurements of the same thing."""
    if measure == "proportion":
        return two[1]
    labels = [name for name, other in (two, two[::-1]) if holds_groups(table, name, other)]
    return labels[0] if len(labels) == 1 else ""


def holds_groups(table: Table, name: str, measured: str) -> bool:
    """Whether a column is text, or has too few values to be a second measurement like `measured`."""
    known = describe(table)
    return known[name].kind == "text" or 2 * known[name].distinct < min(known[measured].distinct, 10)


def _require_numbers(table: Table, name: str, measure: str) -> None:
    if (kind := table.kind(name)) != "number":
        holds = "dates" if kind == "date" else "text"
        raise InputError(f"The {measure} needs numbers, but “{name}” holds {holds}.")
