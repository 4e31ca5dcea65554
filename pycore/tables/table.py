"""A table that has been read: named columns of equal length."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Floats, Indices, Mask, Targets
from ..errors import InputError
from .rows import quote


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """`table[name]` holds floats with NaN, dates with NaT, or text with "" where a cell is missing."""

    columns: dict[str, Targets]
    notes: tuple[str, ...] = ()  # whatever was skipped, or not read as typed
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return list(self.columns)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __getitem__(self, name: str) -> Targets:
        if name not in self.columns:
            raise InputError(f"There is no column {quote(str(name))}, only {', '.join(map(quote, self))}.")
        return self.columns[name]

    def __repr__(self) -> str:
        columns = ", ".join(f"{name} ({self.kind(name)})" for name in self)
        return "\n".join([f"Table of {len(self):,} rows: {columns}", *self.notes])

    def kind(self, name: str) -> Literal["number", "date", "text"]:
        code = self[name].dtype.kind
        return "number" if code == "f" else "date" if code == "M" else "text"

    def missing(self, name: str) -> Mask:
        return np.asarray(self[name] == "" if self.kind(name) == "text" else np.isnan(self[name]))

    def levels(self, name: str) -> Targets:
        """The column's distinct values, in order."""
        present = self[name][~self.missing(name)]
        return np.array(sorted(set(present)), object) if self.kind(name) == "text" else np.unique(present)

    def numbers(self, name: str) -> Floats:
        """Any column as floats with NaN: dates as days since 1970, text as its place in `levels`."""
        if self.kind(name) == "text":
            place = {level: float(i) for i, level in enumerate(self.levels(name))}
            return np.array([place.get(text, np.nan) for text in self[name]])
        if self.kind(name) == "date":
            return np.asarray((self[name] - np.datetime64("1970-01-01")) / np.timedelta64(1, "D"))
        return self[name]

    def first_copies(self) -> Indices:
        """For each row, the first row that equals it. As groups, these keep duplicates in one fold."""
        first = np.zeros(len(self), dtype=np.int64)
        for name in self:
            codes = np.unique(self.numbers(name), return_inverse=True)[1]
            _, starts, kinds = np.unique(first * len(self) + codes, return_index=True, return_inverse=True)
            first = starts[kinds].astype(np.int64)
            if len(starts) == len(self):
                break
        return first
