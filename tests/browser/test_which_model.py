"""The page gives the library's answers on the tables that mislead."""

import csv
import io

import numpy as np
import pandas as pd
import pytest

import pycore as pc
from tests.browser.your_data import give


def ask(visit, name, columns):
    """Load the table, choose the target `y`, and return what the library makes of the same file."""
    content = pd.DataFrame(columns).round(6).to_csv(index=False).encode()
    give(visit, name, content)
    assert not visit.readouts()
    visit.page.locator("[data-figure=ask] button", has=visit.page.get_by_text("y", exact=True)).click()
    visit.settle()
    return pc.assess(pc.read_table(content), "y")


def same(visit, result):
    shown = [visit.readout(name) for name in ("nested-error", "low", "high", "baseline")]
    assert shown == pytest.approx([result.error, *result.interval, result.baseline], rel=1e-6)
    assert visit.text(".sentence") == result.sentence


def test_patients_walks_a_rare_class_and_noise(visit):
    rng = np.random.default_rng(0)
    visit.open("your-data?view=model")

    who = np.repeat(np.arange(30), 5)
    own = rng.normal(size=(30, 2))[who] + 0.1 * rng.normal(size=(150, 2))
    labels = rng.permutation(list("ab") * 15)[who]
    result = ask(
        visit, "visits.csv", {"patient": [f"p{i}" for i in who], "u": own[:, 0], "v": own[:, 1], "y": labels}
    )
    same(visit, result)
    assert (result.folds, result.beats_baseline) == ("group", False)
    assert visit.press("Treat them as independent").readout("nested-error") < 0.2

    walks = rng.normal(size=(2, 80)).cumsum(axis=1)
    result = ask(visit, "walks.csv", {"year": np.arange(1940, 2020), "x": walks[0], "y": walks[1]})
    same(visit, result)
    assert (result.folds, result.beats_baseline) == ("time", False)

    result = ask(visit, "noise.csv", {"x": rng.normal(size=40), "y": rng.permutation(list("ab") * 20)})
    same(visit, result)
    assert not result.beats_baseline
    with visit.page.expect_download() as report:
        visit.page.get_by_role("button", name="Download report").click()
    assert f"<li>{result.notes[0]}</li>" in report.value.path().read_text("utf-8")

    ill = rng.permutation(400) < 20
    result = ask(
        visit, "rare.csv", {"x": rng.normal(size=400) + 1.5 * ill, "y": np.where(ill, "ill", "well")}
    )
    same(visit, result)
    assert (result.metric, result.beats_baseline) == ("balanced-error", True)
    assert f"finds {result.counts().recall:.0%} of the “ill” rows" in visit.press("Errors").text(".caption")
    assert "at least 0.1:" in visit.press("Raise it").text(".caption")


def test_a_giveaway_is_asked_about_and_then_new_rows_are_predicted(visit):
    other, change = np.random.default_rng(0).normal(size=(2, 120))
    table = {"other": other, "change": change, "y": np.where(change > 0, "up", "=down")}
    result = ask(visit.open("your-data?view=model"), "prices.csv", table)
    assert visit.readout("with-suspects") == pytest.approx(result.with_suspects.error)
    assert visit.page.get_by_role("button", name="Copy sentence").is_disabled()
    visit.page.get_by_role("button", name="Yes: use it").click()
    assert visit.settle().readout("nested-error") == pytest.approx(result.with_suspects.error)
    visit.page.reload()
    assert visit.settle().readout("nested-error") == pytest.approx(result.with_suspects.error)

    new = {"name": "new.csv", "mimeType": "text/csv", "buffer": b"change,other\n2,0\n-2,0\n"}
    visit.press("Predict").page.set_input_files("input[name=new-rows]", new)
    with visit.settle().page.expect_download() as saved:
        visit.page.get_by_role("button", name="Download predictions").click()
    header, *rows = csv.reader(io.StringIO(saved.value.path().read_text("utf-8-sig")))
    assert header == ["predicted y", "probability of =down", "probability of up", "change", "other"]
    assert [row[0] for row in rows] == ["up", "'=down"]
    assert "prices.csv" in visit.text(".summary")


def test_on_a_phone_the_last_card_leads_to_the_answer_and_names_stay_whole(new_visit):
    visit = new_visit(viewport={"width": 390, "height": 844}, has_touch=True).open(
        "your-data?view=model&learners=linear"
    )
    columns = np.random.default_rng(0).normal(size=(15, 40))
    ask(
        visit, "wide.csv", dict(zip([*(f"flipper_length_{i}" for i in range(14)), "y"], columns, strict=True))
    )
    assert visit.page.locator("[data-figure=answer]").bounding_box()["y"] > 0
    lines = """labels => labels.map((label) => {
        const range = document.createRange();
        range.selectNodeContents(label.lastChild);
        return range.getClientRects().length;
    })"""
    assert set(visit.page.locator(".ticks label:visible").evaluate_all(lines)) == {1}
