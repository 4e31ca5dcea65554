"""Dates as people write them: 2024-01-31, 31/01/2024, 1/31/24, 31 Jan 2024, each with or without a time."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Indices
from .shapes import ZERO, Shapes, place_values

Times = NDArray[np.datetime64]
ORDERS = ("dmy", "mdy", "ymd")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_DATE = re.compile(
    r"\s*(?P<day>\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?|\d{4}-\d\d"
    r"|(?:(?P<weekday>[a-z]{3,9}),? )??"
    rf"(?P<words>{_DAY}[- /]?{_MONTH},?[- /]?\d\d(?:\d\d)?|{_MONTH}(?: {_DAY},?)?[- ]\d{{4}}))"
    r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d{1,6})\d*+)?)?"
    r" ?(?P<half>[ap]m)? ?(?:Z|UTC|GMT"
    r"|(?P<named>UTC|GMT)?(?P<east>[-+])(?P<hours>\d(?(named)\d?|\d)):?(?P<minutes>\d\d)?)?)?\s*",
    re.IGNORECASE,
)
_NO_MONTH = re.compile(r"\s*(?!(?:19|20)\d\d-(?:0\d|1[012]))\d{4}-\d\d\s*")  # as the season 2019-20
_DIGITS = re.compile(r"\d+")
_DURATION = re.compile(r"\s*(\d{1,9}):(\d\d):(\d\d)(?:[.,](\d{1,12})\d*+)?\s*")


def is_time(cell: str) -> bool:
    """Whether a cell is a date or a duration."""
    return bool((_DATE.fullmatch(cell) and not _NO_MONTH.fullmatch(cell)) or _DURATION.fullmatch(cell))


def _matching(shapes: Shapes, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Indices, Floats]]:
    """Each shape that matches, with its rows, and their bytes as digits."""
    matches = {shape: match for shape in shapes.counts if (match := pattern.fullmatch(shape))}
    return (
        (matches[shape], rows, np.subtract(cells, ZERO, dtype=float))
        for shape, rows, cells in shapes.groups(matches)
    )


def _fields(digits: Floats, shape: str, spans: Iterable[tuple[int, int]]) -> Indices:
    """Spans × rows: the number in each, or 0 where the span is empty."""
    return np.array([digits @ place_values(shape, span) for span in spans], np.int64)


def durations(shapes: Shapes) -> Floats:
    """The seconds in cells such as 2:08:44, or NaN. 2:08 is none, since it could be hours or minutes."""
    values = np.full(len(shapes.codes), np.nan)
    for match, rows, digits in _matching(shapes, _DURATION):
        hours, minutes, seconds, fraction = _fields(digits, match.string, map(match.span, (1, 2, 3, 4)))
        scale = 10 ** len(match[4] or "")
        total = 3600 * hours + 60 * minutes + (seconds * scale + fraction) / scale
        values[rows] = np.where((minutes < 60) & (seconds < 60), total, np.nan)
    return values


class Dates:
    """The cells of a column that are dates, under each of the orders that fit the most cells."""

    def __init__(self, shapes: Shapes) -> None:
        days = np.full((len(ORDERS), len(shapes.codes)), "NaT", "datetime64[D]")
        self.clocks = np.zeros(len(shapes.codes), "timedelta64[us]")
        for match, rows, digits in _matching(shapes, _DATE):
            days[:, rows], self.clocks[rows] = _days(digits, match), _since_midnight(digits, match)
        fits = np.count_nonzero(~np.isnat(days), axis=1)
        self.count = int(fits.max())
        self.days = {order: days[i] for i, order in enumerate(ORDERS) if fits[i] == self.count}

    def ambiguity(self) -> tuple[int, dict[str, date]] | None:
        """The first row that the orders read differently, with those readings."""
        rows = np.flatnonzero(reduce(np.fmin, self.days.values()) < reduce(np.fmax, self.days.values()))
        if not len(rows):
            return None
        return int(rows[0]), {
            order: day for order, days in self.days.items() if (day := days[rows[0]].item())
        }

    def values(self, order: str) -> Times:
        """The dates, with NaT for other cells, in the coarsest unit that loses nothing."""
        values: Times = self.days[order] + self.clocks
        rounded = (values.astype(f"datetime64[{unit}]") for unit in ("D", "s", "us"))
        return next(coarse for coarse in rounded if not (coarse < values).any())


def _days(digits: Floats, match: re.Match[str]) -> Times:
    """Orders × rows, or one row of days if the order is plain."""
    runs = [run.span() for run in _DIGITS.finditer(match.string, *match.span("day"))]
    fields = _fields(digits, match.string, runs)
    # Two digits mean 1969 to 2068, as in POSIX.
    years = [
        n if stop - start > 2 else 1969 + (n - 69) % 100
        for (start, stop), n in zip(runs, fields, strict=True)
    ]
    if match["words"]:
        return _calendar(years[-1], _named_month(match), fields[0] if len(fields) > 1 else 1)
    if len(fields) == 2:
        return _calendar(years[0] * ((years[0] >= 1900) & (years[0] < 2100)), fields[1], 1)
    if match["day"][:4].isdigit():
        return _calendar(*fields)
    # Nobody puts the month first with dots, or a short year first without dashes.
    first, second, last = fields
    mdy = _calendar(years[2], first * ("." not in match["day"]), second)
    ymd = _calendar(years[0], second * ("-" in match["day"]), last)
    return np.array([_calendar(years[2], second, first), mdy, ymd])


def _named_month(match: re.Match[str]) -> int:
    """From 1 to 12, or 0 if a word only begins like a month, or what stands before it is no weekday."""
    from dateutil.parser import parserinfo

    names, word = parserinfo(), re.findall(r"(?i)(?:st|nd|rd|th)?([a-z]{3,})", match["words"])[-1]
    return (names.month(word) or 0) * (names.weekday(match["weekday"] or "Monday") is not None)


def _calendar(year: Indices, month: Indices | int, day: Indices | int) -> Times:
    """NaT where there is no such day."""
    months = (year - 1970) * 12 + (month - 1)
    firsts = (
        np.arange(months.min(), months.max() + 2, dtype=np.int64)
        .view("datetime64[M]")
        .astype("datetime64[D]")
    )
    months -= months.min()
    days = firsts.take(months) + np.asarray(day - 1, "timedelta64[D]")
    real = (year > 0) & (month > 0) & (month <= 12) & (day > 0) & (days < firsts.take(months + 1))
    return np.where(real, days, np.datetime64("NaT", "D"))


def _since_midnight(digits: Floats, match: re.Match[str]) -> NDArray[np.timedelta64]:
    """In UTC if the time names a zone, and NaT where there is no such time."""
    parts = "hour", "minute", "second", "fraction", "hours", "minutes"
    hour, minute, second, fraction, hours, minutes = _fields(digits, match.string, map(match.span, parts))
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].lower() == "pm")
    ahead = (60 * hours + minutes) * (-1 if match["east"] == "-" else 1)
    ticks = ((60 * hour + minute - ahead) * 60 + second) * 10**6 + fraction * 10 ** (
        6 - len(match["fraction"] or "")
    )
    real = (hour < 24) & (minute < 60) & (second < 60) & (hours < 24)
    return np.where(real, ticks.view("timedelta64[us]"), np.timedelta64("NaT", "us"))
