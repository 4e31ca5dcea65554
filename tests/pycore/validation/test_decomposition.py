import tracemalloc

import numpy as np
import pytest

import pycore as pc


def test_a_case_worked_by_hand():
    parts = pc.decompose([[1], [2], [6]], [1], noise=0.5)
    assert (parts.variance, parts.noise_squared) == (7, 0.25)
    assert parts.bias_squared == pytest.approx(4 - 7 / 3)


@pytest.mark.parametrize("seed", range(5))
def test_the_parts_add_up_to_the_fits_mean_squared_distance_plus_noise(seed):
    rng = np.random.default_rng(seed)
    fits, truth, weights = rng.standard_normal((7, 5)), rng.standard_normal(5), rng.random(5)
    distance = np.average(((fits - truth) ** 2).mean(axis=0), weights=weights)
    assert pc.decompose(fits, truth, 0.3, weights).total == pytest.approx(distance + 0.09)


def test_estimates_are_unbiased_and_their_standard_errors_match_their_scatter():
    runs = [pc.decompose(fits, [0, 0]) for fits in np.random.default_rng(0).normal(0.5, 1, (1500, 40, 2))]
    for name, truth in [("bias_squared", 0.25), ("variance", 1), ("total", 1.25)]:
        values = np.array([getattr(run, name) for run in runs])
        assert abs(values.mean() - truth) < 3 * values.std() / np.sqrt(len(runs))
        assert np.mean([getattr(run, f"{name}_se") for run in runs]) == pytest.approx(values.std(), rel=0.1)


def test_the_mean_of_n_values_has_variance_noise_squared_over_n():
    y = 3 + 2 * np.random.default_rng(0).standard_normal((2000, 10))
    parts = pc.bias_variance(pc.MeanBaseline(), np.zeros_like(y), y, [0], [2], noise=2)
    assert abs(parts.variance - 0.4) < 3 * parts.variance_se
    assert abs(parts.bias_squared - 1) < 3 * parts.bias_squared_se


def test_two_fits_have_a_variance_but_no_standard_errors():
    parts = pc.decompose([[0], [2]], [0])
    assert parts.variance == 2
    assert np.isnan([parts.bias_squared_se, parts.variance_se, parts.total_se]).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([[1, 2]], [1, 2]), "at least 2"),
        (([[1, 2], [3, 4]], [1]), "1 points"),
        (([[1], [np.nan]], [1]), "row 2"),
        (([[1], [2]], [1], -1), "noise"),
        (([[1], [2]], [1], 0, [0]), "weights"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(pc.InputError, match=cause):
        pc.decompose(*arguments)


@pytest.mark.parametrize(
    ("model", "x_sets", "x_new", "cause"),
    [
        (pc.KnnClassifier(1), np.ones((2, 3)), [0], "regression"),
        (pc.MeanBaseline(), np.ones((2, 4)), [0], "sets × rows"),
        (pc.MeanBaseline(), np.ones((2, 3, 2)), [0], "same columns"),
    ],
)
def test_sets_that_do_not_fit_together_are_refused(model, x_sets, x_new, cause):
    with pytest.raises(pc.InputError, match=cause):
        pc.bias_variance(model, x_sets, np.ones((2, 3)), x_new, [0])


def test_an_unbiased_method_is_not_given_a_bias_by_too_small_a_standard_error():
    runs = [pc.decompose(fits, [0]) for fits in np.random.default_rng(0).standard_normal((300, 50, 1))]
    assert max(abs(run.bias_squared) / run.bias_squared_se for run in runs) < 3


def test_many_large_training_sets_take_less_memory_than_they_fill():
    rng = np.random.default_rng(0)
    x, y, points = *rng.random((2, 200, 10_000)), np.linspace(0, 1, 7)
    tracemalloc.start()
    error = pc.bias_variance(pc.Polynomial(5), x, y, points, np.full(7, 0.5))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    fits = [np.polynomial.Polynomial.fit(*one, 5)(points) for one in zip(x, y, strict=True)]
    assert error.variance == pytest.approx(np.var(fits, axis=0, ddof=1).mean())
    assert peak < x.nbytes
