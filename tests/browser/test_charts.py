"""A chart's canvas, against what Plotly draws from the same figure."""

from typing import get_args

import pytest

from lab.kit.session import final_view
from resampling_lab.plots.layers import Dash, Symbol
from tests.browser.python_panel import open_panel, run
from tools.paths import ROOT

# For each chart, how much of the ink differs between its canvas and Plotly's picture of its `data`.
DIFFERENCES = """selector => Promise.all([...document.querySelectorAll(selector)].map(async area => {
  const [canvas, { data, layout }] = ["canvas", ".js-plotly-plot"].map(part => area.querySelector(part));
  const bare = axis => ({ type: axis.type, range: axis.range, visible: false });
  const shown = data.map(trace => ({ ...trace, visible: true }));
  const figure = { data: shown, layout: { ...layout, xaxis: bare(layout.xaxis), yaxis: bare(layout.yaxis) } };
  const options = { width: layout.width, height: layout.height, scale: devicePixelRatio };
  const image = Object.assign(new Image(), { src: await Plotly.toImage(figure, options) });
  await image.decode();
  const [ours, theirs] = [canvas, image].map(source => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(source, 0, 0);
    return pen.getImageData(0, 0, canvas.width, canvas.height).data;
  });
  const ink = theirs.reduce((sum, value) => sum + 255 - value, 0);
  return theirs.reduce((sum, value, index) => sum + Math.abs(value - ours[index]), 0) / ink;
}))"""
# Edges are smoothed a little differently. A wrong dash, symbol or width changes far more.
SAME = 0.1
PHONE = {"width": 390, "height": 844}

LAYERS = [
    *(f"line('', x, y, 'truth', dash={dash!r})" for dash in get_args(Dash)),
    *(f"dots('', x, y, 'second', symbol={symbol!r}, size=10 + 4 * x)" for symbol in get_args(Symbol)),
    "line('', x, [1, 3, np.nan, 4, 2], 'wrong', symbol='square')",
    "bars('', x, y - 2.5, 'bias', base=y), line('', x, y, 'truth')",
    "bars('', x, y, 'bias', base=1, width=0.4, sideways=True)",
    "histogram('', range(6), y, 'estimate')",
    "band('', x, y, y + x, 'held-out'), region('', 1, 2, 'training')",
    "segments('', (x, 0), (x, y), 'muted'), vline('', 2.5, 'truth'), hline('', 2, 'third')",
    "line('', 10.0**x, 10.0**y, 'training'), x=Axis('', 1, 1e6, log=True), y=Axis('', 20, 5e3, log=True)",
]


def test_every_kind_of_layer_is_painted_as_plotly_draws_it(new_visit):
    visit = new_visit(device_scale_factor=2, color_scheme="light")
    open_panel(visit.open("k-fold"))
    start = "import numpy as np\nfrom resampling_lab.plots import *\n"
    start += "x, y = np.arange(1, 6), np.array([1, 3, 2, 4, 2])\n"
    run(visit, start + "\n".join(f"show({layers})" for layers in LAYERS))
    visit.until(f"document.querySelectorAll('.printed .js-plotly-plot').length === {len(LAYERS)}")
    found = dict(zip(LAYERS, visit.page.evaluate(DIFFERENCES, ".printed .area"), strict=True))
    assert found == pytest.approx(dict.fromkeys(LAYERS, 0), abs=SAME)


def test_moved_curves_are_current_without_a_call_to_plotly(visit):
    page = visit.open("k-fold").live().page
    plot = page.locator("[data-figure=fit] .js-plotly-plot")
    plot.evaluate("plot => plot.on('plotly_react', () => { window.redrawn = true }) && null")
    visit.set("degree", 6)
    assert not page.evaluate("window.redrawn")
    (fit,) = (figure for figure in final_view("k-fold", degree=6).figures if figure["id"] == "fit")
    shown = plot.evaluate("plot => plot.data.map(({ y }) => [...y])")
    for ours, trace in zip(shown, fit["plot"]["data"], strict=True):
        assert ours == pytest.approx(trace["y"], abs=1e-6, nan_ok=True)
    assert page.evaluate(DIFFERENCES, "[data-figure=errors] .area") == pytest.approx([0], abs=2 * SAME)


def test_plotly_does_not_draw_the_layers_a_second_time(visit):
    plot = visit.open("k-fold").page.locator("[data-figure=fit] .js-plotly-plot")
    # As it does by itself when a font arrives.
    plot.evaluate("plot => Plotly.redraw(plot).then(() => null)")
    assert plot.locator(".trace").count() == 0


def test_the_canvas_stays_sharp_on_a_screen_of_another_density(visit):
    page = visit.open("k-fold").page
    metrics = {**page.viewport_size, "deviceScaleFactor": 2, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", metrics)
    # Under emulation, Chromium looks at its media queries again only when another feature changes.
    page.emulate_media(reduced_motion="reduce")
    visit.until("[...document.querySelectorAll('.area canvas')].every(c => c.width === 2 * c.clientWidth)")
    assert page.locator(".area canvas").count() == 2


def test_a_chart_can_be_removed_while_its_axes_are_being_drawn(visit):
    page = visit.open("k-fold").page
    page.wait_for_selector(".js-plotly-plot")
    page.route(
        "**/source/**", lambda route: route.fulfill(path=ROOT / route.request.url.split("/source/")[1])
    )
    assert page.evaluate("""async () => {
        const module = (name) => import(new URL(`source/static/widgets/chart/${name}.js`, location.href));
        const [{ createAxes }, { createFrame }] = await Promise.all([module("axes"), module("frame")]);
        const axis = { title: { text: "" }, range: [0, 1], type: "linear" };
        const [layout, element] = [{ xaxis: axis, yaxis: axis }, document.createElement("div")];
        const axes = createAxes(document.body.appendChild(element));
        const drawing = axes.draw(layout, [], createFrame(layout, 300, 200, { l: 30, r: 9, t: 9, b: 30 }));
        axes.destroy();
        await drawing;
        await new Promise((done) => setTimeout(done));
        return !element.layout;
    }""")


# The labels that a rule passes, each with the most ink that the rule leaves under it, from 0 to 255.
UNDER_LABELS = """figure => {
  const canvas = figure.querySelector("canvas");
  const { data, _fullLayout: { xaxis } } = figure.querySelector(".js-plotly-plot");
  const rules = data.filter(({ x }) => x.length === 2 && x[0] === x[1]).map(({ x }) => xaxis._offset + xaxis.d2p(x[0]));
  return Object.fromEntries([...figure.querySelectorAll(".labels span")].flatMap(label => {
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = label;
    const ink = rules.filter(x => left < x && x < left + width).flatMap(x =>
      [...canvas.getContext("2d").getImageData(x, top + 2, 1, height - 4).data].filter((_, at) => at % 4 === 3));
    return ink.length ? [[label.textContent, Math.max(...ink)]] : [];
  }));
}"""


@pytest.mark.parametrize(
    ("lab", "figure", "label"),
    [("metrics", "scores", "1 of 30 found"), ("permutation", "null", "observed 7.6")],
)
def test_a_rule_leaves_a_gap_for_a_label(new_visit, lab, figure, label):
    page = new_visit(viewport=PHONE).open(lab).page
    page.wait_for_selector(f"[data-figure={figure}] .js-plotly-plot")
    # A shaded region is fainter than this.
    assert page.eval_on_selector(f"[data-figure={figure}]", UNDER_LABELS)[label] < 40


@pytest.mark.parametrize(("lab", "moved"), [("learning-curves", ["a", "b"]), ("coverage", ["scores"])])
def test_a_phone_shows_what_the_sliders_move_above_them(new_visit, lab, moved):
    page = new_visit(viewport=PHONE).open(lab).page
    for figure in moved:
        box = page.locator(f"[data-figure={figure}]").bounding_box()
        assert box["y"] + box["height"] <= page.locator(".controls").bounding_box()["y"]
