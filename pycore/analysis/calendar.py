"""A time that is spread over columns, such as “year” and “month”."""

import numpy as np

from ..arrays import Floats
from ..tables.table import Table
from .identifiers import tells_time, words_in

# From the coarsest, each with the greatest value that it can have within the one before.
_PARTS = {"year": 0, "yr": 0, "quarter": 4, "month": 12, "week": 53, "day": 366, "hour": 24}
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NUMBERED = {name: place for names in (_MONTHS, ["q1", "q2", "q3", "q4"]) for place, name in enumerate(names)}


def calendar(table: Table) -> list[str]:
    """The columns that tell the time between them, coarsest first. The first stands for them all."""
    found: list[str] = []
    for part, most in _PARTS.items():
        names = (name for name in table if part in words_in(name) and tells_time(name, table[name]))
        for name in (name for name in names if name not in found and table.kind(name) != "date"):
            values = _numbers(table, name)[~table.missing(name)]
            fits = values.max(initial=0) <= most if found else table.kind(name) == "number"
            if len(values) and fits and np.all(values == values.round()):
                found.append(name)
                break
    return found if len(found) > 1 else []


def parts_of(table: Table, name: str) -> list[str]:
    """The column, and any that divide its values into finer times."""
    parts = calendar(table)
    return parts if parts[:1] == [name] else [name]


def times_of(table: Table, name: str) -> Floats:
    """Numbers that put the rows in order of time. A row that lacks a finer part comes first in its year."""
    times, (_, *finer) = table.numbers(name), parts_of(table, name)
    for part in finer:
        merged = 367 * times + np.nan_to_num(_numbers(table, part))
        times = np.where(np.isnan(merged), np.nan, np.unique(merged, return_inverse=True)[1])
    return times


def _numbers(table: Table, name: str) -> Floats:
    if table.kind(name) != "text":
        return table.numbers(name)
    return np.array([_NUMBERED.get(cell[:3].lower(), np.nan) for cell in table[name]], float)
