"""An instructor's guide as a student meets it: by link, as a file and from guides/, as a lesson and as homework."""

import json
import os
import shutil
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import Expect

from lab.kit.session import final_view
from lab.kit.settings import Upload
from resampling_lab.serve import host
from tools.paths import DIST, NODE_MODULES, ROOT

MASTER = (ROOT / "tests/static/worksheet.md").read_text("utf-8")
LESSON = MASTER.replace("Use: homework", "Use: lesson")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
STORED = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"


expect = Expect()
expect.set_options(timeout=120_000)


def link(markdown, step=1):
    packed = urlsafe_b64encode(zlib.compress(markdown.encode(), wbits=-15)).decode().rstrip("=")
    return f"learn/shared/{step}?guide={packed}"


def go(visit, address):
    """Python stays loaded, which it would not after `goto` in every browser."""
    visit.page.evaluate("address => { location.hash = `#/${address}`; }", address)
    return visit.settle()


def choose(visit, text, name="week-3.md"):
    go(visit, "learn/open")
    file = {"name": name, "mimeType": "text/markdown", "buffer": text.encode()}
    with visit.page.expect_file_chooser() as chooser:
        visit.page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(file)


def sign_in(visit, typed, label="Start"):
    visit.page.get_by_label("Your student ID").fill(typed)
    return visit.press(label)


def hand_in(visit):
    with visit.page.expect_download() as saving:
        visit.press("Hand in")
    return saving.value.suggested_filename, json.loads(Path(saving.value.path()).read_text("utf-8"))


def axe_faults(visit):
    visit.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    return visit.page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))")


def readout(lab, name, **settings):
    return next(each.value for each in final_view(lab, **settings).readouts if each.name == name)


def test_homework_is_answered_changed_and_handed_in_on_a_phone(new_visit):
    visit = new_visit(**PHONE).open("learn/open")
    page = visit.page
    choose(visit, "\ufeff" + MASTER.replace("\n", "  \r\n", 60))
    expect(page.locator("main")).to_contain_text("master copy, which holds the answers")
    assert "5 questions, for 8.5 marks" in visit.text("main")
    assert "Type your ID" in sign_in(visit, "  ").text("main")
    assert axe_faults(visit) == []
    sign_in(visit, " AB 124")
    assert axe_faults(visit) == []
    assert "did not write this guide" in visit.text(".words")
    assert "(2 marks)" in visit.text(".check")
    assert not page.get_by_role("button", name="New data").is_visible()

    box = page.get_by_label("Your answer")
    box.fill("about 3")
    expect(page.locator(".check")).to_contain_text("Type one number")
    box.fill("0,25")
    expect(page.locator(".check")).not_to_contain_text("Type one number")
    assert "= 2" in visit.set("degree", 4).text(".saved")
    assert "= 4" in visit.press("Use the settings on screen").text(".saved")

    instructors = readout("k-fold", "cv", n=40, k=5, degree=2)
    assert visit.press("Next").readout("cv") == pytest.approx(instructors)
    page.get_by_label("Fall, then rise").tap()
    page.get_by_label("B Only fall").tap()
    mistyped = visit.press("Next").readout("cv")
    assert mistyped != pytest.approx(instructors)
    assert visit.setting("degree") == "2"
    assert "= 5" in visit.set("degree", 5).text(".saved")
    visit.press("Next")
    page.get_by_role("textbox").fill("It is scored\non its own <b>rows</b>.")
    expect(visit.press("Next").page.locator(".check")).to_contain_text("leave-one-out")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    page.get_by_role("link", name="Your ID: AB 124").tap()
    sign_in(visit, "ab123", "Go on").press("Yes, I mistyped my ID: move my answers")
    page.reload()
    visit.settle().press("My answers")
    assert "answered 4 of 5" in visit.text("main")
    assert "Not answered" in visit.text("li:last-child:has(.given)")
    expect(page.locator(".answers li").first).to_contain_text("under another ID")
    assert axe_faults(visit) == []
    name, first = hand_in(visit)
    assert name == "hand-in-week-3-cross-ab123.txt"
    assert "upload the file" in visit.text(".done")
    assert first["id"] == "ab123"
    assert first["responses"] == {
        "the-error": {"answer": "0,25", "settings": {"degree": "4"}},
        "the-training-error": {"answer": "B", "settings": {}},
        "the-best-degree": {"answer": "", "settings": {"degree": "5"}},
        "our-own-marks": {"answer": "It is scored\non its own <b>rows</b>.", "settings": {}},
    }
    go(visit, "learn/open/3")
    assert visit.setting("degree") == "5"
    assert visit.set("degree", 2).readout("cv") != pytest.approx(mistyped)
    again = hand_in(visit.press("My answers"))[1]
    assert again["responses"]["the-best-degree"]["settings"] == {"degree": "2"}
    for secret in ("SECRET", "7771", "picked", "[x]"):
        assert secret not in page.evaluate(STORED)
    assert "guide/" not in page.evaluate(STORED)

    sign_in(visit.press("Let another student start"), "__proto__")
    assert box.input_value() == ""
    assert "SECRET" not in page.content()
    sign_in(go(visit, "learn/open/id"), "A B123", "Go on")
    assert box.input_value() == "0,25"
    assert visit.setting("degree") == "4"


def test_work_is_shared_by_tabs_and_outlasts_a_rewording_but_stays_out_of_other_guides(visit):
    guide = "---\nUse: homework\n---\n# Quiz\n## One\n### Written: Why?\n## Two\n### Written: How?\n"
    sign_in(visit.open(link(guide)), "s1").page.get_by_role("textbox").fill("Because")
    other = type(visit)(visit.page.context.new_page(), visit.base).open(link(guide))
    assert other.press("s1: 1 of 2 answered").page.get_by_role("textbox").input_value() == "Because"
    other.page.get_by_role("textbox").fill("Because of noise")
    expect(visit.page.get_by_role("textbox")).to_have_value("Because of noise")
    other.press("Next").page.get_by_role("textbox").fill("Slowly")
    other.page.close()

    reworded = guide.replace("How?", "How, exactly?").replace("## One", "## New\nRead this.\n## One")
    assert go(visit, link(reworded, 2)).page.get_by_role("textbox").input_value() == "Because of noise"
    assert visit.press("Next").page.get_by_role("textbox").input_value() == ""
    visit.press("This question was reworded. Bring back my answer")
    assert visit.page.get_by_role("textbox").input_value() == "Slowly"
    sign_in(go(visit, link(guide.replace("Quiz", "Another quiz"))), "s1")
    assert visit.page.get_by_role("textbox").input_value() == ""

    go(visit, link(guide.replace("Quiz", "Shown"))).press("Present").page.keyboard.press("ArrowRight")
    assert "How?" in visit.settle().text(".check")
    visit.page.keyboard.press("Escape")
    expect(visit.page.get_by_label("Your student ID")).to_be_visible()


def test_blocked_storage_is_said_and_the_work_can_still_be_handed_in(visit):
    visit.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); };")
    choose(visit.open(""), "---\nUse: homework\n---\n# Quiz\n## Constructor\n### Written: Why?\n")
    expect(visit.page.locator("main")).to_contain_text("blocked or full")
    sign_in(visit, "s1").page.get_by_role("textbox").fill("Because")
    assert "Hand in before you leave" in visit.text(".check")
    assert "Saved" not in visit.text(".check")
    assert hand_in(visit.press("My answers"))[1]["responses"]["constructor"]["answer"] == "Because"


def test_a_lesson_gives_verdicts_on_its_own_table_and_leaves_the_students_alone(visit):
    page = visit.open("your-data").page
    mine = "a,b\n" + "".join(f"{each},{each * each % 17}\n" for each in range(30))
    page.locator("input[type=file]").first.set_input_files(
        {"name": "mine.csv", "mimeType": "text/csv", "buffer": mine.encode()}
    )
    expect(page.locator("main")).to_contain_text("mine.csv")
    own = go(visit.settle(), "k-fold?data=mine").readout("cv")

    lesson = LESSON.replace("- Hint:", "- At: degree=3\n- Hint:").replace("- Show me: degree=7\n", "")
    lesson += "\n## A chart\n### Practice: one-standard-error\n"
    go(visit, link(lesson))
    for degree, verdict in ((2, "SECRET hint"), (3, "is right")):
        page.get_by_role("textbox").fill(f"{readout('k-fold', 'cv', n=40, k=5, degree=degree):.4f}")
        expect(visit.press("Check").page.locator(".check")).to_contain_text(verdict)
    visit.press("Next").page.get_by_role("button", name="Only fall").click()
    assert "Right." in visit.settle().text(".check")
    assert "Show me" not in visit.press("Next").text(".check")

    table = Upload("marks", "marks.csv", MASTER.split("```csv\n")[1].split("```")[0].encode())
    picks = {"data": "mine", "file": table, "target": ["score"], "column": ["hours"]}
    assert visit.press("Next").readout("cv") == pytest.approx(readout("k-fold", "cv", k=5, degree=1, **picks))
    page.get_by_role("textbox").fill("My words")
    assert "SECRET model" in visit.press("Show a model answer").text(".check")
    assert visit.press("Next").press("Back").page.get_by_role("textbox").input_value() == "My words"

    visit.press("Next").page.get_by_label("Your answer").fill("1")
    expect(visit.press("Check").page.locator(".check")).to_contain_text("Not quite")
    key = visit.text(".check").split("The answer is ")[1].split(".")[0]
    assert f"on {key} rows" in visit.text(".check legend")
    visit.press("Answer again").page.get_by_label("Your answer").fill(key)
    expect(visit.press("Check").page.locator(".check")).to_contain_text("Right.")
    expect(visit.press("Next").page.locator(".stage .chart canvas").first).to_be_visible()

    go(visit, link(lesson, 2) + "&present=1").page.keyboard.press("ArrowRight")
    assert "B." in visit.settle().text(".reply")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
        visit.settle()
    assert page.get_attribute("main", "data-step") == "4"
    assert go(visit, "k-fold?data=mine").readout("cv") == own


def test_a_strangers_text_stays_text_and_a_bad_guide_gets_a_sentence(visit):
    hostile = (
        "<img src=//example.org/a onerror=alert(1)> <script>alert(1)</script> ![alt](//example.org/b) "
        "[out](https://example.org) [js](javascript:alert(1)) [ref][r] <https://example.org> www.example.org "
        "[in](#/k-fold) `{cv}`"
    )
    text = f"{hostile}\n\n<style>*{{ display: none }}</style>\n\n[r]: https://example.org\n"
    guide = f"# <i>Title</i>\n## <u>Step</u>\n{text}\n### Choice: {hostile}\n- [x] {hostile}\n- [ ] b\n"
    page = visit.open(link(guide)).page
    assert page.locator(".words :is(img, script, style, i, u)").count() == 0
    assert set(page.eval_on_selector_all(".words a", "all => all.map(a => a.getAttribute('href'))")) == {
        "#/k-fold"
    }
    for words in ("<script>alert(1)</script> alt out js ref", "<u>Step</u>", "<style>", "{cv}"):
        assert words in visit.text(".words")
    for nested in ("*" * 1900 + "a" + "*" * 1900, "*a " * 1300, "[" * 1900 + "]" * 1900):
        assert go(visit, link(f"# T\n## Deep\n{nested}\n")).text(".words h2") == "Deep"

    for address, sentence in (
        (link(MASTER)[:-40], "cuts a long link short"),
        (link("# T\n## S\n" + " " * 9_000_000), "at most 500 kB"),
        (link("# T\n## S\n" + "> - " * 900), "Line 3: Nest lists"),
        (link("# T\n## S\n[Picture](#/your-data)"), "Line 3: The page “Your data” cannot be a picture"),
        (link("# T\n## S\n### Code: Go\n- Exercise: split"), "Line 3: Only the site's own guides"),
    ):
        assert sentence in go(visit, address).text("main")
    choose(visit, "# T\n## S\n[Picture](#/k-fold?file=x)", "bad.md")
    expect(page.locator("main")).to_contain_text("“bad.md” cannot be opened. Line 3: “file” is not a setting")


def test_a_published_guide_shows_each_change_and_opens_offline(new_visit, tmp_path):
    shutil.copytree(DIST, tmp_path, dirs_exist_ok=True)
    (tmp_path / "guides").mkdir(exist_ok=True)
    file = tmp_path / "guides/Week 3.md"
    with host(tmp_path) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        visit = new_visit(f"http://127.0.0.1:{server.server_port}/", service_workers="allow")
        assert "no lab or guide" in visit.open("learn/Week%203").text("main")
        visit.until("Boolean(navigator.serviceWorker.controller)")
        for day, words in enumerate(("First wording.", "Second wording."), 1):
            file.write_text(f"# Week 3\n## Step\n{words}\n")
            os.utime(file, (day * 86400, day * 86400))
            visit.page.reload()
            assert visit.settle().text("[data-step-text]") == words
        server.shutdown()
    visit.page.context.set_offline(True)
    visit.page.reload()
    assert "Second wording." in visit.settle().text(".words")
    assert "could not be reached" in visit.text(".words")


def test_only_an_unchanged_worksheet_is_the_sites_own(visit):
    worksheet = (ROOT / "lab/worksheets/worksheet-1.md").read_text("utf-8")
    for text, foreign in [(worksheet, False), (worksheet.replace("pink", "red"), True)]:
        visit.open("").open(link(text)).page.get_by_label("Your student ID").wait_for()
        assert ("did not write" in visit.text(".byline")) == foreign
