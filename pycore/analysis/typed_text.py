"""A DataFrame's column of text. pandas leaves dates as text, and numbers too if one cell is odd."""

import math
import re
from collections import Counter

import numpy as np

from ..arrays import Targets
from ..errors import InputError
from ..tables.ambiguity import AmbiguousTable
from ..tables.reader import read_table
from ..tables.rows import quote
from .wording import counted

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?")
_MAY_BE_A_DATE = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d\d.*|.*\b(1[6-9]|20)\d\d\b.*")
# Case matters in the genotypes Aa and aa, and in the alleles A and a.
_GENOTYPE = re.compile(r"((\w)\2)+|[^yn]")
# With fewer values, "1", "2", "3" and "4+" may well be meant as categories.
FEWEST_NUMBERS = 11

Read = tuple[Targets, list[str]]


def from_text(name: str, cells: list[str]) -> Read:
    """The column's values, and notes on whatever was not read as typed. "" is missing."""
    cells = [cell.strip() for cell in cells]
    counts = Counter(filter(None, cells))
    return _dates(name, cells, counts) or _numbers(name, cells, counts) or _categories(name, cells, counts)


def _dates(name: str, cells: list[str], counts: Counter[str]) -> Read | None:
    if not counts:
        return None
    try:
        if all(map(_ISO_DATE.fullmatch, counts)):
            return np.array([cell or None for cell in cells], "datetime64[us]"), []
    except ValueError:
        return None
    if not all(map(_MAY_BE_A_DATE.fullmatch, counts)):
        return None
    file, notes = "\n".join(["date", *counts]).encode(), []
    try:
        readings = [read_table(file, header=1, separator="")["date"]]
    except AmbiguousTable as doubt:
        if doubt.option != "date_order":
            return None
        readings = [
            read_table(file, header=1, separator="", date_order=each)["date"] for each in doubt.choices
        ]
        meanings = list(doubt.choices.values())
        doubted = f"In {quote(name)}, one date could be {' or '.join(meanings)}"
        if any((each.argsort() != readings[0].argsort()).any() for each in readings):
            notes = [f"{doubted}, so the column stays text. Convert it to dates to use its order."]
            return np.array(cells, object), notes
        notes = [f"{doubted}. It was read as {meanings[0]}: the order of the rows is the same either way."]
    except InputError:
        return None
    days = readings[0]
    if days.dtype.kind != "M" or len(days) != len(counts) or np.isnat(days).any():
        return None
    places = {cell: place for place, cell in enumerate(counts)}
    return np.append(days, np.datetime64("NaT", "us"))[[places.get(cell, -1) for cell in cells]], notes


def _numbers(name: str, cells: list[str], counts: Counter[str]) -> Read | None:
    if len(counts) < FEWEST_NUMBERS:
        return None
    exact = {cell: _number(cell) for cell in counts}
    odd = {
        cell: _number(cell.lstrip("<>≤≥=").removesuffix("+")) for cell in counts if math.isnan(exact[cell])
    }
    # Whole numbers that were all kept as text are codes.
    if sum(counts[cell] for cell in odd) > counts.total() / 10 or not (odd or "." in "".join(counts)):
        return None
    read, notes = exact | odd, []
    for cell, value in list(odd.items())[:3]:
        meaning = "counts as missing" if math.isnan(value) else f"was read as {value:g}"
        notes.append(
            f"In {quote(name)}, {quote(cell)} (row {cells.index(cell) + 1}) is not an exact number, and {meaning}."
        )
    notes += [f"{quote(name)} has {counted(len(odd) - 3, 'more value')} like that."] * (len(odd) > 3)
    return np.array([read.get(cell, math.nan) for cell in cells]), notes


def _number(cell: str) -> float:
    try:
        return float(cell) if math.isfinite(float(cell)) and "_" not in cell else math.nan
    except ValueError:
        return math.nan


def _categories(name: str, cells: list[str], counts: Counter[str]) -> Read:
    """Yes, yes and YES are one category, under its commonest spelling. Codes with digits stay as they are."""
    usual, merged = dict[str, str](), dict[str, str]()
    for cell, _ in counts.most_common():
        word = cell.casefold()
        if usual.setdefault(word, cell) != cell and not (_GENOTYPE.fullmatch(word) or re.search(r"\d", word)):
            merged[cell] = usual[word]
    pairs = ", ".join(f"{quote(cell)} as {quote(same)}" for cell, same in list(merged.items())[:3])
    notes = [f"In {quote(name)}, capitals were ignored, which reads {pairs}."] * bool(merged)
    return np.array([merged.get(cell, cell) for cell in cells], object), notes
