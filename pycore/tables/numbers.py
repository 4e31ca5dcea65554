"""Numbers as people write them: 1234.5, 1.234,5, 1 234,5, (17.75), $12, 45 %."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .cells import Bytes
from .shapes import ZERO, Shapes, narrow, place_values

# A float holds any whole number of this many digits, so one division gives the nearest float to a decimal.
EXACT_DIGITS = 15
LONG_DIGITS, MANY_ROWS = 22, 300  # for which `_nearest` is sound, and worth its start
_TENS = [10**power for power in reversed(range(LONG_DIGITS))]
_GAPS = " \u00a0\u202f\u2009'’"
_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹])"
# Other letters that touch the digits make a label, as in 4th or 9B.
_ATTACHED_UNIT = re.compile(
    r"(?:[kmµμnc]?[gm]|[mµμdc]?[lL]|m?s|sec|min|h|hrs?|yrs?|lbs?|oz|ft|in|mi|mph|kcal|[kM]?(?:Hz|Pa|Wh)|[kKMG]B"
    r"|kW|mmHg|ppm|bpm|kr|zł|Kč|EUR|USD|GBP|CHF|円|元)[²³]?(?:/.+)?"
)
_NUMBER = re.compile(
    rf"\s*(?P<open>\()?(?P<sign>[-+−–])?(?:(?P<currency>{_CURRENCY})\s?)?(?P<late_sign>[-−])?"
    r"(?(open)|(?P<late_open>\(\s?)?)"
    rf"(?P<digits>[.,]?\d(?:[\d.,{_GAPS}]{{0,400}}\d)?[.,]?)(?P<power>[eE][-+]?\d+)?(?P<minus>-)?"
    rf"(?:\s?(?P<unit>{_CURRENCY}|[%‰]|°[CF]?|[^\W\d_]{{1,5}}(?:/[^\W\d_]{{1,3}})?))?"
    r"(?(open)\))(?(late_open)\))\s*"
)
# What stands before the decimal mark: plain digits, or groups of three (of two, in India, until the last).
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|(?!0)\d{{1,3}}([{other}{_GAPS}])(?:(?:\d{{3}}\1)*|(?:\d\d,)*)\d{{3}})(?:[{mark}]\d*)?"
    )
    for mark, other in (".,", ",.")
}
TICKS = re.compile(r"\s*[1-9]\d?(?:, ?[1-9]\d?)*\s*")
_NINES = str.maketrans("12345678", "9" * 8)  # so that a spelling is found in the cache


class Spelling(NamedTuple):
    """How to read the cells of one shape."""

    digits: tuple[int, int]  # their span
    power: int  # the length of an ending such as e-07
    sign: float
    unit: str
    marks: str  # the decimal marks under which it is a number
    ambiguous: bool  # 1,200


@lru_cache(1024)
def spelling(cell: str) -> Spelling | None:
    match = _NUMBER.fullmatch(narrow(cell))
    if match is None:
        return None
    digits = match["digits"]
    marks = "".join(mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits))
    present = "".join(mark for mark in ".," if mark in digits)
    if match["power"] and present:
        marks = present if present in marks else ""
    signs = [sign for sign in match.group("open", "late_open", "sign", "late_sign", "minus") if sign]
    if not marks or len(signs) > 1 or _is_label(match):
        return None
    return Spelling(
        digits=match.span("digits"),
        power=len(match["power"] or ""),
        sign=-1.0 if signs and signs != ["+"] else 1.0,
        unit=(match["currency"] or "") + (match["unit"] or ""),
        marks=marks,
        ambiguous=len(marks) == 2 and bool(present),
    )


def _is_label(match: re.Match[str]) -> bool:
    """As 4th, 9B and 1. Male are, and 12kg and 3 items are not."""
    unit = match["unit"]
    if not unit or not unit[0].isalpha() or _ATTACHED_UNIT.fullmatch(unit):
        return False
    return match["digits"].endswith(".") or not match.string[match.start("unit") - 1].isspace()


def is_number(cell: str) -> bool:
    return spelling(cell.translate(_NINES)) is not None


class Numbers:
    """The cells of a column that are numbers in its most common unit."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        found = {shape: how for shape in shapes.counts if (how := spelling(shape))}
        units: Counter[str] = Counter()
        for shape, how in found.items():
            units[how.unit] += shapes.counts[shape]
        self.unit = max(sorted(units), key=units.__getitem__, default="")
        self.count = units[self.unit]
        self.spellings = {shape: how for shape, how in found.items() if how.unit == self.unit}

    def marks_shown(self) -> set[str]:
        """The decimal marks that some cell leaves in no doubt."""
        return {how.marks for how in self.spellings.values() if len(how.marks) == 1}

    def ambiguous_row(self) -> int | None:
        """The first row whose value depends on the decimal mark."""
        shapes = {shape for shape, how in self.spellings.items() if how.ambiguous}
        return int(self.shapes.among(shapes).argmax()) if shapes else None

    def has_commas(self) -> bool:
        return any("," in shape for shape in self.shapes.counts)

    def are_identifiers(self) -> bool:
        """Whole numbers that are too long for a float to tell apart."""
        shapes = [shape.strip() for shape in self.spellings]
        return all(map(str.isdigit, shapes)) and max(map(len, shapes), default=0) > 16

    def may_be_ticks(self) -> bool:
        """Whether 1,2 could be the first and second boxes of a form."""
        return self.has_commas() and all(TICKS.fullmatch(shape) for shape in self.spellings)

    def values(self, mark: str) -> Floats:
        """The numbers, with NaN for other cells. `mark` settles those that could be read both ways."""
        values = np.full(len(self.shapes.codes), np.nan)
        for shape, rows, cells in self.shapes.groups(self.spellings):
            how = self.spellings[shape]
            values[rows] = _read(cells, shape, how, mark if mark in how.marks else how.marks)
        return values


def _read(cells: Bytes, shape: str, how: Spelling, mark: str) -> Floats:
    start, stop = how.digits
    decimals = len(shape[start:stop].partition(mark)[2])
    weights = place_values(shape, how.digits)
    places = weights.nonzero()[0]
    if len(places) <= EXACT_DIGITS and not how.power:
        return np.asarray((cells - ZERO) @ weights / (how.sign * 10**decimals))
    values = np.full(len(cells), np.nan)
    if len(cells) >= MANY_ROWS and len(places) <= LONG_DIGITS and not how.power:
        values = _nearest(cells[:, places] - ZERO, decimals)
    if len(rest := np.flatnonzero(np.isnan(values))):
        end, point = len(shape[:stop].encode()), len(places) - decimals
        plain = cells[rest].take([*places[:point], 0, *places[point:], *range(end, end + how.power)], axis=1)
        plain[:, point] = ord(".")
        with np.errstate(over="ignore"):
            values[rest] = plain.view(f"S{plain.shape[1]}")[:, 0].astype(float)
    return np.where(np.isfinite(values), how.sign * values, np.nan)


def _nearest(digits: Bytes, decimals: int) -> Floats:
    """The nearest float to each row's digits ÷ 10^decimals, several times sooner than `float`. NaN if unsure.

    A first guess is `guess` ÷ 2^(`shift` + decimals), a few units out in its last place. Its error in those units,
    times 5^decimals, is a small whole number. So arithmetic that wraps round at 2⁶⁴ finds it exactly.
    """
    tens = _TENS[-digits.shape[1] :]
    fraction, exponent = np.frexp(digits @ np.array(tens, float) / 10**decimals)
    guess, shift, fives = (fraction * 2**53).astype(np.int64), 53 - exponent - decimals, 5**decimals
    whole = np.einsum("j,ij", np.array([ten % 2**64 for ten in tens], np.uint64), digits)
    error = (whole << shift.astype(np.uint64)).view(np.int64) - guess * fives
    guess += (error + fives // 2) // fives
    return np.where((shift >= 0) & (guess > 2**52) & (guess < 2**53), np.ldexp(guess, exponent - 53), np.nan)
