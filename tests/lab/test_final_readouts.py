import numpy as np
import pytest

from lab.kit import session
from lab.kit.readouts import final_readouts
from lab.kit.session import final_view


def finished(lab, values, tables=None):
    while (result := final_readouts(lab, values, tables or {})) is None:
        pass
    return {each["name"]: each["value"] for each in result["readouts"]}, result["refusal"]


def test_a_run_in_slices_ends_on_the_labs_own_readouts_whatever_was_left_unfinished(monkeypatch):
    monkeypatch.setattr(session, "FIRST_SLICE_SECONDS", 0)
    monkeypatch.setattr(session, "SLICE_SECONDS", 0)
    assert final_readouts("bootstrap", {"seed": 5}, {}) is None
    found, _ = finished("bootstrap", {"seed": 6})
    assert found == {each.name: each.value for each in final_view("bootstrap", seed=6).readouts}


def test_a_guides_table_is_read_and_one_too_short_is_refused():
    x = np.random.default_rng(0).uniform(size=30)
    rows = ["x,y", *(f"{each},{each**2}" for each in x)]

    def run(count):
        table = {"id": f"first-{count}", "name": "t.csv", "text": "\n".join(rows[: count + 1])}
        values = {"data": "mine", "target": ["y"], "column": ["x"], "degree": 1, "file": {"blob": {}}}
        return finished("k-fold", values, {"file": table})

    line = np.polyval(np.polyfit(x, x**2, 1), x)
    assert run(30)[0]["training-error"] == pytest.approx(np.mean((line - x**2) ** 2))
    found, refusal = run(3)
    assert not found
    assert "10 rows or more" in refusal
