"""Where the table is among a file's rows: below any title, under its header, above any totals."""

import re
from functools import cache
from typing import NamedTuple

from ..errors import InputError
from .columns import tidy
from .dates import is_time
from .missing import lacks_value
from .numbers import is_number, spelling
from .rows import Row

HEAD_ROWS, FOOT_ROWS = 80, 10
_YEAR = re.compile(r"\s*(?:19|20)\d\d\s*")
_SUMMARY = re.compile(r"(?i:(?:grand )?totals?|sum|summe|gesamt|totale|totaal)\b:?|Mean:?|Average:?")
# Max and SD are also a name and a state, so these count only below one of the labels above.
_STATISTIC = re.compile(
    r"(?:s\.?d\.?|se|sem|st(?:d|andard)?\.? ?(?:dev|deviation|error)?\.?|var(?:iance)?|mean|median|mode"
    r"|min(?:imum)?|max(?:imum)?|range|n|count):?",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?:(?:data )?sources?|notes?|remarks?|comments?|key|quelle|fuente)\s*:|\*+ ?\w", re.IGNORECASE
)


class Layout(NamedTuple):
    header: list[str] | None
    start: int  # the first row of data, among the rows that were looked at
    notes: list[str]


def find_layout(head: list[Row], header_line: int | None) -> Layout:
    """Judge from the first rows. A header has words above columns that hold numbers or dates."""
    kind = cache(_kind)
    kinds = [list(map(kind, cells)) for _, cells in head]
    valued = _valued_columns(kinds[len(kinds) // 2 :])
    lines = [line for line, _ in head]
    if header_line and header_line not in lines:
        raise InputError(f"Line {header_line} cannot be the header: it is blank, or too far down.")
    at = lines.index(header_line) if header_line else None
    notes = []
    if header_line is None:
        at = _header_row(head, kinds, valued)
        if at is None and _numbers_as_names(head):
            at = 0
            notes.append(f"Line {lines[0]} was taken as the header, although its names look like numbers.")
        elif at == 0 and not valued and _recurs(head):
            at = None

    if at is None:
        start = next((i for i, row in enumerate(kinds) if _fits(row, valued) or "word" not in row), 0)
        start = start if all(_filled(row) < _filled(kinds[start]) for row in kinds[:start]) else 0
        notes.append("No header was found, so the columns are numbered.")
    else:
        start = at + 1
        if start + 1 < len(head) and head[start + 1][1][0].startswith('{"ImportId":'):
            notes.append(
                f"Lines {lines[start]} and {lines[start + 1]} were skipped as part of Qualtrics' header."
            )
            start += 2
        elif start + 1 < len(head) and (
            _holds_units(kinds[start], valued) or _is_rule(head[start][1], valued)
        ):
            notes.append(f"Line {lines[start]} was skipped as a second line of the header.")
            start += 1
        elif (
            header_line is None
            and not valued
            and len(head[at][1]) == 1
            and lines[start : start + 1] > [lines[at] + 1]
        ):
            notes.append(
                f"Line {lines[at]} was taken as the header. If it is a title, name the header's line in the options."
            )
    if above := start if at is None else at:
        notes.insert(0, f"The table starts on line {lines[above]}; the text above it was skipped.")
    return Layout(None if at is None else head[at][1], start, notes)


def _kind(cell: str) -> str:
    if lacks_value(cell):
        return "missing" if cell.strip() else ""
    if _YEAR.fullmatch(cell):
        return "year"
    return "value" if is_number(cell) or is_time(cell) else "word"


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _valued_columns(body: list[list[str]]) -> list[int]:
    columns = ([row[j] for row in body if j < len(row)] for j in range(max(map(len, body))))
    counts = ((kinds.count("value") + kinds.count("year"), kinds.count("word")) for kinds in columns)
    return [j for j, (values, words) in enumerate(counts) if values >= max(words, 1)]


def _among(row: list[str], columns: list[int]) -> list[str]:
    return [row[j] if j < len(row) else "" for j in columns]


def _fits(row: list[str], valued: list[int]) -> bool:
    """Whether a row could be data."""
    found = _among(row, valued)
    return "word" not in found and ("value" in found or "year" in found)


def _header_row(head: list[Row], kinds: list[list[str]], valued: list[int]) -> int | None:
    width = max(map(_filled, kinds[len(kinds) // 2 :]))
    best, best_size = None, 0
    for i, row in enumerate(kinds[: max(len(kinds) - 1, 1)][: HEAD_ROWS // 2]):
        found = _among(row, valued)
        words, years, values = found.count("word"), found.count("year"), found.count("value")
        named_by_year = years > 1 and not values and "year" not in _among(kinds[-1], valued)
        is_title = _filled(row) == 1 and (width > 2 or len(row) < width or _is_remark(head[i][1]))
        if is_title or (valued and words < max(values, 1) and not named_by_year):
            continue
        if any(_fits(above, valued) and _filled(above) >= _filled(row) for above in kinds[:i]):
            break
        size = len({cell.strip() for cell in head[i][1]} - {""})
        # A fuller row takes over from group names or export details, as does an equal one after a blank line.
        after_gap = head[i][0] > head[i - 1][0] + 1
        takes_over = size + after_gap > best_size and not values if valued else size > best_size * 2
        if best is None or takes_over:
            best, best_size = i, size
    return best


def _numbers_as_names(head: list[Row]) -> bool:
    """Whether the first row is pandas' 0, 1, 2, or amounts such as 10mg above plain numbers."""
    first, *below = ([cell.strip() for cell in cells] for _, cells in head)
    names = first if first[0] else first[1:]
    under = [cell for cells in below for cell in cells[len(first) - len(names) :]]
    if names == [str(j) for j in range(len(names))]:
        return bool(under) and (names != first or len(names) > 3 or not any(map(str.isdigit, under)))
    return (
        bool(under)
        and all(map(_has_unit, filter(is_number, names)))
        and any(map(_has_unit, names))
        and not any(map(_has_unit, under))
    )


def _has_unit(cell: str) -> bool:
    return bool((how := spelling(cell)) and how.unit[-1:] not in "$€£¥₹")


def _recurs(head: list[Row]) -> bool:
    """Whether most of the first row's words come again in their columns, other than as a repeated header."""
    first = head[0][1]
    below = [cells for _, cells in head[1:] if cells != first or len(first) == 1]
    again = sum(any(cells[j : j + 1] == [word] for cells in below) for j, word in enumerate(first) if word)
    return 2 * again > len(first)


def _is_remark(cells: list[str]) -> bool:
    """A comment, or the fence around a table that was copied from Markdown."""
    return len(cells) == 1 and re.match("```|# .*:", cells[0]) is not None


def _holds_units(row: list[str], valued: list[int]) -> bool:
    """Words under several columns of numbers, or under one with nothing beside them, are no stray word."""
    found = _among(row, valued)
    words = found.count("word")
    alone = words + found.count("missing") == _filled(row) and len(row) > 1
    return "value" not in found and "year" not in found and (words > 1 or (words == 1 and alone))


def _is_rule(cells: list[str], valued: list[int]) -> bool:
    """Nothing but dashes: a line drawn under the header, or a row of units in which no column has one."""
    return not "".join(cells).strip("-–—: ") and (bool(valued) or any("--" in cell for cell in cells))


def foot_rows(rows: list[Row], width: int, separated: bool) -> int:
    """How many of the last rows form one footnote, block of remarks or block of summaries."""
    if len(rows) > 1 and _is_footnote(rows[-1], rows[-2], width, separated):
        return 1
    for count in range(1, min(FOOT_ROWS + 1, len(rows))):
        first = rows[-count]
        if not (_SUMMARY.fullmatch(label := _label(first)) or _REMARK.match(label)):
            continue
        above, rest = rows[:-count], rows[-count:][1:]
        # Alone, and after a number, "Average" may be a case's rating.
        labelled = bool(rest) or label == next(filter(str.strip, first[1])).strip()
        if labelled and _is_summary(first, above) and all(_STATISTIC.fullmatch(_label(row)) for row in rest):
            return count
        if _REMARK.match(label) and _has_values(above[-1]) and not any(map(_has_values, rows[-count:])):
            return count
    return 0


def _label(row: Row) -> str:
    """The first cell that is not a number."""
    return next((cell.strip() for cell in row[1] if cell.strip(" +-.,0123456789")), "")


def _has_values(row: Row) -> bool:
    return any(_kind(cell) in ("value", "year") for cell in row[1])


def _is_footnote(row: Row, above: Row, width: int, separated: bool) -> bool:
    """A lone remark under a table: after a blank line, or without the separators that the rows have."""
    line, cells = row
    lone = width > 1 and _kind(cells[0]) == "word" and not "".join(cells[1:]).strip()
    return _is_remark(cells) or (lone and ((separated and len(cells) == 1) or line > above[0] + 1))


def _is_summary(row: Row, above: list[Row]) -> bool:
    """A row of totals or means, whose label is not one of its column's ordinary values."""
    label = _label(row)
    if not _SUMMARY.fullmatch(label) or not any(map(is_number, row[1])):
        return False
    j = [cell.strip() for cell in row[1]].index(label)
    return not any(cells[j].strip() == label for _, cells in above if j < len(cells))


def column_names(header: list[str]) -> list[str]:
    """The names as typed. An empty one becomes "column 3", and a repeated one "x (2)"."""
    typed = [" ".join(tidy(cell).split()) for cell in header]
    reserved, names = set(typed), dict[str, None]()
    for j, given in enumerate(typed):
        name = stem = given or f"column {j + 1}"
        copy = 1
        while name in names or (name != given and name in reserved):
            copy += 1
            name = f"{stem} ({copy})"
        names[name] = None
    return list(names)
