"""Finds the categories behind one-hot columns, so that fifty columns cost about as much as one."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices

# Fewer columns than this are as quick to treat as numbers.
FEWEST_LEVELS = 4
_SAMPLE = 64


class Category(NamedTuple):
    """Columns that each hold a `usual` value or a `marked` one, with at most one mark in a row.

    A row's code is the place in `columns` of its mark, or the number of columns if it has none.
    """

    columns: Indices
    usual: Floats
    marked: Floats
    codes: Indices


def find_categories(x: Floats) -> tuple[Indices, list[Category]]:
    """The columns that belong to no category, and the categories. Standardising does not hide one."""
    if x.shape[1] < FEWEST_LEVELS:
        return np.arange(x.shape[1]), []
    sample = x[:: max(1, len(x) // _SAMPLE)]
    usual = sample.min(0)
    possible = ((sample == usual) | (sample == sample.max(0))).all(0)
    # Columns that are marked in most rows cannot be one category.
    possible &= 2 * (sample != usual).sum(0) <= len(sample)
    if np.count_nonzero(possible) < FEWEST_LEVELS:
        return np.arange(x.shape[1]), []
    cells = np.flatnonzero((x != usual) & possible)
    rows, values, marked = cells // x.shape[1], x.take(cells), usual.copy()
    columns = cells - rows * x.shape[1]
    marked[columns] = values
    if (third := values != marked.take(columns)).any():
        possible[columns[third]] = False
        rows, columns = rows[possible[columns]], columns[possible[columns]]

    categories, is_number = [], np.ones(x.shape[1], bool)
    for start, end in pairwise([*_starts(rows, columns, x.shape[1]), x.shape[1]]):
        members = start + np.flatnonzero(possible[start:end])
        if len(members) >= FEWEST_LEVELS:
            own = np.flatnonzero((columns >= start) & (columns < end))
            codes = np.full(len(x), len(members), np.intp)
            codes[rows.take(own)] = (possible[start:end].cumsum() - 1).take(columns.take(own) - start)
            categories.append(Category(members, usual[members], marked[members], codes))
            is_number[members] = False
    return np.flatnonzero(is_number), categories


def _starts(rows: Indices, columns: Indices, width: int) -> list[int]:
    """Cut the columns into runs in which no row has two marks. The marks come in reading order."""
    clashes, follows = np.full(width, -1, np.intp), np.flatnonzero(rows[1:] == rows[:-1])
    np.maximum.at(clashes, columns.take(follows + 1), columns.take(follows))
    starts = [0]
    for column, clash in enumerate(clashes.tolist()):
        if clash >= starts[-1]:
            starts.append(column)
    return starts
