"""The sentence that ends an analysis, with advice, and the material for the one-file report."""

from __future__ import annotations

from collections.abc import Sequence

import pycore as pc
from lab.kit import Figure, Phrase, figure

from .source import Source, credit


def report(source: Source, table: pc.Table, question: str, text: str, advice: Sequence[Phrase]) -> Figure:
    """`text` is empty until the run has ended."""
    sheet = f", sheet {table.sheet}" if table.sheet else ""
    return figure(
        "report",
        "report",
        "For your report",
        "",
        spoiler=True,
        heading=f"{question} {source.upload.name}{sheet}",
        text=text,
        advice=advice,
        notes=[note for note in (credit(source), *table.notes) if note],
    )
