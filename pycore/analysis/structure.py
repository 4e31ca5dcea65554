"""Are a table's rows independent, in groups, or in time order?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np

from ..errors import InputError
from ..tables.table import Table
from .columns import describe
from .groups import Groups, find_groups
from .identifiers import names_a_unit, tells_time
from .scores import Scores
from .series import Series, find_series, is_one_series, is_trending, time_columns

# With fewer groups than this, a panel's times say more than its groups do.
FEWEST_GROUPS_OF_A_PANEL = 10
FEWEST_ROWS = 10


@dataclass(frozen=True)
class Structure:
    kind: Literal["independent", "groups", "time"]
    column: str = ""  # "" for none, or for the table's own row order
    evidence: str = ""  # in plain words
    chosen: bool = False  # by the caller, and not from the evidence
    trending: bool = False  # the series has no steady level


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
            known[key] = _as_series(Scores(table), about, time)
        else:
            known[key] = _from_evidence(Scores(table), about)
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
    groups, series = find_groups(scores, about), find_series(scores, about)
    if groups and not (series and _time_matters_more(scores, groups, series)):
        evidence = _grouped(scores.table, groups)
        if series and series.column and series.column != groups.column:
            evidence += f" They also change with “{series.column}”: to forecast, put them in time order."
        return Structure("groups", groups.column, evidence)
    if series:
        trending = is_trending(scores, about, series.column)
        return Structure("time", series.column, _in_time_order(series, trending), trending=trending)
    return Structure("independent", "", _independent(scores))


def _time_matters_more(scores: Scores, groups: Groups, series: Series) -> bool:
    name, codes = groups.column, scores.coded(groups.column).codes
    if tells_time(name, scores.table[name]):
        return True
    is_named = names_a_unit(name, scores.table[name])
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
        evidence += f" If they are not, the result looks surer than it is. {found.evidence}"
    return Structure("independent", "", evidence, chosen=True)


def _as_groups(table: Table, about: Sequence[str], name: str | None) -> Structure:
    columns = describe(table)
    if not name and (found := find_groups(Scores(table), about)):
        name = found.column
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
    order = f"the order of “{name}”" if name else "their order in the table"
    evidence = f"The rows are treated as a series in time, in {order}, as you chose."
    return Structure("time", name, evidence, chosen=True, trending=is_trending(scores, about, name))


def _grouped(table: Table, groups: Groups) -> str:
    column = describe(table)[groups.column]
    n = len(table) - column.missing
    start = f"The rows look grouped by “{groups.column}”: {n:,} rows share its {column.distinct:,} values"
    if not groups.alike_in:
        return f"{start}, and its name suggests that each value is one case."
    if groups.correlation > 0.995:
        return f"{start}, and rows of one group have the same “{groups.alike_in}”."
    return f"{start}, and rows of one group have similar “{groups.alike_in}” (correlation {groups.correlation:.2f})."


def _in_time_order(series: Series, trending: bool) -> str:
    close = f"close in “{series.column}”" if series.column else "next to each other"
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
