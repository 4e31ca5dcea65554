"""GATE's marking. A response is the text typed, or the letters chosen, such as "AC"."""

from collections.abc import Sequence
from dataclasses import dataclass

from lab.kit.marking import read_number
from lab.kit.questions import LETTERS
from pycore import InputError

from .question import Number, Option, Question
from .topic import Template


@dataclass(frozen=True)
class Mark:
    """`thirds` counts marks in thirds, so that totals are exact. `note` speaks to this very response."""

    tried: bool = False
    right: bool = False
    thirds: int = 0
    note: str = ""


def mark(template: Template, question: Question, response: str) -> Mark:
    """Full marks if right. A wrong single choice loses a third of its marks, and nothing else loses any."""
    if not response.strip():
        return Mark()
    try:
        if isinstance(question.answer, Number):
            right, note = check_number(question.answer, response)
        else:
            right, note = check_letters(question.answer, response, several=template.kind == "MSQ")
    except InputError as unreadable:
        return Mark(note=str(unreadable))
    penalty = -template.marks if template.kind == "MCQ" else 0
    return Mark(tried=True, right=right, thirds=3 * template.marks if right else penalty, note=note)


def check_number(answer: Number, response: str) -> tuple[bool, str]:
    given = read_number(response, rate=answer.form == "rate", count=answer.form == "count")
    if answer.near(given, answer.value):
        return True, ""
    return False, next((why for value, why in answer.slips if answer.near(given, value)), "")


def check_letters(options: Sequence[Option], response: str, several: bool) -> tuple[bool, str]:
    chosen, key = set(response), set(right_letters(options))
    if not chosen <= set(LETTERS[: len(options)]) or (len(chosen) > 1 and not several):
        raise InputError("Choose from the options shown.")
    return (
        chosen == key,
        "All that you chose is right, but there is no partial credit." if chosen < key else "",
    )


def right_letters(options: Sequence[Option]) -> str:
    return "".join(letter for letter, option in zip(LETTERS, options, strict=False) if option.right)


def written_key(question: Question) -> str:
    answer = question.answer
    return str(answer) if isinstance(answer, Number) else ", ".join(right_letters(answer))


def in_marks(thirds: int) -> str:
    """Write −2 thirds as −⅔, and 22 as 7⅓."""
    whole, rest = divmod(abs(thirds), 3)
    return ("−" if thirds < 0 else "") + (str(whole) if whole or not rest else "") + ("", "⅓", "⅔")[rest]
