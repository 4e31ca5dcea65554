"""What holds for every lab: its stored view, its scripts, and its picture at the edges of its settings."""

import math
import random
import re
from itertools import islice

import numpy as np
import plotly.graph_objects as go
import pytest

from lab.kit import View
from lab.kit.session import final_view, lab_module, views
from lab.kit.wire import encode
from pycore import InputError
from tests.lab.refusals import causes
from tests.lab.wire import assert_same_view, decoded, leaves
from tools.paths import LABS as BUILT
from tools.paths import ROOT

LABS = sorted(file.parent.name.replace("_", "-") for file in ROOT.glob("lab/*/lesson.md"))
SCRIPTED = sorted(file.parent.name.replace("_", "-") for file in ROOT.glob("lab/*/script.py"))
# Enough to see a long run's first pictures, without waiting minutes for its last.
MOST_BATCHES = 60


def schemas(lab):
    declared = lab_module(lab, "settings").Settings.declared()
    return {name: setting.schema for name, setting in declared.items() if not setting.schema.get("private")}


def tabs(lab):
    found = [
        {name: value} for name, s in schemas(lab).items() if s["kind"] == "tabs" for value, _ in s["options"]
    ]
    return found or [{}]


def ends(schema):
    if "options" in schema:
        return [value for value, _ in schema["options"]]
    return (
        [schema["min"], schema["max"]]
        if "min" in schema
        else [False, True]
        if schema["kind"] == "switch"
        else []
    )


def anywhere(schema, rng):
    if "min" not in schema:
        return rng.choice(ends(schema))
    low, high = schema["min"], schema["max"]
    value = low * (high / low) ** rng.random() if schema["log"] else rng.uniform(low, high)
    return round(value) if schema.get("whole") else value


def trials(lab):
    """Everything least and everything most, each setting at each end, seeded corners, and points between."""
    rng = random.Random(lab)
    free = {name: schema for name, schema in schemas(lab).items() if ends(schema)}
    numbers = {name: schema for name, schema in free.items() if "min" in schema}
    for tab in tabs(lab):
        yield from (tab | {name: s[end] for name, s in numbers.items()} for end in ("min", "max"))
    for name, schema in free.items():
        shown = {other: values[0] for other, values in schema.get("when", {}).items() if values}
        yield from (shown | {name: value} for value in ends(schema))
    yield from (preset.values for preset in lab_module(lab, "settings").LAB.presets)
    for _ in range(12):
        yield {name: rng.choice(ends(schema)) for name, schema in free.items()}
        yield {name: anywhere(schema, rng) for name, schema in free.items()}


def check_picture(view):
    words = [leaf for leaf in leaves(decoded(encode(view))) if isinstance(leaf, str)]
    assert not [word for word in words if re.search(r"\b(nan|inf|NaN)\b|np\.float", word)]
    assert view.figures or view.refusal.endswith(".")
    ids = [figure["id"] for figure in view.figures]
    assert len(set(ids)) == len(ids)
    usual = {figure["id"] for figure in view.figures if not figure.get("extra")}
    assert not view.layout or set(" ".join(view.layout).split()) == usual
    for plot in (figure["plot"] for figure in view.figures if figure["kind"] == "chart"):
        for axis in ("xaxis", "yaxis"):
            low, high = plot["layout"][axis]["range"]
            assert low != high
            assert math.isfinite(low - high)
        if view.progress is None and not view.refusal:
            assert any(np.isfinite(trace["x"] + trace["y"]).any() for trace in plot["data"])


def some_pictures(lab, settings):
    """A few early pictures and the latest, or the refusal that ends the run."""
    try:
        for count, latest in enumerate(islice(views(lab, settings), MOST_BATCHES)):
            if count in (0, 1, 7):
                yield latest if isinstance(latest, View) else latest()
        yield latest if isinstance(latest, View) else latest()
    except InputError as refusal:
        yield View([], refusal=str(refusal))


@pytest.mark.parametrize("lab", LABS)
def test_any_settings_give_a_picture_or_an_expected_refusal(lab):
    for chosen in trials(lab):
        print(chosen)
        settings = lab_module(lab, "settings").Settings(**chosen)
        for view in some_pictures(lab, settings):
            check_picture(view)
            if view.refusal:
                assert any(cause in view.refusal.lower() for cause in causes(lab, settings)), view.refusal


@pytest.mark.parametrize(
    "lab", ["decision-boundary", "dependent-rows", "metrics", "permutation", "regularisation"]
)
def test_a_newer_lab_opens_on_at_most_six_controls(lab):
    """Tabs and the count of moved points are not among them."""
    declared = schemas(lab)
    controls = [
        name
        for name, schema in declared.items()
        if schema["kind"] not in ("tabs", "edits")
        and not schema.get("more")
        and all(declared[other]["default"] in values for other, values in schema.get("when", {}).items())
    ]
    assert 3 <= len(controls) <= 6, controls


@pytest.mark.parametrize("lab", LABS)
def test_no_refusal_is_expected_at_the_defaults(lab):
    for tab in tabs(lab):
        assert not causes(lab, lab_module(lab, "settings").Settings(**tab))


@pytest.mark.parametrize("lab", [lab for lab in LABS if lab_module(lab, "settings").LAB.stored])
def test_the_view_stored_by_pyodide_equals_the_live_one(lab):
    assert_same_view((BUILT / f"{lab}.view").read_text(), encode(final_view(lab)))


@pytest.mark.parametrize("lab", [lab for lab in LABS if lab != "reference"])
def test_charts_open_in_plotly_py_and_say_what_they_show(lab):
    figures = [figure for tab in tabs(lab) for figure in final_view(lab, **tab).figures]
    assert figures
    for figure in figures:
        assert figure["sentence"] or figure["kind"] not in ("chart", "row-diagram", "table")
        if figure["kind"] == "chart":
            assert len(go.Figure(figure["plot"]).data) == len(figure["plot"]["data"])


@pytest.mark.parametrize("lab", SCRIPTED)
def test_the_script_gives_the_numbers_on_screen(lab, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    scripts, seeds = lab_module(lab, "script"), [n for n, s in schemas(lab).items() if s["kind"] == "seed"]
    for chosen in [*tabs(lab), *([dict.fromkeys(seeds, 3)] if seeds else [])]:
        view, settings = final_view(lab, **chosen), lab_module(lab, "settings").Settings(**chosen)
        shown = {each.name: each.value for each in view.readouts if each.value is not None and not each.extra}
        for name in {"script", "work_script"} & vars(scripts).keys():
            program = {}
            exec(getattr(scripts, name)(settings), program)
            results = program["results"]
            assert capsys.readouterr().out
            compared = shown if name == "script" else {key: shown[key] for key in results if key in shown}
            assert compared or not shown
            assert {key: results[key] for key in compared} == pytest.approx(compared, rel=1e-7, abs=1e-10)
