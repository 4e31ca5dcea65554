import re

import pytest

from tools.paths import ROOT

EXAMPLES = {
    f"{page.relative_to(ROOT)}:{number}": code
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
    if page.exists()
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL), 1)
}


@pytest.mark.parametrize("place", EXAMPLES)
def test_the_example_runs(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # plotly.py would open a browser, and wait for it.
    monkeypatch.setattr("plotly.graph_objects.Figure.show", lambda figure: None)
    names = {}
    exec(compile(EXAMPLES[place], place, "exec"), names)
    assert len(names) > 1


def test_every_public_name_is_documented():
    import pycore

    reference = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/library/*.md"))
    assert [name for name in dir(pycore) if not re.search(rf"[`.]{name}\b", reference)] == []
