"""`assess` beside scikit-learn and pandas, and on awkward little tables."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris, load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import pycore as pc
from pycore.analysis.which_model.options import FOLDS
from pycore.analysis.which_model.scoring import METRICS


def iris():
    return pd.DataFrame(load_iris().data, columns=list("abcd")).assign(
        y=load_iris().target_names[load_iris().target]
    )


def test_a_data_frame_gets_scikit_learns_probabilities():
    frame = iris()
    result = pc.assess(frame, "y", learners=["logistic"], metric="log-loss", repeats=1)
    model = make_pipeline(StandardScaler(), LogisticRegression(C=10, tol=1e-10, max_iter=1000))
    theirs = cross_val_predict(
        model, frame[list("abcd")], frame["y"], cv=map(tuple, result.splits), method="predict_proba"
    )
    assert result.scores[-1].error == pytest.approx(pc.log_loss(frame["y"], theirs), rel=1e-3)
    assert (result.folds, result.suspects) == ("stratified", ())


def test_flowers_and_wines_are_easy_but_not_suspect():
    frame, wine = iris(), load_wine(as_frame=True).frame.rename(columns={"target": "y"})
    for table in (
        frame[:100],
        frame[50:],
        frame.assign(y=frame["y"] == "setosa"),
        wine,
        wine[wine["y"] != 1],
    ):
        assert pc.assess(table, "y", task="classification", learners=["centroid"]).suspects == ()


def awkward_column(rng, n):
    values = rng.choice(
        [rng.normal(size=n), rng.integers(3, size=n), rng.random(n) < 0.15, rng.integers(13, size=n)]
    )
    values = (
        values.astype(object)
        if rng.random() < 0.6
        else np.array([f"v{int(each)}" for each in values], object)
    )
    values[rng.random(n) < rng.choice([0, 0, 0.1, 0.5])] = None
    return values


@pytest.mark.parametrize("seed", range(80))
def test_an_awkward_table_gets_a_whole_result_or_a_sentence(seed):
    rng = np.random.default_rng(seed)
    n = int(rng.choice([5, 6, 8, 12, 30]))
    table = {name: awkward_column(rng, n) for name in ["y", "a", "b", "c"][: rng.integers(2, 5)]}
    keywords = {"folds": str(rng.choice(["auto", *FOLDS])), "k": int(rng.choice([2, 3, 5, 9])), "repeats": 1}
    keywords |= {"metric": str(rng.choice(list(METRICS)))} if rng.random() < 0.3 else {}
    try:
        result = pc.assess(table, "y", **keywords)
    except pc.InputError as refusal:
        # In the table's terms, and not those of the parts inside.
        assert not any(words in str(refusal) for words in ("Cannot make k", "x ", "No candidate"))  # noqa: PT017
        return
    assert result.interval[0] <= result.error <= result.interval[1] < np.inf
    assert "nan" not in str(result)
    assert len(result.predict(table).values) == n
    assert len(result.importance()) == len(result.predictors)
    assert len(result.by_fold) == len(result.splits)
    assert (result.tree is not None) == (result.best.family == "tree")
    if result.has_coefficients:
        assert np.isfinite([term.estimate for term in result.coefficients(20).terms]).all()
