import numpy as np
import pytest
from sklearn.compose import make_column_transformer
from sklearn.feature_selection import SelectKBest, f_classif, f_regression
from sklearn.impute import SimpleImputer
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

import pycore as pc


@pytest.mark.parametrize("classes", [0, 2, 4])
def test_screening_equals_select_k_best(classes):
    rng = np.random.default_rng(classes)
    x = rng.standard_normal((60, 200)) * rng.uniform(1, 100, 200)
    y = rng.choice(list("abcd"[:classes]), 60) if classes else rng.random(60)
    expected = SelectKBest(f_classif if classes else f_regression, k=15).fit_transform(x, y)
    assert (pc.Screen(15).fit(x, y).x == expected).all()


def test_a_whole_pipeline_equals_scikit_learns():
    rng = np.random.default_rng(0)
    x, y = rng.standard_normal((120, 4)) * [1, 1, 30, 0], rng.random(120)
    x[:, 0] = np.append(rng.integers(0, 3, 80), rng.integers(0, 4, 40))
    x[:, [0, 2, 3]] += np.where(rng.random((120, 3)) < 0.15, np.nan, 0)
    one_hot = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), [0]), remainder="passthrough")
    theirs = make_pipeline(one_hot, SimpleImputer(), StandardScaler(), KNeighborsRegressor(4))
    ours = pc.Pipeline([pc.Encode([0]), pc.Impute(), pc.Standardise()], pc.KnnRegressor(4))
    theirs, ours = theirs.fit(x[:80], y[:80]), ours.fit(x[:80], y[:80])
    np.testing.assert_allclose(ours.transform(x[80:]), theirs[:-1].transform(x[80:]), atol=1e-12)
    np.testing.assert_allclose(ours.predict(x[80:]), theirs.predict(x[80:]), atol=1e-12)
