"""One column of text becomes numbers, dates or categories."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import filterfalse, islice, takewhile

import numpy as np

from ..arrays import Floats, Indices, Targets
from ..progress import Steps
from .ambiguity import AmbiguousTable
from .cells import Cells
from .dates import Dates, durations, is_time
from .missing import lacking_text, lacks_value, likely_code, real_categories
from .numbers import TICKS, Numbers, is_number
from .rows import quote
from .shapes import Shapes

STRAYS_LISTED = 5
LEVELS_COMPARED = 200
WORDS_SAMPLED = 50
_GOLDEN = 0.6180339887  # steps of this share of a column fall in with no pattern in its rows
_NAMED_DATE = re.compile(r"(?i:(?:^|[\W_])(?:date|day|datum|fecha|dob)(?:$|[\W_]))|[a-z]Date$")
_BOUND = re.compile(r"\s*(?:[<>≤≥]=? ?(-?[\d.,]*\d)|([\d.,]*\d) ?(?:\+|or (?:more|less|fewer|over)))\s*")
# 1927 to 2064, in a spreadsheet's days since 1900.
_SERIAL_DATES = (10_000, 60_000)


@dataclass
class Conventions:
    """What settles a column that could be read in two ways: the caller, and else the other columns."""

    decimal: str | None
    date_order: str | None
    codes: str | None
    bounds: str | None
    points_are_decimal: bool = False
    may_be_ticks: list[str] = field(default_factory=list)  # columns that were read with 1,2 as 1.2
    marks_shown: set[str] = field(default_factory=set)
    orders_shown: set[str] = field(default_factory=set)


def convert(name: str, cells: Cells, lines: Indices, usual: Conventions) -> Steps[tuple[Targets, list[str]]]:
    """The column's values, and notes on whatever was not read as typed. A long column needs a pause."""
    if _plainly_words(cells):
        distinct = cells.distinct()
        yield 0.5
        return categories(name, *distinct)
    shapes = Shapes(cells)
    yield 0.5
    numbers = Numbers(shapes)
    filled = sum(count for shape, count in shapes.counts.items() if not lacks_value(shape))
    if 2 * numbers.count >= filled > 0 and not numbers.are_identifiers():
        return _as_numbers(name, cells, numbers, lines, usual)
    if _mostly((dates := Dates(shapes)).count, filled - dates.count):
        times = dates.values(_date_order(name, dates, cells, usual))
        return times, _report(name, "a date", cells, _strays(shapes, times), lines)
    if np.count_nonzero((spans := durations(shapes)) >= 0) == filled > 0:
        return spans, [f"{quote(name)} was read as hours:minutes:seconds, and is given in seconds."]
    text, notes = categories(name, *cells.distinct())
    return (text, notes) if filled or any(text) else (np.full(len(cells), np.nan), [])


def _plainly_words(cells: Cells) -> bool:
    """Free text has as many shapes as cells. Were half of the cells values, such a sample would meet one."""
    sample = (cells[int(turn * _GOLDEN % 1 * len(cells))] for turn in range(2 * WORDS_SAMPLED))
    words = takewhile(
        lambda cell: not is_number(cell) and not is_time(cell), filterfalse(lacks_value, sample)
    )
    return len(cells) > 1000 and len(list(words)) >= WORDS_SAMPLED


def _as_numbers(
    name: str, cells: Cells, numbers: Numbers, lines: Indices, usual: Conventions
) -> tuple[Targets, list[str]]:
    """Numbers, unless that would lose cells that mean something."""
    values = numbers.values(likely := min(numbers.marks_shown(), default="."))
    strays = _strays(numbers.shapes, values)
    if not _mostly(numbers.count, len(strays)):
        return kept_as_text(name, cells, f"many cells are not numbers, like {_cell(cells, strays[0])}")
    bounds = {row: match[1] or match[2] for row in strays if (match := _BOUND.fullmatch(cells[row]))}
    for row in strays:
        other_unit = numbers.unit and row not in bounds and any(map(str.isdigit, cells[row]))
        if other_unit or TICKS.fullmatch(cells[row]) or (row in bounds and usual.bounds == "text"):
            return kept_as_text(name, cells, f"{_cell(cells, row)} is not a number like the others")
    if bounds and usual.bounds is None:
        row, edge = next(iter(bounds.items()))
        raise AmbiguousTable(
            f"{quote(cells[row])} in {quote(name)}, row {row + 1}, is a limit and not an exact number.",
            "bounds",
            {"number": f"the number {edge}", "text": "a category", "missing": "a missing value"},
        )
    if bounds and usual.bounds == "number":
        exact = Cells.of([bounds.get(row) or cells[row] for row in range(len(cells))])
        read, notes = _as_numbers(
            name, exact, Numbers(Shapes(exact)), lines, replace(usual, bounds="missing")
        )
        row, edge = next(iter(bounds.items()))
        return read, [f"In {quote(name)}, limits were read as exact: {quote(cells[row])} as {edge}.", *notes]

    if (mark := _decimal_mark(name, numbers, cells, usual) or likely) != likely:
        values = numbers.values(mark)
    if numbers.may_be_ticks():
        usual.may_be_ticks.append(name)
    notes = [f"{quote(name)} was read without its unit, {quote(numbers.unit)}."] if numbers.unit else []
    notes += _blank_codes(name, values, usual) + _serial_dates(name, values)
    return values, notes + _report(name, "a number", cells, strays, lines)


def _cell(cells: Cells, row: int) -> str:
    return f"{quote(cells[row])} in row {row + 1}"


def _blank_codes(name: str, values: Floats, usual: Conventions) -> list[str]:
    """Set codes such as -999 to NaN, if the caller says that they mean missing."""
    notes = []
    while usual.codes != "number" and (code := likely_code(values)) is not None:
        rows = np.flatnonzero(values == code)
        if usual.codes is None:
            raise AmbiguousTable(
                f"{code:.12g} in {quote(name)}, row {rows[0] + 1}, is far from the other values, "
                "and could be a code for a missing value.",
                "codes",
                {"missing": "a missing value", "number": f"the number {code:.12g}"},
            )
        values[rows] = np.nan
        notes.append(f"In {quote(name)}, {code:.12g} counts as missing, in {len(rows):,} of the rows.")
    return notes


def tidy(cell: str) -> str:
    """One spelling for text that looks the same."""
    return (cell if cell.isascii() else unicodedata.normalize("NFC", cell).replace("\u00a0", " ")).strip()


def as_typed(name: str, cells: Cells) -> tuple[Targets, list[str]]:
    """Tidied text, in which only a blank is missing."""
    typed, codes = cells.distinct()
    tidied = list(map(tidy, typed))
    return np.array(tidied, object).take(codes), _kept(name, lacking_text(tidied) - {""})


def categories(name: str, typed: list[str], codes: Indices) -> tuple[Targets, list[str]]:
    """Tidied text, with "" where it is missing."""
    tidied = list(map(str.strip if "".join(typed).isascii() else tidy, typed))
    levels = set(tidied)
    markers = lacking_text(tidied)
    levels -= markers
    real = real_categories(markers, levels)
    notes = _kept(name, real)
    if levels and "-" in markers - real:
        notes.append(f"In {quote(name)}, “-” counts as missing.")
    if all(level.lower() in ("true", "false") for level in levels):
        tidied = [text.lower() if text in levels else text for text in tidied]
    if lacking := markers - real:
        tidied = ["" if text in lacking else text for text in tidied]
    return np.array(tidied, object).take(codes), notes + _look_alikes(name, tidied)


def kept_as_text(name: str, cells: Cells, reason: str) -> tuple[Targets, list[str]]:
    text, notes = categories(name, *cells.distinct())
    return text, [f"{quote(name)} was read as text: {reason}.", *notes]


def _kept(name: str, markers: set[str]) -> list[str]:
    return [
        f"In {quote(name)}, {quote(kept)} was kept as a category, not as missing." for kept in sorted(markers)
    ]


def _look_alikes(name: str, levels: Iterable[str]) -> list[str]:
    """They are not merged: "male" and "Male" are one category, but the genotypes "aa" and "AA" are two."""
    first: dict[str, str] = {}
    for level in islice(levels, LEVELS_COMPARED):
        other = first.setdefault(unicodedata.normalize("NFKC", level).casefold().rstrip("."), level)
        if other != level:
            return [
                f"{quote(name)} has both {quote(other)} and {quote(level)}, which count as two categories."
            ]
    return []


def _serial_dates(name: str, values: Targets) -> list[str]:
    """They stay numbers, since only the column's name suggests otherwise."""
    low, high = _SERIAL_DATES
    if not _NAMED_DATE.search(name) or np.any((values < low) | (values > high)):
        return []
    return [
        f"{quote(name)} was read as numbers, but may hold a spreadsheet's date codes. "
        "To read dates, format the column as dates and save the file again."
    ]


def _mostly(values: int, strays: int) -> bool:
    """One stray cell, or up to a tenth of them, leaves a column what it is."""
    return values >= max(strays, 1) and strays <= max(1, (values + strays) / 10)


def _strays(shapes: Shapes, values: Targets) -> list[int]:
    return np.flatnonzero(np.isnan(values) & ~shapes.among(set(filter(lacks_value, shapes.counts)))).tolist()


def _report(name: str, kind: str, cells: Cells, strays: list[int], lines: Indices) -> list[str]:
    notes = [
        f"{quote(name)}, row {row + 1} (line {lines[row]} of the file): "
        f"{quote(cells[row])} is not {kind}, and counts as missing."
        for row in strays[:STRAYS_LISTED]
    ]
    if more := strays[STRAYS_LISTED:]:
        rows = ", ".join(str(row + 1) for row in more[:20]) + (", …" if more[20:] else "")
        notes.append(f"{quote(name)} has {len(more):,} more like that, in row{'s' * (len(more) > 1)} {rows}.")
    return notes


def _decimal_mark(name: str, numbers: Numbers, cells: Cells, usual: Conventions) -> str | None:
    """The mark for cells like 1,200, or None if there is no such cell."""
    shown = numbers.marks_shown()
    usual.marks_shown |= shown
    row = numbers.ambiguous_row()
    if row is None:
        return None
    for evidence in (shown, set(usual.decimal or ""), usual.marks_shown):
        if len(evidence) == 1:
            return min(evidence)
    if usual.points_are_decimal and not numbers.has_commas():
        return "."
    raise _doubt(name, cells, row, "decimal", {mark: f"{numbers.values(mark)[row]:g}" for mark in ".,"})


def _date_order(name: str, dates: Dates, cells: Cells, usual: Conventions) -> str:
    if len(orders := list(dates.days)) == 1:
        usual.orders_shown.add(orders[0])
    ambiguity = dates.ambiguity()
    if ambiguity is None:
        return orders[0]
    for evidence in ({usual.date_order}, usual.orders_shown):
        if len(fitting := [order for order in orders if order in evidence]) == 1:
            return fitting[0]
    row, rivals = ambiguity
    meanings = {order: f"{day.day} {day:%B} {day.year}" for order, day in rivals.items()}
    raise _doubt(name, cells, row, "date_order", meanings)


def _doubt(name: str, cells: Cells, row: int, option: str, meanings: dict[str, str]) -> AmbiguousTable:
    place = f"{quote(cells[row])} in {quote(name)}, row {row + 1}"
    return AmbiguousTable(f"{place}, could be {' or '.join(meanings.values())}.", option, meanings)
