"""The learners on offer, each with its settings from rigid to flexible."""

from collections.abc import Sequence
from typing import NamedTuple

import pycore as pc
from pycore.learners.interface import Learner

from ..settings import Settings

# Odd, so that two classes never tie.
NEIGHBOURS = (101, 65, 41, 25, 15, 9, 5, 3, 1)
# With several columns, every pair of rows is compared.
MOST_ROWS_FOR_NEIGHBOURS = 5_000

FAMILIES = {
    "linear": "least squares",
    "centroid": "nearest mean",
    "polynomial": "polynomial",
    "ridge": "ridge",
    "knn": "k-NN",
    "tree": "tree",
}


class Candidate(NamedTuple):
    family: str
    setting: str  # empty if the family has none
    value: float
    learner: Learner
    in_scikit_learn: str

    @property
    def in_pycore(self) -> str:
        return f"pc.{type(self.learner).__name__}({self.value if self.setting else ''})"

    @property
    def name(self) -> str:
        return FAMILIES[self.family] + (f", {self.setting} {self.value:g}" if self.setting else "")


def families_for(classifies: bool, one_number: bool, n: int) -> list[str]:
    rigid = ["centroid"] if classifies else ["linear", *["polynomial"] * one_number, "ridge"]
    return [*rigid, *["knn"] * (n <= MOST_ROWS_FOR_NEIGHBOURS or one_number), "tree"]


def candidates(s: Settings, families: Sequence[str], classifies: bool, n: int) -> tuple[Candidate, ...]:
    kind = "Classifier" if classifies else "Regressor"
    knn, tree = (pc.KnnClassifier, pc.TreeClassifier) if classifies else (pc.KnnRegressor, pc.TreeRegressor)
    polynomial = "make_pipeline(PolynomialFeatures({}), LinearRegression())"
    penalties = [float(f"{s.penalty / 10**step:.6g}") for step in range(5)]
    most = min(s.neighbours, max(n // 2, 1))
    neighbours = [k for k in NEIGHBOURS if k <= most]
    everything = [
        Candidate("linear", "", 0, pc.LeastSquares(), "LinearRegression()"),
        Candidate("centroid", "", 0, pc.NearestMean(), "NearestCentroid()"),
        *(
            Candidate("polynomial", "degree", degree, pc.Polynomial(degree), polynomial.format(degree))
            for degree in range(2, s.degree + 1)
        ),
        *(Candidate("ridge", "λ =", each, pc.Ridge(each), f"Ridge({each!r})") for each in penalties),
        *(Candidate("knn", "k =", k, knn(k), f"KNeighbors{kind}({k})") for k in neighbours),
        *(
            Candidate(
                "tree", "depth", depth, tree(depth), f"DecisionTree{kind}(max_depth={depth}, random_state=0)"
            )
            for depth in range(1, s.depth + 1)
        ),
    ]
    return tuple(candidate for candidate in everything if candidate.family in families)
