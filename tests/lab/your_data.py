"""What the tests of your-data share."""

import json

import numpy as np
import pytest

from lab.kit import Upload
from lab.kit.session import final_view
from lab.your_data import script
from lab.your_data.settings import Settings


def upload(text, name='it\'s "mine".csv'):
    return Upload(text, name, text.encode())


def as_file(**columns):
    rows = (
        ",".join(str(cell).replace("nan", "") for cell in row) for row in zip(*columns.values(), strict=True)
    )
    return upload("\n".join([",".join(columns), *rows]))


def study(n=48):
    rng = np.random.default_rng(1)
    dose, age, site = rng.normal(size=n), rng.normal(size=n), rng.choice(["north", "south", "west"], n)
    y = 2 * dose + age**2 + (site == "west") + rng.normal(size=n)
    cured = np.where(y + rng.normal(size=n) > 1, "yes", "no")
    age[[3, 9]], y[5] = np.nan, np.nan
    day = np.datetime64("2024-01-01") + rng.permutation(n)
    ward = np.arange(n) % 12
    return as_file(ward=ward, arm=ward % 2, day=day, dose=dose, age=age, site=site, cured=cured, y=y)


STUDY = study()


def numbers(view):
    return {readout.name: readout.value for readout in view.readouts}


def figure(view, id):
    return next(figure for figure in view.figures if figure["id"] == id)


def advice(view):
    return json.dumps(figure(view, "report")["advice"], default=vars, ensure_ascii=False)


@pytest.fixture(name="agree")
def scripts_agree(tmp_path, monkeypatch):
    """Both scripts, run beside the file, must give the numbers on screen."""
    monkeypatch.chdir(tmp_path)

    def check(file=STUDY, **chosen):
        file = Upload(file.id, "it's mine.csv", file.content)
        (tmp_path / file.name).write_bytes(file.content)
        view = final_view("your-data", file=file, **chosen)
        assert view.refusal == ""
        for write in (script.script, script.work_script):
            exec(write(Settings(file=file, **chosen)), program := {})
            assert len(program["results"]) >= 2
            shown = {name: numbers(view)[name] for name in program["results"]}
            assert program["results"] == pytest.approx(shown, rel=1e-7, abs=1e-10)
        return view

    return check


def messy(n=120):
    rng = np.random.default_rng(0)
    return as_file(
        name=[f"P{i}" for i in range(n)],
        row=range(n),
        SubjectID=np.arange(n) // 3,
        town=[f"T{i % 60}" for i in range(n)],
        protocol=["v2"] * n,
        lipid=rng.normal(size=n),
        outcome=["", *rng.choice(["ill", "well"], n - 1)],
        score=[1.5, 2.5, 4, *[""] * (n - 3)],
    )
