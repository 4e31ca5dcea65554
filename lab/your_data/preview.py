"""What was read: the columns, the first rows, and whatever needs the reader's eye."""

from __future__ import annotations

import pycore as pc
from lab.kit import Figure, Phrase, Readout, Strong, View, counted, note
from lab.kit import table as table_figure
from lab.kit.panels import Datum
from pycore.analysis.columns import Column, describe

from .cards import Card, cards
from .columns import Picks, as_options, duplicates
from .examples import EXAMPLES
from .first_look import TYPED_COUNTS, plot_and_structure, questions
from .settings import Settings
from .source import Opened, Source, credit

ROWS_SHOWN, COLUMNS_SHOWN, NOTES_SHOWN = 30, 40, 30
SHARES = {"notes": 2, "columns": 4, "rows": 2}
KINDS = {"number": "numbers", "date": "dates", "text": "categories"}


def invitation(opened: Opened) -> View:
    examples = [
        Card(each.kind, each.question, {"data": name, **each.settings}) for name, each in EXAMPLES.items()
    ]
    return View(
        [opened.figure, cards("examples", "Or start from an example", [*examples, TYPED_COUNTS])],
        caption="Load a table with one row for each case, such as a person or a car. Then choose a question.",
        layout=["input", "examples"],
        heights=[1, 0],
    )


def preview(s: Settings, input_figure: Figure, source: Source, table: pc.Table) -> View:
    columns, picks = describe(table), Picks()
    convertible = [name for name in table if columns[name].kind != "text" or name in (s.as_text or ())]
    if convertible:
        picks.many("as-text", as_options(convertible), s.as_text, ())
    missing, copies = sum(column.missing for column in columns.values()), duplicates(table)

    described = [[name, *_described(column)] for name, column in columns.items()]
    names, count = table.names[:COLUMNS_SHOWN], min(len(table), ROWS_SHOWN)
    cells = zip(*(_first_cells(table, name, count) for name in names), strict=True)
    rows = [[Datum(row), *found] for row, found in enumerate(cells, 1)]
    title = "The rows" if count == len(table) else f"The first {count} rows"
    if len(names) < len(table.names):
        title += f", in the first {len(names)} columns"
    first_look = plot_and_structure(s, table, source.example, picks)
    figures = [
        table_figure(
            "columns",
            "The columns",
            "Each column's type, and its numbers of distinct values and missing cells.",
            ["name", "read as", "distinct", "missing"],
            described,
        ),
        table_figure("rows", title, "The cells as they were read.", ["row", *names], rows)
        | {"unwrapped": True},
    ]
    layout, heights = ["input input", "question question"], [0.0, 0.0]
    if notes := _notes(table):
        figures.insert(0, note("notes", "Please check how the file was read", notes))
    beside = [figure["id"] for figure in figures]
    if first_look:
        layout += [*(f"raw {id}" for id in beside), "structure rows"]
        heights += [*(SHARES[id] for id in beside), 0]
    else:
        layout += [f"{id} {id}" for id in beside]
        heights += [SHARES[id] for id in beside]
    figures = [input_figure, questions(s), *figures[:-2], *first_look, *figures[-2:]]
    readouts = [
        Readout("rows", "Rows", len(table)),
        Readout("columns", "Columns", len(table.names)),
        Readout("missing", "Missing cells", missing),
        Readout("duplicates", "Duplicate rows", copies),
    ]
    return View(
        figures, readouts, credit(source) or _verdict(table, copies), layout, heights, [1, 1], picks=picks
    )


def _notes(table: pc.Table) -> list[str]:
    more = len(table.notes) - NOTES_SHOWN
    rest = [f"There are {more:,} more notes in table.notes, in Python."] if more > 0 else []
    return [*table.notes[:NOTES_SHOWN], *rest]


def _described(column: Column) -> list[Phrase]:
    kind = "text" if column.kind == "text" and not column.usable else KINDS[column.kind]
    missing = Datum(column.missing, Strong(f"{column.missing:,}", "wrong") if column.missing else "0")
    return [f"{kind} ({column.flaw})" if column.flaw else kind, Datum(column.distinct), missing]


def _first_cells(table: pc.Table, name: str, count: int) -> list[Phrase]:
    def shown(value: object) -> Phrase:
        if isinstance(value, float):
            return Datum(value, f"{value:.12g}")
        text = str(value)
        return text if len(text) <= 40 else Datum(text, f"{text[:39]}…")

    pairs = zip(table[name][:count], table.missing(name)[:count], strict=True)
    return [Datum("", Strong("missing", "wrong")) if lacking else shown(value) for value, lacking in pairs]


def _verdict(table: pc.Table, copies: int) -> str:
    gaps = [(name, column.missing) for name, column in describe(table).items() if column.missing]
    missing = "No cell is missing."
    if gaps:
        name, count = max(gaps, key=lambda gap: gap[1])
        others = f", and {counted(len(gaps) - 1, 'other column has', 'other columns have')} missing cells"
        missing = f"{counted(count, 'row lacks', 'rows lack')} “{name}”{others if gaps[1:] else ''}."
    repeated = f" {counted(copies, 'row is a copy', 'rows are copies')} of an earlier row." if copies else ""
    return f"Check that each column was read correctly, then choose a question. {missing}{repeated}"
