"""Plots of the data as they are, before any model or interval. Each leaves out the rows that lack a value."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

import pycore as pc
from lab.kit import Axis, Figure, Layer, bars, chart, counted, dots, histogram, round_up, segments
from pycore.analysis.columns import category_names, describe, whole_rows
from pycore.arrays import Floats, Indices, Mask

from .columns import axis_around

MOST_DOTS, MOST_PAIRS, MOST_BINS, MOST_BARS, MOST_LABELS = 1500, 200, 40, 30, 8
ROW_ORDER = ""
SHORT = 13  # letters


def one_column(
    table: pc.Table, name: str, *, id: str = "raw", keep: Mask | None = None, over: Sequence[Layer] = ()
) -> Figure:
    """A histogram of numbers or dates, or a bar for each category. `over` is drawn on top."""
    values = table.numbers(name)[_rows(table, [name], keep)]
    if table.kind(name) == "text":
        counts = np.bincount(values.astype(int), minlength=1)
        shown = np.sort(np.argsort(-counts, kind="stable")[: min(MOST_BARS, np.count_nonzero(counts))])
        names = category_names(table, name)
        x = _category_axis(name, [names[place] for place in shown])
        layers = [bars("rows", np.arange(len(shown)), counts[shown], "training", label="")]
        title = f"The {MOST_BARS} most common values of “{name}”" if len(counts) > MOST_BARS else ""
    else:
        edges, counts = _binned(values, min(MOST_BINS, max(6, round(1.5 * math.sqrt(len(values))))))
        x = _number_axis(table, name, edges)
        if table.kind(name) == "number" and len(counts) <= MOST_LABELS and np.all(np.diff(edges) == 1):
            x.ticks = (edges[:-1] + 0.5).tolist()
        layers, title = [histogram("rows", edges, counts, "training", label="")], ""
    top = round_up(1.1 * max(int(counts.max()), 1))
    y = Axis("number of rows", 0, top, ticks=range(int(top) + 1) if top < 6 else None)
    sentence = f"How often each value of “{name}” occurs, in {counted(len(values), 'row')}."
    return chart(id, title or f"The values of “{name}”", sentence, x, y, [*layers, *over])


def two_columns(
    table: pc.Table,
    x: str,
    y: str,
    *,
    id: str = "raw",
    keep: Mask | None = None,
    categories: Sequence[str] = (),
    over: Sequence[Layer] = (),
) -> Figure:
    """A dot for each row. `x` may be `ROW_ORDER`.

    Text, and the columns named in `categories`, stand at 0, 1, … in the order of the kept rows' levels.
    """
    rows = _rows(table, [name for name in (x, y) if name], keep)
    shown = spread_out(len(rows), MOST_DOTS)
    (x_axis, across), (y_axis, up) = (
        _placed(table, name, rows, name in categories, seed) for seed, name in enumerate((x, y))
    )
    title = f"“{y}” against “{x}”" if x else f"“{y}” in the order of the rows"
    if len(shown) < len(rows):
        title += f", in {len(shown):,} of the rows"
    layer = dots("rows", across[shown], up[shown], "training", label="")
    return chart(id, title, f"{title}. Each dot is one row.", x_axis, y_axis, [layer, *over])


def pairs(
    first: Floats, second: Floats, names: Sequence[str], measure: str = "value", *, id: str = "raw"
) -> Figure:
    """Each pair's two values, joined by a line."""
    shown = spread_out(len(first), MOST_PAIRS)
    a, b = first[shown], second[shown]
    layers = [
        segments("pairs", (0, a), (1, b), "muted", label="", opacity=0.6 if len(a) < 40 else 0.3),
        dots("values", np.repeat([0, 1], len(a)), np.concatenate([a, b]), "training", label=""),
    ]
    title = "Each line joins one pair" + (f", in {len(a):,} of the pairs" if len(a) < len(first) else "")
    sentence = f"The values of {names[0]} and {names[1]}, with a line for each pair."
    y = axis_around(measure, np.concatenate([first, second]))
    return chart(id, title, sentence, _category_axis("measurement", names), y, layers)


def outline(table: pc.Table, name: str) -> tuple[str, list[float]]:
    """A column in a few words, and the heights of a small histogram."""
    column, values = describe(table)[name], table.numbers(name)[~table.missing(name)]
    if not len(values):
        return "no values", []
    if column.kind == "text":
        names = shortened(category_names(table, name)[:3])
        words = ", ".join(names) if column.distinct <= 3 else f"{column.distinct:,} categories"
        counts = np.sort(np.bincount(values.astype(int)))[::-1][:16]
    else:
        ends = (_day(end) if column.kind == "date" else _plain(end) for end in (values.min(), values.max()))
        words, counts = " to ".join(ends), _binned(values, 16)[1]
    return words, (counts / counts.max()).round(2).tolist()


def _rows(table: pc.Table, needed: Sequence[str], keep: Mask | None) -> Indices:
    whole = whole_rows(table, needed)[0]
    if not len(rows := np.flatnonzero(whole if keep is None else whole & keep)):
        raise pc.InputError(f"No row has a value for {' and '.join(f'“{name}”' for name in needed)}.")
    return rows


def spread_out(n: int, most: int) -> Indices:
    """A fixed random choice, since every k-th row could fall in step with a season."""
    return np.sort(np.random.default_rng(0).permutation(n)[:most])


def _binned(values: Floats, bins: int) -> tuple[Floats, NDArray[np.intp]]:
    low, high = float(values.min()), float(values.max())
    if np.all(values == values.round()) and max(-low, high) < 1e12:
        # Whole numbers would fall unevenly into bins of any other width.
        width = math.ceil((high - low + 1) / bins)
        edges = np.arange(low - 0.5, high + width, width)
    else:
        span = axis_around("", values)
        edges = np.linspace(span.low, span.high, bins + 1)
    return edges, np.bincount(np.searchsorted(edges[1:-1], values, side="right"), minlength=len(edges) - 1)


def _placed(table: pc.Table, name: str, rows: Indices, as_category: bool, seed: int) -> tuple[Axis, Floats]:
    if name == ROW_ORDER:
        places = rows.astype(float) + 1
        return axis_around("row", places), places
    values = table.numbers(name)[rows]
    if table.kind(name) != "text" and not as_category:
        return _number_axis(table, name, values), values
    _, firsts, codes = np.unique(values, return_index=True, return_inverse=True)
    labels = [_plain(cell) if isinstance(cell, float) else str(cell) for cell in table[name][rows[firsts]]]
    # Dots that share a category are moved apart, so that each can be seen.
    reach = 0.18 if len(labels) <= MOST_LABELS else 0
    return _category_axis(name, labels), codes + np.random.default_rng(seed).uniform(-reach, reach, len(rows))


def _category_axis(title: str, labels: Sequence[str]) -> Axis:
    step = math.ceil(len(labels) / MOST_LABELS) if len(labels) <= 4 * MOST_LABELS else 0
    ticks = (
        dict(zip(map(float, range(0, len(labels), step)), shortened(labels[::step]), strict=True))
        if step
        else ()
    )
    return Axis(title, -0.5, len(labels) - 0.5, ticks=ticks)


def _number_axis(table: pc.Table, name: str, values: Floats) -> Axis:
    axis = axis_around(name, values)
    if table.kind(name) == "date":
        axis.ticks = _date_ticks(axis.low, axis.high)
    return axis


def _date_ticks(low: float, high: float) -> dict[float, str]:
    """A few round dates between two counts of days since 1970."""
    ends = np.array([low * 86_400, high * 86_400]).astype(np.int64).astype("datetime64[s]")
    for unit in "YMDhms":
        first, last = ends.astype(f"datetime64[{unit}]").astype(np.int64).tolist()
        if last - first >= 3:
            break
    step = max(1, math.ceil(round_up((last - first) / (5 if unit == "Y" else 3))))
    counts = np.arange((first // step + 1) * step, last + 1, step, dtype=np.int64)
    marks = counts.astype(f"datetime64[{unit}]")
    seconds = marks.astype("datetime64[s]")
    days = seconds.astype(np.int64) / 86_400
    words = [str(mark) for mark in marks] if unit in "YMD" else [str(mark)[11:] for mark in seconds]
    return dict(zip(days.tolist(), words, strict=True))


def _day(days: float) -> str:
    return str(np.datetime64(math.floor(days), "D"))


def _plain(value: float) -> str:
    return f"{value:.7g}".replace("-", "−")


def short(label: str, cut: int = SHORT) -> str:
    """The letters that are left out begin at `cut`."""
    return label if len(label) <= SHORT + 1 else f"{label[:cut]}…{label[len(label) - SHORT + cut :]}"


def shortened(labels: Sequence[str]) -> list[str]:
    """Cut where the most labels stay different: numbered names differ only at the end."""
    return max(
        ([short(label, cut) for label in labels] for cut in (SHORT, 7, 0)), key=lambda each: len({*each})
    )
