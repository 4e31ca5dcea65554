"""The teaching labs' learners, each described once. Their choices, sliders and scripts come from here."""

import pycore as pc

from .family import Family, Recipe

_LEGENDRE = (
    "sklearn.pipeline.make_pipeline(sklearn.preprocessing.FunctionTransformer("
    "lambda x: numpy.polynomial.legendre.legvander(2 * x[:, 0] - 1, {}"
)

# A key is the learner's name in links. Each `make` is a lambda, so that its learner loads only when it is used.
FAMILIES = {
    "polynomial": Family(
        "Polynomial",
        Recipe(
            lambda degree: pc.Polynomial(degree),
            _LEGENDRE.format("{})), ") + "sklearn.linear_model.LinearRegression(fit_intercept=False))",
        ),
        setting="degree",
        grid=range(16),
        default=3,
        rigid=1,
        rows_needed=lambda degree: degree + 1,
    ),
    "knn": Family(
        "Nearest neighbours",
        Recipe(lambda k: pc.KnnRegressor(k), "sklearn.neighbors.KNeighborsRegressor({})"),
        setting="neighbours",
        phrase="{} neighbour{s}",
        grid=(50, 40, 30, 20, 15, 10, 7, 5, 4, 3, 2, 1),
        log=True,
        default=5,
        rigid=15,
        rows_needed=lambda k: k,
    ),
    "tree": Family(
        "Tree",
        Recipe(
            lambda depth: pc.TreeRegressor(depth),
            "sklearn.tree.DecisionTreeRegressor(max_depth={}, random_state=0)",
        ),
        setting="depth",
        grid=range(1, 9),
        default=3,
    ),
    "ridge": Family(
        "Ridge",
        Recipe(
            lambda penalty: pc.Ridge(penalty, degree=12),
            _LEGENDRE.format("12)[:, 1:]), ") + "sklearn.linear_model.Ridge(alpha={}))",
        ),
        setting="penalty",
        title="penalty λ",
        phrase="λ = {}",
        grid=(1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.001),
        log=True,
        default=1,
        rigid=30,
    ),
    "svr": Family(
        "SVM",
        Recipe(lambda gamma: pc.Svr(1, gamma), "sklearn.svm.SVR(C=1, gamma={}, tol=1e-9)"),
        setting="gamma",
        title="kernel γ",
        phrase="γ = {}",
        grid=(0.3, 1, 3, 10, 30, 100, 300, 1000, 10000),
        log=True,
        default=10,
        rigid=1,
    ),
    "boosting": Family(
        "Boosted stumps",
        Recipe(
            lambda rounds: pc.BoostedStumps(rounds),
            "sklearn.ensemble.GradientBoostingRegressor(n_estimators={}, learning_rate=0.3, max_depth=1)",
        ),
        setting="rounds",
        phrase="{} round{s}",
        grid=(1, 2, 5, 10, 20, 50, 100, 200, 500),
        log=True,
        default=20,
        rigid=2,
    ),
}
