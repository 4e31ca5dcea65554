import numpy as np
import pytest

from lab.k_fold import runs, script
from lab.k_fold.settings import Settings
from lab.kit.families import FAMILIES
from lab.kit.scatter import Simulation
from lab.kit.session import final_view


def readouts(**chosen):
    return {
        readout.name: readout.value
        for readout in final_view("k-fold", **chosen).readouts
        if not readout.extra
    }


def test_a_released_link_keeps_its_numbers():
    assert readouts() == pytest.approx(
        {
            "training-error": 0.0891624992,
            "cv": 0.0970502467,
            "loocv": 0.0974548162,
            "true-error": 0.0970971976,
        },
        abs=1e-9,
    )


def test_one_thing_changes_at_a_time():
    (x, y), (more_x, more_y) = (runs.points(Simulation(4, n, 0.3)) for n in (60, 250))
    assert np.array_equal([x, y], [more_x[:60], more_y[:60]])
    clean, loud = (runs.points(Simulation(4, 60, noise))[1] for noise in (0, 0.6))
    np.testing.assert_allclose(loud - clean, 2 * (y - clean), atol=1e-15)
    before, after = readouts(), readouts(split_seed=1)
    assert [name for name in before if before[name] != after[name]] == ["cv"]


@pytest.mark.parametrize("seed", range(5))
def test_cross_validation_sees_underfitting_and_training_error_only_falls(seed):
    line, cubic, wiggly = (readouts(seed=seed, degree=degree) for degree in (1, 3, 15))
    assert line["cv"] > 2 * cubic["cv"]
    assert line["training-error"] > cubic["training-error"] > wiggly["training-error"]


@pytest.mark.parametrize("learner", FAMILIES)
def test_both_scripts_agree_with_the_screen_for_every_learner(learner):
    chosen = {"learner": learner, "n": 40, "k": 4, "seed": 2}
    shown = readouts(**chosen)
    for write, tolerance in [(script.script, 1e-7), (script.work_script, 1e-4 if learner == "svr" else 1e-7)]:
        program = {}
        exec(write(Settings(**chosen)), program)
        assert program["results"] == pytest.approx(
            {name: shown[name] for name in program["results"]}, rel=tolerance
        )


@pytest.mark.parametrize(("learner", "off_grid"), [("knn", {"neighbours": 6}), ("svr", {"gamma": 12})])
@pytest.mark.parametrize("k", [4, 20])
def test_a_setting_between_the_grids_values_gets_its_own_scores(learner, off_grid, k):
    chosen = {"learner": learner, "n": 20, "k": k, **off_grid}
    program = {}
    exec(script.script(Settings(**chosen)), program)
    assert readouts(**chosen) == pytest.approx(program["results"], rel=1e-7)
