"""`python -m benchmarks.marking`: 300 hand-ins with no blanks, from adding their zip to the last mark."""

import os
import re
from collections.abc import Iterator
from time import monotonic

from playwright.sync_api import Browser, Page

from tools.paths import DIST, ROOT

from .baseline.measure import chromium, cold_visit
from .hand_ins import Responses, hand_in, in_moodle, zipped
from .report import print_table

STUDENTS = 300
# Each has other settings, so that no question can use another's run.
PICTURES = [
    ("k-fold?k=5&degree=3&show=errors,cv,degree", "cv"),
    ("k-fold?n=40&k=10&show=errors,loocv,degree", "loocv"),
    ("k-fold?data=auto&show=errors,cv,degree", "cv"),
    ("overfitting?degree=3&show=fit,training-error,degree", "training-error"),
    ("overfitting?n=50&show=fit,fresh-error,degree", "fresh-error"),
    ("bias-variance?view=flexibility&show=pile,plain-bias,degree", "plain-bias"),
    ("bias-variance?n=40&show=pile,plain-variance,degree", "plain-variance"),
    ("bootstrap?B=1000&show=bootstrap,se", "se"),
    ("bootstrap?population=travel-times&statistic=mean&n=10&show=bootstrap,low", "low"),
    ("bootstrap?n=40&B=2000&show=bootstrap,high", "high"),
]
TEN_RUNS = "---\nUse: homework\n---\n# Ten runs\n" + "".join(
    f"## Step {place}\n[Picture](#/{link})\n### Number: Read it.\n- Answer: {{{name}}}\n- Within: 0.01\n"
    for place, (link, name) in enumerate(PICTURES)
)


def _responses(master: str, student: int) -> Responses:
    """Whether they are right makes no difference to the work."""
    steps = re.findall(r"^## (.*)\n(?:(?!## ).*\n)*?### (\w+)", master, re.MULTILINE)
    return {
        re.sub(r"[^a-z0-9]+", "-", title.lower().replace("'", "")).strip("-"): (
            "A" if kind == "Choice" else str(student / 1000),
            {"degree": str(1 + student % 8)},
        )
        for title, kind in steps
    }


def _choose(page: Page, field: str, name: str, content: bytes) -> None:
    page.set_input_files(f"input[name={field}]", {"name": name, "mimeType": "", "buffer": content})


def _cpu_seconds(browser: Browser) -> float:
    """Of all the browser's processes. Other work on the machine changes it far less than the time on the clock."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def _time(browser: Browser, name: str, master: str) -> list[object]:
    files = {
        in_moodle(f"Student {each}", each): hand_in(master, f"s{each}", _responses(master, each))
        for each in range(STUDENTS)
    }
    with cold_visit(browser, DIST) as (page, _):
        page.evaluate("location.hash = '#/mark'")
        _choose(page, "master", "master.md", master.encode())
        start, used = monotonic(), _cpu_seconds(browser)
        _choose(page, "hand-ins", "class.zip", zipped(files))
        page.wait_for_selector("main[data-state=ready] tbody tr", timeout=0)
        seconds, cpu = monotonic() - start, _cpu_seconds(browser) - used
        marked = page.locator("td:is([data-outcome=right], [data-outcome=wrong])").count()
        written = page.locator("td[data-outcome=written]").count()
        others = page.locator("td[data-outcome]").count() - marked - written
    return [name, marked, written, others, seconds, cpu, os.getloadavg()[0]]


def _homeworks() -> Iterator[tuple[str, str]]:
    yield "ten runs", TEN_RUNS
    for file in sorted((ROOT / "lab" / "worksheets").glob("*.md")):
        yield file.stem, file.read_text("utf-8")


if __name__ == "__main__":
    with chromium() as opened:
        print_table(
            [
                "homework",
                "answers marked",
                "written",
                "blank or with no key",
                "seconds",
                "CPU seconds",
                "load",
            ],
            (_time(opened, *each) for each in _homeworks()),
        )
