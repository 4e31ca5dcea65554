"""Stop, and a newer request, always get an answer."""

import numpy as np
import pytest
from playwright.sync_api import expect

LINEAR_LOOCV = 0.3556171772408569
PATIENCE = {"timeout": 120_000}
LONG = "data-sets=2000&seed=4"

# Each is run inside the worker, and holds a lab up however fast the machine is.
ENDLESS_STEP = """
import lab.{lab}.view
def view(settings):
    while True: pass
lab.{lab}.view.view = view
"""
SLOW_IMPORT = """
import sys, time
class Slow:
    def find_spec(name, *rest):
        end = time.monotonic() + 5 * (name == "lab.bootstrap.view")
        while time.monotonic() < end: pass
sys.meta_path.insert(0, Slow)
"""
UNFINISHED_LONG_RUNS = """
import lab.leakage.view
whole = lab.leakage.view.view
def view(settings):
    for picture in whole(settings):
        yield picture
        while settings.data_sets == 2000 and "held" not in globals(): yield picture
lab.leakage.view.view = view
"""


def in_worker(visit, code):
    worker = visit.live().page.workers[0]
    worker.evaluate("code => void pyodide.runPython(code)", code)
    return worker


def says(visit, words):
    expect(visit.page.locator(".busy")).to_contain_text(words, **PATIENCE)
    expect(visit.page.get_by_role("button", name="Stop")).to_be_visible(**PATIENCE)


def with_wide_table(visit):
    """5,000 rows, and nine predictors of 50 levels each."""
    rng = np.random.default_rng(0)
    rows = [[*(f"level{i}" for i in rng.integers(0, 50, 9)), f"{rng.normal():.3f}"] for _ in range(5000)]
    text = "\n".join(map(",".join, [[*"abcdefghi", "y"], *rows]))
    visit.open("your-data").page.set_input_files(
        "input[type=file]", {"name": "wide.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )
    return visit.until("document.querySelector('[data-readout=rows]')?.dataset.value == 5000").settle()


def test_after_a_heavy_analysis_is_stopped_the_next_lab_answers_and_the_file_survives(visit):
    with_wide_table(visit).set("view", "model").move("target", "y")
    visit.until("document.querySelector('progress')?.value > 0")
    assert "Stopped" in visit.press("Stop").text()
    assert visit.open("k-fold?degree=1").readout("loocv") == pytest.approx(LINEAR_LOOCV)
    assert visit.open("your-data").readout("rows") == 5000


def test_a_step_that_never_ends_can_be_stopped_and_the_new_worker_has_the_file(visit):
    stuck = in_worker(with_wide_table(visit), ENDLESS_STEP.format(lab="your_data"))
    visit.move("view", "sure")
    says(visit, "Running")
    with stuck.expect_event("close"):
        assert "belong to earlier settings" in visit.press("Stop").text()
    assert visit.press("Carry on").readout("n") == 5000


@pytest.mark.parametrize("link", ["k-fold?degree=1", "overfitting?degree=1"])
def test_a_newer_request_replaces_a_worker_that_does_not_answer(visit, link):
    expected = visit.open(link).readouts()
    stuck = in_worker(visit.open("k-fold?degree=2"), ENDLESS_STEP.format(lab="k_fold"))
    visit.move("degree", 5)
    says(visit, "Running")
    with stuck.expect_event("close"):
        assert visit.open(link).readouts() == expected


def test_a_worker_that_is_only_importing_is_kept(visit):
    worker = in_worker(visit.open("overfitting?degree=2"), SLOW_IMPORT)
    visit.page.goto(f"{visit.base}#/bootstrap?B=50")
    says(visit, "Running")
    assert visit.open("k-fold?degree=1").readout("loocv") == pytest.approx(LINEAR_LOOCV)
    assert visit.page.workers == [worker]


def begin_long_run(visit, query):
    in_worker(visit.open("leakage?data-sets=2"), UNFINISHED_LONG_RUNS)
    visit.page.goto(f"{visit.base}#/leakage?{query}")
    visit.until("document.querySelector('progress')?.value > 0")


def test_stop_ends_a_run_whose_count_is_locked(visit):
    begin_long_run(visit, f"{LONG}&lock=data-sets")
    assert "results are incomplete" in visit.press("Stop").text()
    assert "data-sets=2000" in visit.page.url
    assert visit.text(".busy") == ""
    visit.page.get_by_role("button", name="Carry on").click()
    says(visit, "Running")
    assert "incomplete" not in visit.text()


def test_pin_during_a_run_keeps_its_progress_and_one_stop_ends_both(visit):
    begin_long_run(visit, LONG)
    visit.page.get_by_role("button", name="Pin", exact=True).click()
    visit.until("document.querySelector('progress')?.value > 0")
    says(visit, "Running")
    assert "before the pinned run was finished" in visit.press("Stop").text()
    assert int(visit.setting("data-sets")) < 2000
    assert "pinned" not in visit.text(".readouts")


def test_a_link_that_pins_a_long_run_shows_its_own_picture_with_progress_and_stop(visit):
    expected = visit.open("leakage?data-sets=3&n=20&predictors=5&keep=2").readouts()
    small = "n%3D20%26predictors%3D5%26keep%3D2"
    begin_long_run(visit, f"data-sets=3&n=20&predictors=5&keep=2&pin=data-sets%3D2000%26{small}")
    says(visit, "Running the pinned settings")
    assert visit.readouts() == expected
    assert "before the pinned run was finished" in visit.press("Stop").text()
    assert "before the pinned run was finished" in visit.set("data-sets", 4).text()

    in_worker(visit, "held = False")
    assert "pinned" in visit.press("Carry on").text(".readouts")
    assert "Stopped" not in visit.text()
