"""Ask for a column that has not been chosen, since a result for a guessed column would mislead.

A tab calls `ask_for`. If that raises `Unanswered`, the lab shows the question, and no result.
"""

from __future__ import annotations

from collections.abc import Sequence

import pycore as pc
from lab.kit import Figure, Picked, View, counted
from pycore.analysis.columns import describe

from .cards import Card, cards
from .columns import Picks, as_options, sound_first
from .raw import outline

MOST_CARDS = 60


class Unanswered(pc.InputError):
    def __init__(self, setting: str, question: str, options: Sequence[str]) -> None:
        super().__init__(f"{question} Choose a column.")
        self.setting, self.question, self.options = setting, question, options


def ask_for(
    picks: Picks,
    setting: str,
    question: str,
    options: Sequence[str],
    chosen: Sequence[str] | None,
    usual: Sequence[str] = (),
    *,
    needs: str = "",
) -> str:
    """The column that the reader chose, or an example's `usual` one, or the only one that suits.

    `setting` names a `Pick`, as in links. `needs` completes "This needs …", for when no column suits.
    """
    if len(options) > 1 and not {*(chosen or ()), *usual} & {*options}:
        picks[setting] = Picked(list(as_options(options).items()), [])
        raise Unanswered(setting, question, options)
    return picks.one(setting, options, chosen, usual, needs=needs)


def asking(unanswered: Unanswered, input_figure: Figure, table: pc.Table, picks: Picks) -> View:
    names = sound_first(table, unanswered.options)
    choices = [_card(table, name, unanswered.setting) for name in names[:MOST_CARDS]]
    caption = "Choose a column. Each small picture shows how often the column's values occur."
    if unshown := len(names) - len(choices):
        caption += f" The list among the settings has {counted(unshown, 'more column')}."
    return View(
        [input_figure, cards("ask", unanswered.question, choices)],
        caption=caption,
        layout=["input", "ask"],
        heights=[0, 1],
        picks=picks,
    )


def _card(table: pc.Table, name: str, setting: str) -> Card:
    about, heights = outline(table, name)
    flaw = describe(table)[name].flaw
    return Card(name, f"{about} ({flaw})" if flaw else about, {setting: [name]}, heights)
