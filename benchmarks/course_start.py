"""The first guide from an empty cache, beside the baseline page, on a classroom's line and on a phone's."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from tools.guides import guides
from tools.paths import DIST

from .baseline.measure import LAPTOP, MOVE, Figures, Host, baseline_site, chromium, ready
from .report import print_table

VISITS = 3
# The baseline takes over a minute on a phone's line, which is longer than `ready` waits.
MS_FOR_THE_BASELINE = 200_000


def _guide(browser: Browser, host: Host, name: str) -> Figures:
    with browser.new_context(viewport=LAPTOP) as context:
        page, before = context.new_page(), host.sent
        page.goto(f"{host.url}#/learn/{name}", wait_until="commit")
        ready(page)
        page.evaluate(MOVE, ["degree", 5, "training-error"])
        figures = {"answered": page.evaluate("performance.now()"), "bytes": host.sent - before}
        page.evaluate(
            "plotlyLoaded.then(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))))"
        )
        return figures | {"axes": page.evaluate("performance.now()")}


def _baseline(browser: Browser, host: Host) -> Figures:
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(f"{host.url}#/k-fold", wait_until="commit")
        page.wait_for_selector("main[data-state=ready]", state="attached", timeout=MS_FOR_THE_BASELINE)
        page.evaluate(MOVE, ["noise", 0.37, "loocv"])
        return {"answered": page.evaluate("performance.now()"), "bytes": host.sent}


def _rows(browser: Browser, mbit: str) -> Iterator[list[object]]:
    rate, first = float(mbit) * 1e6 / 8, guides()[0]["id"]
    with Host(DIST, rate) as site, Host(baseline_site(), rate) as baseline:
        visits = [_guide(browser, site, first) for _ in range(VISITS)]
        theirs = _baseline(browser, baseline)
        site.shutdown()
        baseline.shutdown()
    for label, figure, rival in [
        ("ms until its slider is answered", "answered", "answered"),
        ("ms until its axes are drawn too", "axes", "answered"),
        ("bytes sent when the slider is answered", "bytes", "bytes"),
    ]:
        ours = float(median(visit[figure] for visit in visits))
        yield [f"{mbit} Mbit/s: {label}", ours, float(theirs[rival]), theirs[rival] / ours]


def beside_the_baseline(*mbits: str) -> None:
    """`guide:10` takes one speed of line."""
    with chromium() as browser:
        rows = (row for mbit in mbits or ("10", "1.6") for row in _rows(browser, mbit))
        print_table(["the first guide", "site", "baseline", "ratio"], rows)
