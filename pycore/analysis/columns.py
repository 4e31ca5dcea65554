"""What every analysis asks of a table: which columns suit, and which rows are whole."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Mask
from ..tables.table import Table
from .as_table import as_table
from .identifiers import NAMED_ID, counts_rows, tells_time
from .wording import counted

__all__ = [
    "MOST_CATEGORIES",
    "Column",
    "as_table",
    "baseline_first",
    "category_names",
    "describe",
    "whole_rows",
]

MOST_CATEGORIES = 50
# Categories that others are compared with, wherever the alphabet puts them.
BASELINES = {"baseline", "before", "control", "none", "placebo", "pre", "pretest"}


class Column(NamedTuple):
    kind: str
    distinct: int
    missing: int
    flaw: str  # why it is a poor target or predictor, if it is
    usable: bool  # whether a learner can take it at all

    @property
    def is_categorical(self) -> bool:
        return self.kind != "date" and 2 <= self.distinct <= MOST_CATEGORIES


_described: WeakKeyDictionary[Table, dict[str, Column]] = WeakKeyDictionary()


def describe(table: Table) -> dict[str, Column]:
    """Each column's type, counts and flaw. It is worked out once for a table."""
    if table not in _described:
        _described[table] = {name: _describe(table, name) for name in table}
    return _described[table]


def _describe(table: Table, name: str) -> Column:
    kind, distinct, missing = table.kind(name), len(table.levels(name)), int(table.missing(name).sum())
    flaws = [
        (distinct == 0, "empty", False),
        (distinct == 1, "constant", False),
        (kind == "text" and distinct == len(table) - missing, "all different", False),
        (kind == "text" and distinct > MOST_CATEGORIES, f"over {MOST_CATEGORIES} categories", False),
        (bool(NAMED_ID.search(name)), "an ID", True),
        (counts_rows(table[name]) and not tells_time(name, table[name]), "row numbers", True),
        (2 * missing > len(table), "mostly missing", True),
    ]
    flaw, usable = next(((flaw, usable) for found, flaw, usable in flaws if found), ("", True))
    return Column(kind, distinct, missing, flaw, usable)


def category_names(table: Table, name: str) -> list[str]:
    if table.kind(name) == "date":
        return [str(day) for day in np.datetime_as_string(table.levels(name), "auto")]
    return [level if isinstance(level, str) else f"{level:.15g}" for level in table.levels(name)]


def baseline_first(table: Table, name: str) -> list[str]:
    return sorted(category_names(table, name), key=lambda level: level.lower() not in BASELINES)


def whole_rows(table: Table, needed: Sequence[str]) -> tuple[Mask, list[str]]:
    """The rows that have every needed column, and why the others are left out. Each is counted once."""
    keep, reasons = np.ones(len(table), dtype=bool), []
    for name in dict.fromkeys(needed):
        if lacking := int((keep & table.missing(name)).sum()):
            reasons.append(f"{counted(lacking, 'row')} {'lacks' if lacking == 1 else 'lack'} “{name}”")
        keep &= ~table.missing(name)
    return keep, reasons
