import pytest

from lab.kit.session import final_view
from lab.your_data.how_sure.settings import INTERVALS, STATISTICS
from tests.lab.your_data import (
    STUDY,
    advice,
    as_file,
    figure,
    messy,
    scripts_agree,  # noqa: F401
)


@pytest.mark.parametrize("cluster", ["", "ward"])
@pytest.mark.parametrize("statistic", STATISTICS)
def test_each_statistic_agrees_with_scipy(agree, statistic, cluster):
    agree(view="sure", statistic=statistic, other_column=["age"], factor=["site"], cluster=[cluster], B=100)


@pytest.mark.parametrize("cluster", ["", "ward"])
@pytest.mark.parametrize("interval", INTERVALS)
def test_each_interval_agrees_with_scipy(agree, interval, cluster):
    chosen = {"statistic": "mean-difference", "factor": ["arm"], "cluster": [cluster], "interval": interval}
    agree(view="sure", **chosen, B=100, level=0.9, resample_seed=4)


@pytest.mark.parametrize(
    ("chosen", "warning"),
    [({"statistic": "max"}, "fails for a maximum"), ({"cluster": ["ward"]}, "only 12 groups")],
)
def test_weak_cases_point_to_the_coverage_lab(chosen, warning):
    found = advice(final_view("your-data", view="sure", file=STUDY, **chosen))
    assert warning in found
    assert "#/coverage?" in found


def test_ids_and_nearly_empty_columns_are_passed_over():
    assert final_view("your-data", view="sure", file=messy()).caption.startswith("The mean of “lipid”")


def test_a_repeated_id_suggests_its_groups():
    assert "share one “SubjectID”" in advice(final_view("your-data", view="sure", file=messy()))
    grouped = final_view("your-data", view="sure", file=messy(), cluster=["SubjectID"])
    assert "share one" not in advice(grouped)
    assert "“SubjectID”" in figure(grouped, "report")["text"]


def test_a_constant_column_is_not_called_certain():
    assert "cannot say" in final_view("your-data", view="sure", file=as_file(x=[0.1] * 7), B=100).caption


def test_an_interval_past_the_possible_values_says_so():
    chosen = {"view": "sure", "statistic": "proportion", "file": as_file(g="aaaaaaaaab")}
    assert "impossible values" in final_view("your-data", **chosen, interval="normal").caption
    assert "impossible values" not in final_view("your-data", **chosen).caption
