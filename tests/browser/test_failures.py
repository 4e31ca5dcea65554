"""Slow and broken downloads, a dead worker, and browsers that lack something."""

import pytest

from tools.browser import QUIET, chromium_on_path


def hold(visit, pattern):
    """Keep matching requests waiting. The function returned lets them through."""
    waiting = []
    visit.page.context.route(pattern, lambda route: waiting.append(route))

    def release():
        while not waiting:
            visit.page.wait_for_timeout(50)
        for route in waiting:
            route.continue_()

    return release


def test_the_opening_view_needs_no_python_and_an_early_move_is_answered(visit):
    release = hold(visit, "**/numpy-*.pack")
    opening = visit.open("k-fold").readout("loocv")
    assert visit.page.get_attribute("main", "data-python") == "loading"
    visit.move("degree", 1)
    visit.until("document.querySelector('progress').value > 0.3")
    assert visit.page.get_attribute("main", "data-state") == "loading"
    release()
    assert visit.settle().readout("loocv") > 3 * opening


def test_a_link_with_other_settings_never_shows_the_default_picture(visit):
    release = hold(visit, "**/numpy-*.pack")
    visit.page.goto(f"{visit.base}#/k-fold?degree=1")
    visit.page.wait_for_selector("progress")
    assert visit.page.locator("figure").count() == 0
    release()
    assert visit.settle().page.locator("figure").count() == 3


def cut_short(route):
    whole = route.fetch()
    route.fulfill(response=whole, body=whole.body()[:100_000])


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("**/*.wasm", lambda route: route.abort()),
        ("**/*.wasm", cut_short),
        ("**/stdlib-*.pack", lambda route: route.fulfill(status=404)),
        ("**/stdlib-*.pack", cut_short),
        ("**/numpy-*.pack", cut_short),
        ("**/worker-*.js", lambda route: route.abort()),
        ("**/plotly-*.js", lambda route: route.abort()),
    ],
)
def test_a_failed_download_offers_retry_with_the_settings_kept(visit, pattern, fault):
    visit.page.context.route(pattern, fault)
    assert "settings are kept" in visit.open("k-fold?degree=1", state="error").text(".notice")
    visit.page.context.unroute(pattern)
    visit.page.get_by_role("button", name="Retry").click()
    visit.page.wait_for_selector("main[data-state=ready]")
    assert visit.readout("loocv") == pytest.approx(0.3556171772408569)


def test_a_killed_worker_is_noticed_and_replaced(visit):
    expected = visit.open("k-fold?degree=5").readouts()
    visit.page.workers[0].evaluate("setTimeout(close)")
    visit.page.wait_for_selector("main[data-python=failed]")
    assert "Python stopped" in visit.text(".notice")
    assert visit.press("Retry").readouts() == expected


def test_running_out_of_memory_gives_a_sentence_and_a_way_on(visit):
    visit.open("k-fold?degree=5")
    # Take every block that Python could still get, as other work on a small device might.
    visit.page.workers[0].evaluate(
        """() => {
            for (let size = 2 ** 28; size >= 2 ** 16; size /= 2) while (pyodide._module._malloc(size));
        }"""
    )
    visit.move("n", 1000)
    assert "ran out of memory" in visit.settle("error").text(".notice")
    assert visit.press("Retry").setting("n") == "1000"


def test_the_site_works_with_storage_blocked(visit):
    visit.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
             Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
    )
    visit.open("k-fold?degree=5").press("Light or dark")
    assert visit.page.get_attribute("html", "data-theme") == "dark"


def test_a_browser_without_webassembly_gets_a_sentence(browser, base):

    flags = [*QUIET, "--js-flags=--jitless"]
    with browser.browser_type.launch(executable_path=chromium_on_path(), args=flags) as old:
        page = old.new_page()
        page.goto(base)
        assert "cannot run Python" in page.inner_text("main")


def test_the_policy_stops_injected_script_and_other_origins(visit):
    blocked = visit.open("k-fold").page.evaluate(
        """() => new Promise(resolve => {
            const seen = [];
            addEventListener("securitypolicyviolation", event =>
                seen.push(event.effectiveDirective) > 1 && resolve(seen));
            document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
            fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
        })"""
    )
    assert sorted(blocked) == ["connect-src", "script-src-elem"]
