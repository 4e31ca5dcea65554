"""Which category a proportion counts, and which two a comparison compares."""

from collections.abc import Sequence
from numbers import Real

import numpy as np

from ...arrays import Mask
from ...errors import InputError
from ...tables.table import Table
from ..columns import baseline_first, category_names
from .question import listed

# What is counted when every answer is the first of these.
OPPOSITES = {
    "0": "1",
    "no": "yes",
    "No": "Yes",
    "NO": "YES",
    "False": "True",
    "false": "true",
    "FALSE": "TRUE",
}


def outcomes(table: Table, columns: Sequence[str]) -> list[str]:
    """The categories that can be counted. A "yes" is among them even if every row says "no"."""
    names = list(dict.fromkeys(level for name in columns for level in category_names(table, name)))
    if len(names) == 1 and names[0] in OPPOSITES:
        return [names[0], OPPOSITES[names[0]]]
    return names if len(columns) == 1 else sorted(names)


def counted_category(table: Table, columns: Sequence[str], category: object) -> str:
    names = outcomes(table, columns)
    if category is not None:
        # Where every row gives the same answer, any other has a count of 0.
        alone = len(category_names(table, columns[0])) == 1
        return _written(category, names) if alone else _known(category, names, columns[0])
    if not 1 <= len(names) <= 2:
        raise InputError(
            f"Name the category to count with category=…. “{columns[0]}” has {listed(names) or 'none'}."
        )
    return names[-1]


def compared_categories(table: Table, by: str, compare: Sequence[object] | None) -> tuple[str, str]:
    """The category that is subtracted, and the one that it is subtracted from."""
    names = baseline_first(table, by)
    if len(names) < 2:
        raise InputError(f"A comparison needs two categories, but “{by}” has {listed(names) or 'none'}.")
    if compare is None:
        if len(names) > 2:
            raise InputError(f"Name two categories with compare=(first, second). “{by}” has {listed(names)}.")
        return names[0], names[1]
    chosen = [_known(each, names, by) for each in compare] if isinstance(compare, tuple | list) else []
    if len(chosen) != 2 or chosen[0] == chosen[1]:
        raise InputError(f"compare must be two different categories of “{by}”, not {compare!r:.60}.")
    return chosen[1], chosen[0]


def members(table: Table, name: str, category: str) -> Mask:
    names = category_names(table, name)
    if category not in names:
        return np.zeros(len(table), bool)
    return np.asarray(table[name] == table.levels(name)[names.index(category)])


def cell_names(table: Table, name: str, rows: Mask) -> list[str]:
    """The distinct values in those rows, in words."""
    return category_names(Table({name: table[name][rows]}), name)


def _written(category: object, names: Sequence[str]) -> str:
    is_number = isinstance(category, Real) and str(category) not in names
    return f"{float(category):.15g}" if is_number else str(category)  # type: ignore[arg-type]


def _known(category: object, names: Sequence[str], column: str) -> str:
    if (name := _written(category, names)) not in names:
        raise InputError(f"“{column}” has no category “{name}”, only {listed(names)}.")
    return name
