"""What an instructor does at `#/mark`, and students' numbers worked out with numpy alone."""

import csv
import io
import json
from pathlib import Path

import numpy as np

MARKS = """rows => rows.map(row => [row.dataset.student,
    [...row.querySelectorAll("[data-marks]")].map(({ dataset }) => (dataset.marks ? +dataset.marks : null))])"""


def choose(visit, label, files):
    """Press a button that opens the file chooser, and give it contents by their names."""
    with visit.page.expect_file_chooser() as chooser:
        visit.page.get_by_role("button", name=label, exact=True).click()
    contents = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": each} for name, each in contents.items()]
    )


def open_master(visit, markdown):
    choose(visit, "Open the master", {"master.md": markdown})
    visit.page.wait_for_selector(".desk, .told div, dialog")
    return visit.settle()


def add(visit, files):
    visit.page.evaluate("document.querySelector('.told').replaceChildren()")
    choose(visit, "Add hand-ins", files)
    visit.page.wait_for_selector(".told div")
    return visit.settle()


def show(visit, tab):
    visit.page.click(f"[data-tab={tab}]")
    return visit.settle()


def marks(visit):
    """By the ID's normal form. None is unmarked."""
    return dict(show(visit, "class").page.eval_on_selector_all("tr[data-student]", MARKS))


def gradebook(visit):
    with visit.page.expect_download() as saving:
        visit.press("Download the gradebook")
    content = Path(saving.value.path()).read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def own_seed(normal_id, setting):
    """FNV-1a of the ID, the seed setting's name and the instructor's seed, which is 0."""
    state = 0xCBF29CE484222325
    for byte in json.dumps([normal_id, setting, 0], separators=(",", ":"), ensure_ascii=False).encode():
        state = (state ^ byte) * 0x100000001B3 % 2**64
    return state % 999_999_937 + 1


def own_points(normal_id, n):
    rng = np.random.default_rng(own_seed(normal_id, "seed"))
    x, errors = rng.uniform(0, 1, 100)[:n], rng.standard_normal(100)[:n]
    return x, np.sin(2 * np.pi * x) + x / 2 + 0.3 * errors


def error(x, y, degree, train=slice(None), test=slice(None)):
    fit = np.polynomial.Polynomial.fit(x[train], y[train], degree)
    return float(np.mean((fit(x[test]) - y[test]) ** 2))


def own_cv(normal_id, x, y, degree, k):
    order = np.random.default_rng([own_seed(normal_id, "split-seed"), 1, 0]).permutation(len(x))
    return float(
        np.mean([error(x, y, degree, np.setdiff1d(order, fold), fold) for fold in np.split(order, k)])
    )
