"""Writing a guide, and handing it out."""

import base64
import random
import re
import zlib

from playwright.sync_api import expect

from tools.paths import ROOT

expect.set_options(timeout=120_000)

FRONT = "---\nFormat: 1\nUse: homework\n---\n"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLE = "Trial\n\nid;dose;yield;cost\n" + "".join(f"{i};{i},5;{i * i % 17};{50 - i}\n" for i in range(1, 25))
FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; )
        try { localStorage.setItem(count++, "x".repeat(size)) } catch { size >>= 1 }
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } })"""


def saved(visit, label):
    with visit.page.expect_download() as download:
        visit.page.get_by_role("button", name=label, exact=True).click()
    return download.value.suggested_filename, download.value.path().read_text("utf-8")


def draft(visit):
    return saved(visit, "Save file")[1]


def choose(visit, selector, name, text):
    visit.page.set_input_files(selector, {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def open_file(visit, text):
    before = visit.page.url
    choose(visit, ".write > header input[type=file]", "guide.md", text)
    return visit.until(f"location.href !== {before!r}").settle()


def type_at_the_end(visit, text):
    visit.page.focus(".cm-content")
    visit.page.keyboard.press("Control+End")
    visit.page.keyboard.insert_text(text)


def reword(visit):
    """Put other words in place of the editor's example text."""
    text = re.sub(r"Say wh.*|(The right|A wrong|Another wrong) option.*", "My words.", draft(visit))
    open_file(visit, text)


def sees(visit, selector, text):
    expect(visit.page.locator(selector)).to_contain_text(text)


def unpacked(link):
    packed = link.split("guide=")[1]
    return zlib.decompress(base64.urlsafe_b64decode(packed + "=" * (-len(packed) % 4)), -15).decode()


def violations(visit):
    visit.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    found = visit.page.evaluate("axe.run()")["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def test_a_lab_becomes_homework_without_typing_a_name(visit):
    page = visit.open("k-fold?k=5&n=40").page
    assert page.get_by_role("button", name="Add to my guide").count() == 0
    visit.press("Share").press("Add to my guide")
    expect(page.locator("dialog .parts > div > label > :checked")).to_have_count(1)
    expect(page.locator("dialog .parts details :checked:visible")).to_have_count(2)
    visit.press("Add the step").press("Stay in the lab")
    # The second step must not inherit the first one's folds.
    expected = visit.set("k", 10).readout("cv")
    visit.press("Add to my guide").press("Add the step")
    page.get_by_role("link", name="Edit this step").click()
    sees(visit, ".preview .bar", "Step 2 of 2")
    assert visit.settle().readout("cv") == expected

    moved = visit.set("degree", 4).readout("cv")
    assert visit.press("Keep these settings").readout("cv") == moved != expected
    visit.press("Number")
    sees(visit, ".preview .check", "What is the value of “Training error”?")
    page.fill(".preview .check input", visit.settle().text("[data-readout=training-error]"))
    visit.press("Check")
    expect(page.locator(".preview .check .right")).to_be_visible()
    for kind, words in (
        ("Goal", "Set “Degree” to 8 or more."),
        ("Choice", "Which statement"),
        ("Written", "Explain"),
    ):
        visit.press(kind)
        sees(visit, ".preview .check", words)
    page.keyboard.insert_text("Why is it ")
    visit.press("Value")
    page.get_by_role("button", name=f"10-fold CV error: {moved:.4f}").click()
    sees(visit, ".preview .check", f"Why is it {moved:.4f}")
    page.get_by_label("See it as student").fill("Ada 7")
    own = visit.settle().readout("cv")
    assert own != moved
    visit.press("Practice")
    page.get_by_text("Counting the model fits").click()
    page.locator("dialog details[open] button").first.click()
    sees(visit, ".report", "No mistakes found. 6 steps, 5 questions, 6 marks.")
    assert violations(visit) == []

    sees(visit, ".report", "Example text to replace: line 9,")
    sees(visit.press("Hand out"), "dialog", "students would see: “Say what to look at.”")
    reword(visit.press("Close"))
    visit.press("Hand out")
    sees(visit, "dialog", "no fault was found")
    sees(visit, "dialog", "not an invigilated exam")
    assert page.locator("dialog textarea").count() == 0
    name, master = saved(visit, "Save the master copy")
    assert name == "MASTER-with-answers-my-guide.md"
    assert "- Answer: {training-error}" in master
    name, copy = saved(visit, "Save the students’ file")
    assert name == "my-guide-for-students.md"
    assert not re.search(r"Answer|When|Show me|\[x\]|Model answer", copy)
    assert saved(visit, "Save the file for the site") == ("my-guide.md", copy)
    link = page.input_value("dialog textarea")
    assert unpacked(link) == copy
    assert page.get_by_role("img", name="QR code of the link").is_visible()
    assert violations(visit) == []

    page.goto(link.replace("shared?", "shared/2?"))
    page.locator("main input[type=text]").fill("ada7")
    page.keyboard.press("Enter")
    assert visit.settle().readout("cv") == own


def test_mistakes_and_bad_keys_are_named_by_line(visit):
    picture = "[Picture](#/k-fold?degree=3&show=fit,cv,degree)"
    questions = [
        "### Number: What?\n- Answer: {cv} / 0\n- Within: 1",
        "### Goal: Met\n- When: {degree} = 3",
        "### Goal: Unmet\n- When: {cv} < 0\n- Show me: degree=4",
    ]
    steps = "".join(f"## Step {number}\n{picture}\n{each}\n" for number, each in enumerate(questions))
    page = open_file(visit.open("write"), f"{FRONT}# Faulty\n{steps}").page
    visit.press("Hand out")
    expect(page.locator("dialog li")).to_have_text(
        [
            re.compile(each)
            for each in ("^Line 8.*not a number", "^Line 13.*met at the start", "^Line 19.*does not meet")
        ]
    )
    page.locator("dialog").get_by_role("button", name="Line 19").click()
    assert visit.text(".cm-activeLine") == "- Show me: degree=4"

    type_at_the_end(visit, "- Points: 2\n")
    sees(visit, ".report", "Line 20")
    sees(visit, ".preview", "the last preview that worked")
    assert visit.text(".preview .words h2") == "Step 2"
    assert visit.text(".cm-lintRange-error") == "- Points: 2"
    visit.press("Hand out")
    sees(visit, "dialog", "Correct this first")
    visit.press("Close").press("Undo")
    sees(visit, ".report", "No mistakes")
    type_at_the_end(visit, "- Then: It is {cvv}.\n")
    sees(visit, ".report", "Line 20This picture has no number called “cvv”")
    type_at_the_end(visit, f"## Fixed\n{picture}\n### Number: What?\n- Answer: 0.1\n- Within: 0.01\n")
    sees(visit, ".report", "Line 24Each student gets other data")
    sees(visit, ".preview .words h2", "Fixed")
    type_at_the_end(visit, "- Then: It is {CV error}.\n")
    sees(visit, ".report", "Did you mean {cv}")


def test_no_draft_is_lost(visit):
    page = visit.open("write").press("Blank").page
    type_at_the_end(visit, "First words.")
    page.reload()
    sees(visit, ".preview", "First words.")
    other = type(visit)(page.context.new_page(), visit.base).open("write")
    type_at_the_end(other, " From another tab.")
    sees(visit, ".preview", "First words. From another tab.")
    first = draft(visit)
    other.page.close()

    visit.press("New").press("Short template")
    sees(visit, ".preview", "Read a number")
    open_file(visit, "# Opened\r\n\r\n## One\r\n")
    choose(visit, ".write > header input[type=file]", "photo.md", "\0\1")
    sees(visit, ".write", "photo.md was not opened")
    assert saved(visit, "Save file") == ("opened.md", "# Opened\n\n## One\n")
    page.get_by_label("Use").select_option("homework")
    assert draft(visit) == f"{FRONT}# Opened\n\n## One\n"

    visit.press("My drafts").press("Delete: My guide")
    expect(page.locator("dialog .link")).to_have_text(["Opened", "My worksheet"])
    page.reload()
    visit.press("My drafts").press("Undo: My guide").press("My guide")
    assert draft(visit) == first

    page.evaluate(FILL_STORAGE)
    type_at_the_end(visit, " No room for this." * 20)
    sees(visit, ".write", "storage is blocked or full")
    visit.open("").open("write")
    assert draft(visit) == first + " No room for this." * 20


def test_blocked_storage_is_said_and_the_draft_still_works(visit):
    visit.page.add_init_script(BLOCK_STORAGE)
    visit.open("write").press("Blank")
    type_at_the_end(visit, "Still here.")
    sees(visit, ".write", "storage is blocked or full")
    visit.press("My drafts").press("Delete: My guide").press("Undo: My guide").press("My guide")
    assert draft(visit).endswith("Still here.")


def test_a_guide_carries_a_table(visit):
    page = visit.open("your-data").page
    choose(visit, "main input[type=file]", "trial.txt", TABLE)
    sees(visit, ".zone", "24 rows")
    visit.settle().open("k-fold?data=mine&k=4").set("target", "yield").set("column", "cost")
    expected = visit.readout("cv")
    visit.press("Share").press("Add to my guide").press("Add the step")
    sees(visit, "dialog", "Tick the box")
    page.get_by_role("checkbox", name="Put my table").check()
    visit.press("Add the step")
    page.get_by_role("link", name="Edit this step").click()
    sees(visit, ".report", "No mistakes")
    assert visit.settle().readout("cv") == expected
    text = draft(visit)
    assert "target=yield&column=cost" in text
    assert "## Table: trial.csv\n\n```csv\nid,dose,yield,cost\n1,1.5,1,49\n" in text

    rng = random.Random(0)
    rows = [f"{rng.random():.9f},{rng.random():.9f}\n" for _ in range(20_000)]
    visit.press("Table")
    choose(visit, "dialog input[type=file]", "huge.csv", "a,b\n" + "".join(rows))
    sees(visit, "dialog .notice", "at most 400 kB")
    choose(visit, "dialog input[type=file]", "long.csv", "day,a,b\n" + "03/04/2024,".join(["", *rows[:2000]]))
    visit.press("3 April 2024").press("Replace the guide’s table")
    sees(visit, ".preview .words", "Our own data")
    assert visit.settle().page.locator(".preview figure").count() == 1
    text = draft(visit)
    assert "validation-set?data=mine&target=b&column=a&show=" in text
    assert text.count("## Table") == 1
    assert "day,a,b\n2024-04-03," in text
    reword(visit)
    visit.press("Hand out")
    expect(page.locator("dialog li")).to_contain_text(["target cannot be “yield”", "column cannot be “cost”"])
    visit.press("Hand out anyway")
    saved(visit, "Save the master copy")
    sees(visit, "dialog", "too long for a link")
    sees(visit, "dialog", "long.csv travels with the guide")


def test_a_lab_that_cannot_use_the_table_adds_no_step(visit):
    before = draft(visit.open("write").press("Short template"))
    choose(visit.press("Table"), "dialog input[type=file]", "trial.txt", TABLE)
    visit.page.get_by_label("Show it in a new step").select_option("metrics")
    visit.press("Add the table")
    sees(visit, "dialog .notice", "exactly two classes")
    assert draft(visit.press("Close")) == before


def test_a_name_that_the_picture_lacks_is_a_mistake(visit):
    faults = {
        "k-fold?show=fold.rows": "no figure, number or control called “fold”",
        "k-fold?show=folds.rows.score": "no layer “score”. Did you mean “scores”?",
        "bootstrap?data=auto&column=wieght&show=bootstrap": "column cannot be “wieght”",
    }
    steps = "".join(f"## Step {number}\n[Picture](#/{link})\n" for number, link in enumerate(faults))
    later_layer = "## Later\n[Picture](#/overfitting?show=fit.training.before)\n"
    open_file(visit.open("write"), f"{FRONT}# Misspelt\n{steps}{later_layer}### Written: Why?\n")
    sees(visit, ".report", "Line 7This picture has no figure")
    visit.press("Hand out")
    expect(visit.page.locator("dialog li")).to_contain_text(list(faults.values()))
    assert visit.page.locator("dialog li").count() == len(faults)


def test_every_start_is_free_of_mistakes_and_a_phone_has_two_tabs(new_visit):
    visit = new_visit(**PHONE)
    page = visit.open("").page
    page.get_by_role("link", name="Worksheet 2: Cross-validation").tap()
    sees(visit, ".report", "No mistakes found. 10 steps, 10 questions, 15 marks.")
    assert not page.is_visible(".preview")
    visit.press("Preview")
    assert page.is_visible(".preview figure")
    assert not page.is_visible(".cm-content")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    for guide in page.evaluate("site.guides"):
        page.goto(f"{visit.base}#/write?from={guide['id']}")
        sees(visit, ".preview h1", guide["title"])
        assert page.text_content(".report").startswith("No mistakes"), guide["id"]
