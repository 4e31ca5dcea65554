"""A DataFrame or a dictionary of columns, as a `Table`."""

from datetime import date, datetime, timedelta
from numbers import Real
from typing import Any

import numpy as np

from ..arrays import Targets
from ..errors import InputError
from ..tables.table import Table
from .identifiers import names_a_unit, tells_time
from .typed_text import Read, from_text


def as_table(data: Any) -> Table:
    """None, NaN, NaT and pandas' NA are missing cells. True and False are two categories."""
    if isinstance(data, Table):
        return data
    if not hasattr(data, "items") or getattr(data, "ndim", 2) != 2:
        raise InputError(
            f"The table must be a Table, a DataFrame or a dictionary of columns, not {type(data).__name__}."
        )
    columns: dict[str, Targets] = {}
    notes = []
    for key, values in [*_index_columns(data), *data.items()]:
        if (name := str(key)) in columns:
            raise InputError(f"Two columns are named “{name}”.")
        columns[name], found = _column(name, values)
        notes += found
    if not columns:
        raise InputError("The table has no columns.")
    first, rows = next((name, len(values)) for name, values in columns.items())
    for name, values in columns.items():
        if len(values) != rows:
            raise InputError(f"“{first}” has {rows:,} rows, but “{name}” has {len(values):,}.")
    if not rows:
        raise InputError("The table has no rows.")
    return Table(columns, tuple(notes))


def _index_columns(data: Any) -> list[tuple[str, Any]]:
    """A DataFrame's index is data too, if it says when each row was observed or whose it is."""
    index, levels, matters = getattr(data, "index", None), [], False
    for place, given in enumerate(getattr(index, "names", ())):
        level = data.index.get_level_values(place)
        is_dated = level.dtype.kind == "M" or str(level.dtype).startswith("period")
        name = str(given) if given is not None else "date" if is_dated else ""
        if name and name not in map(str, data):
            levels.append((name, level))
            values = _column(name, level)[0]
            matters = matters or tells_time(name, values) or names_a_unit(name, values)
    return levels if matters else []


def _column(name: str, values: Any) -> Read:
    categorical = str(getattr(values, "dtype", "")) == "category"
    # As objects, so that numpy does not turn a NaN among texts into "nan".
    cells = np.asarray(values) if hasattr(values, "dtype") else np.array(values, object)
    if cells.ndim != 1:
        raise InputError(
            f"“{name}” must be a column with one value for each row, but has shape {cells.shape}."
        )
    if cells.dtype.kind == "M":
        return cells.astype("datetime64[us]"), []
    if cells.dtype.kind == "m":
        return cells / np.timedelta64(1, "s"), [f"“{name}” holds durations, which are given in seconds."]
    if cells.dtype.kind in "iuf" and not categorical:
        return _finite(name, cells.astype(float)), []
    lacking = np.asarray(values.isna()) if hasattr(values, "isna") else [c is None or c != c for c in cells]
    kept = [None if missing else cell for cell, missing in zip(cells, lacking, strict=True)]
    kept = [getattr(cell, "start_time", cell) for cell in kept]  # pandas' periods
    types = {type(cell) for cell in kept if cell is not None}
    if types and all(issubclass(each, timedelta | np.timedelta64) for each in types):
        return _column(name, np.array(kept, "timedelta64[us]"))
    if not categorical and bool not in types and all(issubclass(each, Real) for each in types):
        return _finite(name, np.array(kept, float)), []
    if all(issubclass(each, date | np.datetime64) for each in types):
        # A time keeps its own zone's clock, as it does in a file.
        local = [cell.replace(tzinfo=None) if isinstance(cell, datetime) else cell for cell in kept]
        return np.array(local, "datetime64[us]"), []
    texts = ["" if cell is None else str(cell) for cell in kept]
    return (np.array(texts, object), []) if categorical else from_text(name, texts)


def _finite(name: str, numbers: Targets) -> Targets:
    if np.isinf(numbers).any():
        raise InputError(f"“{name}” holds an infinite value. Replace it with a number, or with NaN.")
    return numbers
