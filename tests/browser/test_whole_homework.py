"""Homework from end to end: written on the instructor's own table, sat by three students, and marked from a zip."""

import numpy as np
from playwright.sync_api import expect

from benchmarks.hand_ins import in_moodle, zipped
from tests.browser.marking import add, error, gradebook, own_cv, show

DOSE = np.linspace(0, 7.25, 30)
CROP = (3 + 2 * DOSE - 0.25 * DOSE**2 + np.random.default_rng(0).normal(0, 0.5, 30)).round(2)
TABLE = "dose,crop\n" + "".join(f"{dose},{crop}\n" for dose, crop in zip(DOSE, CROP, strict=True))
PICTURE = (
    "[Picture](#/k-fold?data=mine&target=crop&column=dose&k=5&degree=1&show=fit,cv,training-error,degree)"
)
GUIDE = f"""---
Use: homework
---
# Fertiliser

## Read it
{PICTURE}
### Number: What is the CV error?
- Answer: {{cv}}
- Within: 0.001
- Marks: 2

## Fit it
{PICTURE}
### Goal: Bring the training error under 0.5.
- When: {{training-error}} < 0.5
- Show me: degree=2

## Predict
### Choice: What does a higher degree do to the training error?
- [ ] It may raise it
- [x] It never raises it

## Explain
### Written: Why not choose the highest degree?
- Marks: 3
"""

expect.set_options(timeout=120_000)


def write_and_hand_out(visit):
    page = visit.open("write").press("Blank").page
    page.focus(".cm-content")
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(GUIDE)
    visit.press("Table")
    page.set_input_files(
        "dialog input[type=file]", {"name": "crop.csv", "mimeType": "", "buffer": TABLE.encode()}
    )
    page.get_by_label("Show it in a new step").select_option("")
    visit.press("Add the table")
    expect(page.locator(".report")).to_contain_text("No mistakes found")
    with page.expect_download():
        visit.press("Hand out").press("Save the master copy")
    return page.input_value("dialog textarea")


def sit(visit, link, id, number, degree, choice, words):
    """`number` is the degree to read the CV error at, and what to type; None copies it from the screen."""
    page = visit.page
    page.goto(link)
    page.get_by_label("Your student ID").fill(id)
    read_at, typed = number
    visit.press("Start").set("degree", read_at)
    page.get_by_label("Your answer").fill(typed or f"{visit.readout('cv'):.4f}")
    visit.press("Next").set("degree", degree).press("Next")
    page.get_by_label(choice).check()
    visit.press("Next")
    page.get_by_role("textbox").fill(words)
    page.locator(".guide > nav .primary:visible").click()
    with page.expect_download() as saving:
        visit.press("Hand in")
    name, content = saving.value.suggested_filename, saving.value.path().read_bytes()
    page.close()
    return name, content


def test_marks_are_those_worked_out_by_hand(new_visit):
    instructor = new_visit()
    link = write_and_hand_out(instructor)

    # Ada works it out with numpy. Bo copies her number, which is not his. Chloé reads hers from the screen.
    adas = round(own_cv("ada7", DOSE, CROP, 2, 5), 4)
    work = {
        "Ada": ("ADA 7", (2, str(adas)), 2, "It never raises it", "It follows the noise."),
        "Bo": ("0042", (2, str(adas)), 0, "It never raises it", ""),
        "Chloé": ("chloé", (3, None), 4, "It may raise it", "It is slow."),
    }
    files = {}
    for number, (name, answers) in enumerate(work.items()):
        file, content = sit(new_visit(), link, *answers)
        files[in_moodle(name, number, file)] = content
    assert abs(own_cv("0042", DOSE, CROP, 2, 5) - adas) > 0.001
    assert error(DOSE, CROP, 4) < error(DOSE, CROP, 2) < 0.5 < error(DOSE, CROP, 0)

    instructor.press("Close").open("mark").press("Fertiliser")
    page = show(add(instructor, {"class.zip": zipped(files)}), "hand").page
    expect(page.locator(".answers .given")).to_have_text(["It follows the noise.", "It is slow."])
    page.locator(".answers input").first.focus()
    page.keyboard.type("3\n0.5\n")
    assert [row[:7] for row in gradebook(instructor)[1:]] == [
        ["'0042", "Bo", "0", "0", "1", "0", "1"],
        ["ADA 7", "Ada", "2", "1", "1", "3", "7"],
        ["chloé", "Chloé", "2", "1", "0", "0.5", "3.5"],
    ]

    show(instructor, "student").page.get_by_role("button", name="Q1: 0/2").click()
    page.wait_for_selector(".picture[data-state=ready]")
    assert np.isclose(instructor.readout("cv"), own_cv("0042", DOSE, CROP, 2, 5))
