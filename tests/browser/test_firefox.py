import json
import subprocess
from pathlib import Path

import pytest

from tools.browser import firefox_on_path

LINKS = ["k-fold?degree=7&seed=2", "bootstrap?B=500&seed=1", "reference"]


@pytest.mark.skipif(not firefox_on_path(), reason="Firefox is not on PATH")
def test_firefox_gives_the_same_numbers_as_chromium(visit):
    addresses = [f"{visit.base}#/{link}" for link in LINKS]
    printed = subprocess.check_output(
        ["node", Path(__file__).with_name("firefox.js"), firefox_on_path(), *addresses]
    )
    for link, readouts in zip(LINKS, json.loads(printed), strict=True):
        assert readouts
        assert readouts == pytest.approx(
            {k: v for k, v in visit.open(link).readouts().items() if v is not None}, abs=1e-12
        )
