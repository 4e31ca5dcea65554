"""The whole product in the browser: every control, a return visit, a slow CPU, and memory."""

import random
from collections.abc import Iterator
from itertools import product
from statistics import median
from time import monotonic
from typing import Any

from playwright.sync_api import Page

from lab.kit.families import FAMILIES
from tools.paths import DIST

from .baseline.measure import MOVE, Host, chromium, cold_visit, ready
from .report import print_table

Setting = dict[str, Any]

LONGEST_MS = 2000
# Moves one control. Gives the milliseconds until the first picture for it is painted, and until the last.
# A run still going after `longest` is projected from its progress bar.
TIME_CONTROL = """([name, value, longest]) => new Promise(resolve => {
  const main = document.querySelector("main"), start = performance.now();
  const painted = () =>
    new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))));
  let first;
  const end = async last => { watch.disconnect(); resolve([await first ?? Infinity, await last]); };
  const watch = new MutationObserver(() => {
    const done = ["ready", "error"].includes(main.dataset.state);
    if (done || main.querySelector("progress")) first ??= painted();
    if (done) end(painted());
  });
  const control = main.querySelector(`[name="${name}"]`);
  control[control.type === "checkbox" ? "checked" : "value"] = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  watch.observe(main, { attributeFilter: ["data-state"] });
  setTimeout(() => end(longest / (main.querySelector("progress")?.value ?? 0)), longest);
})"""

# Circles the chosen point, one move a frame. Gives each frame's milliseconds, and how many frames had a new fit.
DRAG = """async ([x, y, frames]) => {
  const handle = document.querySelector(".handle");
  const fit = () => document.querySelector('[data-readout="true-error"]').dataset.value;
  const frame = () => new Promise(requestAnimationFrame);
  let [times, fits, before, shown] = [[], 0, await frame(), fit()];
  for (let step = 1; step <= frames; step++) {
    const place = { clientX: x + 40 * Math.sin(step / 10), clientY: y + 80 * Math.sin(step / 7) };
    handle.dispatchEvent(new PointerEvent("pointermove", { ...place, pointerId: 1, buttons: 1, bubbles: true }));
    const now = await frame();
    times.push(now - before);
    fits += fit() !== shown;
    [before, shown] = [now, fit()];
  }
  return [times, fits];
}"""


def _controls(lab: dict[str, Any]) -> list[Setting]:
    """The settings whose values are known before a run."""
    return [s for s in lab["settings"] if not s.get("private") and s["kind"] not in ("pick", "state")]


def _nearby(setting: Setting, value: Any) -> list[Any]:
    """Values to move to. Every option of a choice is one, since each is a different computation."""
    if "options" in setting:
        return [option for option, _ in setting["options"] if option != value]
    if setting["kind"] == "switch":
        return [not value]
    if setting["kind"] == "edits":
        return ["0:0.5:1.5"]
    step = max(setting["step"], round(value / 10)) if setting.get("whole") else setting["step"]
    step = value / 10 if setting["log"] and not setting.get("whole") else step
    return [value + step if value + step <= setting["max"] else value - step]


def _open(page: Page, lab: str, values: dict[str, Any]) -> None:
    query = "&".join(
        f"{name}={int(value) if isinstance(value, bool) else value}" for name, value in values.items()
    )
    # Setting the same address again would not reset the lab.
    page.evaluate(
        "hash => { location.hash = location.hash === hash ? `${hash}&` : hash }", f"#/{lab}?{query}"
    )
    page.wait_for_timeout(100)
    page.wait_for_selector(
        "main:is([data-state=ready], [data-state=error], :has(progress))", state="attached"
    )


def _time_lab(page: Page, lab: dict[str, Any]) -> Iterator[list[object]]:
    settings = _controls(lab)
    sizes = {s["name"]: s["max"] for s in settings if s["kind"] in ("number", "count") and s.get("whole")}
    for setting in settings:
        name = setting["name"]
        shown = {other: allowed[0] for other, allowed in setting.get("when", {}).items() if allowed}
        row: list[object] = [lab["id"], name]
        for base in (shown, sizes | shown):
            times = []
            for value in _nearby(setting, base.get(name, setting["default"])):
                _open(page, lab["id"], base)
                times.append(page.evaluate(TIME_CONTROL, [name, value, LONGEST_MS]))
            row += [float(max(column)) for column in zip(*times, strict=True)]
        yield row


def controls(*only: str) -> None:
    """The largest settings put every count at its maximum. A choice shows its slowest option."""
    print(f"\nTimes above {LONGEST_MS} ms are projected from the progress made by then.")
    columns = ["lab", "control", "first ms", "final ms", "largest: first ms", "largest: final ms"]
    with chromium() as browser, cold_visit(browser, DIST) as (page, _):
        labs = [lab for lab in page.evaluate("site.labs") if not only or lab["id"] in only]
        print_table(columns, (row for lab in labs for row in _time_lab(page, lab)))


def drag() -> None:
    """A point dragged in `overfitting`: how often the page paints, and how often the fit is new."""

    def each_learner(page: Page) -> Iterator[list[object]]:
        for learner, n in product(FAMILIES, (20, 200)):
            _open(page, "overfitting", {"learner": learner, "n": n})
            ready(page)
            box = page.locator(".handle").bounding_box()
            assert box
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.move(x, y)
            page.mouse.down()
            times, fits = page.evaluate(DRAG, [x, y, 120])
            page.mouse.up()
            assert fits, "The drag did not reach the chart."
            seconds = sum(times) / 1000
            yield [learner, n, len(times) / seconds, float(max(times)), fits / seconds]

    with chromium() as browser, cold_visit(browser, DIST) as (page, _):
        print_table(
            ["learner", "n", "frames a second", "longest frame ms", "fits a second"], each_learner(page)
        )


def return_visit() -> None:
    with chromium() as browser, cold_visit(browser, DIST) as (page, _):
        page.get_by_text("Works offline").wait_for()
        times = []
        for _ in range(3):
            again = page.context.new_page()
            again.goto(page.url.split("?")[0], wait_until="commit")
            times.append(_first_and_live(again))
            again.close()
    print_table(["return visit: first picture ms", "live ms"], [list(map(median, zip(*times, strict=True)))])


def _first_and_live(page: Page) -> tuple[float, float]:
    ready(page)
    first = page.evaluate("performance.now()")
    page.evaluate(MOVE, ["noise", 0.37, "loocv"])
    return float(first), float(page.evaluate("performance.now()"))


def slow_cpu() -> None:
    """Chromium slows only the page's own thread, not the worker's."""
    with chromium() as browser, Host(DIST) as host:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(f"{host.url}#/k-fold", wait_until="commit")
        start = _first_and_live(page)
        slider = median(page.evaluate(MOVE, ["noise", step / 100, "loocv"]) for step in range(40, 80))
        host.shutdown()
    print_table(["4× slower CPU: first picture ms", "live ms", "slider ms"], [[*start, float(slider)]])


def memory(minutes: str = "10") -> None:
    """Seeded random use of every lab, many moves made before the last has finished."""

    def use(page: Page) -> Iterator[list[object]]:
        rng, start = random.Random(0), monotonic()
        labs = [lab for lab in page.evaluate("site.labs") if lab["view"]]
        session = page.context.new_cdp_session(page)
        for minute in range(1, int(minutes) + 1):
            while monotonic() - start < 60 * minute:
                lab = rng.choice(labs)
                _open(page, lab["id"], {})
                free = _controls(lab)
                for setting in rng.choices(free, k=6) if free else []:
                    values = [
                        *_nearby(setting, setting["default"]),
                        *([setting["max"]] if "max" in setting else []),
                    ]
                    page.evaluate(TIME_CONTROL, [setting["name"], rng.choice(values), 400])
            session.send("HeapProfiler.collectGarbage")
            python = page.workers[0].evaluate("pyodide._module.HEAP8.length")
            heap, nodes = session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")
            yield [minute, python / 1e6, heap["usedSize"] / 1e6, nodes["nodes"]]

    with chromium() as browser, cold_visit(browser, DIST) as (page, _):
        print_table(["minute", "Python MB", "page MB", "DOM nodes"], use(page))
