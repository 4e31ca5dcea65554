"""The stored generator states and the expected values both follow from default_rng(0)."""

import json
import runpy
from pathlib import Path

import numpy as np
import pytest

from pycore.experiments.published import published_rng
from pycore.experiments.reference_run import by_path

ROOT = Path(__file__).parents[3]


def position(rng):
    """The half of a 64-bit draw that the generator holds matters only while it is unused."""
    state = rng.bit_generator.state
    return state["state"], state["uinteger"] if state["has_uint32"] else None


def test_the_slow_replay_passes_through_each_stored_state_and_gives_the_expected_values():
    expected = json.loads((ROOT / "tests" / "data" / "values.json").read_text())
    experiments = runpy.run_path(str(ROOT / "benchmarks" / "baseline" / "replay.py"))["EXPERIMENTS"]
    assert [experiment.__name__ for experiment in experiments] == list(expected)
    rng, carried = np.random.default_rng(0), {}
    for name, experiment in zip(expected, experiments, strict=True):
        assert position(published_rng(name)) == position(rng), name
        values = by_path(experiment(rng, carried), name)
        assert values == pytest.approx(by_path(expected[name], name), rel=0, abs=1e-9)
