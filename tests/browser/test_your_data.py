"""A student's own files, from the picker to the report."""

import io
import re

import numpy as np
import pytest
from openpyxl import Workbook
from scipy import stats
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score

from tests.browser.your_data import give, pick, stored
from tests.pycore.structured_tables import clusters, text

RNG = np.random.default_rng(0)
DOSE = RNG.uniform(0, 9, 40).round(2)
YIELD = (1200 + 30 * DOSE + RNG.normal(0, 40, 40)).round(1)
NAMES = ["<b>Größe</b>", "%{y}"]


def european():
    cells = (
        f"{dose};{weight:,}".translate({44: ".", 46: ","}) for dose, weight in zip(DOSE, YIELD, strict=True)
    )
    return "\r\n".join(["sep=;", "Versuch 2024;", ";".join(NAMES), *cells, "1,5;", ";"]).encode("cp1252")


def workbook():
    book = Workbook()
    for row in (["=1+1"], [1], [2]):
        book.active.append(row)
    book.active["A1"].data_type = "s"
    trial = book.create_sheet("Trial")
    for row in (NAMES, *zip(DOSE, YIELD, strict=True)):
        trial.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def check_both_analyses(visit):
    visit.set("view", "model").set("target", NAMES[1])
    for learner in ("Polynomial", "Ridge", "Lasso", "k-NN", "Tree", "Random forest"):
        visit.page.get_by_role("checkbox", name=learner).uncheck()
    shuffles = np.random.default_rng([0, 60, 0])
    parts = [part for _ in range(3) for part in np.array_split(shuffles.permutation(40), 5)]
    folds = [(np.setdiff1d(np.arange(40), part), part) for part in parts]
    scores = cross_val_score(
        LinearRegression(), DOSE[:, None], YIELD, cv=folds, scoring="neg_mean_squared_error"
    )
    assert visit.settle().readout("nested-error") == pytest.approx(-scores.mean(), rel=1e-9)
    assert "actual %{y}" in visit.press("Errors").text("[data-figure=held-out]")
    visit.press("Compare")

    visit.set("view", "sure").set("column", NAMES[1]).set("interval", "bca")
    theirs = stats.bootstrap((YIELD,), np.mean, n_resamples=2000, rng=np.random.default_rng([0, 62, 0]))
    ours = [visit.readout(name) for name in ("se", "low", "high")]
    assert ours == pytest.approx([theirs.standard_error, *theirs.confidence_interval], rel=1e-9)


def test_a_european_csv_from_upload_to_report_and_clear(visit):
    give(visit.open("your-data"), "versuch.csv", european())
    assert visit.readouts() == {"rows": 41, "columns": 2, "missing": 1, "duplicates": 0}
    assert "<b>Größe</b>" in visit.text("[data-figure=rows]")
    check_both_analyses(visit)
    assert "n = 40; left out: 1 row lacks “%{y}”" in visit.text(".sentence")

    visit.set("view", "model")
    with visit.page.expect_download() as download:
        visit.press("Download report")
    report = download.value.path().read_text()
    assert "&lt;b&gt;Größe&lt;/b&gt;" in report
    assert report.count('<img src="data:image/svg+xml') >= 2
    assert "<b>" not in report
    assert "read as Windows-1252" in visit.text("[data-figure=report]")
    assert re.search("Notes from reading the file</h2><ul><li>[^<]*read as Windows-1252", report)
    assert "<script" not in report

    before = visit.readouts()
    give(visit, "picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d")
    assert "picture.png was not read" in visit.text()
    assert visit.readouts() == before
    visit.page.reload()
    assert visit.settle().readouts() == before

    assert visit.page.url.endswith("#/your-data?view=model&needs-file=1&interval=bca")
    assert {(request.method, request.post_data) for request in visit.requests} == {("GET", None)}
    assert not [request.url for request in visit.requests if "?" in request.url.partition("#")[0]]

    assert stored(visit) == ["versuch.csv"]
    visit.press("Clear").set("view", "table")
    assert stored(visit) == []
    assert "Drop a table here" in visit.text()
    assert "linear" not in visit.page.evaluate("JSON.stringify(sessionStorage)")


def test_a_workbook_with_a_choice_of_sheet(visit):
    give(visit.open("your-data"), "book.xlsx", workbook())
    assert visit.readout("rows") == 2
    assert "=1+1" in visit.text("[data-figure=columns]")
    visit.page.locator("[data-figure=rows]").get_by_role("button", name="Data").click()
    with visit.page.expect_download() as download:
        visit.press("Download CSV")
    assert download.value.path().read_text("utf-8-sig").startswith('"row","\'=1+1"')
    visit.press("Close").page.get_by_label("Sheet").select_option("Trial")
    check_both_analyses(visit.settle())
    visit.page.reload()
    assert visit.settle().readout("n") == 40

    visit.press("Show the Python").page.get_by_role(
        "button", name=re.compile("^(Edit and run|Run)")
    ).first.click()
    assert repr(visit.readout("se"))[:12] in visit.text(".printed pre.text")


def test_paste_drop_a_question_and_options_with_storage_blocked(visit):
    visit.page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    visit.open("your-data?view=sure").press("Paste cells")
    visit.page.get_by_label("Cells", exact=True).fill("g\tx\na\t1,200\nb\t3,400\n")
    assert "could be 1200 or 1.2" in visit.press("Read these cells").text()
    assert visit.press("1200").readout("estimate") == 2300
    assert "storage is blocked or full" in visit.text()

    visit.press("Options").page.get_by_label("1,200 means").select_option("1.2 (decimal comma)")
    assert visit.press("Read again").readout("estimate") == pytest.approx(2.3)

    send = """(type) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File(["x\\n1\\n2\\n6\\n"], "dropped.csv"));
        else data.setData("text/plain", "x\\n4\\n6\\n");
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
    }"""
    for event, mean in (("drop", 3), ("paste", 5)):
        visit.page.evaluate(send, event)
        assert visit.settle().readout("estimate") == mean


def test_a_large_table_shows_progress_and_its_analysis_stops(visit):
    values = np.random.default_rng(0).integers(0, 1000, (1000, 20))
    block = "".join(",".join(map(str, row)) + "\n" for row in values.tolist())
    file = (",".join(f"x{j}" for j in range(20)) + "\n" + block * 100).encode()
    visit.open("your-data").live()
    visit.page.set_input_files(
        "input[type=file]", {"name": "big.csv", "mimeType": "text/csv", "buffer": file}
    )
    visit.page.get_by_text("Reading big.csv").wait_for()
    assert visit.settle().readout("duplicates") == 99_000
    visit.set("view", "model").move("target", "x0")
    visit.page.wait_for_selector("[data-figure=curves]")
    assert "Stopped" in visit.press("Stop").text()
    assert visit.set("view", "table").readout("rows") == 100_000


def test_a_full_store_keeps_the_table_until_a_reload_and_never_an_older_one(visit):
    devtools = visit.page.context.new_cdp_session(visit.open("your-data").page)
    origin = visit.page.evaluate("location.origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    assert "storage is" not in give(visit, "first.csv", b"x\n1\n2\n").text()
    give(visit, "second.csv", b"x\n" + b"1234.5678\n" * 200_000)
    assert visit.readout("rows") == 200_000
    assert "storage is blocked or full" in visit.text()
    visit.page.reload()
    assert "Please choose it again" in visit.settle().text()
    assert "first.csv" not in visit.text()


@pytest.mark.parametrize(("answer", "kept"), [("Clear both", False), ("Keep the script", True)])
def test_clear_asks_about_an_edited_script(visit, answer, kept):
    give(visit.open("your-data"), "ward.csv", b"secret\n1\n2\n").press("Show the Python")
    visit.page.wait_for_selector(".code[aria-busy=false]")
    visit.page.get_by_role("textbox", name="Python script").focus()
    visit.page.keyboard.insert_text("# secret\n")
    visit.press("Hide the Python").press("Clear").press(answer)
    visit.page.get_by_text("Drop a table here").wait_for()
    assert ("secret" in visit.page.evaluate("JSON.stringify(sessionStorage)")) == kept
    visit.press("Show the Python").page.wait_for_selector(".code[aria-busy=false]")
    assert ("secret" in visit.text(".code")) == kept
    visit.press("Hide the Python").press("Undo")
    assert "# secret" in visit.page.evaluate("JSON.stringify(sessionStorage)")


def ticked(visit, name):
    return visit.page.eval_on_selector_all(f"[name={name}] :checked", "all => all.map(({ value }) => value)")


def csv(**columns):
    rows = (",".join(map(str, row)) for row in zip(*columns.values(), strict=True))
    return "\n".join([",".join(columns), *rows]).encode()


def test_nothing_that_was_chosen_for_one_file_or_sheet_is_applied_to_the_next(visit):
    a, b, c, y = np.random.default_rng(0).normal(size=(4, 30)).round(3).tolist()
    give(visit.open("your-data?view=model"), "first.csv", csv(a=a, b=b, y=y)).set("target", "y")
    visit.page.locator("[name=predictors]").get_by_label("b", exact=True).uncheck()
    assert ticked(visit.settle(), "predictors") == ["a"]
    visit.set("view", "table").press("They are in time order").page.get_by_role("checkbox", name="b").check()

    book = Workbook()
    for sheet in (book.active, book.create_sheet("Later")):
        for row in (list("abcy"), *zip(a, b, c, y, strict=True)):
            sheet.append(row)
    book.save(out := io.BytesIO())
    give(visit.settle(), "second.xlsx", out.getvalue())
    for sheet in ("Sheet", "Later"):
        if sheet == "Later":
            visit.page.get_by_label("Sheet").select_option(sheet)
        assert ticked(visit.settle().set("view", "table"), "as-text") == []
        assert "The rows look independent" in visit.text("[data-figure=structure]")
        assert ticked(pick(visit, "Predict").set("target", "y"), "predictors") == ["a", "b", "c"]
        visit.page.locator("[name=predictors]").get_by_label("c", exact=True).uncheck()
        visit.settle()
    visit.page.reload()
    assert ticked(visit.settle(), "predictors") == ["a", "b"]


def test_groups_are_shown_with_their_evidence_and_overruled_in_one_click(visit):
    give(visit.open("your-data"), "visits.csv", csv(**clusters(np.random.default_rng(0), label=text)))
    assert "grouped by “g”: 150 rows share its 30 values" in visit.text("[data-figure=structure]")
    assert visit.setting("plot-against") == "g"
    visit.page.get_by_role("button", name="Treat them as independent").press("Enter")
    visit.settle().page.reload()
    assert "treated as independent, as you chose" in visit.settle().text()
    assert "grouped by “g”" in visit.press("Decide from the data").text()


def test_an_examples_card_opens_its_question_with_its_columns(visit):
    pick(visit.open("your-data"), "One group")
    assert "data=diabetes" in visit.page.url
    assert visit.setting("column") == "bmi"
    assert visit.readout("estimate") == pytest.approx(load_diabetes(scaled=False).data[:, 2].mean())


def test_a_links_choices_reach_the_first_table_and_no_other_unless_locked(visit):
    a, b = np.random.default_rng(0).normal(size=(2, 30)).round(3).tolist()
    visit.open("your-data?view=sure&needs-file=1&statistic=median&splitter=loocv&interval=bca&lock=interval")

    def lists():
        return [visit.setting(name) for name in ("statistic", "splitter", "interval")]

    give(visit, "first.csv", csv(a=a))
    assert lists() == ["median", "loocv", "bca"]
    give(visit, "second.csv", csv(b=b))
    assert lists() == ["mean", "auto", "bca"]
    visit.press("Pairs").press("Undo")
    assert lists() == ["median", "loocv", "bca"]
    assert visit.readout("estimate") == pytest.approx(np.median(a))


def test_a_new_question_asks_again_and_its_link_reloads_without_complaint(visit):
    a, b, c = np.random.default_rng(0).normal(size=(3, 30)).round(3).tolist()
    pick(give(visit.open("your-data"), "first.csv", csv(a=a, b=b, c=c)), "A relation")
    visit.set("statistic", "correlation").set("column", "a").set("other-column", "b")
    assert visit.press("Pairs").readouts() == {}
    visit.page.reload()
    assert "adjusted" not in visit.settle().text()
    visit.open("your-data?view=sure&data=sleep&ask=pairs&statistic=slope").page.reload()
    assert "adjusted" not in visit.settle().text()
