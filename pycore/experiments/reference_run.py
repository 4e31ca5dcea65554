"""The published experiments by name, with their values under flat names such as `holding_out.loocv.2`."""

from collections.abc import Iterator, Mapping
from importlib import import_module

import numpy as np

from ..errors import InputError
from .published import STATES

EXPERIMENTS = tuple(STATES)


def run(experiment: str) -> Iterator[tuple[float, dict[str, float]]]:
    """Run one experiment from its published draws. Yield the share done; the values come with the last."""
    if experiment not in EXPERIMENTS:
        raise InputError(f"The experiment must be one of {', '.join(EXPERIMENTS)}, not {experiment!r}.")
    for share, values in import_module(f"{__package__}.{experiment}").published():
        yield share, by_path(values, experiment) if share == 1 else {}


def by_path(value: object, path: str) -> dict[str, float]:
    """Each number inside nested mappings and lists, under the keys and places that lead to it."""
    if isinstance(value, list | tuple | np.ndarray):
        value = dict(enumerate(value))
    if isinstance(value, Mapping):
        parts = (by_path(part, f"{path}.{key}") for key, part in value.items())
        return {name: number for part in parts for name, number in part.items()}
    return {path: float(np.asarray(value))}
