"""A file's rows gathered in one buffer, and the table's columns as places in it."""

from typing import NamedTuple

import numpy as np

from ..arrays import Indices, Mask
from ..errors import InputError
from ..progress import Steps
from . import limits
from .cells import Cells
from .layout import FOOT_ROWS, HEAD_ROWS, column_names, find_layout, foot_rows
from .numbers import is_number
from .rows import CELL_END, ROW_END, Row, Source, quote

NO_ROWS = "The table has a header but no rows under it."


class Grid(NamedTuple):
    data: bytearray
    starts: Indices  # of every cell in `data`, and of what follows the last
    firsts: Indices  # each row's first cell, in `starts`
    widths: Indices
    lines: Indices

    def row(self, i: int) -> Row:
        start, stop = self.starts[self.firsts[i]], self.starts[self.firsts[i] + self.widths[i]]
        return int(self.lines[i]), self.data[start : stop - 1].decode().split("\0")

    def column(self, j: int, span: int = 1) -> Cells:
        """Cell j of each row, which is empty in a shorter row. With `span`, that many cells as one."""
        starts, stops = (self.starts.take(self.firsts + np.minimum(self.widths, k)) for k in (j, j + span))
        return Cells(self.data, starts, np.maximum(stops - starts - 1, 0))

    def only(self, rows: Mask | slice) -> "Grid":
        return self._replace(firsts=self.firsts[rows], widths=self.widths[rows], lines=self.lines[rows])


def gather(source: Source) -> Steps[Grid]:
    """Yield the share of lines read, and return all of the rows."""
    data, starts, widths, lines, longest = bytearray(), bytearray(4), bytearray(), bytearray(), 0
    for block in filter(lambda block: block.data, source.blocks):
        text = np.frombuffer(block.data, np.uint8)
        ends = np.flatnonzero((text == CELL_END[0]) | (text == ROW_END[0]))
        sizes = np.diff(np.flatnonzero(text.take(ends) == ROW_END[0]), prepend=-1)
        for numbers, more in ((starts, ends + len(data) + 1), (widths, sizes), (lines, block.lines)):
            numbers += more.astype(np.int32).tobytes()
        data += block.data
        longest = max(longest, len(text))
        limits.within(len(data) / 1e6, limits.TEXT_MB, "MB of text")
        limits.within(sizes.max(), limits.COLUMNS, "columns")
        limits.within(len(starts) // 4 - 1, limits.CELLS, "cells")
        yield min(int(block.lines[-1]) / source.lines, 1)
    if not data:
        raise InputError("The file is empty." if source.sheet is None else "The sheet is empty.")
    data += bytes(longest + 8)
    start, width, line = (np.frombuffer(numbers, np.int32) for numbers in (starts, widths, lines))
    return Grid(data, start, width.cumsum(dtype=np.int32) - width, width, line)


def find_table(
    grid: Grid, header_line: int | None, separator: str | None
) -> tuple[Grid, dict[str, int], list[str]]:
    """The rows of data, each name's column in them, and notes on what was skipped."""
    count = len(grid.lines)
    head = list(map(grid.row, range(min(HEAD_ROWS, count))))
    header, start, notes = find_layout(head, header_line)
    if start == len(head):
        raise InputError(NO_ROWS)
    if header and separator and _has_row_names(header, head[start:], separator):
        header = ["", *header]
        notes.append("The header is one name short, so the first column was taken to hold the rows' names.")
    width = len(header or head[start][1])
    width = width if separator is not None else max(width, int(grid.widths[start:].max()))

    foot = list(map(grid.row, range(max(start, count - 5 * FOOT_ROWS), count)))
    count -= len(foot)
    notes += _drop_foot(foot, width, bool(separator))
    grid = grid.only(slice(start, count + len(foot)))
    repeats = _rows_equal_to(header or [], grid)
    repeated, grid = grid.lines[repeats], grid.only(~repeats) if repeats.any() else grid
    if not len(grid.lines):
        raise InputError(NO_ROWS)
    limits.within(width * len(grid.lines), limits.CELLS, "cells")
    _refuse_long_rows(grid, width)
    if separator is not None and len(short := grid.lines[grid.widths < width]):
        notes.append(f"{_lines(short)} had too few cells; the last columns were taken as missing there.")
    if len(repeated):
        notes.append(
            f"{_lines(repeated)} repeated the header, and {'were' if len(repeated) > 1 else 'was'} skipped."
        )

    named = [*(header or []), *[""] * width][:width]
    kept = [j for j, name in enumerate(named) if name.strip() or _holds_anything(grid.column(j))]
    return grid, dict(zip(column_names([named[j] for j in kept]), kept, strict=True)), notes


def _rows_equal_to(header: list[str], grid: Grid) -> Mask:
    text, rows = "\0".join(header).encode(), grid.column(0, limits.COLUMNS)
    equal: Mask = rows.lengths == len(text)
    if equal.any():
        equal[equal] = rows.first_bytes(equal, len(text)).view(f"S{len(text)}")[:, 0] == text
    return equal


def _holds_anything(cells: Cells) -> bool:
    return any(cells[row].strip(" ") for row in map(int, np.flatnonzero(cells.lengths)))


def _has_row_names(header: list[str], body: list[Row], separator: str) -> bool:
    """R writes a name, or a number, before each row, and nothing above them."""
    if any(len(cells) != len(header) + 1 for _, cells in body) or not any(c[-1].strip() for _, c in body):
        return False
    first = [cells[0] for _, cells in body]
    counted = len(body) > 3 and first == [str(i + 1) for i in range(len(body))]
    # Between commas, 3,5 could be one number instead.
    numbered = separator != "," and all(map(str.isdigit, first))
    return counted or (len(set(first)) == len(body) > 2 and (numbered or not any(map(is_number, first))))


def _refuse_long_rows(grid: Grid, width: int) -> None:
    more_than_separators = grid.column(width, limits.COLUMNS).lengths >= np.maximum(grid.widths - width, 1)
    for line, cells in map(grid.row, np.flatnonzero(more_than_separators).tolist()):
        if "".join(cells[width:]).strip():
            raise InputError(
                f"Line {line} has {len(cells)} cells, but the table has {width} columns. "
                "Put quotation marks around a cell that holds the separator, or name the separator."
            )


def _drop_foot(rows: list[Row], width: int, separated: bool) -> list[str]:
    notes: list[str] = []
    while len(notes) < FOOT_ROWS and (count := foot_rows(rows, width, separated)):
        for line, cells in (rows.pop() for _ in range(count)):
            label = next(filter(str.strip, cells))
            notes.insert(0, f"Line {line}, {quote(label)}, was skipped as a summary or footnote.")
    return notes


def _lines(lines: Indices) -> str:
    return f"Line {lines[0]}" + (f" and {len(lines) - 1:,} more" if len(lines) > 1 else "")
