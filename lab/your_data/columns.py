"""What both tabs share: the columns that were picked, and how a user's numbers are shown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

import pycore as pc
from lab.kit import Axis, Picked, Readout, Role, stage
from pycore.analysis.columns import describe
from pycore.analysis.identifiers import NAMED_ID
from pycore.analysis.wording import written
from pycore.arrays import Floats, Indices


def sound_first(table: pc.Table, names: Sequence[str]) -> list[str]:
    """The order in which columns are taken as a default."""
    return sorted(names, key=lambda name: bool(describe(table)[name].flaw))


def repeated_ids(table: pc.Table) -> list[str]:
    """Columns which show that several rows come from one case."""
    return [
        name
        for name, column in describe(table).items()
        if NAMED_ID.search(name) and 2 < column.distinct < len(table) - column.missing - duplicates(table)
    ]


@stage
def first_copies(table: pc.Table) -> Indices:
    return table.first_copies()


def duplicates(table: pc.Table) -> int:
    return int(np.count_nonzero(first_copies(table) != np.arange(len(table))))


class Picks(dict[str, Picked]):
    """Settles each private choice, and keeps its options for the controls. Stale choices fall back."""

    def many(
        self, name: str, options: Mapping[str, str], chosen: Sequence[str] | None, usual: Sequence[str]
    ) -> tuple[str, ...]:
        valid = tuple(value for value in options if value in (chosen or ()))
        if not valid and chosen != ():
            valid = tuple(value for value in options if value in usual)
        self[name] = Picked(list(options.items()), valid)
        return valid

    def one(
        self,
        name: str,
        options: Mapping[str, str] | Sequence[str],
        chosen: Sequence[str] | None,
        usual: Sequence[str] = (),
        *,
        needs: str = "",
    ) -> str:
        if not options:
            raise pc.InputError(f"This needs {needs}, but the table has no such column left.")
        value = next(value for value in (*(chosen or ()), *usual, *options) if value in options)
        labels = options if isinstance(options, Mapping) else as_options(options)
        self[name] = Picked(list(labels.items()), [value])
        return value


def as_options(names: Sequence[str]) -> dict[str, str]:
    return {name: name for name in names}


def whole_rows_code(needed: Sequence[str]) -> str:
    return " & ".join(f"~table.missing({name!r})" for name in dict.fromkeys(needed))


def readout(
    name: str,
    label: str,
    value: float | None,
    scale: float,
    role: Role | None = None,
    *,
    spoiler: bool = False,
) -> Readout:
    shown = Readout(name, label, value, role, spoiler=spoiler)
    if value is not None:
        shown.text = written(value, scale)
    return shown


def axis_around(title: str, values: Floats) -> Axis:
    low, high = float(values.min()), float(values.max())
    margin = 0.06 * (high - low) if high - low > 1e-13 * abs(high) else 0.1 * abs(high) or 1
    return Axis(title, low - margin, high + margin)
