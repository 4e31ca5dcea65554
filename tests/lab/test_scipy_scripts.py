"""SciPy's scripts print no nan, and agree with the lab, where resamples or intervals are undefined."""

import pytest

from lab.kit import Upload
from lab.kit.session import final_view, lab_module

FEW = {"n": 5, "seed": 4, "resample_seed": 3}
PAIRED = ("correlation", "slope", "alpha")


def compare(lab, chosen, capsys):
    """Returns what the script printed."""
    program = {}
    exec(lab_module(lab, "script").work_script(lab_module(lab, "settings").Settings(**chosen)), program)
    printed = capsys.readouterr().out
    assert not {"nan", "inf", "-inf"} & set(printed.split())
    shown = {readout.name: readout.value for readout in final_view(lab, **chosen).readouts}
    found = {name: value for name, value in program["results"].items() if shown.get(name) is not None}
    assert "estimate" in found
    assert found == pytest.approx({name: shown[name] for name in found}, rel=1e-7)
    return printed


@pytest.mark.parametrize("interval", ["percentile", "basic", "normal", "bca", "studentized"])
@pytest.mark.parametrize("statistic", PAIRED)
def test_undefined_resamples_are_left_out(statistic, interval, capsys):
    printed = compare("bootstrap", FEW | {"statistic": statistic, "interval": interval}, capsys)
    assert "left out" in printed
    assert "cannot" not in printed


@pytest.mark.parametrize("interval", ["percentile", "normal", "bca"])
def test_one_resample_gets_a_sentence_for_its_standard_error(interval, capsys):
    assert "se: SciPy cannot" in compare("bootstrap", {"B": 1, "interval": interval}, capsys)


@pytest.mark.parametrize("statistic", PAIRED)
def test_a_readers_table_with_ties(statistic, capsys):
    file = Upload("ties", "ties.csv", b"a,b\n0.1,2\n0.1,2\n0.1,2\n0.1,5\n0.7,3\n0.3,9\n")
    with open(file.name, "wb") as saved:
        saved.write(file.content)
    chosen = {"view": "sure", "file": file, "statistic": statistic, "column": ["b"], "interval": "percentile"}
    assert "left out" in compare("your-data", chosen, capsys)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
