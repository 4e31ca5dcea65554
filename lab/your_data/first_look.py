"""What the table's tab opens on: the questions that can be asked, a plot, and whether the rows look independent."""

from __future__ import annotations

import pycore as pc
from lab.kit import Figure, note
from pycore.analysis.columns import describe
from pycore.analysis.structure import Structure, find_structure

from .cards import Card, cards
from .columns import Picks, as_options, sound_first
from .examples import EXAMPLES
from .how_sure.settings import QUESTIONS
from .raw import ROW_ORDER, one_column, two_columns
from .rows import offer_rows, row_keywords, rows_phrase
from .settings import Settings

PREDICT = Card("Predict", "a column from the others", {"view": "model"})
ABOUT = {
    "one": "a mean or a proportion",
    "two": "how much they differ",
    "pairs": "such as before and after",
    "relation": "a correlation or a slope",
}
TYPED_COUNTS = Card("Counts, with no table", "How sure is “520 of 1,000”?", {"view": "sure", "ask": "counts"})
NOTHING = "(nothing)"


def questions(s: Settings) -> Figure:
    sure = [Card(QUESTIONS[name], about, {"view": "sure"} | s.asking(name)) for name, about in ABOUT.items()]
    return cards("question", "What do you want to find out?", [PREDICT, *sure])


def plot_and_structure(s: Settings, table: pc.Table, example: str, picks: Picks) -> list[Figure]:
    """One column's plot, and what it shows about the rows. Nothing, if no column has a value."""
    columns = describe(table)
    names = [name for name, column in columns.items() if column.distinct]
    if not names:
        return []
    measured = [name for name in reversed(names) if columns[name].kind != "date"]
    usual = [*(s.target or ()), *([EXAMPLES[example].target] if example else sound_first(table, measured))]
    shown = picks.one("plot", names, s.plot, usual)
    try:
        structure = find_structure(table, [shown], **row_keywords(s, table, [shown], picks))
    except pc.InputError as refusal:
        structure = Structure("independent", evidence=str(refusal), chosen=True)
    offer_rows(structure, table, [shown], picks)

    # The plot shows the evidence for groups or for time order, until the reader chooses another.
    others = [
        name for name in names if name != shown and (~table.missing(name) & ~table.missing(shown)).any()
    ]
    options = {NOTHING: "Nothing", ROW_ORDER: "The order of the rows"} | as_options(others)
    evidence = [] if structure.kind == "independent" else [structure.column]
    against = picks.one("plot-against", options, s.plot_against, evidence)
    groups = [structure.column] if structure.kind == "groups" else []
    return [
        one_column(table, shown)
        if against == NOTHING
        else two_columns(table, against, shown, categories=groups),
        note("structure", "", [rows_phrase(structure)]),
    ]
