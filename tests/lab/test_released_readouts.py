"""Links that were shared from a release keep their numbers. The data were recorded from that release."""

import json
from pathlib import Path

import pytest

from lab.kit.session import final_view
from lab.kit.wire import encode

RELEASED = json.loads((Path(__file__).parents[1] / "data" / "released-readouts.json").read_text())["labs"]


def readouts(lab, settings):
    """By name: those under the figures, and those inside tables and notes."""
    found = {}

    def collect(item):
        if item.get("kind") == "readout":
            found.setdefault(item["name"], item["value"])

    for line in encode(final_view(lab, **settings)).split("\n"):
        json.loads(line, object_hook=collect)
    return found


@pytest.mark.parametrize("lab", RELEASED)
def test_every_released_readout_is_still_there_with_its_value(lab):
    for link in RELEASED[lab]:
        now = readouts(lab, link["settings"])
        for name, value in link["readouts"].items():
            if link["settings"].get("view") == "model" and lab == "your-data" and name != "n":
                assert now[name] > 0  # Its method has changed, as the changelog says.
                continue
            expected = None if value is None else pytest.approx(value, rel=1e-8, abs=1e-11)
            assert now.get(name, "missing") == expected, (name, link["settings"])
