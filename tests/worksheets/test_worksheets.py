"""The ready worksheets' keys, for many students. `STUDENTS=500` tries more."""

import json
import os
import subprocess
from functools import cache, partial
from pathlib import Path

import numpy as np
import pytest

from lab.kit import Upload
from lab.kit.session import final_view
from lab.practice.topics import TEMPLATES
from tools.commands import node_tool
from tools.paths import LABS, ROOT

NAMES = sorted(file.stem for file in ROOT.glob("lab/worksheets/*.md"))
STUDENTS = os.environ.get("STUDENTS", "20")


def view_of(lab, values, table, **changes):
    file = {"file": Upload(table, "table.csv", table.encode())} if values.get("file") else {}
    return final_view(lab, **values | file | changes)


@cache
def tried(name):
    script, source = Path(__file__).with_name("try_keys.js"), ROOT / f"lab/worksheets/{name}.md"
    command = [node_tool("node"), script, LABS / "catalogue.json", source, STUDENTS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        while "lab" in (asked := json.loads(node.stdout.readline())):
            view = view_of(asked["lab"], asked["values"], asked.get("table"))
            readouts = [vars(each) for each in view.readouts]
            print(json.dumps({"readouts": readouts, "refusal": view.refusal}), file=node.stdin, flush=True)
    return asked


def questions(name, kind):
    """Each question of a kind, with a way to run each student's picture."""
    sheet = tried(name)
    for question in sheet["questions"]:
        for case in question["cases"] if question["kind"] == kind else []:
            yield (
                question,
                case["key"] if kind == "number" else None,
                partial(view_of, case["lab"], case["values"], sheet.get("table")),
            )


def shown(view, name):
    """A readout as the student reads it, rounded."""
    return float(next(each.text for each in view.readouts if each.name == name).replace(",", ""))


def fold_errors(view):
    return next(each for each in view.figures if each["id"] == "folds")["values"].round(3)


BY_HAND = {
    "two-errors-for-one-curve": lambda view: round(
        shown(view, "fresh-error") - shown(view, "training-error"), 3
    ),
    "add-up-the-error": lambda view: round(
        shown(view, "plain-bias") + shown(view, "plain-variance") + 0.5**2, 3
    ),
    "five-runs-one-estimate": lambda view: round(np.mean(fold_errors(view)), 3),
    "how-much-does-the-training-error-hide": lambda view: round(
        shown(view, "cv") - shown(view, "training-error"), 1
    ),
    "from-a-standard-error-to-an-interval": lambda view: round(
        shown(view, "estimate") + 2 * shown(view, "se"), 1
    ),
    "does-95-mean-95": lambda view: round(1 - shown(view, "misses") / 80, 3),
    "rows-that-are-left-out": lambda _: round(500 * (19 / 20) ** 20),
}


def diagnose_a_model(run):
    training, test, floor = (shown(run(), name) for name in ("training-error", "fresh-error", "noise-floor"))
    assert min(training, test) > 2.5 * floor
    assert test == pytest.approx(training, rel=0.2)
    return "High bias: it underfits"


def is_more_data_worth_the_cost(run):
    a, b = (shown(run(), name) - shown(run(n=300), name) for name in ("a-validation", "b-validation"))
    assert b > 3 * a > 0
    assert shown(run(), "a-validation") > shown(run(), "b-validation")
    return "The tree's, because its two curves are far apart"


def after_cross_validation(run):
    assert shown(run(), "picked") == 3
    return "A new curve of degree 3, fitted to all 40 points"


def the_best_of_20_models(run):
    assert shown(run(), "fresh") > 1.1 * shown(run(), "best-inner")
    return "Its error on test data that had no part in the choice"


def plan_the_next_survey(run):
    assert shown(run(n=200), "se") == pytest.approx(shown(run(), "se") / 2, rel=0.15)
    assert shown(run(B=4000), "se") == pytest.approx(shown(run(), "se"), rel=0.1)
    return "Ask 200 students"


def test_there_is_a_worksheet_for_each_lecture():
    assert [name.replace("worksheet", "lecture") for name in NAMES] == sorted(
        file.stem for file in ROOT.glob("lab/lectures/*.md")
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_worksheet_has_every_kind_of_question_and_works_for_every_student(name):
    sheet = tried(name)
    assert (sheet["problems"], sheet["untried"]) == ([], [])
    assert len(sheet["questions"]) == 10
    assert {each["kind"] for each in sheet["questions"]} == {
        "choice",
        "number",
        "goal",
        "practice",
        "written",
    }
    assert {each["template"] for each in sheet["questions"] if "template" in each} <= TEMPLATES.keys()


@pytest.mark.parametrize("name", NAMES)
def test_working_from_the_rounded_numbers_on_screen_earns_the_mark(name):
    for question, key, run in questions(name, "number"):
        assert BY_HAND[question["key"]](run()) == pytest.approx(key, abs=question["within"]), question["key"]


@pytest.mark.parametrize("name", NAMES)
def test_the_key_of_a_choice_is_what_the_lab_shows(name):
    for question, _, run in questions(name, "choice"):
        right = [option["text"] for option in question["options"] if option["right"]]
        assert right == [globals()[question["key"].replace("-", "_")](run)]
