"""A phone, with real touch input: a scroll changes nothing, and a tap or a sideways drag does."""

import pytest

from tests.browser.test_whole_course import screens

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SETTINGS = "[...document.querySelectorAll('main [name]')].map(({ name, value }) => [name, value])"
FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
DOCK_SCROLL = "document.querySelector('.controls').scrollTop"


class Finger:
    def __init__(self, visit):
        self.visit, self.session = visit, visit.page.context.new_cdp_session(visit.page)

    def send(self, kind, *places):
        points = [{"x": x, "y": y} for x, y in places]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.visit.page.evaluate(FRAME)

    def slide(self, start, across, down):
        """Press and move, without lifting."""
        self.send("touchStart", start)
        for step in range(1, 9):
            self.send("touchMove", (start[0] + across * step / 8, start[1] + down * step / 8))

    def swipe(self, start, across, down):
        self.slide(start, across, down)
        # A finger that has come to rest starts no fling.
        self.visit.page.wait_for_timeout(200)
        self.send("touchEnd")
        return self.visit.settle()

    def tap(self, place):
        self.visit.page.touchscreen.tap(*place)
        return self.visit.settle()


@pytest.fixture
def phone(new_visit):
    return new_visit(**PHONE)


@pytest.fixture
def finger(phone):
    return Finger(phone)


def place(visit, selector, across=0.5):
    box = visit.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def in_view(visit, selector, across=0.5):
    """A place on an element, after scrolling it clear of the dock."""
    visit.page.evaluate("y => scrollBy(0, y - 400)", place(visit, selector)[1])
    visit.page.evaluate(FRAME)
    return place(visit, selector, across)


def slider(name):
    return f'.control:has([name="{name}"]) [type=range]'


def assert_only_scrolls(finger, start, position="scrollY"):
    page = finger.visit.page
    settings, before = page.evaluate(SETTINGS), page.evaluate(position)
    finger.swipe(start, 12, -120)
    assert page.evaluate(SETTINGS) == settings
    assert page.evaluate(position) > before + 40


def test_a_swipe_from_a_chart_or_a_diagram_only_scrolls(phone, finger):
    for link, selector in [
        ("overfitting?degree=6", ".sets"),
        ("k-fold", ".sets"),
        ("k-fold", ".row-diagram"),
        ("bias-variance", ".sets"),
        ("learning-curves", ".sets"),
        ("nested-cv", ".sets"),
    ]:
        assert_only_scrolls(finger, in_view(phone.open(link), selector, 0.75))


def test_a_tap_or_a_sideways_drag_sets_from_a_chart(phone, finger):
    start = in_view(phone.open("overfitting?degree=6"), ".sets", 0.75)
    assert phone.text("[data-figure=errors] .hint") == "Tap or drag to set degree"
    tapped = int(finger.tap(start).setting("degree"))
    assert tapped > 9
    assert int(finger.swipe(start, -150, 20).setting("degree")) < tapped - 4


def test_a_slider_follows_a_tap_or_a_sideways_drag_and_not_a_swipe(phone, finger):
    phone.open("overfitting?degree=6")
    for across in (0.9, 0.41):  # the track, and the thumb
        assert_only_scrolls(finger, place(phone, slider("degree"), across), DOCK_SCROLL)
        phone.page.evaluate(f"{DOCK_SCROLL} = 0")
    assert finger.tap(place(phone, slider("degree"), 0.95)).setting("degree") == "15"
    assert finger.swipe(place(phone, slider("degree"), 0.95), -200, 10).setting("degree") == "0"
    phone.open("overfitting?degree=6&lock=degree")
    assert finger.tap(place(phone, slider("degree"), 0.95)).setting("degree") == "6"


def test_a_finger_scrolls_over_a_point_until_it_has_tapped_it(phone, finger):
    phone.open("overfitting")
    assert phone.text(".point-tools .hint") == "Tap a point, then drag it"
    assert_only_scrolls(finger, place(phone, ".handle"))
    start, scrolled = place(phone, ".handle"), phone.page.evaluate("scrollY")
    assert finger.tap(start).setting("points") == ""
    assert finger.swipe(start, 3, 4).setting("points") == ""
    assert finger.swipe(start, 0, -60).setting("points").count(":") == 2
    assert place(phone, ".handle") == pytest.approx((start[0], start[1] - 60), abs=2)
    assert phone.page.evaluate("scrollY") == scrolled


def test_a_sideways_drag_moves_a_point_without_a_tap(phone, finger):
    start = place(phone.open("overfitting"), ".handle")
    finger.swipe(start, -80, -30)
    assert place(phone, ".handle") == pytest.approx((start[0] - 80, start[1] - 30), abs=2)


def test_a_shaky_click_moves_no_point_and_a_double_click_adds_one(visit):
    mouse = visit.open("overfitting").live().page.mouse
    left, top = place(visit, ".handle")
    mouse.move(left + 3, top)
    mouse.down()
    mouse.move(left + 5, top + 1)
    mouse.up()
    assert visit.settle().setting("points") == ""
    # The second pair is slow enough for the first point to have been drawn.
    for count, (shift, delay) in enumerate([(0, 0), (60, 150)], 1):
        mouse.dblclick(left - 200 + shift, top + 110, delay=delay)
        assert visit.settle().setting("points").count(":") == 2 * count


@pytest.mark.parametrize("mode", ["lock", "hide"])
def test_a_chart_neither_offers_nor_changes_a_setting_that_is_not_free(visit, mode):
    assert visit.open("overfitting").text("[data-figure=errors] .hint") == "Click or drag to set degree"
    page = visit.open(f"overfitting?{mode}=degree,points").page
    settings = page.evaluate(SETTINGS)
    assert page.locator(".chart :is(.hint, .handle, button):visible").count() == 0
    for figure in ("fit", "errors"):
        page.mouse.click(*place(visit, f"[data-figure={figure}] .area", 0.3))
    assert visit.settle().page.evaluate(SETTINGS) == settings


def boxes(visit):
    return [part.bounding_box() for part in visit.page.locator("figure, .controls").all()]


@pytest.mark.parametrize("scroll", [0, 500, 900])
def test_a_refusal_is_in_view_and_leaves_the_slider_under_the_finger(phone, finger, scroll):
    page = phone.open("bias-variance?learner=knn&n=20&neighbours=3").page
    page.evaluate("y => scrollTo(0, y)", scroll)
    before, start = boxes(phone), place(phone, slider("neighbours"), 0.5)
    finger.slide(start, 90, 0)
    assert phone.settle().setting("neighbours") == "50"
    assert boxes(phone) == [pytest.approx(box, abs=1) for box in before]
    sentence = page.locator(".stage > .refusal").bounding_box()
    assert 0 < sentence["y"] < sentence["y"] + sentence["height"] < before[-1]["y"]
    assert phone.readouts() == {}
    assert float(page.evaluate("getComputedStyle(document.querySelector('.figures')).opacity")) < 0.2

    finger.send("touchMove", (start[0] - 20, start[1]))
    finger.send("touchEnd")
    assert phone.settle().readout("variance") > 0
    assert page.locator(".stage > .refusal:visible, .figures[inert]").count() == 0


def test_a_refusal_leaves_a_laptops_layout_still(visit):
    before = boxes(visit.open("bias-variance?learner=knn&n=20&neighbours=3"))
    assert "50" in visit.set("neighbours", 50).text(".stage > .refusal")
    assert boxes(visit) == [pytest.approx(box, abs=1) for box in before]


def test_a_drag_on_a_chart_can_go_into_a_refusal_and_back(visit):
    mouse = visit.open("bias-variance?view=flexibility&learner=knn&n=20&neighbours=3").page.mouse
    start, far = place(visit, ".sets"), place(visit, ".sets", 0)
    mouse.move(*start)
    mouse.down()
    mouse.move(*far, steps=3)
    assert "50" in visit.settle().text(".stage > .refusal")
    mouse.move(*start, steps=3)
    mouse.up()
    assert visit.settle().readout("variance") > 0


def test_a_refusal_of_part_of_a_view_is_in_view_and_moves_no_figure(phone):
    page = phone.open("overfitting?n=8&degree=3").page
    page.evaluate("scrollTo(0, 200)")
    before = boxes(phone)
    sentence = phone.set("degree", 12).page.locator(".stage > .refusal").bounding_box()
    assert boxes(phone) == [pytest.approx(box, abs=1) for box in before]
    assert 0 < sentence["y"] < sentence["y"] + sentence["height"] < before[-1]["y"]


def test_typing_in_a_number_box_does_not_scroll(phone, finger):
    page = phone.open("k-fold").page
    finger.tap(place(phone, "[name=n]"))
    page.keyboard.press("Control+A")
    page.keyboard.type("250", delay=50)
    assert phone.settle().setting("n") == "250"
    assert page.evaluate("scrollY") == 0


# A tick box is pressed by its label, and a card's link anywhere on the card.
# Links within sentences are exempt, as in WCAG.
TOO_SMALL = """() => [...document.querySelectorAll("button, select, input, textarea, summary, a")]
    .filter(part => part.checkVisibility() && !part.matches(".unseen, :is(p:not(.eyebrow), footer, .prose li) a"))
    .filter(part => {
        const ticked = part.matches("[type=checkbox], [type=radio]");
        const target = ticked ? part.labels[0] : part.matches(".main-link") ? part.closest(".card") : part;
        const { width, height } = target.getBoundingClientRect();
        const typed = !ticked && part.matches("input, select, textarea");
        return Math.min(width, height) < 43.9 || (typed && parseFloat(getComputedStyle(part).fontSize) < 16);
    })
    .map(part => part.outerHTML.slice(0, 100))"""


def test_every_target_fits_a_finger_and_leaves_room_for_the_figures(phone):
    page, small = phone.page, {}
    for link in [
        "",
        *screens(phone),
        "your-data?data=penguins&view=model",
        "learn/overfitting",
        "k-fold?predict=1",
    ]:
        phone.open(link)
        page.evaluate("for (const folded of document.querySelectorAll('details')) folded.open = true")
        small[link] = page.evaluate(TOO_SMALL)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, link
        assert page.locator("#masthead").bounding_box()["height"] <= 90, link
        if link and not link.startswith("learn"):
            assert page.locator(".controls").bounding_box()["height"] <= 0.3 * 844, link
    for label in ("Data", "Share", "All labs"):
        phone.press(label).page.wait_for_selector("dialog[open], :popover-open")
        small[label] = page.evaluate(TOO_SMALL)
        page.keyboard.press("Escape")
    assert {link: found for link, found in small.items() if found} == {}


def test_a_masthead_without_tools_is_one_row_with_its_status(new_visit):
    visit = new_visit(service_workers="allow", **PHONE).open("k-fold").live()
    visit.page.get_by_text("Works offline").wait_for(timeout=120_000)
    for link in ("", "glossary", "mark", "learn/open"):
        page = visit.open(link).page
        assert page.locator("#masthead").bounding_box()["height"] < 50, link
        assert page.locator(".theme").bounding_box()["x"] > 330, link
