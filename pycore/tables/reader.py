"""From a file's bytes to a table: rows, then the table's place among them, then each column's values."""

from collections.abc import Collection
from typing import TypedDict, Unpack

from ..arrays import Targets
from ..errors import InputError
from ..progress import Steps, finish, reporting, subtask
from . import limits
from .ambiguity import AmbiguousTable
from .columns import Conventions, as_typed, convert, kept_as_text
from .dates import ORDERS
from .delimited import open_text
from .grid import find_table, gather
from .rows import Source, quote
from .table import Table

_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_CHOICES = {"date_order": ORDERS, "codes": ("missing", "number"), "bounds": ("number", "text", "missing")}


class Options(TypedDict, total=False):
    """What a caller may settle. Whatever is left out is worked out from the file."""

    sheet: str
    decimal: str  # "." or ",", for columns that could be read both ways
    date_order: str  # "dmy", "mdy" or "ymd", likewise
    codes: str  # "missing" or "number", for a far value such as -999
    bounds: str  # "number", "text" or "missing", for cells such as 3+ and <0.5
    header: int  # the header's line, or 0 if there is none
    separator: str  # "" if each line is one cell
    encoding: str
    text: Collection[str]  # columns to keep as text


def read_table(file_bytes: bytes, **options: Unpack[Options]) -> Table:
    """Read a CSV, TSV, text, xlsx, xls or ods file. One that has two readings raises `AmbiguousTable`."""
    return finish(read_table_in_steps(file_bytes, **options))


def read_table_in_steps(file_bytes: bytes, **options: Unpack[Options]) -> Steps[Table]:
    """`read_table` as a generator, which yields the share done and returns the table."""
    _check(options)
    source = yield from subtask(_open(file_bytes, options), 0, 0.2)
    start, share_for_rows = (0, 0.4) if source.sheet is None else (0.3, 0.75)
    grid = yield from subtask(gather(source), start, share_for_rows - start)
    grid, columns, notes = find_table(grid, options.get("header", source.header), source.separator)

    usual = Conventions(
        options.get("decimal"), options.get("date_order"), options.get("codes"), options.get("bounds")
    )
    done: dict[str, tuple[Targets, list[str]]] = {}

    def share_done() -> float:
        return share_for_rows + (1 - share_for_rows) * len(done) / len(columns)

    for last_chance in (False, True):
        # Where commas divide the cells and no column says otherwise, 2.620 is not a German 2620.
        usual.points_are_decimal = last_chance and source.separator in (",", "", " ")
        for name in [name for name in columns if name not in done]:
            cells = grid.column(columns[name])
            try:
                if name in options.get("text", ()):
                    done[name] = as_typed(name, cells)
                else:
                    converting = convert(name, cells, grid.lines, usual)
                    done[name] = yield from reporting(converting, lambda _: share_done())
            except AmbiguousTable:
                if last_chance:  # a later column might have settled it
                    raise
            yield share_done()

    if "." in usual.marks_shown and usual.decimal != ",":
        for name in usual.may_be_ticks:
            reason = "other columns have decimal points, so its commas may divide a list of answers"
            done[name] = kept_as_text(name, grid.column(columns[name]), reason)

    notes = [*source.notes, *notes]
    if source.sheet and len(source.sheets) > 1 and "sheet" not in options:
        notes.insert(0, f"Of {len(source.sheets)} sheets, {quote(source.sheet)} was read.")
    notes += [note for name in columns for note in done[name][1]]
    return Table({name: done[name][0] for name in columns}, tuple(notes), source.sheet, source.sheets)


def _check(options: Options) -> None:
    if unknown := options.keys() - Options.__optional_keys__:
        raise InputError(f"There is no option {min(unknown)}, only {', '.join(Options.__annotations__)}.")
    if options.get("decimal") not in (None, ".", ","):
        raise InputError(f'decimal must be "." or ",", not {options["decimal"]!r}.')
    for option, choices in _CHOICES.items():
        if (given := options.get(option)) not in (None, *choices):
            raise InputError(f"{option} must be one of {', '.join(choices)}, not {given!r}.")


def _open(file_bytes: bytes, options: Options) -> Steps[Source]:
    if not isinstance(file_bytes, bytes | bytearray | memoryview):
        raise InputError('read_table takes a file\'s bytes, as from open(path, "rb").read().')
    limits.within(len(file_bytes) / 1e6, limits.FILE_MB, "MB")
    file_bytes = bytes(file_bytes)
    if file_bytes.startswith(b"%PDF"):
        raise InputError("The file is a PDF. Save the table as xlsx or CSV.")
    if file_bytes.startswith(_WORKBOOK_STARTS):
        from .workbook import open_workbook

        return (yield from open_workbook(file_bytes, options.get("sheet")))
    return open_text(file_bytes, options.get("separator"), options.get("encoding"), options.get("header"))
