"""Learning methods. `fit` returns a fitted model and leaves the learner unchanged."""

from .bagging import Bagging
from .least_squares import LeastSquares
from .ridge import Ridge

__all__ = ["Bagging", "LeastSquares", "Ridge"]
