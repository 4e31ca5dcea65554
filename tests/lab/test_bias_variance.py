import numpy as np
import pytest

from lab.bias_variance.script import script
from lab.bias_variance.settings import LAB, Settings
from lab.kit.families import FAMILIES
from lab.kit.session import final_view


def readouts(**chosen):
    return {
        readout.name: readout.value
        for readout in final_view("bias-variance", **chosen).readouts
        if not readout.extra
    }


@pytest.mark.parametrize("learner", FAMILIES)
@pytest.mark.parametrize("view", ["point", "flexibility"])
def test_the_parts_add_up_to_the_measured_error_within_its_stated_error(view, learner):
    for seed in range(3):
        shown = final_view("bias-variance", view=view, learner=learner, seed=seed, sets=40).readouts[:5]
        bias, variance, noise, total, measured = (readout.value for readout in shown)
        assert bias + variance + noise == pytest.approx(total)
        assert abs(total - measured) < 3.5 * float(shown[-1].error.removeprefix("± ")) < 0.15 * total


@pytest.mark.parametrize("seed", range(4))
def test_flexibility_trades_bias_for_variance_and_data_lowers_only_variance(seed):
    rigid, flexible, larger = (
        readouts(view="flexibility", seed=seed, **chosen) for chosen in ({}, {"degree": 9}, {"n": 200})
    )
    assert flexible["bias-squared"] < rigid["bias-squared"] / 20
    assert flexible["variance"] > 3 * rigid["variance"]
    assert larger["bias-squared"] == pytest.approx(rigid["bias-squared"], rel=0.02)
    assert larger["variance"] < rigid["variance"] / 7


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("preset", LAB.presets, ids=lambda preset: preset.label)
def test_each_preset_lands_in_its_corner_of_the_dartboard(preset, seed):
    assert final_view("bias-variance", view="dartboard", seed=seed, **preset.values).caption.startswith(
        preset.label
    )


@pytest.mark.parametrize("sets", [1, 2, 30])
@pytest.mark.parametrize("view", ["point", "flexibility", "dartboard"])
def test_the_script_agrees_between_the_sliders_steps_and_with_few_sets(view, sets):
    chosen, program = {"view": view, "sets": sets, "x": 0.123, "learner": "ridge", "penalty": 0.7}, {}
    exec(script(Settings(**chosen)), program)
    shown = {name: value for name, value in readouts(**chosen).items() if value is not None}
    assert shown == pytest.approx(program["results"])


def test_one_fit_has_no_bias_or_variance():
    view = final_view("bias-variance", sets=1)
    assert "One training set" in view.caption
    assert view.readouts[0].value is None


@pytest.mark.parametrize("view", ["point", "flexibility", "dartboard"])
def test_a_degree_too_high_for_the_sets_is_refused(view):
    assert "degree 12 needs 13" in final_view("bias-variance", view=view, degree=12, n=10).refusal


@pytest.mark.parametrize(("view", "x"), [("point", 1), ("dartboard", 0)])
def test_the_wobble_of_wild_fits_is_not_called_bias(view, x):
    assert "within chance of" in final_view("bias-variance", view=view, degree=15, x=x).caption


def plot(id, **chosen):
    return next(each for each in final_view("bias-variance", **chosen).figures if each["id"] == id)["plot"]


@pytest.mark.parametrize("curve", ["wave", "step", "bump"])
@pytest.mark.parametrize(("degree", "x"), [(1, 0), (0, 0.25), (0, 0.5), (12, 1)])
def test_a_large_error_stays_on_its_charts(degree, x, curve):
    chosen = {"degree": degree, "x": x, "curve": curve}
    shown = readouts(**chosen)
    assert max(shown["total"], shown["measured"]) < plot("sum", **chosen)["layout"]["xaxis"]["range"][1]

    board = plot("dartboard", view="dartboard", **chosen)
    errors = np.abs(next(layer for layer in board["data"] if layer["name"] == "fits")["x"])
    for each in (board, plot("spread", **chosen)):
        assert np.mean(errors < each["layout"]["xaxis"]["range"][1]) >= 0.95


def test_the_bars_axis_holds_still_while_they_fit():
    assert len({plot("sum", degree=degree)["layout"]["xaxis"]["range"][1] for degree in range(2, 12)}) == 1


def test_the_guides_numbers_show_no_bias_that_is_only_chance():
    shown = {each.name: each for each in final_view("bias-variance", view="flexibility", degree=14).readouts}
    assert shown["bias-squared"].value > 0.01
    assert shown["plain-bias"].text == "0.000"
