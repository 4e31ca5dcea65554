"""`#/mark` as an instructor meets it, on hand-ins whose marks are worked out here with numpy."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.hand_ins import hand_in, in_moodle, zipped
from tests.browser.marking import add, choose, error, gradebook, marks, open_master, own_cv, own_points, show
from tests.browser.test_whole_course import AXE, FAULTS

MASTER = """---
Use: homework
---
# Week 3
## Sum
[Picture](#/k-fold?n=40&k=5&degree=3&show=folds.rows.scores,degree)
### Number: What is the CV error?
- Answer: {cv}
- Within: 0.001
- Slip: {cv} * 5
  > That is their sum.
- Marks: 2
## Pick
### Choice: What does the training error do?
- [x] Only fall
- [ ] Fall, then rise
## Reach
[Picture](#/overfitting?n=20&degree=1&show=fit.training.fit,training-error,degree)
### Goal: Make the training error less than 0.1.
- When: {training-error} < 0.1
- Show me: degree=9
## Explain
### Written: Why is the training error too low?
- Marks: 3
- Model answer: The fit has seen those points.
## Count
### Practice: loocv-fits
"""
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
STORED = """new Promise(done => { const opening = indexedDB.open("resampling-lab-marking-1");
    opening.onsuccess = () => { const all = opening.result.transaction("records").objectStore("records").getAll();
    all.onsuccess = () => done(JSON.stringify(all.result)); }; })"""
KEEP_STORAGE_BUSY = """new Promise(done => { const opening = indexedDB.open("resampling-lab-marking-1");
    opening.onsuccess = () => { const store = opening.result.transaction("records").objectStore("records");
    const read = () => { if (window.busy) store.count().onsuccess = read; };
    window.busy = true; read(); done(); }; })"""

expect.set_options(timeout=60_000)


def cv(id, degree=3):
    return own_cv(id, *own_points(id, 40), degree, 5)


def paper(id, master=MASTER, saved="2026-03-01T10:00:00Z", **responses):
    return hand_in(master, id, responses, saved=saved)


def look(visit, name):
    """No fault for axe, and nothing wider than the screen."""
    if folder := os.environ.get("SHOTS"):
        visit.page.screenshot(
            path=Path(folder) / f"mark-{name}-{visit.page.viewport_size['width']}.png", full_page=True
        )
    visit.page.evaluate(AXE)
    assert visit.page.evaluate(FAULTS) == []
    assert visit.page.evaluate("document.documentElement.scrollWidth") <= visit.page.viewport_size["width"]


def type_marks(visit, *typed):
    show(visit, "hand").page.locator(".answers input").first.focus()
    for each in typed:
        visit.page.keyboard.type(each)
        visit.page.keyboard.press("Enter")


def correct_key(visit, number, old, new):
    show(visit, "questions").page.click(f"#key-{number}")
    box = visit.page.get_by_label("The key", exact=True)
    box.fill(box.input_value().replace(old, new))
    return visit.press("Save, and mark everyone again")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_class_is_marked_from_moodles_zip(new_visit, device):
    visit = new_visit(**device).open("mark")
    page = visit.page
    assert "not an invigilated exam" in visit.text("main")
    look(visit, "start")
    open_master(visit, MASTER)
    look(visit, "empty")
    assert error(*own_points("007", 20), 9) < 0.1 < error(*own_points("=cmd", 20), 0)
    best = {"sum": (f"{cv('007', 5):.4f}", {"degree": "5"}), "pick": "A", "reach": ("", {"degree": "9"})}
    # A seed, a hidden control and a claim to marks are all ignored.
    cheat = {
        "sum": (f"{5 * cv('=cmd'):.4f}", {"seed": "0", "k": "2"}),
        "pick": "B",
        "reach": ("", {"degree": "0"}),
    }
    files = {
        in_moodle("Zoë Ñandú", 11): paper("007", **best, explain="It has seen\n<b>them</b>.", count="1"),
        in_moodle("Zoë Ñandú", 11, "essay.pdf"): b"%PDF-1.4",
        in_moodle("李伟", 12, "work.zip"): zipped({"a/hand-in.txt": hand_in(MASTER, "=cmd", cheat, marks=8)}),
        in_moodle("Ann Cut", 13): paper("cut", pick="A")[:90],
        in_moodle("Bo Other", 14): paper(
            "bo", MASTER.split("## Sum")[0].replace("3", "4") + "## A\n### Written: Why?"
        ),
        f"__MACOSX/{in_moodle('Ann Cut', 13, '._hand-in.txt')}": b"\0\5",
    }
    add(visit, {"STAT-Week 3-4711.zip": zipped(files)})
    late = paper("1E5", sum="about 3", explain="No idea.", count="many")
    add(visit, {"lovelaceada_LATE_15_901_hand-in.txt": late})
    assert marks(visit) == {"007": [2, 1, 1, None, 0], "=cmd": [0, 0, 0, 0, 0], "1e5": [0, 0, 0, None, 0]}
    assert "4 so far" in visit.text("[data-student='007']")
    for words in ["Ann Cut_13", "cut short", "essay.pdf", "another guide, “Week 4”"]:
        assert words in visit.text(".attention")
    assert "MACOSX" not in visit.text("main")
    look(visit, "class")
    assert next(row for row in gradebook(visit) if row[0] == "'007")[2:8] == [
        "2",
        "1",
        "1",
        "unmarked",
        "0",
        "unmarked",
    ]

    hardest = show(visit, "questions").page.locator(".hardest > li")
    assert hardest.evaluate_all("all => all.map(each => each.dataset.question)") == ["5", "1", "2", "3", "4"]
    assert sorted(hardest.nth(1).locator(".mistakes button").all_inner_texts()) == [
        "Not readable as an answer",
        "That is their sum.",
    ]
    look(visit, "questions")
    visit.press("That is their sum.")
    expect(page.locator("[data-expected]")).to_have_text(f"{cv('=cmd'):.6g} ± 0.001")
    assert visit.text("[data-given]").startswith(f"{5 * cv('=cmd'):.4f}")
    page.wait_for_selector(".picture[data-state=ready]")
    look(visit, "student")
    page.get_by_label("Student", exact=True).select_option("007")
    page.get_by_role("button", name="Q3: 1/1").click()
    page.wait_for_selector(".picture[data-lab=overfitting][data-state=ready]")
    assert visit.readout("training-error") == pytest.approx(error(*own_points("007", 20), 9), rel=1e-4)

    type_marks(visit, "12")
    assert "from 0 to 3. It is still not marked" in visit.text(".answers")
    assert "<b>them</b>" in visit.text(".answers")
    look(visit, "hand")
    page.keyboard.press("Control+A")
    type_marks(visit, "0", "2,5")
    assert "Nothing is left" in visit.text(".by-hand")
    visit.until(f"{STORED}.then(text => text.split('outOf').length === 3)")
    page.reload()
    heading, *rows = gradebook(visit.settle())
    assert heading[:3] + heading[-3:] == [
        "ID",
        "Name",
        "Q1 Sum (out of 2)",
        "Total (out of 8)",
        "File",
        "Note",
    ]
    assert [row[:2] + row[-4:-2] for row in rows] == [
        ["'=cmd", "李伟", "0", "0"],
        ["'1E5", "lovelaceada", "0", "0"],
        ["'007", "Zoë Ñandú", "0", "6.5"],
        ["", "Ann Cut", "unmarked", "unmarked"],
        ["", "Bo Other", "unmarked", "unmarked"],
    ]
    assert rows[0][-2] == in_moodle("李伟", 12, "work.zip/a/hand-in.txt")
    assert "essay.pdf" in rows[2][-1]


def test_keys_are_corrected_and_hand_marks_stay_with_their_answers(visit):
    page = open_master(visit.open("mark"), MASTER).page
    first = paper("ab1", sum=f"{cv('ab1') + 0.003:.5f}", pick="B", explain="First try.")
    add(visit, {"a.txt": first, "copy.txt": first})
    assert "same file came more than once" in visit.text(".attention")
    assert "Already here" in add(visit, {"a.txt": first}).text(".told")
    type_marks(visit, "3")
    assert marks(correct_key(visit, 1, "0.001", "0.005")) == {"ab1": [2, 0, 0, 3, 0]}
    assert marks(visit.press("Undo")) == {"ab1": [0, 0, 0, 3, 0]}
    assert "changes what the students saw" in correct_key(visit, 2, "Only", "Never").text("dialog")
    visit.press("Close")
    assert marks(correct_key(visit, 1, "Answer: {cv}", "Answer: {cvv}")) == {"ab1": [None, 0, 0, 3, 0]}
    assert "no value for {cvv}" in visit.text(".attention")
    assert "cannot be worked out" in gradebook(visit)[1][-1]
    assert marks(correct_key(visit, 4, "Marks: 3", "Marks: 2"))["ab1"][3] is None

    visit.press("Open a corrected master")
    choose(visit, "Choose its file", {"new.md": MASTER.replace("[x]", "[ ]").replace("[ ] Fall", "[x] Fall")})
    expect(page.locator("[data-total]")).to_have_text("4")

    add(visit, {"b.txt": paper("AB 1", saved="2026-03-02T10:00:00Z", explain="Second try.")})
    assert marks(visit) == {"ab1": [0, 0, 0, None, 0]}
    assert "You marked a different answer" in visit.text("tbody")
    page.get_by_role("radio", name="a.txt").click()
    assert marks(visit.settle()) == {"ab1": [0, 1, 0, 3, 0]}

    add(visit, {"old.txt": paper("old", MASTER.replace("What is the CV", "Give the CV"), sum="1", pick="B")})
    assert "old" not in marks(visit)
    assert marks(visit.press("Mark the 4 unchanged questions"))["old"] == [None, 1, 0, 0, 0]

    # Another homework of the same title, with the same written question, answered in the same words.
    other = MASTER.replace("Only fall", "Only rise")
    open_master(visit.press("Other homework"), other).press("Yes, mark it separately")
    assert marks(add(visit, {"a.txt": paper("ab1", other, explain="First try.")})) == {
        "ab1": [0, 0, 0, None, 0]
    }
    type_marks(visit, "1")
    visit.press("Clear this homework").press("Yes, clear this homework").press("Week 3")
    assert marks(visit)["ab1"] == [0, 1, 0, 3, 0]

    second = type(visit)(page.context.new_page(), visit.base).open("mark").press("Week 3")
    type_marks(second, "1.5")
    expect(page.locator("[data-student=old] [data-total]")).to_have_text("2.5")
    second.press("Clear this homework").press("Yes, clear this homework")
    expect(page.locator(".start")).to_be_visible()
    visit.until(f"{STORED}.then(text => text === '[]')")


def test_a_reworded_question_gets_the_key_and_the_value_on_screen_is_right(visit):
    master = MASTER.replace("0.001", "0.000001").replace("degree=3&", "degree=3&fold=2&")
    page = open_master(visit.open("write").open("mark"), master).page
    assert page.evaluate("getComputedStyle(document.querySelector('.desk')).display") == "block"
    earlier = master.replace("What is the CV", "Give the CV")
    add(visit, {"old.txt": paper("old", earlier, sum=f"{cv('old'):.4f}")})
    assert "Nobody is marked yet" in visit.text(".state")
    look(visit, "reworded")
    same = page.get_by_label("Q1 is the same question: use the key")
    same.click()
    assert abs(round(cv("old"), 4) - cv("old")) > 0.000001
    assert marks(visit.settle()) == {"old": [2, 0, 0, 0, 0]}

    show(visit, "student").page.wait_for_selector(".picture[data-state=ready] svg")
    same.click()
    assert marks(visit.settle()) == {"old": [None, 0, 0, 0, 0]}
    assert not [each for each in visit.console if "<rect>" in each]

    show(visit, "student").page.wait_for_selector(".picture[hidden]", state="attached")
    same.click()
    page.wait_for_selector(".picture[data-state=ready] svg")
    same.click()
    visit.settle().settle()
    assert not [each for each in visit.console if "<rect>" in each]


def test_leaving_is_queried_until_a_hand_mark_is_stored(visit):
    page = add(open_master(visit.open("mark"), MASTER), {"a.txt": paper("a", explain="Noise")}).page
    is_queried = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    page.evaluate(KEEP_STORAGE_BUSY)
    type_marks(visit, "1.75")
    assert page.evaluate(is_queried)
    page.evaluate("window.busy = false")
    visit.until(f"!({is_queried})")
    page.reload()
    assert marks(visit.settle()) == {"a": [0, 0, 0, 1.75, 0]}


def test_wrong_files_get_a_sentence_and_a_long_marking_can_be_stopped(visit, tmp_path):
    page = visit.open("mark").page
    copy = "---\nUse: homework\nCopy: student\n---\n# Week 3\n## A\n### Written: Why?\n"
    for text, words in [
        (copy, "student’s copy"),
        (paper("a"), "hand-in"),
        ("# A\n## B\n", "lesson"),
        ("?", "Line 1"),
    ]:
        choose(visit, "Open the master", {"x.md": text})
        expect(page.locator(".told")).to_contain_text(words)

    # Far more work than any machine could finish before Stop is pressed.
    slow = "---\nUse: homework\n---\n# Slow\n## A\n[Picture](#/coverage?show=n)\n"
    slow += "### Number: What is n?\n- Answer: {n}\n- Within: 0\n"
    open_master(visit, slow).page.wait_for_selector(".desk")
    bomb = zipped({f"{each}.txt": " " * 1_900_000 for each in range(30)})
    assert "unpack to more than 50 MB" in add(visit, {"bomb.zip": bomb, "a.txt": paper("a", slow)}).text(
        ".told"
    )
    assert not page.locator(".state").is_visible()
    for each in range(300):
        (tmp_path / f"{each}.txt").write_text(paper(f"s{each}", slow, a="-1"))
    page.set_input_files("input[name=folder]", tmp_path)
    visit.until("document.querySelector('.state progress').value > 0")
    assert page.get_by_role("button", name="Download the gradebook").is_disabled()
    visit.press("Stop")
    found = list(marks(visit).values())
    assert found[0] == [0]
    assert f"Stopped. {found.count([None])} answers still to mark" in visit.text(".state")
    assert gradebook(visit)[-1][2:4] == ["unmarked", "unmarked"]
    page.get_by_role("button", name="Carry on").click()
    visit.until("document.querySelector('.state progress').value > 0").press("Stop")
    assert list(marks(visit).values()).count([0]) > found.count([0])
    correct_key(visit, 1, "{n}", "0 - 1")
    assert list(marks(visit).values()) == [[1]] * 300


def test_files_are_dropped_and_marked_where_storage_is_blocked(visit):
    visit.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    drop = """files => { const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer })); }"""
    visit.open("mark").page.evaluate(drop, {"a.txt": paper("a", pick="A"), "master.md": MASTER})
    expect(visit.page.locator("[data-total]")).to_have_text("1")
    expect(visit.page.locator(".marking > .notice")).to_contain_text("storage is blocked or full")
