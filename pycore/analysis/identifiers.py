"""Columns that name, count or date a table's rows, and measure nothing."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

# id, patient_id, Subject ID, PassengerId, but not lipid
NAMED_ID = re.compile(r"(?i:(?:^|[\W_])id)$|[a-z]I[dD]$")
_UNIT = re.compile(
    r"(patient|subject|subj|participant|person|individual|respondent|pupil|student|animal|mouse|rat|cluster|user"
    r"|customer|donor|volunteer|infant|speaker|rater|specimen)[\W_]*(id|no|nr|number|code|name)?",
    re.IGNORECASE,
)
# As numbers, these are as often a size or a count of years.
_UNITS_IN_TEXT = ("school", "family", "household", "litter")
_KIND = re.compile(
    r"species|genus|breed|variety|strain|brand|make|maker|manufacturer|type|kind|category|genre|colou?r|treatment"
    r"|dose|diet|condition|method|level|grade|rating|occupation|industry|sector"
)
_RATING = re.compile(
    r"\b((dis)?agree|(dis|un)?(satisfied|likely|important|happy)|neutral|neither|never|rarely|sometimes|often|always"
    r"|poor|fair|good|excellent|very|somewhat|slightly|moderately|extremely)\b",
    re.IGNORECASE,
)
_TIME_WORDS = {"year", "yr", "quarter", "month", "week", "day", "date", "hour", "period", "timestamp"}
# These give the age of a case, and not when it was observed.
_BIRTH_WORDS = {"birth", "born", "dob", "birthday", "birthdate", "built", "founded"}
_EARLIEST_YEAR, _LATEST_YEAR = 1600, 2100


def counts_rows(values: NDArray[Any]) -> bool:
    return values.dtype.kind == "f" and len(values) >= 10 and bool(np.all(np.diff(values) == 1))


def names_a_unit(name: str, values: NDArray[Any]) -> bool:
    """Whether the name says that each value stands for one person, animal or the like."""
    in_text = values.dtype.kind == "O" and name.lower() in _UNITS_IN_TEXT
    return bool(NAMED_ID.search(name) or _UNIT.fullmatch(name)) or in_text


def names_a_kind(name: str) -> bool:
    """Whether the name says that its values are ordinary categories, which new rows will have too."""
    return bool(_KIND.fullmatch(words_in(name)[-1]))


def is_a_rating(levels: NDArray[Any]) -> bool:
    """Whether most categories are points of a survey's scale, such as “Strongly agree”, and so not cases."""
    return 2 * sum(bool(_RATING.search(str(level))) for level in levels) > len(levels)


def words_in(name: str) -> list[str]:
    return [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name)] or [""]


def holds_dates(values: NDArray[Any]) -> bool:
    """Dates, or whole numbers that spell them, as 20010131 does."""
    if values.dtype.kind != "f" or not np.fmax.reduce(values, initial=0) > _EARLIEST_YEAR * 10_000:
        return values.dtype.kind == "M"
    known = values[~np.isnan(values)]
    parts = (known // 10_000, _EARLIEST_YEAR, _LATEST_YEAR), (known // 100 % 100, 1, 12), (known % 100, 1, 31)
    return all(np.all((part >= low) & (part <= high) & (part % 1 == 0)) for part, low, high in parts)


def tells_time(name: str, values: NDArray[Any]) -> bool:
    """Whether a column may say when its row was observed: dates, a name such as “year”, or a run of years."""
    words = words_in(name)
    if _BIRTH_WORDS.intersection(words) or names_a_unit(name, values):
        return False
    # visit_day and year_sold, but not day_calls
    is_named = words[-1] in _TIME_WORDS or words[0] in ("year", "date") or name.lower() in ("t", "time")
    if is_named or holds_dates(values):
        return True
    could_be_years = values.dtype.kind == "f" and np.all(
        (values >= _EARLIEST_YEAR) & (values <= _LATEST_YEAR)
    )
    return bool(could_be_years) and counts_rows(np.sort(values))
