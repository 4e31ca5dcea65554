"""Finds a learner's fast path and asks it. Each answer is the definition's, or None."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from ..arrays import Floats, Indices, Targets
from ..errors import InputError
from ..progress import Steps, finish, subtask
from .path import FastPath, Pace, Size, WithoutRows

if TYPE_CHECKING:
    from ..validation.split_data import SplitData

T = TypeVar("T")

# The module whose `PATH` serves each learner. It is loaded when first needed.
MODULES = {
    "Bagging": "bagging",
    "BoostedStumps": "boosting",
    "ForestClassifier": "forest",
    "ForestRegressor": "forest",
    "KnnClassifier": "knn",
    "KnnRegressor": "knn",
    "Lasso": "lasso",
    "LeastSquares": "ridge",
    "Logistic": "logistic",
    "MajorityBaseline": "baselines",
    "MeanBaseline": "baselines",
    "NearestMean": "nearest_mean",
    "Pipeline": "pipeline",
    "Polynomial": "polynomial",
    "Ridge": "ridge",
    "StumpClassifier": "trees",
    "Svr": "svr",
    "TreeClassifier": "trees",
    "TreeRegressor": "trees",
}
NO_PATH = FastPath[Any]()
_on = ContextVar("fast paths", default=True)


@contextmanager
def switched_off() -> Iterator[None]:
    """Inside this block, learners and cross-validation run their definitions alone."""
    before = _on.set(False)
    try:
        yield
    finally:
        _on.reset(before)


def is_on() -> bool:
    return _on.get()


def path_of(model: object) -> FastPath[Any]:
    """Only the library's own class has a fast path: a subclass may have changed the definition."""
    return _path(type(model).__module__, type(model).__name__) if _on.get() else NO_PATH


@cache
def _path(home: str, name: str) -> FastPath[Any]:
    if not home.startswith("pycore.") or name not in MODULES:
        return NO_PATH
    path: FastPath[Any] = import_module(f"{__package__}.{MODULES[name]}").PATH
    return path


def fit(model: object, x: Floats, y: Targets) -> Any:
    """The fitted model, or None."""
    return _ask(path_of(model).fit, model, x, y)


def fit_samples(model: object, x: Any, y: Targets, samples: Iterable[Indices]) -> list[Any] | None:
    """The model fitted to each sample of the rows, or None. A DataFrame's fits have to keep its names."""
    return None if hasattr(x, "columns") else _ask(path_of(model).fit_samples, model, x, y, samples)


def predict_sets(
    models: Sequence[object], x_sets: Floats, y_sets: Targets, x_new: Floats
) -> Sequence[Targets] | Targets | None:
    """Models × sets × points, or None. One feature needs no axis of columns, and shared points none of sets."""
    if any(type(model) is not type(models[0]) for model in models):
        return None
    if x_new.ndim < x_sets.ndim:
        x_new = x_new[None]
    if x_sets.ndim == 2:
        x_sets, x_new = x_sets[..., None], x_new[..., None]
    return _ask(path_of(models[0]).predict_sets, models, x_sets, y_sets, x_new)


def predict_samples(
    model: object, x_sets: Floats, y_sets: Targets, x_new: Floats, samples: Indices
) -> Targets | None:
    return _ask(path_of(model).predict_samples, model, x_sets, y_sets, x_new, samples)


def without_rows(model: object, x_sets: Floats, y_sets: Targets) -> WithoutRows | None:
    return _ask(path_of(model).without_rows, model, x_sets, y_sets)


def pace(models: Sequence[object], rows: int, columns: int, points: int) -> Pace:
    """How much of a sweep to do between two pauses. The slowest kind of learner in it decides."""
    kinds = ([models[place] for place in kind] for kind in alike(map(type, models)))
    paces = [path_of(kind[0]).pace(kind, Size(rows, columns, points)) for kind in kinds]
    together, sets, folds = map(min, zip(*paces, strict=True))
    return Pace(together, max(sets, 1), max(folds, 1))


def held_out(model: object, data: "SplitData") -> Targets | None:
    """The held-out predictions of all the splits, joined in order, or None."""
    return finish(held_out_in_steps([model], data))[0]


def held_out_in_steps(models: Sequence[object], data: "SplitData") -> Steps[list[Targets | None]]:
    """`held_out` for each model. It yields the share of the models that have their answer."""
    found: list[Targets | None] = [None] * len(models)
    first, answered = data.splits[0], 0
    size = first.training_size, data.x[0].size, len(first.held_out)
    for kind in alike(map(type, models)):
        together, _, folds = pace([models[place] for place in kind], *size)
        for start in range(0, len(kind), together):
            places = kind[start : start + together]
            steps = _a_few_folds_at_a_time([models[place] for place in places], data, folds)
            answers = yield from subtask(steps, answered / len(models), len(places) / len(models))
            for place, predictions in zip(places, answers, strict=True):
                found[place] = predictions
                answered += predictions is not None
            yield answered / len(models)
    return found


def _a_few_folds_at_a_time(
    models: Sequence[object], data: "SplitData", folds: int
) -> Steps[Sequence[Targets | None]]:
    batches = []
    for start in range(0, len(data.splits), folds):
        if start:
            yield start / len(data.splits)
        some = data if folds >= len(data.splits) else data.only(slice(start, start + folds))
        answers = held_out_at_once(models, some)
        if all(answer is None for answer in answers):
            return [None] * len(models)
        batches.append(answers)
    return batches[0] if len(batches) == 1 else [joined(pieces) for pieces in zip(*batches, strict=True)]


def held_out_at_once(models: Sequence[object], data: "SplitData") -> Sequence[Targets | None]:
    """`held_out` for settings of one kind of learner, with no pause."""
    return _ask(path_of(models[0]).held_out, models, data) or [None] * len(models)


def joined(pieces: Sequence[Targets | None]) -> Targets | None:
    present = [piece for piece in pieces if piece is not None]
    return np.concatenate(present) if len(present) == len(pieces) else None


def alike(keys: Iterable[object]) -> list[list[int]]:
    """The places of equal keys, which need not be hashable."""
    keys, groups = list(keys), dict[int, list[int]]()
    for place, key in enumerate(keys):
        groups.setdefault(keys.index(key), []).append(place)
    return list(groups.values())


def _ask(method: Callable[..., T], *arguments: object) -> T | None:
    try:
        return method(*arguments)
    except InputError:
        return None
