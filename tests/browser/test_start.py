"""What a first visit downloads, in what order, and what works before Python has come."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.baseline.measure import encoded
from lab.kit.session import final_view
from tools.guides import guides
from tools.paths import DIST

GUIDES = {guide["id"]: guide for guide in guides()}
PATIENCE = {"timeout": 120_000}
# All that the reader gets of a picture: its words and numbers, where they are, and its ink.
PICTURE = """() => [
    document.querySelector(".words").textContent,
    ...[...document.querySelectorAll("figure, .readouts")].map(part =>
        JSON.stringify([part.innerText, part.getBoundingClientRect()])),
    ...[...document.querySelectorAll("figure canvas")].map(canvas => canvas.toDataURL()),
]"""


class Line:
    """Holds up the requests that match, until they are let through."""

    def __init__(self, visit, pattern):
        self.held, self.open = [], False
        visit.page.context.route(re.compile(pattern), self.meet)

    def meet(self, route):
        route.continue_() if self.open else self.held.append(route)

    def release(self):
        self.open = True
        for route in self.held:
            route.continue_()


def files_asked_for(visit):
    names = {request.url.removeprefix(visit.base).split("#")[0] for request in visit.requests}
    return {name or "index.html" for name in names}


def bytes_sent(files):
    return sum(len(encoded(DIST / name)[0]) for name in files)


def picture(visit):
    visit.page.evaluate("Promise.all([plotlyLoaded, document.fonts.ready]).then(() => null)")
    return visit.settle().page.evaluate(PICTURE)


def answer(visit, step):
    kind = step.get("check", {}).get("kind")
    if kind == "goal":
        visit.press("Show me")
        assert visit.page.get_attribute(".either", "data-met") == "true"
    elif kind == "choice":
        visit.page.locator(".options button").first.click()
    return visit.settle()


def test_a_student_finishes_the_first_guide_without_python_and_sees_what_python_would_show(new_visit):
    stored, live = new_visit(), new_visit()
    Line(stored, r"\.wasm")
    live.page.context.route("**/overfitting-*.json", lambda route: route.abort())
    both = [visit.open("learn/overfitting") for visit in (stored, live)]
    # What the student chooses on each step with a slider. Each meets its goal, and is carried on.
    chosen = {1: 14, 3: 4, 4: 9, 5: 2, 8: 0}
    for number, step in enumerate(GUIDES["overfitting"]["steps"], 1):
        assert picture(stored) == picture(live), number
        if step.get("check", {}).get("kind") == "choice" or number not in chosen:
            for visit in both:
                answer(visit, step)
        if number in chosen:
            for degree in [*range(16), chosen[number]]:
                stored.set("degree", degree), live.set("degree", degree)
                assert stored.readouts() == live.readouts() != {}
        assert picture(stored) == picture(live), number
        assert stored.page.locator(".either[data-met=false], progress, .notice:visible").count() == 0
        for visit in both if number < 9 else []:
            visit.press("Next")
    assert stored.page.get_attribute("main", "data-python") != "ready"
    assert "Done" in stored.open("").text("[data-card=overfitting]")


def test_the_first_two_steps_of_every_guide_need_no_python(visit):
    Line(visit, r"\.wasm")
    for name, guide in GUIDES.items():
        for number, step in enumerate(guide["steps"][:2], 1):
            if "picture" not in step:
                continue
            visit.open(f"learn/{name}/{number}")
            for control in visit.page.locator(".control:is(.seed, .count, .stepper):visible").all():
                control.get_by_role("button").filter(has_not_text=re.compile("↺|Back")).first.click()
            for slider in visit.page.locator(".control.number input[type=range]:visible").all():
                for key in ("End", "ArrowLeft", "Home", "ArrowRight"):
                    slider.press(key)
                    visit.settle()
            if visit.settle().page.locator(".either[data-met=true]").count() == 0:
                answer(visit, step)
            assert visit.page.locator("figure").count() > 0
            assert visit.page.locator("progress, .notice:visible").count() == 0, (name, number)


def test_a_moved_point_says_that_it_waits_and_pythons_coming_disturbs_nothing(visit):
    line = Line(visit, r"\.wasm")
    visit.open("learn/overfitting/7").page.locator(".handle").press("ArrowUp")
    expect(visit.page.locator(".busy")).to_contain_text("Waiting for Python", **PATIENCE)
    assert visit.page.get_attribute("main", "data-state") == "loading"

    before = picture(visit.open("learn/overfitting").set("degree", 6))
    visit.page.evaluate(
        """() => new MutationObserver(() => { window.disturbed = true }).observe(
            document.querySelector(".figures"), { subtree: true, childList: true, attributes: true })"""
    )
    line.release()
    assert picture(visit.live()) == before
    assert not visit.page.evaluate("window.disturbed")
    assert visit.open("learn/overfitting/7").readout("moved") > 0


def test_python_that_fails_is_mentioned_only_where_it_is_needed(visit):
    visit.page.context.route("**/*.wasm", lambda route: route.abort())
    visit.open("learn/k-fold").page.wait_for_selector("main[data-python=failed]")
    assert visit.press("Next").page.locator(".notice:visible").count() == 0
    assert visit.open("learn/bootstrap").page.locator(".notice:visible").count() == 0
    assert "Python could not be downloaded" in visit.open("learn/k-fold/4", "error").text()
    visit.page.context.unroute("**/*.wasm")
    assert visit.press("Retry").page.locator(".notice:visible").count() == 0


def test_the_first_step_is_one_round_trip_from_the_page_and_answers_before_plotly(visit):
    everything = Line(visit, "/assets/")
    visit.page.goto(f"{visit.base}#/learn/overfitting", wait_until="commit")
    while not any("/main-" in route.request.url for route in everything.held):
        visit.page.wait_for_timeout(20)
    at_once = files_asked_for(visit)
    (plotly,) = (route for route in everything.held if "/plotly-" in route.request.url)
    everything.held.remove(plotly)
    everything.release()

    expected = final_view("overfitting", seed=170, degree=5).readouts[0].value
    assert visit.settle().set("degree", 5).readout("training-error") == pytest.approx(expected)
    assert "axes are still loading" in visit.text("figure")
    # None of these is waited for.
    behind = "glossary-|worker-|pyodide-|pack$|register-|greek"
    assert {name for name in files_asked_for(visit) - at_once if not re.search(behind, name)} == set()
    assert bytes_sent(at_once) < 900_000
    assert bytes_sent(name for name in at_once if "/plotly-" not in name) < 250_000

    plotly.continue_()
    visit.page.wait_for_selector(".xtick")
    assert "still loading" not in visit.text("figure")


def test_python_has_the_line_only_after_plotly_and_the_guides_views(visit):
    entries = (
        visit.open("learn/overfitting")
        .live()
        .page.evaluate("performance.getEntriesByType('resource').map(entry => entry.toJSON())")
    )
    (began,) = (each["startTime"] for each in entries if "/worker-" in each["name"])
    ends = [
        each["responseEnd"] for each in entries if re.search(r"/plotly-|/overfitting-.*json", each["name"])
    ]
    assert len(ends) == 4
    # It is patient for eight seconds.
    assert began >= min(max(ends), 8000)


def test_the_home_page_and_labs_first_pictures_need_neither_python_nor_plotly(visit):
    Line(visit, "/worker-|/plotly-")
    for link in ("", "k-fold", "bootstrap", "decision-boundary"):
        visit.page.goto(f"{visit.base}#/{link}", wait_until="commit")
        assert visit.settle().page.locator("figure canvas" if link else ".card").count() > 0


def test_k_fold_downloads_nothing_of_other_labs_or_guides_before_it_is_live(visit):
    visit.open("k-fold").set("noise", 0.37)
    files = files_asked_for(visit)
    assert bytes_sent(files) < 6_700_000
    site = visit.page.evaluate("site")
    others = [each["id"] for each in site["labs"] + site["guides"] if each["id"] != "k-fold"]
    unwanted = "|".join([*others, "labs", "rest", "source(?!-sans)", "player"])
    assert [name for name in files if re.match(f"assets/({unwanted})-", name)] == []
    installed = "import lab, os; ' '.join(sorted(os.listdir(lab.__path__[0])))"
    assert visit.page.workers[0].evaluate("code => pyodide.runPython(code)", installed).split() == [
        "__init__.pyc",
        "k_fold",
        "kit",
    ]
