"""The lab's numbers: every candidate's fit to the points as they now stand."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lab.kit import apply_edits, long_stage, stage
from lab.kit.learners import FAMILIES
from pycore import InputError
from pycore.arrays import Floats, Indices
from pycore.experiments.curves import CURVES, NODES, WEIGHTS, draw_curve, true_error
from pycore.experiments.streams import stream
from pycore.learners.sweep import predict_sweep, shares_work

FRESH, FRESH_POINTS = 50, 60
# A candidate counts as good while its true error is within this share of the best one's, plus
# a gap too small to see on the chart.
GOOD_WITHIN, TOO_SMALL_TO_SEE = 0.2, 0.005


class Data(NamedTuple):
    seed: int
    n: int
    noise: float
    curve: str
    edits: tuple[tuple[float, ...], ...] = ()


@stage
def _drawn(data: Data) -> tuple[Floats, Floats]:
    return draw_curve(np.random.default_rng(data.seed), data.n, data.noise, CURVES[data.curve])


@stage
def points(data: Data) -> tuple[Indices, Floats, Floats]:
    return apply_edits(*_drawn(data._replace(edits=())), data.edits)


@stage
def fresh_points(seed: int, noise: float, curve: str) -> tuple[Floats, Floats]:
    return draw_curve(stream(seed, FRESH), FRESH_POINTS, noise, CURVES[curve])


@dataclass
class Fit:
    curve: Floats  # at `NODES`
    training_error: float
    fresh_error: float
    true_error: float

    def distance(self, other: "Fit") -> float:
        """The root-mean-square gap between two fits."""
        return float(np.sqrt(np.vecdot((self.curve - other.curve) ** 2, WEIGHTS)))


@dataclass
class Fits:
    """By flexibility: the fits so far, and why the others are impossible."""

    made: dict[float, Fit] = field(default_factory=dict)
    refused: dict[float, str] = field(default_factory=dict)


def _fit(data: Data, learner: str, values: Sequence[float]) -> dict[float, Fit]:
    (_, x, y), (x_fresh, y_fresh) = points(data), fresh_points(data.seed, data.noise, data.curve)
    if not len(x):
        raise InputError("There are no points left to fit.")
    models = [FAMILIES[learner].make(value) for value in values]
    predicted = predict_sweep(models, x[None], y[None], np.concatenate([NODES, x, x_fresh]))[:, 0]
    curves, at_rows, at_fresh = np.split(predicted, [len(NODES), len(NODES) + len(x)], axis=1)
    training, fresh = ((at_rows - y) ** 2).mean(axis=1), ((at_fresh - y_fresh) ** 2).mean(axis=1)
    true = true_error(curves, data.noise, CURVES[data.curve])
    return dict(zip(values, map(Fit, curves, training, fresh, true), strict=True))


@long_stage
def fits(data: Data, learner: str, values: tuple[float, ...]) -> Iterator[Fits]:
    """All at once where the candidates share their work, and otherwise one by one, in the order given."""
    found = Fits()
    if shares_work(FAMILIES[learner].make(values[0])):
        with suppress(InputError):
            found.made = _fit(data, learner, values)
            yield found
    for value in values:
        if value not in found.made:
            try:
                found.made |= _fit(data, learner, [value])
            except InputError as refusal:
                found.refused[value] = str(refusal)
            yield found


def good_range(true_errors: Sequence[float]) -> tuple[int, int, int]:
    """The first good place, the best, and the last: the unbroken run of good candidates around the best."""
    # Rounded, so that candidates which are exact but for rounding tie, and the simplest wins.
    errors = np.round(true_errors, 12)
    first = best = last = int(errors.argmin())
    good = errors <= (1 + GOOD_WITHIN) * errors[best] + TOO_SMALL_TO_SEE
    while first > 0 and good[first - 1]:
        first -= 1
    while last < len(errors) - 1 and good[last + 1]:
        last += 1
    return first, best, last
