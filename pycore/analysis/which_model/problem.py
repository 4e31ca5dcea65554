"""From a table to one definite question: what is predicted, from which columns, on which rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...arrays import Floats, Indices, Targets
from ...errors import InputError
from ...tables.table import Table
from ..choice import Choice
from ..columns import as_table, category_names, describe, whole_rows
from ..structure import Structure, find_structure
from ..wording import counted
from .options import Options, quoted, stated

LEAST_ROWS, MOST_CLASSES, MOST_ENCODED_COLUMNS = 5, 20, 500
MOST_CODES = 10
# Squared errors are squared again for their variance.
LARGEST = 1e50
ROWS_FOR_FOLDS = {"auto": "auto", "hold-out": "auto", "group": "groups", "time": "time"}


@dataclass(frozen=True, eq=False)
class Problem:
    table: Table
    target: str
    predictors: tuple[str, ...]
    structure: Structure
    rows: Indices  # those of the table that are used
    x: Floats  # a category is its place among the column's levels, and a date is days since 1970
    y: Targets  # a class is its place among `classes`
    classes: tuple[str, ...]  # none for regression
    labels: Targets  # the same classes as the caller gave them: text, numbers, or True and False
    keys: Floats  # each row's group or time, or else its number
    left_out: tuple[str, ...]  # why the other rows are not used
    choices: tuple[Choice, ...]
    notes: tuple[str, ...]

    @cached_property
    def categories(self) -> dict[int, list[str]]:
        """The levels of each column of x that holds text."""
        texts = ((j, name) for j, name in enumerate(self.predictors) if self.table.kind(name) == "text")
        return {j: category_names(self.table, name) for j, name in texts}

    @cached_property
    def shares(self) -> Floats:
        """Each class's share of the rows."""
        return np.bincount(self.y) / len(self.y)

    def without(self, names: Sequence[str]) -> "Problem":
        kept = [j for j, name in enumerate(self.predictors) if name not in names]
        return replace(self, predictors=tuple(self.predictors[j] for j in kept), x=self.x[:, kept])


def pose(data: Any, target: str, options: Options) -> Problem:
    table = as_table(data)
    _check_target(table, target)
    structure = _structure(table, target, options)
    keep, left_out = whole_rows(table, [target, *filter(None, [structure.column])])
    rows = np.flatnonzero(keep)
    if len(rows) < LEAST_ROWS:
        raise InputError(
            f"Nested cross-validation needs at least {LEAST_ROWS} rows, but there "
            f"{'is' if len(rows) == 1 else 'are'} {'; '.join([str(len(rows)), *left_out])}."
        )
    y, classes, task = _outcomes(table, target, rows, options.task)
    predictors, unused = _predictors(table, target, structure, options.predictors)
    x = np.column_stack([table.numbers(name)[rows] for name in predictors])
    for name, values in zip((*predictors, target), (*x.T, y), strict=True):
        if (np.abs(values) > LARGEST).any():
            raise InputError(f"“{name}” has numbers above 10⁵⁰, which cannot be squared safely. Rescale it.")
    keys = structure.keys(table)[rows]
    notes = (
        [f"Left out: {', '.join(left_out)}."] * bool(left_out) + unused + _lone_classes(target, y, classes)
    )
    notes += _may_be_classes(target, y) if options.task == "auto" and not classes else []
    notes += table.notes
    choices: tuple[Choice, ...] = task, Choice("rows", structure.kind, structure.evidence)
    if structure.column:
        keyword, reason = (
            ("group", "Its values name the groups.")
            if structure.kind == "groups"
            else ("time", "It orders the rows.")
        )
        choices += (stated(keyword, structure.column, bool(options.group or options.time), reason),)
    return Problem(
        table,
        target,
        predictors,
        structure,
        rows,
        x,
        y,
        classes,
        _labels(data, table, target, classes),
        keys,
        tuple(left_out),
        choices,
        tuple(notes),
    )


def _check_target(table: Table, target: str) -> None:
    if table.kind(target) == "date":
        raise InputError(f"“{target}” holds dates. The target must be numbers or categories.")
    if not (distinct := describe(table)[target].distinct):
        raise InputError(f"“{target}” is missing in every row, so there is nothing to predict.")
    if distinct == 1:
        raise InputError(f"“{target}” has the same value in every row, so there is nothing to predict.")


def _structure(table: Table, target: str, options: Options) -> Structure:
    """Naming the folds says how to treat the rows."""
    implied = ROWS_FOR_FOLDS.get(options.folds, "independent")
    said = "groups" if options.group else "time" if options.time else options.rows
    if implied != "auto" and said not in ("auto", implied):
        raise InputError(f"folds={options.folds!r} does not suit rows={said!r}. Leave one of them out.")
    if target in (options.group, options.time):
        raise InputError(f"“{target}” is the target, so it cannot also be the group or the time.")
    rows = options.rows if implied == "auto" else implied
    return find_structure(table, [target], rows=rows, group=options.group, time=options.time)


def _outcomes(table: Table, target: str, rows: Indices, task: str) -> tuple[Targets, tuple[str, ...], Choice]:
    values, is_text = table.numbers(target)[rows], table.kind(target) == "text"
    levels, codes = np.unique(values, return_inverse=True)
    if len(levels) == 1:
        raise InputError(f"“{target}” has the same value in every row that can be used.")
    classifies = task == "classification" or (task == "auto" and (is_text or len(levels) == 2))
    holds = "categories" if is_text else "two values" if len(levels) == 2 else "numbers"
    name = "classification" if classifies else "regression"
    choice = stated("task", name, task != "auto", f"“{target}” holds {holds}.")
    if not classifies:
        if is_text:
            raise InputError(f"“{target}” holds categories, so it needs classification.")
        return values, (), choice
    if len(levels) > MOST_CLASSES:
        raise InputError(
            f"“{target}” has {len(levels):,} different values, and classification takes at most {MOST_CLASSES}."
        )
    places = levels.astype(int) if is_text else np.searchsorted(table.levels(target), levels)
    names = category_names(table, target)
    return codes, tuple(names[place] for place in places), choice


def _labels(data: Any, table: Table, target: str, classes: tuple[str, ...]) -> Targets:
    if table.kind(target) == "number":
        numbers = np.array(classes, float)
        return numbers.astype(np.int64) if np.all((numbers % 1 == 0) & (np.abs(numbers) < 1e15)) else numbers
    # A table holds True, and the numbers of a pandas categorical, as text.
    cells = () if data is table else next((each for key, each in data.items() if str(key) == target), ())
    own = {str(cell): cell for cell in cells if not isinstance(cell, str)}
    return (
        np.array([own[name] for name in classes]) if own.keys() >= {*classes} else np.array(classes, object)
    )


def _may_be_classes(target: str, y: Targets) -> list[str]:
    count = len(np.unique(y))
    if count > min(MOST_CODES, len(y) / 3) or np.any(y % 1):
        return []
    return [
        f"“{target}” has only {count} values, all whole numbers, and was predicted as a quantity. If they are codes "
        'for classes, choose classification (task="classification").'
    ]


def _lone_classes(target: str, y: Targets, classes: tuple[str, ...]) -> list[str]:
    lone = [name for code, name in enumerate(classes) if np.count_nonzero(y == code) == 1]
    if not lone:
        return []
    has = "has one row, so it" if len(lone) == 1 else "have one row each, so they"
    sentence = f"{quoted(lone)} {has} cannot be predicted while held out: no training row has that class."
    if len(classes) - len(lone) < 2:
        raise InputError(f"In “{target}”, {sentence} At least two classes need two rows or more.")
    return [sentence]


def _predictors(
    table: Table, target: str, structure: Structure, named: Sequence[str] | None
) -> tuple[tuple[str, ...], list[str]]:
    """The columns to use, and a sentence on those that were passed over."""
    columns = describe(table)
    flaws = {name: column.flaw for name, column in columns.items() if name != target}
    if structure.kind == "groups":
        flaws[structure.column] = "the groups"
    elif structure.column and columns[structure.column].usable:
        flaws[structure.column] = ""  # Consecutive years look like row numbers, but they carry the trend.
    for name in named or ():
        table[name]
        if name == target:
            raise InputError(f"“{target}” is the target, so it cannot also be a predictor.")
        if not columns[name].usable:
            raise InputError(f"“{name}” cannot be a predictor ({columns[name].flaw}).")

    wanted = [name for name in named if flaws[name] != "the groups"] if named else None
    if wanted is None:
        wanted = [name for name, flaw in flaws.items() if not flaw]
        # A lone predictor that counts 1, 2, 3… is meant as one.
        wanted = wanted or [name for name, flaw in flaws.items() if flaw == "row numbers"]
    widths = np.cumsum([columns[name].distinct if columns[name].kind == "text" else 1 for name in wanted])
    used = tuple(wanted[: np.count_nonzero(widths <= MOST_ENCODED_COLUMNS)])
    if named and len(used) < len(wanted):
        raise InputError(
            f"The predictors make {widths[-1]:,} columns, past the limit of {MOST_ENCODED_COLUMNS}. Use fewer."
        )
    passed = [f"“{name}” ({flaws[name]})" for name in named or flaws if flaws[name] and name not in used]
    more = f" and {len(passed) - 5:,} more" * (len(passed) > 5)
    notes = [f"Not used: {', '.join(passed[:5])}{more}."] * bool(passed)
    if not used:
        raise InputError(
            " ".join(
                [f"No column is left from which to predict “{target}”.", *notes, structure.assumed]
            ).strip()
        )
    if beyond := len(wanted) - len(used):
        notes.append(
            f"Not used: the last {counted(beyond, 'column')}, past the limit of {MOST_ENCODED_COLUMNS}."
        )
    return used, notes
