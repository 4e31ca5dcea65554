"""Are rows that are close in time alike? The time is a column, or else the table's own order."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices, Mask
from .batches import are_batches
from .columns import MOST_CATEGORIES, Column, describe
from .identifiers import holds_dates, tells_time
from .scores import Scores, detrended, less_means, means_by, neighbour_correlation, upper_tail

FEWEST_TIMES, FEWEST_SHARED_TIMES, FEWEST_TIMES_OF_A_PANEL = 10, 15, 6
# The chance of a false alarm that is allowed to the columns of times, and to the order of the rows.
FALSE_ALARMS, FALSE_ALARMS_IN_ORDER = 0.005, 0.001
WEAKEST_CORRELATION, WEAKEST_TREND = 0.1, 0.2
# A wide table with no time in it is most often a list of cases, entered batch by batch. So it must show more.
MOST_COLUMNS_OF_A_SERIES = 6
WEAKEST_IN_ORDER, WEAKEST_IF_WIDE, WEAKEST_IF_WIDE_AND_SORTED = 0.2, 0.5, 0.8
NEARLY_SORTED = 0.15  # the share of steps that go against the order
MOST_CELLS_OF_A_PANEL = 2.5  # for each row: its series may start and end at different times


class Series(NamedTuple):
    column: str  # "" for the order of the rows
    alike_in: str
    correlation: float  # between one time and the next, in that column
    in_batches: bool = False  # The likeness comes from a few jumps, so this is no series after all.


def time_columns(scores: Scores, about: Sequence[str]) -> list[str]:
    """Dates first, then the finest. The only column of a question cannot also be its time."""
    table, columns = scores.table, describe(scores.table)
    names = [
        name
        for name, column in columns.items()
        if column.kind != "text"
        and column.distinct > 1
        and [name] != list(about)
        and tells_time(name, table[name])
    ]
    return sorted(names, key=lambda name: (not holds_dates(table[name]), -columns[name].distinct))


def find_series(scores: Scores, about: Sequence[str]) -> Series | None:
    names = time_columns(scores, about)
    # In a table that is in order of month, the day of the month is no clock.
    if any(_is_in_order(scores, name) for name in names):
        names = [name for name in names if _is_in_order(scores, name) or holds_dates(scores.table[name])]
    clocks = [name for name in names if _is_clock(scores, name)]
    for clock in clocks:
        columns = scores.all_ranks([name for name in about if name != clock])
        # Many rows to each numbered year are usually cases with a year among their facts, as cars have.
        member = panel_column(scores, clock)
        is_fact = not (holds_dates(scores.table[clock]) or is_one_series(scores, clock) or member)
        for name, ranks in columns:
            values = means_by(scores.coded(clock).codes, ranks)[0]
            allowed = FALSE_ALARMS / (len(clocks) * len(columns))
            if _is_correlated(detrended(values) if is_fact else values, allowed, WEAKEST_CORRELATION) or (
                not is_fact and _has_trend(values)
            ):
                return Series(clock, name, neighbour_correlation(values))
            if member and (correlation := _correlation_within(scores, clock, member, ranks, allowed)):
                return Series(clock, name, correlation)
    return _series_in_row_order(scores, about)


def is_one_series(scores: Scores, clock: str) -> bool:
    """Whether most rows have a time of their own."""
    return not clock or bool(scores.coded(clock).sizes.mean() < 1.5)


def panel_column(scores: Scores, clock: str) -> str:
    """The column, such as “country”, that tells apart several series over the same times. Or ""."""
    return "" if is_one_series(scores, clock) else scores.crossing(clock, MOST_CELLS_OF_A_PANEL)


def _correlation_within(scores: Scores, clock: str, member: str, ranks: Floats, allowed: float) -> float:
    """Von Neumann's ratio over the steps within each series of a panel, as a correlation. 0 if it could be chance."""
    codes = scores.coded(member).codes
    order = np.lexsort((scores.coded(clock).codes, codes))
    order = order[~np.isnan(ranks[order])]
    values = less_means(codes, ranks)[order]
    steps, spread = np.diff(values)[np.diff(codes[order]) == 0], float(np.sum(values**2))
    if len(steps) < FEWEST_TIMES or spread < 1e-9:
        return 0.0
    correlation = 1 - float(np.sum(steps**2)) / (2 * spread)
    return correlation * (
        correlation >= WEAKEST_IN_ORDER and upper_tail(correlation * len(steps) ** 0.5) < allowed
    )


def is_trending(scores: Scores, about: Sequence[str], clock: str) -> bool:
    """Whether a column has no steady level to estimate: it has a trend, or it wanders as a random walk does."""
    codes = scores.coded(clock).codes if clock else np.arange(len(scores.rows))
    for _, ranks in scores.all_ranks([name for name in about if name != clock]):
        values = means_by(codes, ranks)[0]
        correlation = neighbour_correlation(values)
        # 16 is near Dickey and Fuller's 2.5% point: a random walk seldom returns to its mean faster than that.
        wanders = len(values) * (1 - correlation) < 16 and _is_correlated(values, FALSE_ALARMS, 0.5)
        if wanders or _has_trend(values):
            return True
    return False


def _sorted_by(scores: Scores) -> tuple[list[str], Mask]:
    """The columns by which the rows are sorted, and whether each row starts a new run of their values."""
    table, names, changes = scores.table, list[str](), np.zeros(len(scores.rows) - 1, dtype=bool)
    columns = {
        name: each for name, each in describe(table).items() if each.distinct > 1 and not _is_counter(each)
    }
    for _ in range(2):  # The second pass finds a column that is sorted within the runs of another.
        earlier = changes.copy()
        for name in (name for name in columns if name not in names):
            codes = _filled(scores.coded(name).codes)
            steps, count = np.diff(codes), columns[name].distinct
            runs, inner = np.count_nonzero(steps) + 1, steps[~earlier]
            in_runs = count <= MOST_CATEGORIES and runs <= min(4 * count, len(codes) / 4)
            if in_runs or (np.count_nonzero(inner) > 5 and (inner.min() >= 0 or inner.max() <= 0)):
                names.append(name)
                changes |= steps != 0
    return names, np.append(True, changes)


def _is_counter(column: Column) -> bool:
    return column.flaw in ("an ID", "row numbers", "all different")


def _is_in_order(scores: Scores, name: str) -> bool:
    return bool(np.all(np.diff(_filled(scores.coded(name).codes)) >= 0))


def _is_clock(scores: Scores, name: str) -> bool:
    column, gaps = describe(scores.table)[name], np.diff(scores.coded(name).levels)
    shared = FEWEST_TIMES_OF_A_PANEL if panel_column(scores, name) else FEWEST_SHARED_TIMES
    if column.distinct < (FEWEST_TIMES if is_one_series(scores, name) else shared):
        return False
    # A measured time, such as that of a race, is not evenly spaced.
    usual = np.sort(gaps)[len(gaps) // 2]
    is_even = holds_dates(scores.table[name]) or np.mean(np.abs(gaps - usual) <= 0.15 * usual) >= 0.6
    return bool(is_even) and column.missing <= len(scores.table) / 5


def _series_in_row_order(scores: Scores, about: Sequence[str]) -> Series | None:
    columns = scores.all_ranks([name for name in about if not _is_counter(describe(scores.table)[name])])
    for name, ranks in columns:
        known, allowed = ~np.isnan(ranks), FALSE_ALARMS_IN_ORDER / len(columns)
        if not _is_correlated(ranks[known], allowed, WEAKEST_IN_ORDER):
            continue
        if _outlasts_sorting(scores, name, ranks, allowed):
            return Series("", name, neighbour_correlation(ranks[known]), are_batches(scores))
    return None


def _outlasts_sorting(scores: Scores, name: str, ranks: Floats, allowed: float) -> bool:
    table, columns = scores.table, describe(scores.table)
    is_wide = len(columns) > MOST_COLUMNS_OF_A_SERIES
    if any(_names_the_rows(scores, other) for other in table):
        return False
    steps = np.diff(ranks[~np.isnan(ranks)])
    if is_wide and (
        table.kind(name) == "text" or min(np.mean(steps > 0), np.mean(steps < 0)) < NEARLY_SORTED
    ):
        return False
    keys, starts = _sorted_by(scores)
    left = less_means(np.cumsum(starts), ranks)[~np.isnan(ranks)]
    weakest = (WEAKEST_IF_WIDE_AND_SORTED if keys else WEAKEST_IF_WIDE) if is_wide else WEAKEST_IN_ORDER
    return _is_correlated(left, allowed, weakest)


def _names_the_rows(scores: Scores, name: str) -> bool:
    """Names, as of cars, belong to a list of cases. Labels that all have a digit may be times, as “1990 Q1” is."""
    column = describe(scores.table)[name]
    if column.kind != "text" or column.distinct <= len(scores.rows) / 2:
        return False
    return not all(re.search(r"\d", label) for label in scores.table[name][:100] if label)


def _filled(codes: Indices) -> Indices:
    """A missing cell takes the value above it, or at the top the first value."""
    known = codes >= 0
    return codes[np.maximum.accumulate(np.where(known, np.arange(len(codes)), known.argmax()))]


def _is_correlated(values: Floats, allowed: float, weakest: float) -> bool:
    n, correlation = len(values), neighbour_correlation(values)
    if n < FEWEST_TIMES or correlation < weakest:
        return False
    return upper_tail(correlation / math.sqrt((n - 2) / (n * n - 1.0))) < allowed


def _has_trend(values: Floats) -> bool:
    """The t-test of a straight line, on the effective number of times: n(1 − r)/(1 + r) for AR(1) residuals."""
    n = len(values)
    if n < FEWEST_TIMES or not (total := float(values.var())):
        return False
    left = detrended(values)
    unexplained, correlation = float(left.var()) / total, max(neighbour_correlation(left), 0)
    if 1 - unexplained < WEAKEST_TREND**2:
        return False
    effective = (n - 2) * (1 - correlation) / (1 + correlation)
    # t² is about −df log(1 − R²) when read as a normal score, which allows for a small df.
    return upper_tail(math.sqrt(-effective * math.log(max(unexplained, 1e-300)))) < 0.0005
