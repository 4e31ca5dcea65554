"""Rows from a sheet of an xlsx, xls or ods workbook."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from ..errors import InputError
from ..progress import Steps, never_falling, subtask
from . import limits
from .dates import is_time
from .numbers import is_number
from .rows import Block, Row, Source, quote
from .sheet_size import Reach, excess, measure_xlsx, trim_ods, worksheet_parts
from .xls_size import trim_xls

BLOCK_CELLS = 20_000
EMPTY, NOTES, TABLE = range(3)
# For each row, counted from 0: the columns in which it is merged with the row above.
Merges = dict[int, list[int]]


def open_workbook(file_bytes: bytes, sheet: str | None) -> Steps[Source]:
    """Without `sheet`, take the first that holds a table."""
    with _refusing_damage():
        archive = ZipFile(BytesIO(file_bytes)) if file_bytes.startswith(b"PK") else None
        unpacked = sum(member.file_size for member in archive.infolist()) if archive else 0
        limits.within(unpacked / 1e6, limits.UNPACKED_MB, "MB when unpacked")
        parts, reaches = {}, list[Reach]()
        if archive and "content.xml" not in archive.namelist():
            parts = worksheet_parts(archive)
        else:
            trimming = trim_ods(file_bytes, archive) if archive else trim_xls(file_bytes)
            file_bytes, reaches = yield from never_falling(trimming)
        book = CalamineWorkbook.from_filelike(BytesIO(file_bytes))
        sheets = tuple(parts) or _worksheets(book)
        if sheet is not None and sheet not in sheets:
            raise InputError(f"There is no sheet {quote(sheet)}, only {', '.join(map(quote, sheets))}.")
        names = sheets if sheet is None else [sheet]
        tried, refusals = [], []
        for done, name in enumerate(names):
            if archive and parts:
                measuring = measure_xlsx(archive, parts[name])
                reach, merged = yield from subtask(measuring, done / len(names), 1 / len(names))
            else:  # in xls, merged cells cost nothing to find; in ods, calamine cannot
                reach, merged = reaches[book.sheet_names.index(name)], archive is None
            if too_far := excess(*reach):
                refusals.append(f"Sheet {quote(name)} {too_far}")
                continue
            page = book.get_sheet_by_name(name, load_merged_cells=merged)
            tried.append((_content(page), page, merged))
            if tried[-1][0] == TABLE:
                break
        if refusals and not any(content == TABLE for content, _, _ in tried):
            raise InputError(refusals[0])
        _, page, merged = max(tried, key=lambda attempt: attempt[0])
        merges = _merges(page) if merged else {}
        notes = refusals + ["A cell merged over several rows was repeated in each of them."] * bool(merges)
        return Source(
            _blocks(_rows(page, merges), page.width), page.height, None, page.name, sheets, tuple(notes)
        )


def _worksheets(book: CalamineWorkbook) -> tuple[str, ...]:
    """Hidden ones come last."""
    ordered = sorted(book.sheets_metadata, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    return tuple(sheet.name for sheet in ordered if sheet.typ == SheetTypeEnum.WorkSheet)


def _merges(page: CalamineSheet) -> Merges:
    """Columns are counted back from the last one, since calamine's rows may not begin at column A."""
    merges: Merges = {}
    last_row, last_column = page.end or (0, 0)
    for (top, left), (bottom, _) in page.merged_cell_ranges:
        if last_column - page.width < left <= last_column:
            for row in range(top + 1, min(bottom, last_row) + 1):
                merges.setdefault(row, []).append(left - last_column - 1)
    return merges


def _content(page: CalamineSheet) -> int:
    """A table has numbers or dates in it, and a page of notes has none."""
    cells = [cell for _, row in islice(_rows(page, {}), 30) for cell in row]
    values = sum(is_number(cell) or is_time(cell) for cell in cells)
    return TABLE if values > 1 else NOTES if cells else EMPTY


def _rows(page: CalamineSheet, merges: Merges) -> Iterator[Row]:
    with _refusing_damage():
        rows: Iterator[Sequence[object]] = page.iter_rows(preserve_errors=True)
        above: Sequence[object] = ()
        for line, row in enumerate(rows, 1):
            if row.count("") == len(row):
                above = above if line - 1 in merges else ()
                continue
            if above and line - 1 in merges:
                row = list(row)
                for column in merges[line - 1]:
                    row[column] = above[column]
            above = row
            cells = [_number(value) if type(value) is float else _text(value) for value in row]
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield line, cells


def _blocks(rows: Iterator[Row], width: int) -> Iterator[Block]:
    while some := list(islice(rows, BLOCK_CELLS // (width + 1) + 1)):
        yield Block.of((cells for _, cells in some), [line for line, _ in some])


def _number(value: float) -> str:
    text = repr(value)
    if text[-2:] == ".0":  # a workbook holds whole numbers as floats too
        return text[:-2]
    # A stored 1.234 is never a thousand and more; a fourth decimal place says so.
    return text + "0" if text[-4:-3] == "." else text


def _text(value: object) -> str:
    if type(value) is timedelta and value.days > 0:  # str would begin with "1 day,"
        hours, rest = divmod(value, timedelta(hours=1))
        return f"{hours}{str(rest)[1:]}"
    return "#N/A" if isinstance(value, CellError) else str(value).replace("\0", "")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged archive can raise nearly anything, and a panic in calamine's Rust is not even an Exception."""
    try:
        yield
    except (InputError, ImportError, MemoryError, GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise InputError(
            "The file is damaged, has a password, or is not an xlsx, ods or xls workbook. Save it as xlsx or CSV."
        ) from error
