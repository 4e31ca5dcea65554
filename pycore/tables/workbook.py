"""Rows from a sheet of an xlsx workbook."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from openpyxl import load_workbook

from ..errors import InputError
from . import limits
from .dates import is_date
from .numbers import is_number
from .rows import JOINT, Row, Source, quote


def open_workbook(file_bytes: bytes, sheet: str | None) -> Source:
    with _refusing_damage():
        unpacked = sum(part.file_size for part in ZipFile(BytesIO(file_bytes)).infolist())
        limits.within(unpacked / 1e6, limits.UNPACKED_MB, "MB when unpacked")
        book = load_workbook(BytesIO(file_bytes), read_only=True, data_only=True, keep_links=False)
        pages = {page.title: page for page in book.worksheets}
        lines = {name: page.max_row or unpacked // 400 for name, page in pages.items()}
        for page in pages.values():
            page.reset_dimensions()  # many programs declare a wrong size
        if sheet is None:
            sheet = max(pages, key=lambda name: _likeness_to_a_table(_rows(pages[name].values)))
        if sheet not in pages:
            raise InputError(f"There is no sheet {quote(sheet)}, only {', '.join(map(quote, pages))}.")
        return Source(_rows(pages[sheet].values), lines[sheet], None, sheet, tuple(pages))


def _likeness_to_a_table(rows: Iterator[Row]) -> int:
    """2 for rows with numbers or dates in them, 1 for a page of notes, 0 for an empty sheet."""
    first = [cells for _, cells in islice(rows, 30)]
    return bool(first) + (sum(is_number(cell) or is_date(cell) for cells in first for cell in cells) > 1)


def _rows(values: Iterable[Iterable[object]]) -> Iterator[Row]:
    seen = 0
    with _refusing_damage():
        for line, row in enumerate(values, 1):
            cells = [_text(value) for value in row]
            seen += len(cells)
            limits.within(line, limits.ROWS, "rows")
            limits.within(seen, limits.CELLS, "cells")
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield line, cells


def _text(value: object) -> str:
    text = "" if value is None else str(value).replace(JOINT, "")
    # A stored 1.234 is never a thousand and more; a fourth decimal place says so.
    return text + "0" if isinstance(value, float) and text[-4:-3] == "." and "e" not in text else text


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged archive can raise nearly anything, from the zip, XML or workbook layer."""
    try:
        yield
    except (InputError, ImportError, MemoryError):
        raise
    except Exception as error:
        raise InputError(
            "The file is damaged, or is not an xlsx workbook. Save it as xlsx or CSV."
        ) from error
