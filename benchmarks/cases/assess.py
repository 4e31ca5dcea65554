"""Timings of `assess`, beside the same nested search in scikit-learn."""

from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor

import pycore as pc
from pycore.analysis.which_model.candidates import FOREST_DEPTH, TREES
from pycore.datasets import dataset_columns

Call = Callable[[], object]
THEIRS: dict[str, Callable[[float], Any]] = {
    "linear": lambda _: LinearRegression(),
    "ridge": Ridge,
    "lasso": Lasso,
    "knn": KNeighborsRegressor,
    "tree": lambda depth: DecisionTreeRegressor(max_depth=depth),
    "forest": lambda _: RandomForestRegressor(TREES, max_depth=FOREST_DEPTH, max_features=1 / 3),
}


def _nested_searches(name: str, target: str) -> tuple[Call, Call]:
    """The same candidates and outer folds, four inner folds, and a last search that names the winner."""
    table = dataset_columns(name)
    result = pc.assess(table, target, repeats=1)
    x, y, outer = result.plan.problem.x, result.plan.problem.y, list(map(tuple, result.splits))
    grid = {"learner": [THEIRS[score.candidate.family](score.candidate.value) for score in result.scores]}
    pipeline = Pipeline([("impute", SimpleImputer()), ("scale", StandardScaler()), ("learner", Ridge())])

    def theirs() -> object:
        nested, last = (
            GridSearchCV(pipeline, grid, scoring="neg_mean_squared_error", cv=cv) for cv in (KFold(4), outer)
        )
        return cross_val_score(nested, x, y, cv=outer), last.fit(x, y)

    return lambda: pc.assess(table, target, repeats=1).fit, theirs


def cases(scale: int) -> dict[str, Call]:
    x = np.random.default_rng(0).standard_normal((6, 100 * scale)).cumsum(axis=0)
    return {"assess": lambda: pc.assess(dict(zip("abcdey", x, strict=True)), "y").interval}


def rivals() -> dict[str, tuple[Call, Call]]:
    return {
        f"assess, nested search of six learners, {name}": _nested_searches(name, target)
        for name, target in (("mtcars", "mpg"), ("diabetes", list(dataset_columns("diabetes"))[-1]))
    }
