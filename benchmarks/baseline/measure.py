"""Time a built site beside the baseline page, in turn, in one browser.

For each figure, `compare` gives the site's median, the baseline's, and baseline / site.
"""

import gzip
import mimetypes
import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tools.browser import QUIET, chromium_on_path
from tools.install import WASM_NUMPY, WASM_PLATFORM
from tools.paths import CACHE

Figures = dict[str, float]

HERE = Path(__file__).parent
PREFIX = "/course/lab/"  # GitHub Pages serves a project under a sub-path.
CLASSROOM_BYTES_A_SECOND = 10e6 / 8
LAPTOP: ViewportSize = {"width": 1366, "height": 768}

# Sets one control and resolves, after the next paint, with the milliseconds until the page showed the new result.
MOVE = """([name, value, readout]) => new Promise(resolve => {
  const read = () => document.querySelector(`[data-readout="${readout}"]`)?.dataset.value;
  const before = read(), start = performance.now();
  const watch = new MutationObserver(() => {
    if (document.querySelector("main").dataset.state !== "ready" || read() === before) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  watch.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-state", "data-value"] });
  setTimeout(() => resolve(Infinity), 40000);
  const control = document.querySelector(`[name="${name}"]`);
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
})"""

# Opens the reference page and resolves with the milliseconds until it is done, by the page's own clock.
REFERENCE = """() => new Promise(resolve => {
  const start = performance.now();
  new MutationObserver(() => {
    const last = document.querySelector('[data-readout="maximum.basic_coverage"][data-value]');
    if (last && document.querySelector("main").dataset.state === "ready") resolve(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-state", "data-value"] });
  location.hash = "#/reference";
})"""


def baseline_site() -> Path:
    site = CACHE / "baseline"
    if not (site / "wheel-name.txt").exists():
        site.mkdir(exist_ok=True)
        quietly = partial(subprocess.run, cwd=site, check=True, stdout=subprocess.DEVNULL)
        quietly(["npm", "install", "--prefix", ".", "pyodide@314.0.8", "plotly.js-dist-min@4"])
        for file in [
            *site.glob("node_modules/pyodide/py*"),
            site / "node_modules/plotly.js-dist-min/plotly.min.js",
        ]:
            shutil.copy(file, site)
        quietly([sys.executable, "-m", "pip", "download", "--no-deps", *WASM_PLATFORM, WASM_NUMPY])
        (site / "wheel-name.txt").write_text(next(site.glob("*.whl")).name)
    for name in ["index.html", "worker.js", "replay.py", "mtcars.csv"]:
        shutil.copyfile(HERE / name, site / name)
    return site


@cache
def encoded(file: Path) -> tuple[bytes, str]:
    """Gzip everything but archives, as a static host does."""
    if file.suffix in {".zip", ".whl", ".gz", ".woff2", ".png"}:
        return file.read_bytes(), "identity"
    return gzip.compress(file.read_bytes(), 6), "gzip"


class Host(ThreadingHTTPServer):
    """A static host on loopback. `rate`, in bytes a second, is shared by all connections."""

    def __init__(self, site: Path, rate: float | None = None) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.site, self.rate, self.sent, self.free_at = Path(site), rate, 0, 0.0
        self.lock = threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        for file in self.site.rglob("*"):
            if file.is_file() and "node_modules" not in file.parts:
                encoded(file)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def pace(self, size: int) -> None:
        with self.lock:
            self.sent += size
            self.free_at = due = max(self.free_at, time.monotonic() - 0.005) + size / (self.rate or 1e12)
        time.sleep(max(0, due - time.monotonic()))

    def handle_error(self, request: object, client_address: object) -> None:
        """A page that closes mid-download is no error."""


class Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        file = self.server.site / (path.removeprefix(PREFIX) or "index.html")
        if not path.startswith(PREFIX) or ".." in path or not file.is_file():
            return self.send_error(404)
        body, encoding = encoded(file)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", encoding)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        step = 16384 if self.server.rate else 1 << 20
        for start in range(0, len(body), step):
            self.server.pace(min(step, len(body) - start))
            self.wfile.write(body[start : start + step])

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET)


def ready(page: Page) -> None:
    page.wait_for_selector("main[data-state=ready]", state="attached", timeout=50_000)


@contextmanager
def cold_visit(browser: Browser, site: Path, rate: float | None = None) -> Iterator[tuple[Page, Figures]]:
    """Open the k-fold lab with an empty cache, and wait until Python has answered one slider move."""
    host = Host(site, rate)
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(host.url + "#/k-fold", wait_until="commit")
        ready(page)
        first_view = page.evaluate("performance.now()")
        page.evaluate(MOVE, ["noise", 0.37, "loocv"])
        yield (
            page,
            {"first_view_ms": first_view, "live_ms": page.evaluate("performance.now()"), "bytes": host.sent},
        )
    host.shutdown()


def start(browser: Browser, site: Path) -> Figures:
    with cold_visit(browser, site) as (_, figures):
        return {"live_ms": figures["live_ms"]}


def network(browser: Browser, site: Path) -> Figures:
    with cold_visit(browser, site, CLASSROOM_BYTES_A_SECOND) as (_, figures):
        return {f"{name}_at_10_mbit": value for name, value in figures.items()}


def slider(browser: Browser, site: Path) -> Figures:
    with cold_visit(browser, site) as (page, _):
        moves = [page.evaluate(MOVE, ["noise", step / 100, "loocv"]) for step in range(40, 80)]
        return {"slider_ms": statistics.median(moves)}


def reference(browser: Browser, site: Path) -> Figures:
    with cold_visit(browser, site) as (page, _):
        if page.title() == "Baseline":
            ask = "new Promise(done => { worker.onmessage = e => done(e.data); worker.postMessage('reference') })"
            return {"reference_ms": 1000 * page.evaluate(ask)}
        return {"reference_ms": page.evaluate(REFERENCE)}


RUNS = {start: 3, network: 1, slider: 2, reference: 1}


def compare(site: Path, names: Sequence[str] = ()) -> dict[str, Figures]:
    sides = {"site": site, "baseline": baseline_site()}
    samples: dict[str, dict[str, list[float]]] = {}
    with chromium() as browser:
        for measure, runs in RUNS.items():
            for _ in range(runs if not names or measure.__name__ in names else 0):
                for side, folder in sides.items():
                    for figure, value in measure(browser, folder).items():
                        samples.setdefault(figure, {}).setdefault(side, []).append(value)
    medians = {
        figure: {side: statistics.median(v) for side, v in by_side.items()}
        for figure, by_side in samples.items()
    }
    return {
        figure: {
            "site": round(m["site"]),
            "baseline": round(m["baseline"]),
            "ratio": round(m["baseline"] / m["site"], 2),
        }
        for figure, m in medians.items()
    }
