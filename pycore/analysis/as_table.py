"""A DataFrame or a dictionary of columns, as a `Table`."""

import re
from contextlib import suppress
from datetime import date, datetime
from numbers import Real
from typing import Any

import numpy as np

from ..arrays import Targets
from ..errors import InputError
from ..tables.table import Table

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?")


def as_table(data: Any) -> Table:
    """None, NaN, NaT and pandas' NA are missing cells. True and False are two categories."""
    if isinstance(data, Table):
        return data
    if not hasattr(data, "items") or getattr(data, "ndim", 2) != 2:
        raise InputError(
            f"The table must be a Table, a DataFrame or a dictionary of columns, not {type(data).__name__}."
        )
    columns: dict[str, Targets] = {}
    for key, values in data.items():
        if (name := str(key)) in columns:
            raise InputError(f"Two columns are named “{name}”.")
        columns[name] = _column(name, values)
    if not columns:
        raise InputError("The table has no columns.")
    first, rows = next((name, len(values)) for name, values in columns.items())
    for name, values in columns.items():
        if len(values) != rows:
            raise InputError(f"“{first}” has {rows:,} rows, but “{name}” has {len(values):,}.")
    if not rows:
        raise InputError("The table has no rows.")
    return Table(columns)


def _column(name: str, values: Any) -> Targets:
    categorical = str(getattr(values, "dtype", "")) == "category"
    # As objects, so that numpy does not turn a NaN among texts into "nan".
    cells = np.asarray(values) if hasattr(values, "dtype") else np.array(values, object)
    if cells.ndim != 1:
        raise InputError(
            f"“{name}” must be a column with one value for each row, but has shape {cells.shape}."
        )
    if cells.dtype.kind == "M":
        return cells.astype("datetime64[us]")
    if cells.dtype.kind in "iuf" and not categorical:
        return _finite(name, cells.astype(float))
    lacking = np.asarray(values.isna()) if hasattr(values, "isna") else [c is None or c != c for c in cells]
    kept = [None if missing else cell for cell, missing in zip(cells, lacking, strict=True)]
    types = {type(cell) for cell in kept if cell is not None}
    if not categorical and bool not in types and all(issubclass(each, Real) for each in types):
        return _finite(name, np.array(kept, float))
    if all(issubclass(each, date | np.datetime64) for each in types):
        # A time keeps its own zone's clock, as it does in a file.
        local = [cell.replace(tzinfo=None) if isinstance(cell, datetime) else cell for cell in kept]
        return np.array(local, "datetime64[us]")
    # pandas leaves a file's dates as text.
    if not categorical and all(cell is None or _ISO_DATE.fullmatch(str(cell)) for cell in kept):
        with suppress(ValueError):
            return np.array(kept, "datetime64[us]")
    return np.array(["" if cell is None else str(cell) for cell in kept], object)


def _finite(name: str, numbers: Targets) -> Targets:
    if np.isinf(numbers).any():
        raise InputError(f"“{name}” holds an infinite value. Replace it with a number, or with NaN.")
    return numbers
