"""Columns that give the target away are found, and honestly easy problems are left alone."""

import numpy as np
import pytest

import pycore as pc
from pycore.analysis.columns import as_table
from pycore.analysis.which_model.options import Options
from pycore.analysis.which_model.problem import pose
from pycore.analysis.which_model.suspects import find_giveaways
from pycore.datasets import DATASETS, dataset_bytes
from tests.pycore.which_model.simulated import classes, line


def suspects(table, target="y"):
    problem = pose(as_table(table), target, Options(rows="independent"))
    return sorted(name for each in find_giveaways(problem) for name in each.columns)


def measurements(n, seed):
    rng = np.random.default_rng(seed)
    common = rng.normal(size=n)
    return {name: (50 + 8 * common + 6 * rng.normal(size=n)).round(1) for name in "abcdefgh"}


def mistyped(values):
    return np.where(np.arange(len(values)) == 7, 10 * values, values)


# From the measurements: the target, any further columns, and the suspects.
LEAKS = {
    "sign": lambda t: (np.where(t["a"] > 50, "up", "down"), {"a": t["a"] - 50}, "a"),
    "grade": lambda t: (np.array(["C", "B", "A"])[np.digitize(t["a"], [45, 55])], {}, "a"),
    "pass mark": lambda t: (t["a"] // 10 >= 6, {"a": t["a"] // 10}, "a"),
    "top few": lambda t: (t["a"] > np.sort(t["a"])[-9], {}, "a"),
    "comparison": lambda t: (t["a"] > t["b"], {}, "ab"),
    "two parts": lambda t: (t["a"] + t["b"], {}, "ab"),
    "three parts": lambda t: (t["a"] + t["b"] + t["f"], {}, "abf"),
    "five parts": lambda t: (sum(t[name] for name in "abcde"), {}, "abcde"),
    "rounded mean": lambda t: (((t["a"] + t["b"] + t["c"]) / 3).round(), {}, "abc"),
    "profit": lambda t: (t["a"] - t["b"], {}, "ab"),
    "parts with gaps": lambda t: (t["a"] + t["b"], {"a": np.where(t["c"] > 58, np.nan, t["a"])}, "ab"),
    "other units": lambda t: ((t["a"] * 2.2046).round(), {}, "a"),
    "two copies": lambda t: (t["a"], {"b": 1.8 * t["a"] + 32}, "ab"),
    "logarithm": lambda t: (np.log(t["a"]), {}, "a"),
    "body mass index": lambda t: ((1e3 * t["a"] / t["b"] ** 2).round(1), {}, "ab"),
    "recoded": lambda t: (
        np.where(t["h"] + t["g"] > 100, "yes", "no"),
        {"h": t["b"], "z": t["h"] + t["g"] > 100},
        "z",
    ),
    "refund": lambda t: (t["h"] > 55, {"h": t["b"], "z": (t["h"] > 55) * t["g"]}, "z"),
    "only recorded if": lambda t: (
        t["h"] > 55,
        {"h": t["b"], "z": np.where(t["h"] > 55, np.nan, t["g"])},
        "z",
    ),
}


@pytest.mark.parametrize("n", [60, 3000])
@pytest.mark.parametrize("kind", LEAKS)
def test_a_target_that_can_be_worked_out_names_its_columns(kind, n):
    y, more, expected = LEAKS[kind](made := measurements(n, 0))
    assert suspects(made | more | {"y": y}) == list(expected)


def test_a_typing_error_does_not_clear_a_total():
    made = measurements(200, 0)
    assert suspects(made | {"y": mistyped(made["a"] + made["b"])}) == ["a", "b"]


@pytest.mark.parametrize("name", DATASETS)
def test_no_column_of_a_bundled_table_raises_an_alarm(name):
    table = pc.read_table(dataset_bytes(name))
    targets = [each for each in table if table.kind(each) == "number" or len(table.levels(each)) <= 12]
    assert [each for each in targets if suspects(table, each)] == []


def test_easy_problems_raise_no_alarm():
    rng = np.random.default_rng(0)
    tables = [
        classes(rng, n, count, apart) for n in (20, 60, 300) for count in (2, 3) for apart in (3, 5, 10)
    ]
    tables += [line(rng, n, r_squared) for n in (12, 60, 300) for r_squared in (0.99, 0.9999)]
    assert [table for table in tables if suspects(table)] == []


def test_the_question_is_asked_and_the_figures_are_the_safe_ones():
    made = line(np.random.default_rng(0), 80)
    made = made | {"change": made["y"], "y": np.where(made["y"] > 0, "up", "down")}
    asked, without, used = (
        pc.assess(made, "y", known=each, learners=["tree"]) for each in (None, False, True)
    )
    assert asked.suspects == without.suspects == used.suspects == ("change",)
    assert "Is “change” known before “y” is?" in asked.sentence
    assert "%" not in asked.sentence
    assert (asked.error, asked.predictors) == (without.error, ("x0", "x1", "x2"))
    assert asked.with_suspects.error == used.error < 0.05 < 0.3 < asked.error
    assert without.with_suspects is used.with_suspects is None
    assert "without “change”" in without.sentence


def test_with_no_other_predictor_the_safe_model_is_the_baseline():
    made = measurements(40, 0)
    result = pc.assess({"a": made["a"], "b": made["b"], "y": made["a"] + made["b"]}, "y", learners=["linear"])
    assert (result.predictors, result.beats_baseline) == ((), False)
    assert result.error == pytest.approx(result.baseline)
    assert result.with_suspects.error == pytest.approx(0)
