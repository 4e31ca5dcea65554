"""Whether rows are found to be independent, grouped or in time order, on simulated and real tables."""

import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.datasets import load_iris

import pycore as pc
from pycore.analysis.columns import as_table, describe
from pycore.analysis.groups import _f_tail
from pycore.analysis.structure import find_structure
from pycore.datasets import dataset_bytes
from tests.pycore.structured_tables import GROUPED, IN_TIME, INDEPENDENT, ar, category, panel, walk, walks_of

RUNS = 50


def found(design, runs=RUNS):
    return [find_structure(as_table(design(np.random.default_rng([7, run]))), ["y"]) for run in range(runs)]


def share(structures, kind, column=""):
    return np.mean([(each.kind, each.column) == (kind, column) for each in structures])


def example(name):
    return as_table(load_iris(as_frame=True).frame) if name == "iris" else pc.read_table(dataset_bytes(name))


@pytest.mark.parametrize("name", GROUPED)
def test_groups_are_found_whatever_their_column_is_called(name):
    assert share(found(GROUPED[name]), "groups", "g") >= 0.92


@pytest.mark.parametrize("name", IN_TIME)
def test_time_order_is_found(name):
    design, column = IN_TIME[name]
    assert share(found(design), "time", column) >= 0.92


def test_a_very_short_panel_is_mostly_found_and_otherwise_doubted():
    structures = found(lambda rng: walks_of(rng, 5, 8))
    assert share(structures, "time", "year") >= 0.65
    assert all(each.kind == "time" or 'group="country"' in each.assumed for each in structures)


def test_false_alarms_are_rare_in_every_design_and_under_one_per_cent_in_all():
    shares = {name: share(found(design), "independent") for name, design in INDEPENDENT.items()}
    assert min(shares.values()) >= 0.94, shares
    assert np.mean(list(shares.values())) >= 0.99


def test_a_category_with_large_groups_stays_a_predictor():
    assert share(found(lambda rng: category(rng, 50_000, 50), runs=2), "independent") == 1


@pytest.mark.parametrize("name", ["penguins", "mtcars", "iris", "auto", "diabetes", "breast-cancer"])
def test_ordinary_tables_are_independent_for_every_target(name):
    table = example(name)
    assert {find_structure(table, [target]).kind for target in table} == {"independent"}


@pytest.mark.parametrize(("name", "target", "time"), [("co2", "co2", "date"), ("nile", "flow", "year")])
def test_real_series_are_in_time_order_even_when_shuffled_by_pandas(name, target, time):
    frame = pd.read_csv(io.BytesIO(dataset_bytes(name))).sample(frac=1, random_state=0)
    for table in (example(name), as_table(frame)):
        for about in ([target], [time, target]):
            structure = find_structure(table, about)
            assert (structure.kind, structure.column, structure.trending) == ("time", time, True)
        assert not describe(table)[time].flaw


@pytest.mark.parametrize(
    ("series", "low", "high"),
    [
        (lambda rng: ar(rng, 200, 0.5), 0, 0.02),
        (lambda rng: ar(rng, 200, 0.8), 0, 0.03),
        (lambda rng: walk(rng, 200), 0.9, 1),
        (lambda rng: np.arange(200) / 50 + ar(rng, 200, 0.5), 0.98, 1),
    ],
)
def test_only_a_series_with_no_steady_level_is_trending(series, low, high):
    assert low <= np.mean([each.trending for each in found(lambda rng: {"y": series(rng)}, 200)]) <= high


def test_a_panel_names_its_time_beside_its_groups():
    evidence = find_structure(as_table(panel(np.random.default_rng(0), 40, 20)), ["y"]).evidence
    assert "grouped by “g”: 800 rows share its 40 values" in evidence
    assert "also change with “year”" in evidence


def test_the_f_tail_is_near_scipys():
    for df in ((7, 30), (29, 120), (19.3, 1000)):
        for tail in (0.05, 0.005, 0.0005):
            assert _f_tail(stats.f.isf(tail, *df), *df) == pytest.approx(tail, rel=0.15)


def test_a_data_frames_types_and_missing_cells_are_kept():
    frame = pd.DataFrame(
        {
            "whole": pd.array([1, None, 3], "Int64"),
            "code": pd.Categorical([1, 2, 1]),
            "flag": pd.array([True, None, False], "boolean"),
            "text": ["a", None, "b"],
            "zoned": pd.to_datetime(["2024-01-01 23:00", None, "2024-01-03 01:00"]).tz_localize("UTC"),
            7: [0.5, np.nan, 1.5],
        }
    )
    table = as_table(frame)
    assert [table.kind(name) for name in table] == ["number", "text", "text", "text", "date", "number"]
    assert [int(table.missing(name).sum()) for name in table] == [1, 0, 1, 1, 1, 1]
    assert table["zoned"][0] == np.datetime64("2024-01-01T23:00")
    with pytest.raises(pc.InputError, match="not Series"):
        as_table(frame["text"])
    with pytest.raises(pc.InputError, match="Two columns are named “text”"):
        as_table(frame[["text", "text"]])
