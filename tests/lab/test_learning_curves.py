import re

import numpy as np
import pytest

from lab.kit.families import FAMILIES
from lab.kit.session import final_view
from lab.learning_curves import runs
from lab.learning_curves.diagnosis import diagnose
from lab.learning_curves.script import script
from lab.learning_curves.settings import LARGEST, Settings


def run(**chosen):
    view = final_view("learning-curves", **chosen)
    return view, {readout.name: readout.value for readout in view.readouts}


@pytest.mark.parametrize("seed", range(4))
def test_more_data_helps_the_tree_and_not_the_line(seed):
    (view, few), (_, many) = run(seed=seed), run(seed=seed, n=LARGEST)
    assert many["a-validation"] == pytest.approx(few["a-validation"], rel=0.07)
    assert many["b-validation"] < 0.8 * few["b-validation"]
    assert "means high bias. More data would change little" in view.caption.split("B:")[0]
    assert "means high variance. More data would help" in view.caption.split("B:")[1]


@pytest.mark.parametrize("seed", range(3))
def test_neighbours_bend_the_rule(seed):
    _, many = run(a="knn", b="knn", n=LARGEST, seed=seed)
    assert many["a-validation"] == pytest.approx(0.09, rel=0.15)
    assert (many["b-training"], many["b-validation"]) == pytest.approx((0, 0.18), abs=0.01)


@pytest.mark.parametrize(
    ("training", "validation", "expected"),
    [(0.28, 0.29, "bias"), (0.02, 0.2, "variance"), (0.2, 0.35, "both"), (0.085, 0.1, "near the floor")],
)
def test_the_diagnosis(training, validation, expected):
    assert diagnose(training, validation, floor=0.09) == expected


@pytest.mark.parametrize("learner", FAMILIES)
def test_every_learner_reaches_the_largest_size_and_agrees_with_its_script(learner):
    (view, shown), program = run(a=learner), {}
    curve = next(layer for layer in view.figures[0]["plot"]["data"] if layer["name"] == "validation")
    assert curve["x"][-1] == (LARGEST if learner == "svr" else 10 * LARGEST)
    assert f"ends at {curve['y'][-1]:.3f}" in view.caption.split("B:")[0]
    assert len(re.findall(r"\d[\d,.]*", view.caption)) <= 3
    exec(script(Settings(a=learner)), program)
    assert program["results"] == pytest.approx(shown)


def test_a_learner_that_cannot_be_fitted_leaves_the_other_standing():
    view, shown = run(a_degree=15, n=10)
    assert "Learner A cannot be fitted to 10 points" in view.refusal
    assert shown["a-validation"] is None
    assert view.caption.startswith("B:")


@pytest.mark.parametrize("n", [50, 300])
def test_loud_noise_does_not_hide_a_lines_bias(n):
    assert "A: the curves are high and close" in final_view("learning-curves", noise=1, n=n).caption


def test_an_error_too_small_to_see_is_not_called_high():
    assert "A: the curves are close to the" in final_view("learning-curves", noise=0, a_degree=3).caption


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("n", [100, 250, LARGEST])
def test_the_verdict_looks_well_beyond_n_and_quotes_the_end_of_the_curve(n, seed):
    view, _ = run(n=n, seed=seed)
    line, tree = view.caption.split("B:")
    curve = next(layer for layer in view.figures[1]["plot"]["data"] if layer["name"] == "validation")
    assert curve["x"][-1] >= 10 * n
    assert curve["y"][-1] == pytest.approx(0.097, abs=0.004)
    assert f"would help: the validation curve ends at {curve['y'][-1]:.3f}" in tree
    assert "would change little" in line


def test_a_learner_that_cannot_look_far_ahead_gives_no_verdict_on_more_data():
    words = run(a="svr", n=250)[0].caption.split("B:")[0]
    assert "at most 300 points" in words
    assert "More data" not in words


def test_a_verdict_against_the_rule_gives_the_exam_answer_too():
    many, one = run(a="knn", b="knn", n=30)[0].caption.split("B:")
    assert "would help here, though the exam answer is that they would not" in many
    assert "would change little here, though the exam answer is that they would help" in one


def test_looking_ahead_uses_each_row_of_the_largest_size_once():
    *_, splits = runs.data_sets(runs.Data(0, 0.3))
    far = runs.pooled(splits)
    assert {len(split.train) for split in far} == {runs.FAR_SIZE}
    for pooled, separate in zip(zip(*far, strict=True), zip(*splits, strict=True), strict=True):
        assert np.array_equal(np.concatenate(pooled), np.concatenate(separate))
