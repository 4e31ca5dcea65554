"""Independent random streams, so that changing one setting leaves the other draws alone."""

import numpy as np


def stream(seed: int, purpose: int, index: int = 0) -> np.random.Generator:
    """The generator for one purpose. Links depend on purposes: never renumber one.

    A purpose is above 0 because trailing zeros in a seed are ignored, and `default_rng(seed)`
    itself draws the curve data.
    """
    return np.random.default_rng([seed, purpose, index])
