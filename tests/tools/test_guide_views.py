"""The guides' stored views, as the site ships them, against native Python's."""

import gzip
import json
import re
import shutil

import pytest

from lab.kit.session import final_view
from tests.lab.wire import assert_same_view, decoded
from tools.commands import from_node
from tools.paths import DIST, GUIDE_VIEWS
from tools.wasm import guide_views

SITE = json.loads(re.search(r'json">(.*?)</script>', (DIST / "index.html").read_text("utf-8"))[1])
SHIPPED = {
    guide["id"]: [(DIST / file).read_text("utf-8") for file in guide["views"]] for guide in SITE["guides"]
}


def unpacked(files):
    packs = [*map(json.loads, files)]
    pieces = [piece for pack in packs for piece in pack["pieces"]]
    return {name: "".join(pieces[at] for at in run) for pack in packs for name, run in pack["views"].items()}


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    folder = tmp_path_factory.mktemp("views")
    shutil.copy(GUIDE_VIEWS / "wanted.json", folder)
    guide_views.main([str(folder)])
    return from_node("pack-views.js", folder)


@pytest.mark.parametrize("guide", SHIPPED)
def test_every_stored_view_equals_the_live_one(guide, live):
    stored, computed = unpacked(SHIPPED[guide]), unpacked(live[guide])
    assert stored.keys() == computed.keys()
    for name, text in stored.items():
        print(name)
        assert_same_view(text, computed[name])


def test_a_view_holds_only_what_its_step_shows_and_no_piece_is_sent_twice():
    name = "overfitting?degree=7&seed=170&show=fit.training.fit.gaps,training-error,degree"
    summary, fit, *hidden = decoded(unpacked(SHIPPED["overfitting"])[name])
    expected = final_view("overfitting", degree=7, seed=170).readouts[0]
    assert summary["readouts"][0]["value"] == pytest.approx(expected.value)
    assert [layer["name"] for layer in fit["plot"]["data"]] == ["gaps", "fit", "training points"]
    assert [figure["id"] for figure in hidden if "plot" not in figure] == ["errors", "test-errors"]
    pieces = [piece for file in SHIPPED["overfitting"] for piece in json.loads(file)["pieces"]]
    assert len(set(pieces)) == len(pieces)


def test_no_guides_views_hold_python_up_for_more_than_a_second_on_a_phones_line():
    sizes = {name: len(gzip.compress("".join(files).encode())) for name, files in SHIPPED.items()}
    assert {name: size for name, size in sizes.items() if size > 200_000} == {}
