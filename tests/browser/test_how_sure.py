"""The page gives the library's answers, with nothing named but the question and its columns."""

import numpy as np
import pytest

import pycore as pc
from pycore.streams import Stream, stream
from tests.browser.your_data import give, pick
from tests.lab.your_data import as_file
from tests.pycore.analysis.how_sure_designs import DAYS, ar1, clusters, long_pairs

ANSWER = "[data-figure=answer]"


def agrees(visit, table, statistic, **columns):
    result = pc.estimate(table, statistic, **columns, rng=stream(0, Stream.TABLE_RESAMPLES))
    low, high = result.interval
    expected = {"estimate": result.estimate, "low": low, "high": high, "n": result.n}
    expected |= {} if result.p_value is None else {"p-value": result.p_value}
    shown = visit.readouts()
    assert {name: shown[name] for name in expected} == pytest.approx(expected, rel=1e-9)
    assert result.sentence in visit.text(".sentence")
    assert result.interval_name in visit.text(ANSWER)
    return result


def load(visit, columns):
    content = as_file(**columns).content
    give(visit, "mine.csv", content)
    return pc.read_table(content)


def test_each_kind_of_table_gets_the_librarys_answer(visit):
    rng = np.random.default_rng(0)
    table = load(visit.open("your-data?view=sure"), clusters(rng))
    assert "estimate" not in visit.readouts()
    assert agrees(pick(visit, "y"), table, "mean", of="y").unit == "groups"
    assert (
        agrees(visit.press("Treat them as independent"), table, "mean", of="y", rows="independent").unit
        == "rows"
    )

    table = load(visit, {"day": DAYS, "level": ar1(rng, 0.8)})
    assert agrees(visit, table, "mean", of="level").unit == "blocks"

    visit.set("statistic", "max")
    assert "no sound bootstrap interval" in visit.text(ANSWER)
    assert "confidence interval" not in visit.text(".sentence")

    table = load(visit, {"faulty": ["no"] * 29 + ["yes"]})
    assert agrees(pick(visit, "faulty"), table, "proportion", of="faulty").method == "wilson"

    table = load(visit.press("Pairs"), long_pairs(rng))
    assert agrees(pick(pick(visit, "y"), "g"), table, "mean-change", of="y", by="g").n == 15
    pick(pick(visit.press("Two groups"), "y"), "g")
    assert agrees(visit, table, "mean-difference", of="y", by="g").n == 15


def test_typed_counts_need_no_file_and_stay_out_of_the_link(visit):
    visit.open("your-data?view=sure").press("Counts")
    agrees(visit, "520 of 1,000", None)
    for label, text in (("Count", "9 of 20"), ("A second count, to compare", "3/25")):
        field = visit.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")
    agrees(visit.settle(), ["9 of 20", "3/25"], None)
    assert visit.page.url.endswith("your-data?view=sure&ask=counts")
