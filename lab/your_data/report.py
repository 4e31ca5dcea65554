"""An analysis's answer, the sentence to quote with its advice, and the material for the one-file report."""

from __future__ import annotations

from collections.abc import Sequence

import pycore as pc
from lab.kit import Figure, Phrase, Strong, figure, note

from .source import Source, credit


def answer(text: str) -> Figure:
    return note("answer", "Answer", [Strong(text)], spoiler=True)


def report(
    source: Source | None,
    table: pc.Table | None,
    question: str,
    text: str,
    advice: Sequence[Phrase],
    *,
    choices: Sequence[Phrase] = (),
) -> Figure:
    """`text` is the sentence to quote, and is empty until there is one.

    `advice` stands beside it: the rows' phrase, and the result's notes. The reader's notes are added here. `choices`
    are folded away. The downloaded file has them all, with the view's figures.
    """
    sheet = f", sheet {table.sheet}" if table and table.sheet else ""
    return figure(
        "report",
        "report",
        "For your report",
        "",
        spoiler=True,
        heading=f"{question} {source.upload.name}{sheet}" if source else question,
        text=text,
        advice=advice,
        choices=choices,
        notes=table.notes if table else (),
        credit=credit(source) if source else "",
    )
