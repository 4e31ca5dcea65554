from itertools import islice

import numpy as np
import pytest

import pycore as pc
from pycore.experiments.splitting import scheme_scores
from pycore.experiments.structured_data import rare_class, repeated_measurements, time_series


@pytest.mark.parametrize(
    ("learner", "loss", "draw"),
    [
        (pc.NearestMean(), pc.recall(1), lambda: rare_class(43, 4, 6, 1, 2)),
        (pc.NearestMean(), pc.recall(1), lambda: rare_class(10, 1, 5, 1, 2)),
        (pc.KnnClassifier(3), pc.misclassification, lambda: repeated_measurements(11, 3, 0.3, 1, 4, 1, 2)),
        (pc.KnnRegressor(5), pc.squared_error, lambda: time_series(125, 0.03, 0.3, 6, 1, 2)),
    ],
)
def test_a_batch_equals_cross_validating_each_study(learner, loss, draw):
    studies = list(islice(draw(), 4))
    (scores,) = scheme_scores(learner, loss, studies)
    for index, study in enumerate(studies):
        for scheme, splits in study.schemes.items():
            result = pc.cross_validate(learner, study.x, study.y, splits, loss)
            np.testing.assert_allclose(scores.by_fold[scheme][index], result.fold_errors, atol=1e-12)
            assert scores.pooled[scheme][index] == pytest.approx(result.pooled_error)
        fresh = learner.fit(study.x, study.y).predict(study.fresh_x)
        assert scores.fresh[index] == pytest.approx(loss(study.fresh_y, fresh))
