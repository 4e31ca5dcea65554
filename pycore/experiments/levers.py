"""Change one thing about a method or its data, and measure which way bias and variance go."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..learners.bagging import Bagging
from ..learners.boosting import BoostedStumps
from ..learners.interface import Learner
from ..learners.knn import KnnRegressor
from ..learners.least_squares import LeastSquares
from ..learners.polynomial import Polynomial
from ..learners.ridge import Ridge
from ..learners.svr import Svr
from ..learners.trees import TreeRegressor
from ..progress import Progress, Updates
from ..validation.decomposition import Decomposition, decompose
from .curves import wave
from .many_fits import NODES, WEIGHTS, draw_sets, fit_to_sets

ROWS = 50
NOISE = 0.3
# The linear population: independent N(0, 1) features, of which only the first five matter.
SLOPES = np.array([1, 0.7, 0.5, 0.35, 0.25, *[0] * 25])
LINEAR_NOISE = 1.0


class SimulatedData(NamedTuple):
    """Training sets, and the test points over which errors are averaged."""

    x_sets: Floats
    y_sets: Floats
    x_new: Floats
    truth: Floats
    noise: float
    weights: Floats


def wave_data(rng: np.random.Generator, sets: int, n: int = ROWS) -> SimulatedData:
    return SimulatedData(*draw_sets(rng, sets, n, NOISE), NODES, wave(NODES), NOISE, WEIGHTS)


# To draw a fit to many features, give them all the same value and move it.
DIAGONAL = np.linspace(-1, 1, 21)


def linear_data(rng: np.random.Generator, sets: int, features: int) -> SimulatedData:
    """The linear population, of which a learner sees only the first `features` columns.

    The test points start with the diagonal, at no weight. Then come ±√p on each of the p axes: these
    have the population's means and covariances, so a linear fit's error on them is its exact error.
    """
    p = len(SLOPES)
    draws = rng.standard_normal((sets, ROWS, p + 1))
    x, errors = draws[..., :p], draws[..., p]
    axes = np.sqrt(p) * np.eye(p)
    points = np.vstack([np.outer(DIAGONAL, np.ones(p)), axes, -axes])
    weights = np.repeat([0.0, 1.0], [len(DIAGONAL), 2 * p])
    y = x @ SLOPES + LINEAR_NOISE * errors
    return SimulatedData(x[..., :features], y, points[:, :features], points @ SLOPES, LINEAR_NOISE, weights)


@dataclass(frozen=True)
class Lever:
    """At each of `values`: the model, and how to draw the data if they are what changes."""

    values: tuple[float, ...]
    model: Callable[[float], Learner]
    draw: Callable[[np.random.Generator, int, int], SimulatedData] | None = None


def _bagged(bags: float) -> Learner:
    return Bagging(TreeRegressor(8), int(bags)) if bags > 1 else TreeRegressor(8)


SIZES = (25, 50, 100, 200, 400)
LEVERS = {
    "degree": Lever(tuple(range(1, 13)), lambda degree: Polynomial(int(degree))),
    "depth": Lever(tuple(range(1, 9)), lambda depth: TreeRegressor(int(depth))),
    "k": Lever((1, 2, 3, 5, 10, 20, 30, 50), lambda k: KnnRegressor(int(k))),
    "c": Lever((0.1, 0.3, 1, 10, 100), lambda c: Svr(c, gamma=10)),
    "gamma": Lever((1, 5, 30, 500, 10_000), lambda gamma: Svr(1, gamma)),
    "penalty": Lever((0.1, 0.3, 1, 3, 10, 30, 100), lambda penalty: Ridge(penalty, degree=12)),
    "data": Lever(SIZES, lambda _: Polynomial(3), wave_data),
    "data-knn": Lever(SIZES, lambda _: KnnRegressor(10), wave_data),
    "features": Lever((1, 2, 3, 5, 10, 20, 30), lambda _: LeastSquares(), linear_data),
    "bagging": Lever((1, 3, 8, 25), _bagged),
    "boosting": Lever((1, 3, 10, 30, 100, 300, 1000), lambda rounds: BoostedStumps(int(rounds))),
}


class Position(NamedTuple):
    """The fits at one value of a lever, as sets × test points."""

    data: SimulatedData
    fits: Floats

    def decomposition(self) -> Decomposition:
        return decompose(self.fits, self.data.truth, self.data.noise, self.data.weights)


def move_lever(lever: Lever, rng: np.random.Generator, sets: int) -> Updates[list[Position]]:
    """The positions that have fits so far. All start from the same draws."""
    positions: list[Position] = []
    if lever.draw is None:
        data = wave_data(rng, sets)
        # Settings of one kind of learner share their work.
        for _, kind in groupby(map(lever.model, lever.values), type):
            models, earlier = list(kind), positions
            for share, fits in fit_to_sets(models, *data[:3]):
                positions = [*earlier, *(Position(data, each) for each in fits if len(each))]
                yield Progress((len(earlier) + share * len(models)) / len(lever.values), positions)
        return positions
    for done, value in enumerate(lever.values):
        data = lever.draw(deepcopy(rng), sets, int(value))
        for share, (fits,) in fit_to_sets([lever.model(value)], *data[:3]):
            positions = [*positions[:done], Position(data, fits)]
            yield Progress((done + share) / len(lever.values), positions)
    return positions


class Trend(NamedTuple):
    """`overall` compares the two ends: +1, −1, or 0 for level. `legs` has each rise and fall on the way."""

    overall: int
    legs: tuple[int, ...]


def trend(values: Sequence[float], errors: Sequence[float], least: float) -> Trend:
    """Count a change only if it exceeds both `least` and three Monte Carlo standard errors."""

    def change(start: int, end: int) -> int:
        gap = values[end] - values[start]
        return int(np.sign(gap)) if abs(gap) > max(least, 3 * np.hypot(errors[start], errors[end])) else 0

    legs: list[int] = []
    extreme = 0
    for index in range(1, len(values)):
        if legs and (values[index] - values[extreme]) * legs[-1] > 0:
            extreme = index
        elif direction := change(extreme, index):
            legs.append(direction)
            extreme = index
    return Trend(change(0, len(values) - 1), tuple(legs))


def trends(errors: Sequence[Decomposition]) -> tuple[Trend, Trend]:
    """Which way bias² and variance go. A change below 4% of noise² counts as none."""
    least = 0.04 * errors[0].noise_squared
    return (
        trend([error.bias_squared for error in errors], [error.bias_squared_se for error in errors], least),
        trend([error.variance for error in errors], [error.variance_se for error in errors], least),
    )
