"""Present, Predict first, Pin and Share."""

from urllib.parse import unquote


def test_predict_first_hides_the_truth_and_the_verdict_until_revealed(visit):
    page = visit.open("k-fold?predict=1").page
    truth = page.locator("[data-readout=true-error]")
    assert not truth.is_visible()
    assert "picks degree" not in visit.text(".verdict")
    assert "true error" not in visit.text("[data-figure=errors] .widget")
    page.locator("[data-figure=errors]").get_by_role("button", name="Data").click()
    assert "true error" not in page.inner_text("dialog table")
    page.keyboard.press("Escape")
    visit.press("Reveal")
    assert truth.is_visible()
    assert "picks degree 5" in visit.text(".verdict")
    assert "true error" in visit.text("[data-figure=errors] .widget")


def test_a_pinned_run_stays_as_a_ghost_and_travels_in_the_link(new_visit):
    visit = new_visit().open("k-fold?degree=1").press("Pin").set("degree", 3)
    assert "pinned 0.3556" in visit.text(".readouts")
    visit.page.wait_for_url(lambda url: unquote(url).endswith("#/k-fold?pin=degree=1"))
    again = new_visit().open(visit.page.url.split("#/")[1])
    assert again.text(".readouts") == visit.text(".readouts")
    assert "pinned" in again.text("[data-figure=fit] .key")
    assert "pinned" not in again.press("Pin").text()


def test_present_mode_is_driven_by_keys(visit):
    page = visit.open("k-fold").press("Present").page
    visit.until("document.fullscreenElement !== null")
    assert not page.locator(".lesson").is_visible()
    assert page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") > 19
    for key in "ssn":
        page.keyboard.press(key)
    assert [visit.settle().setting(name) for name in ("fold", "seed")] == ["2", "1"]
    page.keyboard.press("?")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.keyboard.press("]")
    assert visit.settle().page.url.endswith("#/cv-estimates?present=1")
    assert visit.open("leakage").page.url.endswith("#/leakage?present=1")
    page.keyboard.press("Escape")
    page.locator(".lesson").wait_for()


def test_a_shared_snippet_embeds_the_lab_with_controls_hidden_and_locked(visit):
    page = visit.open("k-fold?degree=9").page
    page.get_by_role("button", name="Share").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox", name="Noise SD").select_option("hide")
    dialog.get_by_role("combobox", name="Degree").select_option("lock")
    assert (
        dialog.get_by_label("Link", exact=True)
        .input_value()
        .endswith("#/k-fold?degree=9&hide=noise&lock=degree")
    )
    assert dialog.get_by_role("img", name="QR code").is_visible()
    snippet = dialog.get_by_label("Snippet").input_value()

    page.route("**/course.html", lambda route: route.fulfill(body=snippet, content_type="text/html"))
    page.goto(f"{visit.base}course.html")
    frame = page.frame_locator("iframe")
    frame.locator("main[data-state=ready]").wait_for()
    assert not frame.locator("#masthead").is_visible()
    assert not frame.locator("[name=noise]").is_visible()
    assert frame.locator("[name=degree]").is_disabled()
    frame.locator("[data-figure=errors] .area").click()
    frame.get_by_role("button", name="Reset").click()
    assert frame.locator("[name=degree]").input_value() == "9"
