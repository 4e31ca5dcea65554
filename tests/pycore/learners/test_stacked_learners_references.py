import numpy as np
import pytest
from sklearn import dummy, neighbors, tree

import pycore as pc

PAIRS = [
    (pc.KnnRegressor(1), neighbors.KNeighborsRegressor(1), 0),
    (pc.KnnRegressor(12), neighbors.KNeighborsRegressor(12), 0),
    (pc.KnnClassifier(1), neighbors.KNeighborsClassifier(1), 4),
    (pc.KnnClassifier(7), neighbors.KNeighborsClassifier(7), 2),
    (pc.TreeRegressor(3), tree.DecisionTreeRegressor(max_depth=3), 0),
    (pc.TreeClassifier(2), tree.DecisionTreeClassifier(max_depth=2), 3),
    (pc.StumpClassifier(), tree.DecisionTreeClassifier(max_depth=1), 2),
    (pc.NearestMean(), neighbors.NearestCentroid(), 4),
    (pc.MeanBaseline(), dummy.DummyRegressor(), 0),
    (pc.MajorityBaseline(), dummy.DummyClassifier(), 3),
]


@pytest.mark.parametrize(("ours", "theirs", "classes"), PAIRS, ids=repr)
@pytest.mark.parametrize("columns", [1, 2, 6])
def test_predictions_equal_scikit_learns(ours, theirs, classes, columns):
    rng = np.random.default_rng(columns)
    x, new = rng.standard_normal((2, 400, columns))
    y = x.sum(axis=1) + rng.standard_normal(400)
    if classes:
        y = np.array(list("dbca"))[np.digitize(y, [-1, 0.3, 1.5][: classes - 1])]
    expected = theirs.fit(x, y).predict(new).tolist()
    assert ours.fit(x, y).predict(new).tolist() == pytest.approx(expected, abs=1e-12)


def test_a_deep_tree_on_one_feature_equals_scikit_learns():
    x, y, new = np.random.default_rng(0).random((3, 300, 1))
    expected = tree.DecisionTreeRegressor(max_depth=12).fit(x, y[:, 0]).predict(new)
    assert pc.TreeRegressor(12).fit(x, y[:, 0]).predict(new) == pytest.approx(expected, abs=1e-12)
