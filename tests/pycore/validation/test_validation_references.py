import numpy as np
import pytest
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GridSearchCV, KFold, cross_val_predict, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import pycore as pc
from pycore.experiments.curves import draw_curve

rng = np.random.default_rng
X, Y = draw_curve(rng(0), 103, 0.3)


@pytest.mark.parametrize("degree", [0, 1, 3, 10])
def test_polynomial_folds_equal_scikit_learns(degree):
    splits = pc.k_fold(103, 10, rng(0))
    theirs = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    result = pc.cross_validate(pc.Polynomial(degree), X, Y, splits)
    scores = cross_val_score(theirs, X[:, None], Y, cv=splits, scoring="neg_mean_squared_error")
    np.testing.assert_allclose(result.fold_errors, -scores, rtol=1e-9)
    np.testing.assert_allclose(result.predictions, cross_val_predict(theirs, X[:, None], Y, cv=splits))


@pytest.mark.parametrize(
    ("loss", "score"),
    [
        (pc.misclassification, metrics.zero_one_loss),
        (pc.balanced_error, lambda *pair: 1 - metrics.balanced_accuracy_score(*pair)),
        (pc.recall(1), metrics.recall_score),
    ],
)
def test_losses_equal_scikit_learns_on_its_own_splits(loss, score):
    labels = (Y > 0.5).astype(int)
    result = pc.cross_validate(pc.KnnClassifier(3), X, labels, KFold(5).split(X), loss)
    scorer = metrics.make_scorer(score)
    scores = cross_val_score(KNeighborsClassifier(3), X[:, None], labels, cv=KFold(5), scoring=scorer)
    np.testing.assert_allclose(result.fold_errors, scores)


def test_nested_cv_equals_a_cross_validated_grid_search():
    ks, outer, scoring = [1, 4, 9, 30], pc.k_fold(103, 4, rng(0)), "neg_mean_squared_error"
    result = pc.nested_cv(map(pc.KnnRegressor, ks), X, Y, outer, lambda rows: pc.k_fold(len(rows), 3))
    search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": ks}, cv=KFold(3), scoring=scoring)
    scores = cross_val_score(search, X[:, None], Y, cv=outer, scoring=scoring)
    np.testing.assert_allclose(result.fold_errors, -scores)
