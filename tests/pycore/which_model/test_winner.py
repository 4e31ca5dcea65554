"""The refitted winner: its predictions, curve, coefficients and tree, and what each predictor adds."""

import numpy as np
import pytest

import pycore as pc
from tests.pycore.which_model.simulated import classes, line, walks


def houses(n=200):
    rng = np.random.default_rng(0)
    area, age, town = rng.normal(100, 30, n), rng.normal(40, 10, n), rng.choice(["A", "A", "B", "C"], n)
    return {
        "area": area,
        "age": age,
        "town": town,
        "y": 50 + 2 * area + 40 * (town == "B") + rng.normal(0, 10, n),
    }


@pytest.fixture(scope="module")
def linear():
    return pc.assess(houses(), "y", learners=["linear"])


@pytest.mark.parametrize(("resamples", "method"), [(50, "standard error"), (None, "expanded percentile")])
def test_coefficients_are_least_squares_in_the_columns_own_units(linear, resamples, method):
    made, found = houses(), linear.coefficients(resamples)
    design = np.column_stack(
        [np.ones(200), made["area"], made["age"], made["town"] == "B", made["town"] == "C"]
    )
    assert [term.name for term in found.terms] == [
        "intercept",
        "area",
        "age",
        "town: B, against A",
        "town: C, against A",
    ]
    assert [term.estimate for term in found.terms] == pytest.approx(np.linalg.lstsq(design, made["y"])[0])
    formula = 2 * 1.96 * 10 * np.sqrt(np.linalg.inv(design.T @ design).diagonal())
    assert [term.high - term.low for term in found.terms] == pytest.approx(formula, rel=0.35)
    assert (found.unit, "penalty" in found.meaning) == ("rows", False)
    assert method in found.meaning


@pytest.mark.parametrize("count", [2, 3])
def test_logistic_coefficients_are_changes_in_the_log_odds(count):
    result = pc.assess(
        classes(np.random.default_rng(0), 90, count, 1.5, columns=1), "y", learners=["logistic"]
    )
    p, found = result.predict({"x0": [0, 1]}).probabilities, result.coefficients(20)
    odds = np.log(p[:, 1:] / p[:, :1])
    assert [term.estimate for term in found.terms] == pytest.approx(
        np.column_stack([odds[0], odds[1] - odds[0]]).ravel()
    )
    assert [term.outcome for term in found.terms[::2]] == list("bc")[: count - 1]
    assert "not a confidence interval for the true effect" in found.meaning


def test_coefficients_resample_whole_groups_or_blocks():
    made = {name: np.repeat(values, 9) for name, values in line(np.random.default_rng(0), 80, 0.5, 1).items()}
    made["site"] = np.arange(720) // 9
    by_group = pc.assess(made, "y", group="site", learners=["linear"], known=True).coefficients(100)
    by_row = pc.assess(
        made, "y", rows="independent", together=False, predictors=["x0"], learners=["linear"], known=True
    )
    wide, narrow = (
        found.terms[1].high - found.terms[1].low for found in (by_group, by_row.coefficients(100))
    )
    assert (by_group.unit, wide / narrow) == ("groups", pytest.approx(3, abs=0.9))
    assert (
        pc.assess(walks(np.random.default_rng(0)), "y", learners=["ridge"]).coefficients(20).unit == "blocks"
    )


def test_new_rows_are_matched_by_name_and_gaps_are_explained(linear):
    usual = linear.predict({"town": ["A", "B"], "other": [1, 2], "age": [40, 40], "area": [100, 100]})
    assert (usual.values, usual.notes) == (pytest.approx([250, 290], abs=3), ())
    gappy = linear.predict({"town": ["Z", None, "A", "A"], "area": [100, 100, None, 900]})
    assert gappy.values[:3] == pytest.approx([250] * 3, abs=4)
    for words in (
        "lacks “age”",
        "not seen “Z” in “town”",
        "“area” has 1 empty cell",
        "outside its training range",
    ):
        assert words in " ".join(gappy.notes)
    with pytest.raises(pc.InputError, match="none of the model's columns"):
        linear.predict({"other": [1]})
    with pytest.raises(pc.InputError, match=r"“area” held numbers.*holds text"):
        linear.predict({"area": ["big"]})


def test_the_curve_follows_one_predictor(linear):
    area, town = linear.curve("area"), linear.curve("town")
    assert np.diff(area.y) / np.diff(area.x) == pytest.approx(2, abs=0.05)
    assert (town.x.tolist(), town.y - town.y[0]) == (["A", "B", "C"], pytest.approx([0, 40, 0], abs=4))


def test_only_predictors_that_matter_add_anything(linear):
    area, town, age = linear.importance()
    assert (area.column, town.column, age.column) == ("area", "town", "age")
    assert area.low < 4 * 30**2 < area.high
    assert age.low < 0.5 < town.low
    without = pc.assess(houses(), "y", learners=["linear"], predictors=["area", "age"])
    assert town.gain == pytest.approx(without.error - linear.error)


@pytest.mark.parametrize("levels", [3, 14])
def test_the_tree_asks_about_the_columns_by_name(levels):
    rng = np.random.default_rng(0)
    shop, size = rng.integers(levels, size=400), rng.integers(100, size=400)
    y = 10 * np.isin(shop, [1, 7]) + 3 * (size > 60) + rng.normal(0, 0.5, 400)
    made = {"size": size, "shop": [f"s{code}" for code in shop], "y": y}
    result = pc.assess(made, "y", learners=["tree"], depth=2, rows="independent")
    root = result.tree
    assert (root.question, root.no.question) == ("shop is s1" + " or s7" * (levels > 7), "size ≤ 60.5")
    assert root.yes.rows + root.no.rows == root.rows == 400
    assert root.no.no.prediction == pytest.approx(result.predict({"size": [90], "shop": ["s0"]}).values[0])
    with pytest.raises(pc.InputError, match="has no coefficient"):
        result.coefficients()
