import pytest

from tools.licences import licences
from tools.paths import DIST


def test_the_site_ships_the_licence_of_each_part():
    text = (DIST / "licences.txt").read_text("utf-8-sig")
    titles = {line.split()[0] for line in text.split("\n\n")[1].splitlines()}
    assert titles >= {"Pyodide", "CPython", "numpy", "python_calamine", "plotly.js-basic-dist-min", "nanotar"}
    assert titles >= {"@fontsource-variable/source-sans-3", "@codemirror/view", "workbox-precaching"}
    for words in [
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "SIL OPEN FONT",
        "Palmer Station",
        "quick-xml",
    ]:
        assert words in text


def test_a_package_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    (tmp_path / "a-package").mkdir()
    monkeypatch.setattr("tools.licences.NODE_MODULES", tmp_path)
    with pytest.raises(SystemExit, match="a-package has no licence"):
        licences(["node_modules/a-package/index.js"])
