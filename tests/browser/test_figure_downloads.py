"""Each figure as PNG, SVG and CSV."""

import csv
import io
import re
import struct
from collections import Counter
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest

from pycore.experiments.curves import draw_curve


def files(visit, figure):
    visit.page.locator(f"[data-figure={figure}] figcaption button").click()
    found = []
    for kind in ("PNG", "SVG", "CSV"):
        with visit.page.expect_download() as saved:
            visit.page.get_by_role("button", name=f"Download {kind}").click()
        assert saved.value.suggested_filename.endswith(f"-{figure}.{kind.lower()}")
        found.append(saved.value.path().read_bytes())
    visit.page.keyboard.press("Escape")
    png, picture, rows = found[0], ElementTree.fromstring(found[1]), found[2].decode("utf-8-sig")
    assert struct.unpack(">II", png[16:24]) == (2 * int(picture.get("width")), 2 * int(picture.get("height")))
    words = ["".join(text.itertext()) for text in picture.findall(".//{*}text")]
    return picture, words, list(csv.reader(io.StringIO(rows)))


def test_a_chart_and_a_diagram_carry_their_words_and_every_digit(visit):
    picture, words, rows = files(visit.open("k-fold"), "fit")
    assert {"The fit at degree 3", "true curve", "data", "x"} <= set(words)
    # On the page these are on a canvas.
    assert len(picture.findall(".//{*}path[@class='point']")) == 100
    assert "true curve" in {row[0] for row in rows}
    points = np.array([row[1:] for row in rows if row[0] == "data"], dtype=float)
    np.testing.assert_allclose(points.T, draw_curve(np.random.default_rng(0), 100, 0.3), rtol=1e-12)

    _, words, rows = files(visit, "folds")
    assert "run 10" in words
    assert np.mean([float(row[-1]) for row in rows[1:]]) == pytest.approx(visit.readout("cv"))


def test_a_histogram_has_a_row_for_each_bin(visit):
    _, _, rows = files(visit.open("bootstrap"), "bootstrap")
    assert sum(float(row[2]) for row in rows if row[0].endswith("(bin centre)")) == 1000


def test_jittered_points_are_listed_by_their_strip(visit):
    _, _, (_, *rows) = files(visit.open("permutation?n=30"), "data")
    strips = Counter(row[-1] for row in rows if not row[0].startswith("mean"))
    assert strips == dict.fromkeys(["real: old", "real: new", "shuffled: old", "shuffled: new"], 30)


def test_predict_first_keeps_the_truth_out_of_the_files(visit):
    _, words, rows = files(visit.open("k-fold?predict=1"), "fit")
    assert "truth" not in words
    assert "true curve" not in {row[0] for row in rows}


def test_a_readers_words_stay_text(visit):
    table = b"=1+1,<b>%{y}</b>,@a\n" + b"".join(b"%d,%d,-x%d\n" % (i, -i * i, i % 2) for i in range(20))
    upload = {"name": "a.csv", "mimeType": "text/csv", "buffer": table}
    visit.open("your-data").page.set_input_files("input[type=file]", upload)
    first_table = visit.settle().page.locator("figure:has(.widget.table)").first.get_attribute("data-figure")
    _, words, rows = files(visit, first_table)
    assert {"=1+1", "<b>%{y}</b>"} <= set(words)
    cells = {cell for row in rows for cell in row}
    assert {"'=1+1", "'@a", "<b>%{y}</b>"} <= cells
    assert not [cell for cell in cells if cell.startswith(("=", "@", "-x"))]


def test_a_value_and_its_monte_carlo_error_have_a_column_each(visit):
    _, words, (header, *rows) = files(visit.open("out-of-bag"), "sizes")
    assert header == ["Rows, n", "Exact", "Simulated", "Simulated: Monte Carlo error"]
    n, exact, simulated, error = np.array(rows, dtype=float).T
    np.testing.assert_allclose(exact, 1 - (1 - 1 / n) ** n, rtol=1e-12)
    assert f"{simulated[0]:.4f} ± {error[0]:.4f}" in words

    _, _, (header, *rows) = files(visit.open("cv-estimates"), "summary")
    assert header[1:3] == ["Mean", "Mean: Monte Carlo error"]
    assert float(rows[0][1]) == visit.readout("true.mean")


def test_predict_first_keeps_a_diagrams_scores_out_of_its_file(visit):
    _, _, rows = files(visit.open("splitters?predict=1"), "stratified")
    assert {row[-1] for row in rows[1:]} == {""}


def test_a_report_saved_in_the_dark_theme_is_light(visit):
    def paints(scheme):
        visit.page.emulate_media(color_scheme=scheme)
        visit.page.wait_for_selector(f"html[data-theme={scheme}]")
        with visit.page.expect_download() as saved:
            visit.press("Download report")
        assert visit.page.get_attribute("html", "data-theme") == scheme
        pictures = re.findall(r'src="data:image/svg\+xml,([^"]+)', saved.value.path().read_text("utf-8"))
        parts = [part for each in pictures for part in ElementTree.fromstring(unquote(each)).iter()]
        return [re.findall(r"rgb\(.*?\)", part.get("style", "")) for part in parts]

    visit.open("your-data?data=mtcars&view=model")
    light = paints("light")
    assert ["rgb(255, 255, 255)"] in light
    assert paints("dark") == light
