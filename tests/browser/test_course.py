"""The course around the guides: carrying on, going back, progress, terms, and the ways in from a lab."""

import json

import pytest

from lab.kit.session import final_view

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def step(visit):
    return int(visit.settle().page.get_attribute("main", "data-step"))


def follow(visit, name):
    visit.page.get_by_role("link", name=name).first.click()
    return visit.settle()


def test_what_the_student_set_carries_on_and_back_and_reload_restore_it(visit):
    follow(visit.open(""), "Start the course").set("degree", 14)
    assert visit.page.url.endswith("#/learn/overfitting")
    assert visit.press("Next").setting("degree") == "14"
    assert f"{visit.readout('training-error'):.3f}" in visit.text("[data-step-text]")
    visit.press("Next").set("degree", 4).press("Back")
    assert (step(visit), visit.setting("degree")) == (2, "14")
    visit.press("Next").page.reload()
    assert (step(visit), visit.setting("degree")) == (3, "4")
    visit.page.go_back()
    assert (step(visit), visit.setting("degree")) == (2, "14")


def test_an_answer_is_not_in_the_page_until_the_student_commits_and_then_it_stays(visit):
    visit.open("learn/overfitting/2")
    assert [*visit.readouts()] == ["training-error"]
    assert "test points" not in visit.page.text_content("figure")
    visit.page.get_by_role("button", name="About the same").click()
    visit.settle().page.reload()
    assert visit.settle().text(".reply").startswith("Not quite.")
    assert visit.readout("fresh-error") == pytest.approx(
        final_view("overfitting", seed=170, degree=12).readouts[1].value
    )
    visit.press("Start again").press("Next")
    assert [*visit.readouts()] == ["training-error"]


def test_a_number_is_read_as_in_practice(visit):
    page = visit.open("learn/k-fold/4").page
    for typed, said in [
        ("about a tenth", "Type one number"),
        ("0.51", "their sum"),
        ("3", "try again"),
        ("0,10", "is right"),
    ]:
        page.fill(".check input", typed)
        page.keyboard.press("Enter")
        page.locator(".reply", has_text=said).wait_for()


def test_the_last_step_opens_the_full_lab_as_it_stands_and_home_knows_the_progress(visit):
    visit.open("learn/k-fold/3").open("learn/bootstrap/9").set("n", 70)
    shown = visit.readout("se")
    follow(visit, "Open the full lab")
    assert (visit.setting("n"), visit.readout("se"), visit.page.locator("figure").count()) == ("70", shown, 4)
    assert visit.page.get_attribute("main", "data-guide") is None

    visit.open("")
    assert "Done" in visit.text("[data-card=bootstrap]")
    assert "Step 3 of 8" in visit.text("[data-card=k-fold]")
    assert step(follow(visit, "Continue: k-fold")) == 3
    assert follow(visit.open(""), "Open the lab: Overfitting").page.url.endswith("#/overfitting")


def test_progress_travels_in_the_exported_file(new_visit):
    first = new_visit().open("learn/overfitting/2")
    first.page.get_by_role("button", name="Much larger").click()
    with first.open("practice?mode=progress").page.expect_download() as download:
        first.press("Export")
    assert json.loads(download.value.path().read_text())["version"] == 1
    second = new_visit().open("practice?mode=progress")
    second.page.set_input_files("input[type=file]", download.value.path())
    second.until("Object.keys(localStorage).length > 0")
    assert follow(second.open(""), "Continue: Overfitting").text(".reply").startswith("Right.")


def test_a_lecture_starts_unanswered_whatever_the_lecturer_has_done(visit):
    visit.open("learn/overfitting/2").page.get_by_role("button", name="Much larger").click()
    visit.settle().press("Present")
    assert [*visit.readouts()] == ["training-error"]
    visit.page.get_by_role("button", name="Smaller").click()
    assert visit.settle().page.locator(".reply").count() == 0
    assert "fresh-error" in visit.press("Reveal").readouts()
    # A clicker works while the slider has the focus.
    visit.press("Next").page.focus("input[type=range]:visible")
    visit.page.keyboard.press("PageUp")
    assert step(visit) == 2


def test_a_wrong_step_or_guide_says_so(visit):
    assert "no step “99”" in visit.open("learn/k-fold/99").text(".words")
    assert (step(visit), visit.page.url.split("#")[1]) == (1, "/learn/k-fold")
    assert "no lab or guide" in visit.open("learn/nothing").text("main")


def test_a_term_opens_its_definition_by_pointer_keyboard_and_touch(new_visit):
    page = new_visit().open("learn/overfitting").page
    term, card = page.locator(".term", has_text="training error").first, page.locator("#definition")
    term.hover()
    assert "on the data that it was fitted to" in card.filter(visible=True).inner_text()
    page.mouse.move(900, 300)
    card.wait_for(state="hidden")
    term.press("Enter")
    assert card.is_visible()
    page.keyboard.press("Escape")
    assert not card.is_visible()

    page = new_visit(**PHONE).open("bootstrap").page
    page.locator(".lesson .term", has_text="BCa").tap()
    assert "bias-corrected and accelerated" in page.inner_text("#definition")
    box = page.locator("#definition").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 390


def test_a_lab_leads_to_its_guide_and_lesson_and_a_question_stays_beside_its_picture(visit):
    page = visit.open("k-fold").press("Read the lesson ↓").page
    assert page.locator(".lesson h2").first.bounding_box()["y"] < 200
    item = page.locator(".try-list li").first
    question = " ".join(item.inner_text().split())
    for _ in range(2):
        item.locator("a").first.click()
        assert " ".join(visit.settle().text(".try-this p").split()) == question
        assert page.evaluate("scrollY") == 0
    visit.set("noise", 0.5).page.reload()
    assert " ".join(visit.settle().text(".try-this p").split()) == question
    assert follow(visit, "Start with the guide").page.get_attribute("main", "data-guide") == "k-fold"


def test_a_short_screen_says_when_a_step_goes_on_below(new_visit):
    visit = new_visit(**PHONE | {"viewport": {"width": 390, "height": 600}}).open("learn/validation-set/6")
    more, last = visit.page.get_by_role("button", name="More ↓"), visit.page.locator(".options button").last
    # Playwright's own tap would scroll first.
    box = more.bounding_box()
    visit.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    more.wait_for(state="hidden")
    box = last.bounding_box()
    assert box["y"] + box["height"] <= visit.page.locator(".guide > nav").bounding_box()["y"]


def test_a_clicker_takes_a_process_one_step_at_a_time(visit):
    visit.open("learn/k-fold/3?present=1").page.keyboard.press("PageDown")
    assert (step(visit), visit.setting("fold")) == (3, "2")
