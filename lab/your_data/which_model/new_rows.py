"""The winner's predictions for a second file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

import pycore as pc
from lab.kit import Button, Figure, Phrase, Strong, Upload, counted, figure, job_stage, table
from lab.kit.panels import Datum
from pycore.analysis.which_model.options import quoted
from pycore.analysis.which_model.winner import Predictions
from pycore.analysis.wording import written
from pycore.progress import Steps, subtask

from ..settings import Settings
from ..source import MEGABYTES

ROWS_SHOWN, COLUMNS_SHOWN = 20, 6
Cell = float | str | None


class Predicted(NamedTuple):
    table: pc.Table
    predictions: Predictions


def reading_of(s: Settings) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((s.new_reading or {}).items()))


@job_stage
def predicting(
    result: pc.Assessment, upload: Upload, reading: tuple[tuple[str, str], ...]
) -> Steps[Predicted]:
    options: dict[str, Any] = dict(reading)
    new = yield from subtask(pc.read_table_in_steps(upload.content, **options), 0, 0.4)
    trained = result.plan.problem.table
    # Codes such as 007 are categories in the first file, and could pass for numbers in this one.
    if codes := [
        each for each in result.predictors if each in new and trained.kind(each) == "text" != new.kind(each)
    ]:
        new = yield from subtask(pc.read_table_in_steps(upload.content, **options, text=codes), 0.4, 0.2)
    return Predicted(new, (yield from subtask(result.predict_in_steps(new), 0.6, 0.4)))


def chooser(s: Settings, result: pc.Assessment, found: Predicted | pc.InputError | None) -> Figure:
    name = s.new_rows.name if s.new_rows else ""
    words: list[Phrase] = [f"Choose a file of new rows, with the columns {quoted(result.predictors)}."]
    if isinstance(found, Predicted):
        done = f"{name}: “{result.target}” is predicted for {counted(len(found.table), 'row')}, by {result.winner}."
        # The model matches a category whatever its capitals, and names those that it has not seen.
        read = [note for note in found.table.notes if not note.endswith("count as two categories.")]
        words = [done, *read, *found.predictions.notes]
    elif isinstance(found, pc.AmbiguousTable):
        options = (
            Button(label, {"new-reading": {**(s.new_reading or {}), found.option: value}})
            for value, label in found.choices.items()
        )
        words = [
            [f"{name}: {found.question} Which is it?", *(part for each in options for part in (" ", each))]
        ]
    elif found:
        words = [f"{name} was not used. {found}"]
    ready = isinstance(found, Predicted)
    return figure("new-rows", "new-rows", "", "", words=words, ready=ready, megabytes=MEGABYTES)


def columns(result: pc.Assessment, found: Predicted, rows: int | None = None) -> dict[str, list[Cell]]:
    """The predictions, and then the file's own columns."""
    values, probabilities, _ = found.predictions
    added = {f"predicted {result.target}": values.astype(str) if result.classes else values}
    if probabilities is not None:
        added |= {
            f"probability of {name}": each for name, each in zip(result.classes, probabilities.T, strict=True)
        }
    cells: dict[str, list[Cell]] = {name: each[:rows].tolist() for name, each in added.items()}
    for name in found.table:
        own = found.table[name][:rows]
        own = np.datetime_as_string(own, "auto") if found.table.kind(name) == "date" else own
        kept = f"{name} (in the file)" if name in cells else name
        cells[kept] = [
            None if missing else cell
            for cell, missing in zip(own.tolist(), found.table.missing(name), strict=False)
        ]
    return cells


def preview(result: pc.Assessment, found: Predicted) -> Figure:
    # Of two classes, only the probability that the threshold applies to.
    omitted = [f"probability of {name}" for name in result.classes if result.positive not in (None, name)]
    probabilities = len(result.classes) - len(omitted)
    kept = [each for each in columns(result, found, ROWS_SHOWN).items() if each[0] not in omitted]
    shown = dict(kept[: probabilities + COLUMNS_SHOWN])
    spread = 0.1 if result.classes else float(result.plan.problem.y.std())

    def cell(value: Cell, place: int) -> Phrase:
        if value is None:
            return ""
        words = (
            value
            if isinstance(value, str)
            else written(value, spread)
            if place <= probabilities
            else f"{value:.7g}"
        )
        return Datum(value, words if place else Strong(words, "estimate"))

    rows: list[Sequence[Phrase]] = [
        [Datum(number), *(cell(value, place) for place, value in enumerate(row))]
        for number, row in enumerate(zip(*shown.values(), strict=True), 1)
    ]
    title = "The predictions" if len(found.table) <= ROWS_SHOWN else f"The first {ROWS_SHOWN} predictions"
    return table("predictions", title, "Each new row's prediction.", ["Row", *shown], rows) | {
        "unwrapped": True
    }
