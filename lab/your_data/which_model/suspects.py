"""Columns that give the target away: the question, and a way to change the answer."""

import pycore as pc
from lab.kit import Button, Figure
from pycore.analysis.which_model.options import quoted
from pycore.analysis.which_model.sentences import score_text

from ..cards import Card, cards


def _answer(result: pc.Assessment, known: bool) -> dict[str, object]:
    names = [result.target, *result.suspects]
    return {"known": names if known else None, "not-known": None if known else names}


def question(without: pc.Assessment, with_them: pc.Assessment) -> Figure:
    them = "it" if len(without.suspects) == 1 else "them"

    def card(title: str, result: pc.Assessment, known: bool) -> Card:
        error, baseline = (score_text(result.metric, each) for each in (result.error, result.baseline))
        about = f"The {result.metric_name} is then {error}, and the baseline's is {baseline}."
        return Card(title, about, _answer(without, known))

    asked = f"When you predict a new “{without.target}”, will you already know {quoted(without.suspects)}?"
    answers = [card(f"No: leave {them} out", without, False), card(f"Yes: use {them}", with_them, True)]
    return cards("suspects", asked, answers)


def change_answer(result: pc.Assessment) -> Button:
    them = "it" if len(result.suspects) == 1 else "them"
    used = result.suspects[0] in result.predictors
    return Button(f"Leave {them} out" if used else f"Use {them}", _answer(result, not used))
