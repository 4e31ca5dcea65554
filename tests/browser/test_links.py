"""The address: links, history, and links that make no sense."""

import re

from tools.paths import ROOT


def test_a_copied_link_reopens_the_same_numbers(new_visit):
    first = new_visit(permissions=["clipboard-read", "clipboard-write"]).open("k-fold")
    first.set("degree", 7).set("noise", 0.45).press("New split")
    first.page.get_by_role("button", name="Copy link").click()
    link = first.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{first.base}#/k-fold?degree=7&noise=0.45&split-seed=1"
    assert new_visit().open(link.split("#/")[1]).readouts() == first.readouts()


def test_back_forward_and_reload_keep_the_state(visit):
    page = visit.open("k-fold").set("degree", 6).set("n", 40).page
    numbers = visit.readouts()
    page.get_by_role("link", name="Resampling Lab").click()
    assert page.get_by_role("link", name="Start the course").wait_for() is None
    page.go_back()
    assert visit.settle().readouts() == numbers
    page.go_forward()
    assert visit.settle().page.get_attribute("main", "data-lab") == ""
    page.go_back()
    visit.settle().set("k", 4).set("k", 5)
    page.reload()
    assert [visit.settle().setting(name) for name in ("degree", "n", "k")] == ["6", "40", "5"]
    assert visit.press("Reset").setting("n") == "100"


def test_a_nonsense_link_opens_and_says_what_it_changed(visit):
    notice = visit.open("k-fold?n=abc&k=-3&degree=1e9&other=1").text(".notice")
    assert [visit.setting(name) for name in ("n", "k", "degree")] == ["100", "2", "15"]
    assert all(part in notice for part in ("“abc”", "“-3”", "“1e9”", "“other”"))
    assert "no lab or guide called “nowhere”" in visit.open("nowhere").text("main")
    assert "<img src=x>" in visit.open("k-fold?n=<img src=x>&__proto__=1").text(".notice")
    assert visit.page.locator("main img").count() == 0


def test_typing_a_number_is_not_corrected_half_way(visit):
    box = visit.open("k-fold").page.locator("[name=n]")
    box.fill("")
    box.press_sequentially("150")
    assert visit.settle().setting("n") == "150"
    box.fill("5000")
    box.blur()
    assert visit.settle().setting("n") == "1000"


def test_arrow_keys_move_a_logarithmic_slider_one_value_at_a_time(visit):
    slider = visit.open("k-fold?k=2").page.get_by_label("Folds, k, slider")
    for key, expected in [
        ("ArrowRight", "3"),
        ("ArrowRight", "4"),
        ("ArrowLeft", "3"),
        ("End", "100"),
        ("Home", "2"),
    ]:
        slider.press(key)
        assert visit.setting("k") == expected


def test_every_link_in_the_lessons_and_docs_opens_unchanged(visit):
    texts = [*ROOT.glob("lab/**/*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "README.md"]
    # A guide's picture goes on from the step before it, so the walk through the guides checks those.
    pattern = r"(?<!\[Picture\])[(`]#/([a-z][^)`\s<…]*)[)`]"
    links = {link for text in texts for link in re.findall(pattern, text.read_text("utf-8"))}
    assert len(links) > 50
    for link in sorted(links):
        visit.open(link)
        assert not visit.page.locator(".notice:not(:empty)").count(), link
        assert visit.page.locator("figure, .prose h2, .workshop .python, main [type=file]").count(), link
