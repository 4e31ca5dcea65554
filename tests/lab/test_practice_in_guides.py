"""Practice's templates as an instructor's questions."""

import json

import pytest

from lab.kit.session import Session
from lab.practice.topics import TEMPLATES


def call(function, **values):
    return json.loads(Session().call("practice", json.dumps(values), "in_guides", function))


def test_every_template_is_listed_and_no_other_is_asked():
    assert [each["name"] for each in call("templates")] == list(TEMPLATES)
    assert call("ask", template="constructor", seed=1) is None


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_is_asked_without_its_key_and_that_key_is_right(template):
    which = {"template": template, "seed": 643487960}
    asked, blank = call("ask", **which), call("judge", **which, response="")
    assert asked.keys() == {"text", "table", "options", "several", "within", "rate", "chart"}
    assert not blank["right"]
    assert call("judge", **which, response=blank["key"].replace(", ", ""))["right"]
    assert call("judge", **which, response="?")["problem"]
