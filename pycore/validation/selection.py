"""Choosing among candidates from their cross-validation results."""

import math
from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from .losses import squared_error
from .result import CrossValidation

RULES = ("least", "one-se")


def select(results: Sequence[CrossValidation], rule: str = "least") -> int:
    """The index of the chosen candidate. List the candidates from least to most flexible.

    "least" takes the best score, and "one-se" the first candidate within one standard error of it.
    A tie goes to the earlier candidate, and a refused one is never chosen.
    """
    check_rule(rule)
    if not results:
        raise InputError("There are no candidates to choose from.")
    sign = -1 if results[0].problem.loss.higher_is_better else 1
    errors = {place: sign * result.error for place, result in enumerate(results) if not result.refusal}
    if not errors:
        raise InputError(f"No candidate can be fitted. {results[0].refusal}")
    best = results[min(errors, key=errors.__getitem__)]
    margin = best.se if rule == "one-se" else 0.0
    if math.isnan(margin):
        raise InputError("The one-standard-error rule needs the scores of at least two folds.")
    limit = sign * best.error + margin + _rounding(best)
    return next(place for place, error in errors.items() if error <= limit)


def check_rule(rule: str) -> None:
    if rule not in RULES:
        raise InputError(f'The rule must be "least" or "one-se", not {rule!r}.')


def _rounding(result: CrossValidation) -> float:
    """Scores closer than this are tied. The error of an exact fit is nothing but rounding in y."""
    in_y = 1e-14 * float(np.abs(result.problem.actual).max()) if result.problem.loss is squared_error else 0
    return 1e-12 * abs(result.error) + in_y * in_y
