"""Does a column say which rows come from the same case, such as one patient?

Rows of one species are alike too, so likeness is not enough. Groups are small, or numbered and equal by design, where
an ordinary category has a few values with many rows each. And patient 7 is no more like patient 8 than like patient
30, where people aged 47 are like those aged 48.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices
from .columns import MOST_CATEGORIES, describe
from .identifiers import is_a_rating, names_a_kind, names_a_unit, tells_time
from .scores import Scores, less_means, means_by, neighbour_correlation, upper_tail

FEWEST_GROUPS, FEWEST_NUMBERED_GROUPS, FEWEST_NAMED_GROUPS = 8, 5, 4
# However few they are, groups of this many rows are small.
SMALL, SMALL_IF_NUMBERED = 12, 20
# The chance of a false alarm that is allowed to the columns of the question, and to all the others.
FALSE_ALARMS, FALSE_ALARMS_ELSEWHERE = 0.005, 0.001
WEAKEST_CORRELATION = 0.03
MOST_COLUMNS_TRIED, MOST_ROWS_ELSEWHERE = 25, 5000
# Above this correlation between neighbouring values' means, a column follows the numbers smoothly.
SMOOTH = 0.6


class Groups(NamedTuple):
    column: str
    alike_in: str  # the column that shows it, or "" if only the name does
    correlation: float  # between two rows of one group, in that column


class Likeness(NamedTuple):
    column: str
    p_value: float
    correlation: float
    smoothness: float


def find_groups(scores: Scores, about: Sequence[str]) -> Groups | None:
    table = scores.table
    names = [name for name in table if name not in about and _may_hold_groups(scores, name)]
    # A patient's age is the same in all of her rows too, but it has fewer values than her number.
    names.sort(
        key=lambda name: (
            not names_a_unit(name, scores.table[name]),
            tells_time(name, table[name]),
            table.kind(name) != "text" and not _is_numbered(scores, name),
            -describe(table)[name].distinct,
        )
    )
    names = names[:MOST_COLUMNS_TRIED]
    for name in names:
        if found := _test(scores, name, about, len(names)):
            return found
    return Groups(names[0], "", 0) if names and names_a_unit(names[0], table[names[0]]) else None


def doubtful_category(scores: Scores, about: Sequence[str]) -> str:
    """A column that is taken as an ordinary category, though nothing in the table rules out groups. Or ""."""
    table = scores.table
    for name, column in describe(table).items():
        is_unit = names_a_unit(name, table[name])
        fewest = 3 if is_unit else FEWEST_NUMBERED_GROUPS
        if name in about or not fewest <= column.distinct <= MOST_CATEGORIES or tells_time(name, table[name]):
            continue
        is_label = is_unit or (column.kind == "text" and not is_a_rating(table.levels(name)))
        if (is_label or _is_numbered(scores, name)) and scores.coded(name).sizes.max() > 1:
            found = _compare(scores, name, about, is_label, MOST_ROWS_ELSEWHERE)
            if any(_is_alike(each, FALSE_ALARMS, is_label) for each in found):
                return name
    return ""


def _may_hold_groups(scores: Scores, name: str) -> bool:
    column = describe(scores.table)[name]
    n, count = len(scores.table) - column.missing, column.distinct
    if not FEWEST_NAMED_GROUPS <= count < n or column.missing > n / 4:
        return False
    most_repeat = 1.5 * count <= n
    if names_a_unit(name, scores.table[name]):
        return most_repeat or count < len(scores.rows) - column.missing
    if not most_repeat or (names_a_kind(name) and column.is_categorical):
        return False
    if count >= FEWEST_NUMBERED_GROUPS and _are_a_few_cases(scores, name):
        return True
    largest = count if tells_time(name, scores.table[name]) else max(count, SMALL)
    if count < FEWEST_GROUPS or (column.usable and n / count > largest):
        return False
    if column.kind == "text" or _is_numbered(scores, name):
        return True
    # A measurement's ties heap up at a few round values.
    levels, _, sizes = scores.coded(name)
    is_code = np.all(levels == levels.round()) and sizes.max() <= 5 * sizes.mean()
    return 1.5 * count <= sizes.sum() and bool(is_code or _are_even(sizes))


def _are_a_few_cases(scores: Scores, name: str) -> bool:
    """Labels such as D1, D2, D3, … that have few rows each, or any numbering with equally many rows each."""
    table, sizes = scores.table, scores.coded(name).sizes
    if len(sizes) > MOST_CATEGORIES or tells_time(name, table[name]):
        return False
    if table.kind(name) != "text":
        return _is_numbered(scores, name) and _are_equal(sizes)
    stems = {re.sub(r"\d+$", "", label) for label in table.levels(name)}
    return len(stems) == 1 and (_are_equal(sizes) or sizes.mean() <= SMALL_IF_NUMBERED)


def _is_numbered(scores: Scores, name: str) -> bool:
    """1, 2, 3, … or 101, 102, 103, …"""
    levels, _, sizes = scores.coded(name)
    # A rating has a few such values too, but not equally often.
    return bool(np.all(np.diff(levels) == 1) and levels[0] % 100 <= 1) and (
        len(levels) >= 10 or _are_equal(sizes)
    )


def _are_equal(sizes: Indices) -> bool:
    """A few counts are often `_are_even` by chance."""
    return bool(sizes.max() - sizes.min() <= 1)


def _are_even(sizes: Indices) -> bool:
    """Far more even than the ties of a measurement, whose counts vary at least as Poisson counts do."""
    return bool(sizes.var() <= 0.25 * (sizes.mean() - 1))


def _test(scores: Scores, name: str, about: Sequence[str], tried: int) -> Groups | None:
    table, sizes = scores.table, scores.coded(name).sizes
    if sizes.max() == 1:  # The rows of each group were copies of each other.
        return Groups(name, about[0] if about else "", 1)
    is_label = table.kind(name) == "text" or names_a_unit(name, table[name])
    is_numbered = _is_numbered(scores, name)
    others = [other for other in table if other not in (name, *about) and _measures(scores, other)]
    asked = _compare(scores, name, about, is_label, len(table))
    rest = _compare(scores, name, others[:MOST_COLUMNS_TRIED], is_label, MOST_ROWS_ELSEWHERE)

    # Numbers that are not plainly codes are a measurement if any column follows them smoothly.
    smooth = min(SMOOTH, 4 / np.count_nonzero(sizes > 1) ** 0.5)
    if not (is_label or is_numbered or _are_even(sizes)) and any(
        each.smoothness > smooth for each in asked + rest
    ):
        return None
    for found, allowed in ((asked, FALSE_ALARMS), (rest, FALSE_ALARMS_ELSEWHERE)):
        for each in found:
            # Numbered cases may be listed class by class, which is as smooth as a measurement.
            if _is_alike(each, allowed / (tried * len(found)), is_label) or (
                is_numbered and found is asked and each.correlation > 0.999
            ):
                return Groups(name, each.column, each.correlation)
    return None


def _is_alike(found: Likeness, allowed: float, is_label: bool) -> bool:
    is_rough = is_label or found.smoothness < SMOOTH
    return found.p_value < allowed and found.correlation >= WEAKEST_CORRELATION and is_rough


def _measures(scores: Scores, name: str) -> bool:
    """A counter or a date is alike within the groups of any column by which the table is sorted."""
    return not describe(scores.table)[name].flaw and not tells_time(name, scores.table[name])


def _compare(
    scores: Scores, name: str, others: Sequence[str], is_label: bool, most_rows: int
) -> list[Likeness]:
    """How alike each other column is within the groups of `name`, or within enough of them to fill `most_rows`."""
    _, codes, sizes = scores.coded(name)
    # A row that is alone in its group says nothing about how alike a group's rows are.
    used = (sizes > 1) & (np.arange(len(sizes)) % math.ceil(len(codes) / most_rows) == 0)
    rows, visit = np.flatnonzero(np.append(used, False)[codes]), scores.crossing(name)
    found = []
    for other, ranks in scores.all_ranks(others):
        values = ranks[rows]
        if visit and other != visit:  # Growth from visit to visit would hide how alike one case's rows are.
            values = less_means(scores.coded(visit).codes[rows], values)
        is_coarse = scores.table.kind(other) == "text" or describe(scores.table)[other].distinct <= 5
        found.append(_likeness(other, codes[rows], values, is_label, is_coarse))
    return found


def _likeness(column: str, codes: Indices, values: Floats, is_label: bool, is_coarse: bool) -> Likeness:
    """One-way analysis of variance. Numbered groups are compared only with their neighbours, to ignore a trend."""
    means, sizes, within = means_by(codes, values)
    count, n = len(sizes), float(sizes.sum())
    if count < 3 or n - count < 3 or np.ptp(means) < 1e-9:
        return Likeness(column, 1, 0, 0)
    centre = float(np.sum(sizes * means)) / n
    between, noise = float(np.sum(sizes * (means - centre) ** 2)) / (count - 1), within / (n - count)
    usual_size = (n - float(np.sum(sizes**2)) / n) / (count - 1)
    correlation = (between - noise) / (between + (usual_size - 1) * noise)

    # A rare class makes the means of small groups vary wildly, as though there were fewer groups.
    squares = (values[~np.isnan(values)] - centre) ** 2
    variance = float(squares.mean())
    kurtosis = max(float(np.mean(squares**2)) / variance**2 - 3, 0)
    df = (count - 1) / (1 + kurtosis * float(np.mean(1 / sizes)) / 2)
    if not is_label:
        between = float(np.mean(np.diff(means) ** 2 / (1 / sizes[1:] + 1 / sizes[:-1])))
        df *= 2 / 3  # successive differences overlap
    # Among a few distinct values, a group's rows may all agree by chance, so the whole variance is the yardstick.
    if is_coarse:
        p_value = _f_tail(between / variance, df, math.inf)
    else:
        p_value = _f_tail(between / max(noise, 1e-12 * between), df, n - count)
    return Likeness(column, p_value, correlation, neighbour_correlation(means))


def _f_tail(ratio: float, df_above: float, df_below: float) -> float:
    """P(F > ratio), by Paulson's normal approximation to its cube root."""
    above, below, root = 2 / (9 * df_above), 2 / (9 * df_below), ratio ** (1 / 3)
    return upper_tail(((1 - below) * root - (1 - above)) / (below * root**2 + above) ** 0.5)
