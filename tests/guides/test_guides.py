"""The rules that every guide keeps, and its answer keys against the labs' numbers.

keys/<guide>.py has a function for each choice, named after its step. It is given the lab's run as the answer is
drawn, asserts what the question is about, and returns the option that this supports.
"""

import re
import runpy
from pathlib import Path

import pytest

from lab.kit.session import final_view
from tools.guides import guides

GUIDES = {guide["id"]: guide for guide in guides()}
TAUGHT = {name: guide for name, guide in GUIDES.items() if guide["path"] != "lecture"}


def checks(kind):
    found = ((name, step) for name, guide in GUIDES.items() for step in guide["steps"])
    return [
        pytest.param(name, step, id=f"{name}/{step['key']}")
        for name, step in found
        if step.get("check", {}).get("kind") == kind
    ]


class Run:
    """`run["cv"]` is a readout, `run.layer("errors", "true error")` a layer, and `run.at(n=5)` another run."""

    def __init__(self, lab, values, before=None):
        self.lab, self.values, self.before = lab, values, before
        self.view = final_view(lab, **values)

    def __getitem__(self, name):
        return next(readout.value for readout in self.view.readouts if readout.name == name)

    def figure(self, id):
        return next(figure for figure in self.view.figures if figure["id"] == id)

    def layer(self, id, name):
        return next(layer for layer in self.figure(id)["plot"]["data"] if layer["name"] == name)

    def at(self, **changes):
        return Run(self.lab, self.values | {name.replace("_", "-"): value for name, value in changes.items()})


@pytest.mark.parametrize("name", TAUGHT)
def test_a_guide_has_five_to_nine_steps_in_its_own_lab_and_ends_on_a_question(name):
    steps = GUIDES[name]["steps"]
    assert 5 <= len(steps) <= 9
    coded = [step for step in steps if step.get("check", {}).get("kind") == "code"]
    assert all(step["picture"]["lab"] == name for step in steps if step not in coded)
    assert sum("check" in step for step in steps) >= len(steps) // 2
    assert "check" in steps[-1]


@pytest.mark.parametrize("name", GUIDES)
def test_a_step_says_one_thing_in_seventy_words(name):
    lengths = {step["title"]: len(step["text"].split()) for step in GUIDES[name]["steps"]}
    assert {title: words for title, words in lengths.items() if words > 70} == {}


@pytest.mark.parametrize("name", GUIDES)
def test_the_sites_own_checks_always_reply(name):
    for check in (step["check"] for step in GUIDES[name]["steps"] if "check" in step):
        assert check["kind"] in ("choice", "goal", "number", "code")
        assert all(part["reply"] for part in check.get("options") or [check, *check.get("slips", [])])
        assert check["kind"] != "goal" or check["solution"]["settings"]


@pytest.mark.parametrize(("name", "step"), checks("goal"))
def test_show_me_moves_only_controls_that_the_student_has(name, step):
    offered = {re.sub("^control:", "", entry) for entry in step["picture"]["show"]}
    assert {setting for setting, _ in step["check"]["solution"]["settings"]} <= offered


@pytest.mark.parametrize(("name", "step"), checks("choice"))
def test_the_key_of_a_choice_is_what_the_lab_shows(name, step):
    keys = runpy.run_path(Path(__file__).parent / "keys" / f"{name.replace('-', '_')}.py")
    lab = step["picture"]["lab"]
    run = Run(lab, step["answered"]["values"], Run(lab, step["opening"]["values"]))
    right = [option["text"] for option in step["check"]["options"] if option["right"]]
    assert right == [keys[step["key"].replace("-", "_")](run)]
