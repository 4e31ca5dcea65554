import numpy as np
import pytest

from lab.kit.families import FAMILIES
from lab.kit.session import final_view
from lab.overfitting.runs import Data, fits
from lab.overfitting.script import script
from lab.overfitting.settings import Settings
from lab.overfitting.verdicts import good_range
from pycore.experiments.curves import CURVES, draw_curve

EDITS = [[3, 0.2, 1.5], [5], [-1, 0.5, -1]]


def readouts(view):
    return {readout.name: readout.value for readout in view.readouts if not readout.extra}


def layers(view, figure):
    return {layer["name"]: layer for layer in view.figures[figure]["plot"]["data"]}


@pytest.mark.parametrize("seed", range(6))
def test_training_error_only_falls_while_true_error_falls_and_rises(seed):
    drawn = layers(final_view("overfitting", seed=seed), 1)
    training, true = drawn["training error"]["y"], drawn["true error"]["y"]
    assert (np.diff(training) < 1e-12).all()
    assert 0.09 < true.min() < min(true[1], true[-1]) / 1.5
    assert training[-1] < 0.09
    assert final_view("overfitting", seed=seed, degree=1).caption.startswith("Underfit")
    assert final_view("overfitting", seed=seed, degree=15).caption.startswith("Overfit")


@pytest.mark.parametrize("learner", FAMILIES)
@pytest.mark.parametrize("curve", CURVES)
def test_the_caption_names_the_region_that_the_fit_is_drawn_in(learner, curve):
    family = FAMILIES[learner]
    for value in family.grid[::3]:
        view = final_view("overfitting", learner=learner, curve=curve, n=50, **{family.setting: value})
        regions = [layer for layer in view.figures[1]["plot"]["data"] if layer["meta"]["kind"] == "region"]
        around = [region["name"] for region in regions if region["x"].min() < value < region["x"].max()]
        assert around == [view.caption.split(":")[0].lower()]


@pytest.mark.parametrize("chosen", [{"learner": "tree"}, {"degree": 2, "n": 5, "points": [[1]]}])
def test_a_wide_gap_is_overfitting_wherever_the_best_candidate_is(chosen):
    view = final_view("overfitting", **chosen)
    assert readouts(view)["true-error"] > 100 * readouts(view)["training-error"]
    assert view.caption.startswith("Overfit")


def test_both_sides_of_the_u_are_on_the_opening_chart():
    view = final_view("overfitting")
    low, high = 10 ** np.array(view.figures[1]["plot"]["layout"]["yaxis"]["range"])
    true = layers(view, 1)["true error"]["y"][:13]
    assert low < true.min() < min(true[0], true[-1]) / 4 < true.max() < high


@pytest.mark.parametrize("seed", range(6))
def test_a_dragged_point_moves_a_flexible_fit_far_more_than_a_rigid_one(seed):
    data = Data(seed, 20, 0.3, "wave")
    (*_, before), (*_, after) = (
        fits(data._replace(edits=edits), "polynomial", (1, 12)) for edits in [(), ((0, 0.6, 2),)]
    )
    rigid, flexible = (before.made[degree].distance(after.made[degree]) for degree in (1, 12))
    assert flexible > 2 * rigid


def test_good_is_the_unbroken_run_around_the_best():
    assert good_range([1.1, 3, 1.15, 1, 1.1, 2]) == (2, 3, 4)


@pytest.mark.parametrize("learner", FAMILIES)
def test_the_script_gives_the_readouts_for_edited_points(learner):
    chosen, program = {"learner": learner, "curve": "bump", "points": EDITS}, {}
    exec(script(Settings(**chosen)), program)
    assert len(program["x"]) == 20
    assert readouts(final_view("overfitting", **chosen)) == pytest.approx(program["results"])


@pytest.mark.parametrize(("deleted", "cause"), [(2, "degree 3 needs 4"), (5, "no points")])
def test_an_impossible_fit_gets_a_sentence_and_the_points_stay(deleted, cause):
    view = final_view("overfitting", n=5, degree=3, points=[[row] for row in range(deleted)])
    x, _ = draw_curve(np.random.default_rng(0), 5, 0.3)
    assert cause in view.refusal
    assert view.figures[0]["points"].x == pytest.approx(x[deleted:])
    assert readouts(view)["true-error"] is None


def test_points_stacked_on_one_x_refuse_a_line_but_not_a_constant():
    stacked = [[row, 0.5, row] for row in range(5)]
    assert "distinct" in final_view("overfitting", n=5, degree=1, points=stacked).refusal
    assert readouts(final_view("overfitting", n=5, degree=0, points=stacked))[
        "training-error"
    ] == pytest.approx(2)


@pytest.mark.parametrize("learner", FAMILIES)
def test_points_far_off_the_chart_give_a_picture_or_a_sentence(learner):
    view = final_view("overfitting", learner=learner, points=[[0, 1e6, -1e6], [-1, -1e6, 1e6]])
    assert view.refusal or readouts(view)["true-error"] > 0.09


def test_each_error_chart_stretches_the_shared_rules_to_its_own_axis():
    for figure, ends in zip(final_view("overfitting").figures[1:], [(0.008, 12), (0, 0.7)], strict=True):
        chosen = next(layer for layer in figure["plot"]["data"] if layer["meta"].get("id") == "chosen")
        assert tuple(chosen["y"]) == ends
