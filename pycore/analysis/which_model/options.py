"""The keywords of `assess`. Whatever is left at "auto" or None is decided from the table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from numbers import Real
from typing import Any

from ...arrays import whole
from ...errors import InputError
from ...validation.metric import Metric
from ..choice import Choice

FOLDS = ("k-fold", "repeated", "loocv", "stratified", "group", "time", "hold-out")


@dataclass(frozen=True)
class Options:
    task: str = "auto"
    predictors: Sequence[str] | None = None
    known: bool | None = None  # whether the columns that give the target away are known beforehand
    rows: str = "auto"
    group: str | None = None
    time: str | None = None
    folds: str = "auto"
    k: int = 5
    repeats: int | None = None
    train_share: float = 0.75
    together: bool | None = None
    learners: Sequence[str] | None = None
    degree: int = 6
    penalty: float = 1000
    neighbours: int = 25
    depth: int = 6
    metric: str | Metric = "auto"
    positive: object = None
    threshold: float | None = None
    subsample: int | bool = True

    def __post_init__(self) -> None:
        one_of(self.task, "task", ("auto", "regression", "classification"))
        one_of(self.folds, "folds", ("auto", *FOLDS))
        one_of(self.known, "known", (None, True, False))
        one_of(self.together, "together", (None, True, False))
        for name, least in {"k": 2, "degree": 2, "neighbours": 1, "depth": 1}.items():
            whole(getattr(self, name), name, least)
        if self.repeats is not None:
            whole(self.repeats, "repeats", 1)
        if not isinstance(self.subsample, bool):
            whole(self.subsample, "subsample", 50)
        between(self.penalty, "penalty", 0, math.inf)
        between(self.train_share, "train_share", 0, 1)
        if self.threshold is not None:
            between(self.threshold, "threshold", 0, 1)
        for name in ("predictors", "learners"):
            if (given := getattr(self, name)) is not None:
                object.__setattr__(self, name, _names(given, name))


def as_options(keywords: dict[str, Any]) -> Options:
    names = [field.name for field in fields(Options)]
    if unknown := [name for name in keywords if name not in names]:
        raise InputError(f"assess has no keyword {unknown[0]!r}, only target, rng, {', '.join(names)}.")
    return Options(**keywords)


def one_of(value: object, keyword: str, allowed: Collection[object]) -> None:
    if value not in list(allowed):
        raise InputError(f"{keyword} must be one of {', '.join(map(repr, allowed))}, not {value!r}.")


def between(value: object, keyword: str, low: float, high: float) -> None:
    if not (isinstance(value, Real) and low < float(value) < high):
        limits = f"above {low}" if high == math.inf else f"between {low} and {high}"
        raise InputError(f"{keyword} must be a number {limits}, not {value!r}.")


def _names(given: Any, keyword: str) -> tuple[str, ...]:
    if not isinstance(given, Collection):
        raise InputError(f"{keyword} must be a list of names, not {given!r}.")
    if not len(given):
        raise InputError(f"Choose at least one {keyword[:-1]}.")
    return (given,) if isinstance(given, str) else tuple(dict.fromkeys(map(str, given)))


def stated(keyword: str, value: object, chosen: bool, reason: str) -> Choice:
    """`reason` holds only if the caller has not `chosen` the value."""
    return Choice(keyword, value, "As you chose." if chosen else reason)


def quoted(names: Sequence[str], most: int = 5) -> str:
    """“a”, “b” and “c”, or the first few and a count of the rest."""
    *first, last = [f"“{name}”" for name in names[:most]] + [f"{len(names) - most:,} more"] * (
        len(names) > most
    )
    return f"{', '.join(first)} and {last}" if first else last
