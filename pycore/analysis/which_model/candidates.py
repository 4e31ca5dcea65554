"""The learners that are tried, each with its settings from rigid to flexible, and how x is prepared for them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...errors import InputError
from ...learners.baselines import MajorityBaseline, MeanBaseline
from ...learners.forest import ForestClassifier, ForestRegressor
from ...learners.interface import Learner
from ...learners.knn import KnnClassifier, KnnRegressor
from ...learners.lasso import Lasso
from ...learners.least_squares import LeastSquares
from ...learners.logistic import Logistic
from ...learners.nearest_mean import NearestMean
from ...learners.polynomial import Polynomial
from ...learners.ridge import Ridge
from ...learners.trees import TreeClassifier, TreeRegressor
from ...steps.category_means import CategoryMeans
from ...steps.encode import Encode
from ...steps.impute import Impute
from ...steps.standardise import Standardise
from ...steps.step import Step
from .options import Options, one_of
from .problem import Problem

TREES, FOREST_DEPTH = 30, 10
# Odd, so that two classes never tie.
NEIGHBOURS = (101, 65, 41, 25, 15, 9, 5, 3, 1)
# With more categories, a 0/1 column for each would drown the other predictors in a tree or a distance.
FEW_CATEGORIES = 10

Make = Callable[[float], Learner]


class Family(NamedTuple):
    name: str
    setting: str = ""  # how its value is written
    regressor: Make | None = None
    classifier: Make | None = None
    local: bool = False  # It predicts from similar rows, and has no coefficients.
    grid: Sequence[float] = (0,)  # its values from rigid to flexible, where no keyword or table decides them


FAMILIES = {
    "linear": Family("Least squares", regressor=lambda _: LeastSquares()),
    "centroid": Family("Nearest mean", classifier=lambda _: NearestMean()),
    "logistic": Family("Logistic regression", "λ = {:g}", classifier=Logistic, grid=(10, 1, 0.1)),
    "polynomial": Family("Polynomial", "degree {:g}", lambda degree: Polynomial(int(degree))),
    "ridge": Family("Ridge", "λ = {:g}", Ridge),
    "lasso": Family("Lasso", "λ = {:g}", Lasso),
    "knn": Family("k-NN", "k = {:g}", lambda k: KnnRegressor(int(k)), lambda k: KnnClassifier(int(k)), True),
    "tree": Family(
        "Tree", "depth {:g}", lambda d: TreeRegressor(int(d)), lambda d: TreeClassifier(int(d)), True
    ),
    "forest": Family(
        "Random forest",
        "",
        lambda _: ForestRegressor(TREES, depth=FOREST_DEPTH),
        lambda _: ForestClassifier(TREES, depth=FOREST_DEPTH),
        True,
    ),
    # Only where no predictor is left.
    "baseline": Family("No model", "", lambda _: MeanBaseline(), lambda _: MajorityBaseline()),
}


class Candidate(NamedTuple):
    family: str
    value: float  # of its setting, or 0 if it has none
    learner: Learner

    @property
    def name(self) -> str:
        family = FAMILIES[self.family]
        return ", ".join(filter(None, [family.name, family.setting.format(self.value)]))


def suitable_families(problem: Problem) -> list[str]:
    one_number = len(problem.predictors) == 1 and not problem.categories
    return [
        key
        for key, family in FAMILIES.items()
        if (family.classifier if problem.classes else family.regressor)
        and (key == "baseline") == (not problem.predictors)
        and (key != "polynomial" or one_number)
    ]


def check_families(named: Sequence[str], problem: Problem) -> None:
    for key in named:
        one_of(key, "Each learner", [each for each in FAMILIES if each != "baseline"])
        if key == "polynomial" and not problem.classes and key not in suitable_families(problem):
            raise InputError("A polynomial needs exactly one predictor, which holds numbers.")
        if key not in suitable_families(problem):
            what = "classes" if problem.classes else "numbers"
            raise InputError(f"{FAMILIES[key].name} cannot predict {what}, such as “{problem.target}”.")


def candidates_of(family: str, problem: Problem, options: Options) -> list[Candidate]:
    make = FAMILIES[family].classifier if problem.classes else FAMILIES[family].regressor
    assert make
    return [Candidate(family, value, make(value)) for value in _grid(family, problem, options)]


def _grid(family: str, problem: Problem, options: Options) -> Sequence[float]:
    match family:
        case "polynomial":
            return range(2, options.degree + 1)
        case "ridge":
            return [float(f"{options.penalty / 10**step:.6g}") for step in range(5)]
        case "lasso":  # Its penalty is in the target's units.
            return [float(f"{share * problem.y.std():.2g}") for share in (0.3, 0.1, 0.03, 0.01)]
        case "knn":
            return [k for k in NEIGHBOURS if k <= min(options.neighbours, len(problem.y) // 2)]
        case "tree":
            return range(1, options.depth + 1)
    return FAMILIES[family].grid


def steps_for(family: str, problem: Problem) -> tuple[Step, ...]:
    """What is learned from each fold's training rows before the learner is."""
    texts = problem.categories
    many = [j for j in texts if FAMILIES[family].local and len(texts[j]) > FEW_CATEGORIES]
    few = [j for j in texts if j not in many]
    steps: list[Step] = [CategoryMeans(many)] if many else []
    steps += [Encode(few), Impute()] if few else [Impute()]
    # Cuts do not depend on the scale, and are easier to read in the columns' own units.
    return tuple(steps if family in ("tree", "forest") else [*steps, Standardise()])
