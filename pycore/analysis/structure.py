"""Are a table's rows independent, in groups, or in time order?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..tables.table import Table
from .calendar import calendar, parts_of, times_of
from .columns import describe
from .groups import Groups, doubtful_category, find_groups
from .identifiers import names_a_unit, tells_time
from .scores import Scores
from .series import (
    FEWEST_SHARED_TIMES,
    Series,
    find_series,
    is_one_series,
    is_trending,
    panel_column,
    time_columns,
)

# With fewer groups than this, a panel's times say more than its groups do.
FEWEST_GROUPS_OF_A_PANEL = 10
FEWEST_ROWS = 10

AS_GROUPS = (
    "This assumes that new rows will have new values of “{}”. If it is an ordinary category, treat the rows as "
    'independent (rows="independent").'
)
AS_CATEGORY = (
    "This assumes that “{0}” is an ordinary category, whose values new rows will share. If each value is one case, "
    'such as a patient, treat the rows as groups (group="{0}").'
)
IN_ORDER = (
    "This assumes that the table is in order of time. If it was sorted in some other way, treat the rows as "
    'independent (rows="independent").'
)
IN_BATCHES = (
    "Several columns jump at the same few rows, so this assumes that the table was sorted by a category which it "
    'lacks. If it is in order of time, treat it as a series (rows="time").'
)


@dataclass(frozen=True)
class Structure:
    kind: Literal["independent", "groups", "time"]
    column: str = ""  # "" for none, or for the table's own row order
    evidence: str = ""  # in plain words
    chosen: bool = False  # by the caller, and not from the evidence
    trending: bool = False  # the series has no steady level
    panel: str = ""  # the column that tells apart several series over the same times
    assumed: str = ""  # where the table cannot tell: what was assumed, and how to overrule it

    def keys(self, table: Table) -> Floats:
        """Each row's group or time, or else its number."""
        if not self.column:
            return np.arange(len(table), dtype=float)
        return times_of(table, self.column) if self.kind == "time" else table.numbers(self.column)

    def order(self, table: Table) -> str:
        """What puts the rows in order of time, in words."""
        return _order(table, self.column)


_found: WeakKeyDictionary[Table, dict[object, Structure]] = WeakKeyDictionary()


def find_structure(
    table: Table,
    about: Sequence[str],
    *,
    rows: str = "auto",
    group: str | None = None,
    time: str | None = None,
) -> Structure:
    """`about` names the target, or the columns of the statistic. Naming `group` or `time` implies `rows`.

    With rows="time", time="" means the table's own order.
    """
    kind = _asked_for(table, about, rows, group, time)
    known, key = _found.setdefault(table, {}), (tuple(about), kind, group, time)
    if key not in known:
        if kind == "independent":
            known[key] = _as_independent(find_structure(table, about))
        elif kind == "groups":
            known[key] = _as_groups(table, about, group)
        elif kind == "time":
            known[key] = _as_series(_timed(Scores(table), about), about, time)
        else:
            found = _from_evidence(Scores(table), about)
            known[key] = replace(found, evidence=f"{found.evidence} {found.assumed}".strip())
    return known[key]


def _asked_for(table: Table, about: Sequence[str], rows: str, group: str | None, time: str | None) -> str:
    if rows not in ("auto", "independent", "groups", "time"):
        raise InputError(f'rows must be "auto", "independent", "groups" or "time", not {rows!r}.')
    kinds = {name: table.kind(name) for name in (*about, *filter(None, (group, time)))}
    if time and kinds[time] == "text":
        raise InputError(f"“{time}” holds text, but a time must be a date or a number.")
    if group and time:
        raise InputError("Name a column of groups or a column of times, but not both.")
    implied = "groups" if group else "time" if time else rows
    if rows not in ("auto", implied):
        raise InputError(f"rows={rows!r} does not go with {'group' if group else 'time'}={group or time!r}.")
    return implied


def _from_evidence(scores: Scores, about: Sequence[str]) -> Structure:
    table, timed = scores.table, _timed(scores, about)
    groups, series, assumed = find_groups(scores, about), find_series(timed, about), ""
    if series and series.in_batches:
        series, assumed = None, IN_BATCHES
    if groups and not (series and _time_matters_more(timed, groups, series)):
        evidence, name = _grouped(table, groups), groups.column
        if series and series.column and series.column != name:
            evidence += (
                f" They also change with {_order(table, series.column)}: to forecast, put them in time order."
            )
        is_plain = names_a_unit(name, table[name])
        return Structure("groups", name, evidence, assumed="" if is_plain else AS_GROUPS.format(name))
    if series:
        trending = is_trending(timed, about, series.column)
        return Structure(
            "time",
            series.column,
            _in_time_order(table, series, trending),
            trending=trending,
            panel=panel_column(timed, series.column),
            assumed="" if series.column else IN_ORDER,
        )
    if name := doubtful_category(scores, about):
        assumed = AS_CATEGORY.format(name)
    return Structure("independent", "", _independent(scores), assumed=assumed)


def _timed(scores: Scores, about: Sequence[str]) -> Scores:
    """The same table, with the whole time in the first column of a calendar."""
    table, parts = scores.table, calendar(scores.table)
    if not parts or parts[:1] == list(about):
        return scores
    return Scores(Table(table.columns | {parts[0]: times_of(table, parts[0])}))


def _order(table: Table, column: str) -> str:
    return " and ".join(f"“{part}”" for part in parts_of(table, column)) if column else "the rows"


def _time_matters_more(scores: Scores, groups: Groups, series: Series) -> bool:
    name, codes = groups.column, scores.coded(groups.column).codes
    if tells_time(name, scores.table[name]):
        return True
    is_named = names_a_unit(name, scores.table[name])
    # A few visits to each patient are too short a series to forecast.
    if (
        panel_column(scores, series.column)
        and describe(scores.table)[series.column].distinct < FEWEST_SHARED_TIMES
    ):
        return False
    if series.column and not groups.alike_in:
        return True
    if not is_one_series(scores, series.column):
        return describe(scores.table)[name].distinct < FEWEST_GROUPS_OF_A_PANEL
    if series.column:
        codes = codes[np.argsort(scores.coded(series.column).codes, kind="stable")]
    # Where a row's neighbour is often of its own group, the groups explain why neighbours are alike.
    together = float(np.mean(codes[1:] == codes[:-1]))
    return not is_named and series.correlation > max(2 * together, groups.correlation / 2)


def _as_independent(found: Structure) -> Structure:
    evidence = "The rows are treated as independent, as you chose."
    if found.kind != "independent":
        evidence += (
            f" If not, the result can look surer than it is. {found.evidence.removesuffix(found.assumed)}"
        )
    return Structure("independent", "", evidence.strip(), chosen=True)


def _as_groups(table: Table, about: Sequence[str], name: str | None) -> Structure:
    columns = describe(table)
    if not name:
        scores = Scores(table)
        name = found.column if (found := find_groups(scores, about)) else doubtful_category(scores, about)
    if not name:
        repeating = [
            n
            for n, each in columns.items()
            if n not in about and 1 < each.distinct < len(table) - each.missing
        ]
        if not repeating:
            raise InputError("This needs a column of groups, but no other column has values that repeat.")
        name = min(
            repeating,
            key=lambda n: (
                not 3 <= columns[n].distinct <= len(table) / 2,
                columns[n].kind != "text",
                columns[n].distinct,
            ),
        )
    return Structure(
        "groups", name, f"The rows are treated as grouped by “{name}”, as you chose.", chosen=True
    )


def _as_series(scores: Scores, about: Sequence[str], name: str | None) -> Structure:
    if name is None:
        found = find_series(scores, about)
        name = found.column if found else next(iter(time_columns(scores, about)), "")
    order = f"the order of {_order(scores.table, name)}" if name else "their order in the table"
    evidence = f"The rows are treated as a series in time, in {order}, as you chose."
    trending = is_trending(scores, about, name)
    return Structure("time", name, evidence, chosen=True, trending=trending, panel=panel_column(scores, name))


def _grouped(table: Table, groups: Groups) -> str:
    column = describe(table)[groups.column]
    n = len(table) - column.missing
    start = f"The rows look grouped by “{groups.column}”: {n:,} rows share its {column.distinct:,} values"
    if not groups.alike_in:
        return f"{start}, and its name suggests that each value is one case."
    if groups.correlation > 0.995:
        return f"{start}, and rows of one group have the same “{groups.alike_in}”."
    return f"{start}, and rows of one group have similar “{groups.alike_in}” (correlation {groups.correlation:.2f})."


def _in_time_order(table: Table, series: Series, trending: bool) -> str:
    close = f"close in {_order(table, series.column)}" if series.column else "next to each other"
    start = "The rows look like a series in time:"
    if series.correlation < 0.3 and trending:
        return (
            f"{start} “{series.alike_in}” has a trend{f' with “{series.column}”' if series.column else ''}."
        )
    drift = " Its level drifts over time." if trending else ""
    return f"{start} rows {close} have similar “{series.alike_in}” (correlation {series.correlation:.2f}).{drift}"


def _independent(scores: Scores) -> str:
    if len(scores.table) < FEWEST_ROWS:
        return "The rows are taken to be independent: they are too few to show groups or a pattern in time."
    return (
        "The rows look independent: they show no small groups of similar rows, and no clear pattern in time."
    )
