"""Every published experiment gives the reference run's values."""

import json
from pathlib import Path

import pytest

from pycore.experiments.reference_run import EXPERIMENTS, by_path, run

VALUES = json.loads((Path(__file__).parents[2] / "data" / "values.json").read_text())


def test_every_experiment_has_a_stored_state():
    assert list(EXPERIMENTS) == list(VALUES)


@pytest.mark.parametrize("name", VALUES)
def test_an_experiment_gives_its_published_values(name):
    shares, values = zip(*run(name), strict=True)
    assert list(shares) == sorted(shares)
    assert shares[-1] == pytest.approx(1)
    assert values[-1] == pytest.approx(by_path(VALUES[name], name), rel=0, abs=1e-9)


def test_paths_name_keys_and_places():
    assert by_path({"se": 1, "ends": [2, 3]}, "run") == {"run.se": 1, "run.ends.0": 2, "run.ends.1": 3}
