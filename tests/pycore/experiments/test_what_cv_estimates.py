import math

import numpy as np
import pytest

import pycore as pc
from pycore.experiments import what_cv_estimates as experiment
from pycore.experiments.summaries import monte_carlo_errors, sd_ratio, summarise


def test_a_larger_n_keeps_the_earlier_rows():
    small, large = (next(experiment.fresh_draws(1, n)) for n in (20, 30))
    np.testing.assert_array_equal(small.uniform, large.uniform[:, :20])
    np.testing.assert_array_equal(small.normal, large.normal[:, :20])


@pytest.mark.parametrize("cut", [-1, 0.5, 1.7])
def test_a_stumps_true_error_is_the_normal_tails_beyond_its_cut(cut):
    def below(z):
        return (1 + math.erf(z / math.sqrt(2))) / 2

    x, y = np.array([[cut - 1.0, cut + 1]]), np.array([[0, 1]])
    (error,) = experiment.class_population(1).truth(pc.StumpClassifier(), x, y)
    assert error == pytest.approx((1 - below(cut) + below(cut - 1)) / 2, abs=1e-3)


def test_monte_carlo_errors_are_the_spread_from_run_to_run():
    runs = np.random.default_rng(0).gamma(5, size=(400, 300, 2)) @ [[1, 0.6], [0, 1]]
    spread = np.std([summarise(run) for run in runs], axis=0)
    claimed = np.mean([monte_carlo_errors(run) for run in runs], axis=0)
    np.testing.assert_allclose(claimed, spread, rtol=0.12, atol=1e-12)
    ratios, errors = np.transpose([sd_ratio(*run.T) for run in runs])
    assert errors.mean() == pytest.approx(ratios.std(), rel=0.12)


def test_one_data_set_has_a_mean_but_no_spread():
    summary = summarise(np.array([[1.0, 3.0]]))
    assert summary.bias.tolist() == [0, 2]
    assert np.isnan([summary.sd, summary.correlation]).all()
