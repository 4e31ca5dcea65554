"""The site without its host, from one release to the next, and opened from disk."""

import shutil
from functools import partial
from threading import Thread

import pytest
from playwright.sync_api import expect

from resampling_lab.serve import Handler, Server
from tools import offline
from tools.paths import DIST, ROOT

PATIENCE = {"timeout": 120_000}


class Uncached(Handler):
    """So that only the service worker can answer once the host has gone."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class Host:
    def __init__(self, root):
        self.site = shutil.copytree(DIST, root / "course")
        self.server = Server(("127.0.0.1", 0), partial(Uncached, directory=str(root)))
        self.address = f"http://127.0.0.1:{self.server.server_port}/course/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def release(self, words):
        """Publish a release whose summary page says `words`. Returns that page's file."""
        before, old = offline.release_name(self.site), next(self.site.glob("assets/summary-*.html"))
        new = old.rename(old.with_name(f"summary-{words}.html"))
        new.write_text(f"<h1>{words}</h1>")
        page = (self.site / "index.html").read_text("utf-8").replace(old.name, new.name)
        (self.site / "index.html").write_text(page.replace(before, offline.release_name(self.site)), "utf-8")
        code = (self.site / "service-worker.js").read_text("utf-8").split("\n", 1)[1]
        (self.site / "service-worker.js").unlink()
        offline.write_service_worker(self.site, code)
        return new


@pytest.fixture
def host(tmp_path):
    yield (host := Host(tmp_path))
    host.stop()


def says(page, words):
    expect(page.locator("#masthead .status")).to_have_text(words, **PATIENCE)


def check_for_update(page):
    """As the browser does from time to time. Returns the state in which the new worker ends."""
    return page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            return new Promise(done => installing.addEventListener("statechange", () => done(installing.state)));
        }"""
    )


def test_after_one_visit_everything_works_with_the_host_gone(new_visit, host):
    visit = new_visit(host.address, service_workers="allow")
    page = visit.open("k-fold").live().page
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
    says(page, "Works offline")
    host.stop()

    # First in the page and the worker that began before anything was stored, then in new ones.
    for resamples in (200, 300):
        assert 0.04 < visit.open(f"bootstrap?B={resamples}").readout("se") < 0.08
        assert visit.open("your-data?view=sure&data=penguins").readout("se") > 0
        page.get_by_role("button", name="Show the Python").click()
        page.get_by_role("button", name="Run", exact=True).click()
        expect(page.locator(".printed .text")).to_contain_text("estimate", **PATIENCE)
        visit.open("summary")
        page.reload()
    says(page, "Works offline")


def test_a_release_arrives_whole_and_leaves_open_pages_alone(new_visit, host):
    host.release("first")
    visit = new_visit(host.address, service_workers="allow")
    old = visit.open("k-fold").page
    says(old, "Works offline")
    old.evaluate("window.undisturbed = true")

    # Halfway through an upload, one file is not yet right.
    summary = host.release("second")
    whole = summary.read_text()
    summary.write_text("<h1>sec")
    assert check_for_update(old) == "redundant"
    summary.write_text(whole)
    assert check_for_update(old) == "installed"
    says(old, "Reload for the new version")

    new = old.context.new_page()
    new.goto(f"{host.address}#/summary")
    new.reload()
    expect(new.locator("h1")).to_have_text("second")
    says(new, "Works offline")
    # The host no longer has the first release's page.
    assert visit.open("summary").text("h1") == "first"
    assert old.evaluate("window.undisturbed")

    new.close()
    old.reload()
    says(old, "Works offline")
    stored = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"
    for _ in range(100):
        if not (left := [url for url in old.evaluate(stored) if "summary-first" in url]):
            break
        old.wait_for_timeout(100)
    assert not left
    host.stop()
    old.reload()
    assert visit.settle().text("h1") == "second"
    assert visit.open("k-fold?k=4").readout("cv") > 0


@pytest.mark.parametrize("folder", [ROOT, DIST], ids=["source", "built"])
def test_from_disk_the_page_says_how_to_serve_it(new_visit, folder):
    visit = new_visit(folder.as_uri())
    visit.page.goto((folder / "index.html").as_uri())
    expect(visit.page.get_by_text("python3 build.py serve")).to_be_visible()
    expect(visit.page.get_by_text("python3 -m http.server")).to_be_visible()
