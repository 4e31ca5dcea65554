"""Fuel economy against weight for 32 cars: the slope's SE by formula and by bootstrap."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats
from ..datasets import dataset_bytes
from ..resampling.bootstrap import bootstrap_batches
from ..resampling.formulas import slope_formula
from .published import published_rng

RESAMPLES = 5000


def read_cars() -> tuple[list[str], Floats]:
    """The cars' names, and their rows of weight (1,000 lb) and miles per gallon."""
    text = dataset_bytes("mtcars").decode()
    header, *rows = (line.split(",") for line in text.splitlines())
    weight, mpg = header.index("wt"), header.index("mpg")
    return [row[0] for row in rows], np.array([[float(row[weight]), float(row[mpg])] for row in rows])


def published() -> Iterator[tuple[float, dict[str, object]]]:
    _, cars = read_cars()
    line = slope_formula(*cars.T)
    for boot in bootstrap_batches(cars, "slope", RESAMPLES, published_rng("mtcars_slope")):
        yield len(boot.drawn) / RESAMPLES, {}
    by_formula = {"slope": line.estimate, "formula_se": line.se, "formula_95": list(line.interval())}
    yield 1.0, {**by_formula, "se": boot.se, "percentile_95": list(boot.interval("percentile"))}
