import math

import numpy as np
import pytest

import pycore as pc


@pytest.mark.parametrize("p", [1e-9, 0.025, 0.4, 0.6, 0.975, 0.9999])
def test_t_quantiles_equal_the_closed_forms_at_one_and_two_degrees_of_freedom(p):
    assert pc.t_quantile(p, 1) == pytest.approx(-1 / math.tan(math.pi * p), rel=1e-11)
    assert pc.t_quantile(p, 2) == pytest.approx((2 * p - 1) / math.sqrt(2 * p * (1 - p)), rel=1e-11)


def test_t_quantiles_at_known_points():
    assert pc.t_quantile(0.975, 30) == pytest.approx(2.0422724563012378, rel=1e-12)
    assert pc.t_quantile(0.975, math.inf) == pytest.approx(1.959963984540054, rel=1e-12)
    assert pc.t_quantile(0.5, 7) == 0


@pytest.mark.parametrize(
    ("p", "df", "cause"),
    [
        (0, 5, "probability"),
        (1, 5, "probability"),
        (math.nan, 5, "probability"),
        (0.9, 0, "degrees"),
        (0.9, math.nan, "degrees"),
        (1e-200, 1, "too far out"),
    ],
)
def test_an_impossible_quantile_is_refused(p, df, cause):
    with pytest.raises(pc.InputError, match=cause):
        pc.t_quantile(p, df)


def test_the_slope_formula_by_hand():
    line = pc.slope_formula([0, 1, 2], [0, 2, 1])
    assert (line.estimate, line.intercept, line.se) == pytest.approx((0.5, 0.5, math.sqrt(0.75)))
    assert line.residuals == pytest.approx([-0.5, 1, -0.5])
    assert line.interval(0.5) == pytest.approx((0.5 - line.se, 0.5 + line.se))


def test_an_offset_costs_the_slope_formula_no_accuracy():
    x, y = np.random.default_rng(0).integers(0, 1024, (2, 40)) / 1024
    plain, shifted = pc.slope_formula(x, y), pc.slope_formula(x + 1e9, y + 1e9)
    assert (shifted.estimate, shifted.se) == pytest.approx((plain.estimate, plain.se), rel=1e-9)


def test_a_perfect_line_has_no_standard_error():
    assert pc.slope_formula([1, 2, 3], [2, 4, 6]).interval() == (2, 2)


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2], [1, 2], "at least 3"),
        ([0.1] * 3, [1, 2, 3], "every x"),
        ([1, 2, 3], [1, 2], "differ"),
        ([1, 2, 3], [1, math.nan, 3], "row 2"),
        (np.eye(3), [1, 2, 3], "one column"),
    ],
)
def test_an_undefined_slope_is_refused(x, y, cause):
    with pytest.raises(pc.InputError, match=cause):
        pc.slope_formula(x, y)


def test_a_level_given_as_a_percentage_is_refused():
    with pytest.raises(pc.InputError, match="level"):
        pc.slope_formula([0, 1, 2], [0, 2, 1]).interval(95)
