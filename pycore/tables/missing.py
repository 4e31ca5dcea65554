"""The usual spellings of "missing", and the numbers that may stand for it."""

import re
from collections.abc import Collection

import numpy as np

from ..arrays import Floats

_SIGNS = {"", "-", "--", "---", "–", "—", ".", "..", "...", "?"}
_WORDS = {"na", "n/a", "n.a.", "n.a", "<na>", "nan", "nat", "null", "(null)", "\\n", "missing", "(blank)"}
_SPREADSHEET_ERRORS = {"#n/a", "#na", "#nv", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
_ANYWHERE = _SIGNS | _WORDS | _SPREADSHEET_ERRORS
# Among words these may be real answers.
_AMONG_NUMBERS = _ANYWHERE | {":", "none", "nil", "unknown", "n/d", "n.d.", "k.a.", "not available"}
_AMONG_NUMBERS.add("#div/9!")  # so that a shape can stand for its cells
_ANSWERS = {"YES", "NO", "TRUE", "FALSE", "MALE", "LOW", "HIGH", "PASS", "FAIL"}


def lacks_value(cell: str) -> bool:
    """Whether a cell in a column of numbers or dates is missing."""
    return cell.strip().lower() in _AMONG_NUMBERS


def lacking_text(levels: Collection[str]) -> set[str]:
    """Which of a text column's values mean missing. Sodium and two first names do not."""
    return {level for level in levels if level.lower() in _ANYWHERE and level not in ("Na", "Nan", "Nat")}


def real_categories(markers: set[str], others: Collection[str]) -> set[str]:
    """The markers that look like the column's other values: - beside +, and NA beside EU and APAC."""
    real = set()
    if any(sign in others for sign in ("+", "++", "+++", "+/-")):
        real |= {marker for marker in markers if marker and not marker.strip("-–")}
    abbreviated = all(re.fullmatch("[A-Z]{2,5}", level) for level in others)
    if "NA" in markers and abbreviated and not _ANSWERS.issuperset(others):
        real.add("NA")
    return real


def likely_code(values: Floats) -> float | None:
    """A value such as -999 or 99 that lies far outside all the others."""
    for code in (float(np.fmin.reduce(values)), float(np.fmax.reduce(values))):
        nines = re.fullmatch(r"-9|-?99+(?:\.9+)?|-9\.99+", f"{code:.12g}")
        if not (nines or (code < 0 and code % 100 == 0 and np.count_nonzero(values == code) > 1)):
            continue
        rest = values[(values != code) & ~np.isnan(values)]
        if len(rest) < 3:
            continue
        low, high = float(rest.min()), float(rest.max())
        if low < high and (code < 0 <= low or max(low - code, code - high) > 2 * (high - low)):
            return code
    return None
