"""An instructor's table, rewritten as the plain CSV that a guide carries."""

import csv
import io
from base64 import b64decode
from collections.abc import Mapping
from typing import Any

import numpy as np

import pycore as pc


def _cells(table: pc.Table, name: str) -> list[str]:
    values, kind = table[name], table.kind(name)
    if kind == "number":
        texts = [repr(value).removesuffix(".0") for value in values.tolist()]
    elif kind == "date":
        texts = [str(value).removesuffix("T00:00:00") for value in values.astype("datetime64[s]")]
    else:
        texts = [" ".join(value.split()) for value in values]
    return ["NA" if missing else text for text, missing in zip(texts, table.missing(name), strict=True)]


def _written(table: pc.Table) -> str:
    text = io.StringIO()
    rows = zip(*(_cells(table, name) for name in table), strict=True)
    csv.writer(text, lineterminator="\n").writerows([table.names, *rows])
    return text.getvalue()


def _check_reads_back(table: pc.Table, text: str) -> None:
    """A guide keeps no reading options, so its CSV must give the same table without any."""
    try:
        again = pc.read_table(text.encode())
    except pc.AmbiguousTable as doubt:
        raise pc.InputError(f"{doubt.question} A guide cannot ask, so change those cells.") from None
    if again.names != table.names or len(again) != len(table):
        raise pc.InputError("Give every column a name that is not a number, and remove any row of totals.")
    for name in table:
        same = table.kind(name) != "number" or np.array_equal(
            table[name], again.numbers(name), equal_nan=True
        )
        if not same or not np.array_equal(table.missing(name), again.missing(name)):
            raise pc.InputError(f"The column “{name}” would be read differently in a guide. Remove it.")


def as_csv(content: str, reading: Mapping[str, Any]) -> dict[str, object]:
    """`content` is a file in base64. The result has its `text`, a `question` about how to read it, or a `refusal`."""
    try:
        table = pc.read_table(b64decode(content), **reading)
        text = _written(table)
        _check_reads_back(table, text)
    except pc.AmbiguousTable as doubt:
        return {"question": doubt.question, "option": doubt.option, "choices": list(doubt.choices.items())}
    except pc.InputError as refusal:
        return {"refusal": str(refusal)}
    return {
        "text": text,
        "rows": len(table),
        "columns": table.names,
        "notes": table.notes,
        "sheet": table.sheet,
        "sheets": table.sheets,
    }
