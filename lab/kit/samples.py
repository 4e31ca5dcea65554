"""The rows and columns of a real table that a lab works on. Import it only once real data have been chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

import pycore as pc
from pycore.analysis.identifiers import NAMED_ID, counts_rows
from pycore.arrays import Floats, Indices, Mask
from pycore.datasets import dataset_columns
from pycore.streams import Stream, stream

from . import Axis
from .real_data import BUNDLED, Selection
from .stages import stage
from .view import Picked

Columns = Mapping[str, NDArray[Any]]

FEWEST_ROWS, MOST_COLUMNS = 10, 100
NO_TABLE = (
    "No table is loaded in this tab. Open the lab “Your data”, choose a file there, and then come back."
)


@dataclass(frozen=True)
class Sample:
    x: Floats  # rows × columns
    y: Floats  # empty with no target; 0 or 1 for two classes
    columns: tuple[str, ...]
    target: str
    classes: tuple[str, ...]  # what 0 and 1 stand for. 1 is the rarer
    picks: Mapping[str, Picked]  # for `View.picks`
    badge: str  # for `View.badge`: which rows these are
    script: str  # imports, and lines that make `x` and `y`


def column_axis(name: str, values: Floats) -> Axis:
    margin = 0.06 * float(np.ptp(values)) or 1
    return Axis(name, float(values.min()) - margin, float(values.max()) + margin)


@stage
def _read(selection: Selection) -> Columns:
    if selection.name in BUNDLED:
        return dataset_columns(selection.name)
    if not selection.upload:
        raise pc.InputError(NO_TABLE)
    options: dict[str, Any] = dict(selection.reading)
    return pc.read_table(selection.upload.content, **options).columns


def _present(values: NDArray[Any]) -> Mask:
    return np.asarray(np.isfinite(values) if values.dtype.kind in "fM" else values != "")


def _levels(values: NDArray[Any]) -> list[Any]:
    """Its distinct values, the commonest first."""
    present = values[_present(values)].tolist()
    distinct = sorted(set(present))
    return sorted(distinct, key=present.count, reverse=True) if len(distinct) == 2 else distinct


def _one_of(options: Sequence[str], *preferred: str | None) -> str:
    return next(name for name in [*preferred, *options] if name in options and name is not None)


def _choose(selection: Selection, table: Columns) -> tuple[str, tuple[str, ...], dict[str, Picked]]:
    """The target and the columns in use, and what else is on offer."""
    wanted, (_, usual_target, usual) = selection.wanted, BUNDLED.get(selection.name, ("", None, ()))
    levels = {
        name: len(_levels(values)) for name, values in table.items() if _present(values).sum() >= FEWEST_ROWS
    }
    numbers = [name for name, count in levels.items() if table[name].dtype.kind == "f" and count > 1]
    # An ID is on offer, but it is the last choice.
    ids = {name for name in numbers if NAMED_ID.search(name) or counts_rows(table[name])}
    numbers.sort(key=ids.__contains__)
    picks, target = {}, ""
    if wanted.target:
        targets = numbers if wanted.target == "number" else [name for name in levels if levels[name] == 2]
        if not targets:
            kind = "of numbers" if wanted.target == "number" else "with exactly two classes"
            raise pc.InputError(
                f"This lab needs a column {kind} to predict, with {FEWEST_ROWS} rows or more."
            )
        target = _one_of(
            targets, selection.target, usual_target, *(name for name in reversed(targets) if name not in ids)
        )
        picks["target"] = Picked([(name, name) for name in targets], [target])
    offered, needed = [name for name in numbers if name != target], 2 if wanted.columns == 2 else 1
    if len(offered) < needed:
        count = "two columns" if needed == 2 else "a column"
        raise pc.InputError(f"This lab needs {count} of numbers{' to predict from' * bool(target)}.")

    if wanted.columns == "many":
        ticked = [name for name in offered if name in (selection.columns or ())]
        columns = (ticked or [name for name in offered if name not in ids] or offered)[:MOST_COLUMNS]
        return target, tuple(columns), picks | {"column": Picked([(name, name) for name in offered], columns)}
    columns = []
    for setting, picked in zip(("column", "second-column"), selection.columns or (), strict=False):
        left = [name for name in offered if name not in columns]
        columns.append(_one_of(left, picked, *([] if target else [usual_target]), *usual))
        picks[setting] = Picked([(name, name) for name in left], columns[-1:])
    return target, tuple(columns), picks


def _script(selection: Selection, columns: Sequence[str], target: str, rare: object, rows: str) -> str:
    if selection.name not in BUNDLED and selection.upload:
        options = "".join(f", {name}={value!r}" for name, value in selection.reading)
        read = f'with open({selection.upload.name!r}, "rb") as file:\n    table = read_table(file.read(){options})'
        lines = ["from pycore import read_table\n", read]
    else:
        lines = [
            "from pycore.datasets import dataset_columns\n",
            f"table = dataset_columns({selection.name!r})",
        ]
    taken = "[rows]" * bool(rows)
    lines += [rows, f"x = np.column_stack([table[name]{taken} for name in {[*columns]}])"]
    if target:
        values = f"table[{target!r}]{taken}"
        lines.append(f"y = {values}" if rare is None else f"y = ({values} == {rare!r}).astype(float)")
    return "\n".join(filter(None, lines))


def _rows(table: Columns, used: Sequence[str], most: int) -> tuple[Indices, str, str]:
    """The rows to use, the words for them, and the lines of a script that finds them."""
    complete = np.all([_present(table[name]) for name in used], axis=0)
    rows, words, lines = np.flatnonzero(complete), f"{complete.sum():,} rows", []
    if len(rows) < len(complete) or len(rows) > most:
        tests = (
            f"np.isfinite(table[{name!r}])" if table[name].dtype.kind == "f" else f'(table[{name!r}] != "")'
            for name in used
        )
        lines.append(f"rows = np.flatnonzero({' & '.join(tests)})")
        words = f"{len(rows):,} complete rows of {len(complete):,}"
    if len(rows) > most:
        rows = np.sort(stream(0, Stream.TABLE_SUBSAMPLE).permutation(rows)[:most])
        seed = [0, Stream.TABLE_SUBSAMPLE.value, 0]
        lines.append(f"rows = np.sort(np.random.default_rng({seed}).permutation(rows)[:{most}])")
        words = f"{most:,} random rows of {len(complete):,}"
    return rows, words, "\n".join(lines)


@stage
def load(selection: Selection) -> Sample:
    """Rows with a missing value are left out, and a large table is sampled. The badge says so."""
    table = _read(selection._replace(target=None, columns=None))
    target, columns, picks = _choose(selection, table)
    rows, words, finding = _rows(table, [*columns, *filter(None, [target])], selection.wanted.most_rows)
    if len(rows) < FEWEST_ROWS:
        raise pc.InputError(
            f"Only {len(rows)} rows have all of these columns, and this lab needs {FEWEST_ROWS}."
        )
    x, y = (
        np.column_stack([table[name][rows] for name in columns]),
        table[target][rows] if target else np.empty(0),
    )
    classes = _levels(table[target]) if selection.wanted.target == "two classes" else []
    rare = classes[1] if classes else None
    names = tuple(f"{target} = {each:g}" if isinstance(each, float) else str(each) for each in classes)
    script = _script(selection, columns, target, rare, finding)
    outcome = np.asarray(y == rare if classes else y, dtype=float)
    return Sample(x, outcome, columns, target, names, picks, f"Real data: {words}", script)
