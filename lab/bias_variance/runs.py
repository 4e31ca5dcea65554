"""The lab's numbers, in stages: moving x refits nothing."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lab.kit import long_stage, stage
from pycore.arrays import Floats
from pycore.experiments.curves import CURVES
from pycore.experiments.many_fits import draw_sets, fit_many
from pycore.experiments.streams import stream
from pycore.learners.interface import Learner

from .settings import Settings

TRAINING, FRESH = 51, 52
# Fresh observations that each fit is scored on, at one x.
REPEATS = 50
# Every x that the slider can reach.
GRID = tuple(step / 100 for step in range(101))


class Data(NamedTuple):
    seed: int
    sets: int
    n: int
    noise: float
    curve: str
    jittered: bool


def data_of(s: Settings) -> Data:
    return Data(s.seed, s.sets, s.n, s.noise, s.curve, s.jittered)


@stage
def training_sets(data: Data) -> tuple[Floats, Floats]:
    rng = stream(data.seed, TRAINING)
    return draw_sets(rng, data.sets, data.n, data.noise, CURVES[data.curve], data.jittered)


@long_stage
def fits(data: Data, models: tuple[Learner, ...], points: tuple[float, ...]) -> Iterator[Floats]:
    yield from fit_many(models, *training_sets(data), np.array(points))


@stage
def fresh_errors(seed: int, sets: int, each: int) -> Floats:
    return stream(seed, FRESH).standard_normal((sets, each))
