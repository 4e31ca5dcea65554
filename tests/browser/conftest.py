"""The built site under a sub-path, as GitHub Pages serves it, in real Chromium with real Pyodide."""

import shutil
from threading import Thread
from time import monotonic

import pytest
from playwright.sync_api import sync_playwright

from resampling_lab.serve import host
from tools.browser import QUIET, chromium_on_path
from tools.paths import DIST

LAPTOP = {"width": 1366, "height": 768}


class Visit:
    """One tab. It notes page errors and every request, which the `visit` fixture checks at the end."""

    def __init__(self, page, base):
        self.page, self.base, self.errors, self.requests, self.console = page, base, [], [], []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: self.console.append(message.text))
        page.context.on("request", lambda request: self.requests.append(request))

    def open(self, link, state="ready"):
        """Go to `#/link` and wait for its final picture."""
        self.page.goto(f"{self.base}#/{link}")
        return self.settle(state)

    def settle(self, state="ready"):
        # A hashchange is handled a moment after the address changes.
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        self.page.wait_for_selector("main:is([data-state=ready], [data-state=error])", state="attached")
        assert self.page.get_attribute("main", "data-state") == state, self.console
        return self

    def until(self, expression):
        """Playwright's own `wait_for_function` uses eval, which the site's policy forbids."""
        deadline = monotonic() + 120
        while not self.page.evaluate(expression):
            assert monotonic() < deadline, expression
            self.page.wait_for_timeout(20)
        return self

    def live(self):
        self.page.wait_for_selector("main[data-python=ready]", state="attached")
        return self

    def move(self, name, value):
        """Set a control as a script would, without waiting."""
        self.page.eval_on_selector(
            f'main [name="{name}"]',
            """(control, value) => {
                control[control.type === "checkbox" ? "checked" : "value"] = value;
                control.dispatchEvent(new Event("input", { bubbles: true }));
            }""",
            value,
        )

    def set(self, name, value):
        self.move(name, value)
        return self.settle()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.click()
        return self.settle()

    def setting(self, name):
        return self.page.input_value(f'main [name="{name}"]')

    def readout(self, name):
        return float(self.page.get_attribute(f'[data-readout="{name}"]', "data-value"))

    def readouts(self):
        script = "all => all.map(({ dataset }) => [dataset.readout, dataset.value ? +dataset.value : null])"
        return dict(self.page.eval_on_selector_all("[data-readout]", script))

    def text(self, selector=".stage"):
        return self.page.inner_text(selector)


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    shutil.copytree(DIST, root / "course" / "lab")
    with host(root) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/lab/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET)


@pytest.fixture
def new_visit(browser, base):
    """Opens a tab with empty storage. Options go to Playwright's `new_context`."""
    visits = []

    def begin(address=base, **options):
        context = browser.new_context(**{"viewport": LAPTOP, "service_workers": "block", **options})
        visits.append(Visit(context.new_page(), address))
        return visits[-1]

    yield begin
    for visit in visits:
        visit.page.context.close()
        assert visit.errors == []
        assert [r.url for r in visit.requests if not r.url.startswith((visit.base, "blob:", "data:"))] == []


@pytest.fixture
def visit(new_visit):
    return new_visit()
