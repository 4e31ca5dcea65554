"""Learning methods. `fit` returns a fitted model and leaves the learner unchanged."""

from .bagging import Bagging
from .baselines import MajorityBaseline, MeanBaseline
from .boosting import BoostedStumps
from .knn import KnnClassifier, KnnRegressor
from .least_squares import LeastSquares
from .nearest_mean import NearestMean
from .polynomial import Polynomial, leverages
from .ridge import Ridge
from .svr import Svr
from .trees import StumpClassifier, TreeClassifier, TreeRegressor

__all__ = [
    "Bagging",
    "BoostedStumps",
    "KnnClassifier",
    "KnnRegressor",
    "LeastSquares",
    "MajorityBaseline",
    "MeanBaseline",
    "NearestMean",
    "Polynomial",
    "Ridge",
    "StumpClassifier",
    "Svr",
    "TreeClassifier",
    "TreeRegressor",
    "leverages",
]
