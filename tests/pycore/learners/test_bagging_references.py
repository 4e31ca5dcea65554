import numpy as np
import pytest
from sklearn.ensemble import BaggingClassifier, BaggingRegressor
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsClassifier

import pycore as pc
from pycore.splitters.split import Split


def with_the_same_bags(learner, theirs):
    class SameBags(pc.Bagging):
        def splits(self, n):
            return (Split(rows, np.setdiff1d(np.arange(n), rows)) for rows in theirs.estimators_samples_)

    return SameBags(learner, theirs.n_estimators)


def test_a_bagged_regressor_equals_scikit_learns():
    rng = np.random.default_rng(0)
    x, y, new = rng.standard_normal((60, 4)), rng.standard_normal(60), rng.standard_normal((9, 4))
    theirs = BaggingRegressor(Ridge(2), 40, oob_score=True, random_state=0).fit(x, y)
    ours = with_the_same_bags(pc.Ridge(2), theirs).fit(x, y)
    assert ours.predict(new) == pytest.approx(theirs.predict(new))
    assert ours.out_of_bag().predictions == pytest.approx(theirs.oob_prediction_)
    assert ours.out_of_bag().error == pytest.approx((1 - theirs.oob_score_) * y.var())


def test_a_bagged_classifier_equals_scikit_learns():
    rng = np.random.default_rng(1)
    x, new = rng.standard_normal((2, 60, 2))
    # scikit-learn gives a tie to the first class by name, which here is also the first met.
    y = np.array(["a", "b", "c"] * 20)
    theirs = BaggingClassifier(KNeighborsClassifier(1), 40, oob_score=True, random_state=0).fit(x, y)
    ours = with_the_same_bags(pc.KnnClassifier(1), theirs).fit(x, y)
    assert ours.predict(new).tolist() == theirs.predict(new).tolist()
    assert ours.out_of_bag().error == pytest.approx(1 - theirs.oob_score_)
    assert ours.out_of_bag(pc.balanced_error).error == pytest.approx(1 - theirs.oob_score_)
