"""The table in use: the reader's own file, or an example."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import pycore as pc
from lab.kit import Figure, Upload, View, counted, figure, long_stage
from pycore.datasets import DATASETS, dataset_bytes

from .examples import EXAMPLES
from .settings import Settings

# The reader's own limit, repeated so that the opening view need not load the reader.
MEGABYTES = 100
FILE_NEEDED = (
    "This link needs a file. It was made with someone's own table, and a link never holds a table or its column "
    "names. To see results, choose the file here, then choose its columns."
)


@dataclass(frozen=True)
class Source:
    upload: Upload
    options: tuple[tuple[str, Any], ...]
    example: str = ""

    def opening_lines(self) -> tuple[str, str]:
        """For a script: any import that it needs, and the line that reads the table."""
        options = "".join(f", {name}={value!r}" for name, value in self.options)
        if self.example:
            read = f"table = pc.read_table(dataset_bytes({self.example!r}){options})"
            return "from pycore.datasets import dataset_bytes\n", read
        read = (
            f'with open({self.upload.name!r}, "rb") as file:\n    table = pc.read_table(file.read(){options})'
        )
        return "", read


@dataclass
class Opened:
    """A table, if there is one, and the figure that says where it came from."""

    figure: Figure
    source: Source | None = None
    table: pc.Table | None = None


@long_stage
def _read(source: Source) -> Iterator[float | pc.Table | pc.InputError]:
    try:
        table = yield from pc.read_table_in_steps(source.upload.content, **dict(source.options))
    except pc.InputError as refusal:
        yield refusal.with_traceback(None)
    else:
        yield table


def open_table(s: Settings, stand_in: bool) -> Generator[View, None, Opened]:
    """Yield progress. With `stand_in`, an example takes the place of a file that has not been given,
    unless the link was made with a file.
    """
    attempts = []
    if s.offered_file and s.offered_reading is not None:
        attempts.append(_source(s, s.offered_file, s.offered_reading))
    offer = attempts[0] if attempts else None
    if s.data == "mine" and s.file:
        attempts.append(_source(s, s.file, s.reading or {}))
    elif s.data != "mine" or (stand_in and not s.needs_file):
        name = "mtcars" if s.data == "mine" else s.data
        attempts.append(_source(s, Upload(name, EXAMPLES[name].label, dataset_bytes(name)), {}, name))

    problem = None
    for source in attempts:
        for step in _read(source):
            if isinstance(step, float):
                reading = _input(f"Reading {source.upload.name}…", problem)
                yield View([reading], progress=step, heights=[0])
            elif isinstance(step, pc.InputError):
                problem = problem or _problem(source, step)
            else:
                accepted = {"id": source.upload.id, "reading": s.offered_reading} if source is offer else None
                shown = _input(_summary(s, source, step), problem, accepted)
                return Opened(
                    shown | {"sheet": step.sheet, "sheets": step.sheets, "remark": _remark(s, source, step)},
                    source,
                    step,
                )
    return Opened(_input("", problem) | {"remark": FILE_NEEDED if s.needs_file and not s.file else ""})


def _source(s: Settings, upload: Upload, reading: Mapping[str, object], example: str = "") -> Source:
    # The ticks belong to the table in use, and not to a new file or sheet that is on offer.
    same_sheet = reading.get("sheet") == (s.reading or {}).get("sheet")
    in_use = example or (s.data == "mine" and upload == s.file and same_sheet)
    options = {**reading, "text": s.as_text} if s.as_text and in_use else reading
    return Source(upload, tuple(sorted(options.items())), example)


def _summary(s: Settings, source: Source, table: pc.Table) -> str:
    size = f"{counted(len(table), 'row')}, {counted(len(table.names), 'column')}"
    if not source.example:
        return f"{source.upload.name}: {size}"
    return (
        f"{'No file yet, so here is an example' if s.data == 'mine' else 'Example'}: {source.example}, {size}"
    )


def _remark(s: Settings, source: Source, table: pc.Table) -> str:
    """A link to an example may name a column that the example lacks."""
    picks = [
        s.as_text,
        s.plot,
        s.target,
        s.predictors,
        s.group,
        s.time,
        s.column,
        s.other_column,
        s.factor,
        s.cluster,
    ]
    unknown = [name for pick in picks for name in pick or () if name and name not in table.columns]
    if not (source.example and unknown):
        return ""
    return f"This link names a column, “{unknown[0][:40]}”, that the example does not have. It was ignored."


def _problem(source: Source, refusal: pc.InputError) -> dict[str, object]:
    if isinstance(refusal, pc.AmbiguousTable):
        text = f"{source.upload.name}: {refusal.question} Which is it?"
        return {"text": text, "option": refusal.option, "choices": list(refusal.choices.items())}
    return {"text": f"{source.upload.name} was not read. {refusal}", "option": "", "choices": []}


def _input(summary: str, problem: object = None, accepted: object = None) -> Figure:
    return figure(
        "table-input",
        "input",
        "",
        "",
        summary=summary,
        problem=problem,
        accepted=accepted,
        empty=not summary,
        sheet=None,
        sheets=(),
        megabytes=MEGABYTES,
        remark="",
    )


def credit(source: Source) -> str:
    if not source.example:
        return ""
    about, origin, licence = DATASETS[source.example]
    return f"{about} From {origin} Licence: {licence}"
