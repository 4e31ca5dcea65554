"""Saved responses, marked. Their keys are mode/seed/template, and exam/seed for a paper handed in."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lab.kit.questions import Responses

from .exam import paper
from .marking import Mark, mark
from .question import Question
from .topic import EXAM_NUMBERS, PRACTICE_NUMBERS, Template
from .topics import TEMPLATES

SEED = "(0|[1-9][0-9]{0,9})"


@dataclass(frozen=True)
class Attempt:
    key: str
    template: Template
    question: Question
    response: str
    mark: Mark


@lru_cache(maxsize=256)
def _question(name: str, seed: int, mode: str) -> Question:
    # An exam has numbers of its own, so that practice at the same seed gives nothing away.
    return TEMPLATES[name].question(seed, EXAM_NUMBERS if mode == "exam" else PRACTICE_NUMBERS)


def attempt(mode: str, seed: int, template: Template, responses: Responses) -> Attempt:
    key, question = f"{mode}/{seed}/{template.name}", _question(template.name, seed, mode)
    response = responses.get(key, "")
    return Attempt(key, template, question, response, mark(template, question, response))


def sitting(seed: int, responses: Responses) -> list[Attempt]:
    return [attempt("exam", seed, template, responses) for template in paper(seed)]


def handed_in_key(seed: int) -> str:
    return f"exam/{seed}"


def papers_handed_in(responses: Responses) -> list[int]:
    """Their seeds, the latest first."""
    return [int(found[1]) for key in reversed([*responses]) if (found := re.fullmatch(f"exam/{SEED}", key))]


def practice_seeds(responses: Responses) -> dict[str, list[int]]:
    """For each template, the seeds at which it was answered, the latest first."""
    seeds: dict[str, list[int]] = {name: [] for name in TEMPLATES}
    for key in reversed([*responses]):
        if (found := re.fullmatch(f"practice/{SEED}/(.+)", key)) and found[2] in seeds:
            seeds[found[2]].append(int(found[1]))
    return seeds
