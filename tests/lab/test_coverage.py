from itertools import islice

import numpy as np
import pytest

from lab.coverage import runs, script
from lab.coverage.settings import MAXIMUM, METHODS, Settings
from lab.kit.populations import Estimand
from lab.kit.session import final_view, views
from pycore.experiments.coverage import REPAIRS, methods_for


def readouts(**chosen):
    return {
        readout.name: readout.value
        for readout in final_view("coverage", **chosen).readouts
        if not readout.extra
    }


def test_the_maximum_gives_the_published_values_and_is_repaired():
    basic = readouts(**MAXIMUM, interval="basic")
    assert (basic["coverage"], basic["repeats"]) == pytest.approx((0.882, 0.635549))
    assert readouts(**MAXIMUM, interval="percentile")["coverage"] == 0
    for repair in REPAIRS:
        assert readouts(**MAXIMUM, interval=repair)["coverage"] == pytest.approx(0.945, abs=0.02)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_small_skewed_sample_misses_low_and_studentizing_mends_it(seed):
    plain, studentized = readouts(seed=seed), readouts(seed=seed, interval="studentized")
    assert plain["coverage"] < 0.9
    assert studentized["coverage"] > plain["coverage"] + 0.05
    assert plain["too-low"] > 3 * plain["too-high"]
    assert studentized["width"] > 1.5 * plain["width"]
    caption = final_view("coverage", seed=seed).caption
    assert "less often than it should" in caption
    assert "Most misses are too low" in caption


def test_the_ladder_marks_the_misses_that_the_readouts_count():
    view = final_view("coverage", samples=100)
    ladder = next(figure for figure in view.figures if figure["id"] == "ladder")
    marked = {layer["name"]: len(layer["x"]) for layer in ladder["plot"]["data"]}
    shown = readouts(samples=100)
    assert (marked["too low"], marked["too high"]) == pytest.approx(
        (100 * shown["too-low"], 100 * shown["too-high"])
    )


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("method", ["basic", *REPAIRS])
def test_the_close_up_shows_the_resamples_behind_that_samples_interval(seed, method):
    study = runs.Study(Estimand("uniform", "max"), 50, 1000, 0.95, 14, seed)
    trial = next(trial for index, trial in enumerate(runs.run(study)) if index == 5)
    again = runs.bootstrap_of(study, 5, method).interval(REPAIRS.get(method, method))
    assert again == trial.intervals[methods_for("max").index(method)]


def test_samples_that_give_no_interval_are_reported():
    view = final_view(
        "coverage", population="portfolio", statistic="slope", n=5, interval="studentized", samples=20
    )
    assert "No sample has given its studentized interval" in view.caption


@pytest.mark.parametrize("method", METHODS)
def test_the_script_gives_each_methods_numbers(method):
    suited = {"wilson": {"population": "yes-no"}, "unpaired": {"population": "pairs"}}.get(method, {})
    chosen = (MAXIMUM if method in REPAIRS else suited) | {"interval": method, "samples": 40, "level": 0.8}
    assert Settings(**chosen).interval == method
    program, shown = {}, readouts(**chosen)
    exec(script.script(Settings(**chosen)), program)
    assert np.array([program["results"][name] for name in shown]) == pytest.approx([*shown.values()])


def test_another_method_is_named_only_if_it_is_nearer_by_more_than_chance():
    assert "The studentized interval comes nearer" in final_view("coverage").caption
    assert "nearer" not in final_view("coverage", n=5, statistic="median", interval="bca").caption


def test_a_run_under_way_gives_no_verdict():
    partial = next(islice(views("coverage", Settings()), 300, None))()
    assert partial.caption.startswith("So far")
    assert "it should" not in partial.caption


def test_a_perfect_record_does_not_claim_an_error_of_zero():
    shown = final_view("coverage", samples=2).readouts[0]
    assert (shown.value, shown.error) == (1, "")


@pytest.mark.parametrize("chosen", [{}, {"population": "portfolio", "statistic": "slope", "interval": "bca"}])
def test_the_guides_pictures_count_the_same_misses_as_the_coverage(chosen):
    view = final_view("coverage", samples=100, **chosen)
    shown = {readout.name: readout.value for readout in view.readouts}
    layers = {figure["id"]: figure["plot"]["data"] for figure in view.figures}
    crosses = next(layer for layer in layers["stack"] if layer.get("marker", {}).get("symbol") == "x")
    assert len(crosses["x"]) == shown["misses"] == round(100 * (1 - shown["coverage"])) > 0
    assert layers["running"][-1]["y"][-1] == pytest.approx(shown["coverage"])


def test_a_method_that_often_gives_no_interval_does_not_look_safe():
    view = final_view("coverage", n=20, population="yes-no", share=0.05, interval="bca")
    drawn = next(figure for figure in view.figures if figure["id"] == "scores")["plot"]["data"]
    assert "no interval in 38%" in [layer["name"] for layer in drawn]
    assert "no interval in 376 samples of 1,000" in view.caption
    assert "99.5%, counts only the other 624" in view.caption
