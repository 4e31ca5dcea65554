import json

import pytest

from lab.practice.attempts import sitting
from lab.practice.marking import right_letters
from lab.practice.question import Number
from lab.practice.topics import TEMPLATES

NO_STORAGE = {
    "blocked": """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });""",
    "full": """for (let size = 1 << 22, key = 0; size >= 1; )
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }""",
}
LOOCV_FITS = "practice?topic=fit-counts"
FITS = str(TEMPLATES["loocv-fits"].question(0).answer)


def enter(visit, question, right):
    if isinstance(question.answer, Number):
        typed = str(question.answer) if right else str(question.answer.value + 5)
        visit.page.get_by_label("Your answer").press_sequentially(typed.replace(".", ","))
    else:
        key = right_letters(question.answer)
        for letter in key if right else next(letter for letter in "ABCD" if letter != key):
            visit.page.check(f".option input[value={letter}]")
    visit.settle()


def check(visit, typed):
    visit.page.get_by_label("Your answer").fill(typed)
    visit.page.keyboard.press("Enter")
    return visit.settle().text(".feedback")


def import_file(visit, content):
    visit.page.eval_on_selector(".progress-tools p", "message => message.textContent = ''")
    text = content if isinstance(content, str) else json.dumps(content)
    visit.page.set_input_files(
        "input[type=file]", {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    )
    visit.page.wait_for_selector(".progress-tools p:not(.notice, :empty)")
    return visit.settle().text(".progress-tools")


def progress_file(responses, version=1):
    return {"format": "resampling-lab-progress", "version": version, "responses": responses}


def test_an_exam_is_marked_as_in_gate(visit):
    visit.open("practice?mode=exam&seed=7")
    # Wrong: a 1-mark MCQ (−⅓), a 2-mark MCQ (−⅔), the MSQ and a NAT (0). The last is left blank.
    plan = [False, True, True, False, True, False, True, False, True]
    for attempt, right in zip(sitting(7, {}), plan, strict=False):
        assert visit.text("legend") == attempt.question.text
        enter(visit, attempt.question, right)
        assert "See it in the lab" not in visit.text()
        visit.press("Next")
    visit.page.reload()
    assert visit.settle().readout("answered") == 9
    visit.press("Hand in the paper").press("Yes, hand in the paper")
    assert visit.readouts() == {"marks": 7, "right": 5, "wrong": 4, "blank": 1, "lost": -1}
    assert "Wrong: −⅓ of a mark" in visit.text(".feedback")
    assert visit.page.locator(".option input:enabled").count() == 0
    visit.page.wait_for_url(f"{visit.base}#/practice?mode=exam&seed=7")

    visit.press("Erase and resit").press("Yes, erase and resit")
    enter(visit, sitting(7, {})[0].question, right=False)
    visit.press("Question 4, not answered")
    visit.page.check(".option input[value=A]")
    visit.settle().press("Clear answer").press("Hand in the paper").press("Yes, hand in the paper")
    assert visit.readout("marks") == pytest.approx(-1 / 3)


def test_progress_is_kept_exported_reset_and_imported(visit):
    visit.open(LOOCV_FITS)
    assert "Type one number" in check(visit, "many")
    assert "See it in the lab" not in visit.text()
    assert check(visit, FITS).startswith("Right")
    assert "See it in the lab" in visit.text()
    visit.press("Progress")
    with visit.page.expect_download() as download:
        visit.press("Export")
    exported = json.loads(download.value.path().read_text())
    assert exported == progress_file({"practice/0/loocv-fits": FITS})

    visit.press("Reset progress").press("Yes, reset progress")
    assert visit.readouts() == {"tried": 0, "right": 0}
    assert "Answers added: 1" in import_file(visit, exported)
    damaged = [
        progress_file({"__proto__": "1"}),
        progress_file({"practice/0/left-out": 1}),
        progress_file([]),
    ]
    for bad in ["", "{", "null", progress_file({}, version=2), *damaged]:
        assert "Nothing was changed" in import_file(visit, bad)
    assert visit.readouts() == {"tried": 1, "right": 1}

    markup = '"><img src=x onerror=alert(1)>'
    told = import_file(visit, progress_file({"practice/0/loocv-fits": "1", "practice/0/nested-fits": markup}))
    assert "were kept: 1" in told
    visit.open(f"{LOOCV_FITS}&question=3")
    assert visit.page.get_by_label("Your answer").input_value() == markup
    assert visit.page.locator("main img").count() == 0
    assert "Right" in visit.press("Question 1, right").text(".feedback")


@pytest.mark.parametrize("fault", NO_STORAGE)
def test_answers_last_for_the_visit_without_storage(visit, fault):
    visit.page.add_init_script(NO_STORAGE[fault])
    assert check(visit.open(LOOCV_FITS), FITS).startswith("Right")
    assert "not saving your answers" in visit.text()
    visit.page.get_by_role("link", name="See it in the lab").click()
    assert visit.settle().page.get_attribute("main", "data-lab") == "k-fold"
    assert visit.open("practice?mode=progress").readouts() == {"tried": 1, "right": 1}
    with visit.page.expect_download() as download:
        visit.press("Export")
    assert json.loads(download.value.path().read_text())["responses"] == {"practice/0/loocv-fits": FITS}


def test_two_tabs_add_to_each_other(visit):
    other = type(visit)(visit.page.context.new_page(), visit.base).open(f"{LOOCV_FITS}&question=2")
    check(visit.open(LOOCV_FITS), FITS)
    check(other, "1")
    assert other.press("Progress").readouts() == {"tried": 2, "right": 1}
