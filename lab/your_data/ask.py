"""Ask for a column or a category that has not been chosen, since a result for a guess would mislead.

A tab calls `ask_for`. If that raises `Unanswered`, the lab shows the question, and no result.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import pycore as pc
from lab.kit import Figure, Picked, View, counted
from pycore.analysis.columns import describe
from pycore.analysis.how_sure.categories import members

from .cards import Card, cards
from .columns import Picks, as_options, sound_first
from .raw import outline

MOST_CARDS = 60
# Columns that suit another statistic, each with the settings that its card sets.
Others = Mapping[str, Mapping[str, object]]


class Unanswered(pc.InputError):
    """The options are columns, or the categories of the column `within`."""

    def __init__(
        self, setting: str, question: str, options: Sequence[str], others: Others, within: str = ""
    ) -> None:
        super().__init__(f"{question} Choose a {'category' if within else 'column'}.")
        self.within = within
        self.question, self.offers = question, {name: {setting: [name]} for name in options} | dict(others)


def ask_for(
    picks: Picks,
    setting: str,
    question: str,
    options: Sequence[str],
    chosen: Sequence[str] | None,
    usual: Sequence[str] = (),
    *,
    needs: str = "",
    others: Others | None = None,
    within: str = "",
) -> str:
    """The column that the reader chose, or an example's `usual` one, or the only one that suits.

    `setting` names a `Pick`, as in links. `needs` completes "This needs …", for when no column suits.
    """
    if (len(options) > 1 or others) and not {*(chosen or ()), *usual} & {*options}:
        if options:
            picks[setting] = Picked(list(as_options(options).items()), [])
        raise Unanswered(setting, question, options, others or {}, within)
    return picks.one(setting, options, chosen, usual, needs=needs)


def asking(unanswered: Unanswered, input_figure: Figure, table: pc.Table, picks: Picks) -> View:
    offers = unanswered.offers
    if column := unanswered.within:
        choices = [
            Card(name, counted(int(members(table, column, name).sum()), "row"), offers[name])
            for name in offers
        ]
        caption = f"Choose a category of “{column}”."
    else:
        names = sound_first(table, [name for name in table if name in offers])
        choices = [_card(table, name, offers[name]) for name in names[:MOST_CARDS]]
        caption = "Choose a column. Each small picture shows how often the column's values occur."
    if unshown := len(offers) - len(choices):
        caption += f" The list among the settings has {counted(unshown, 'more column')}."
    return View(
        [input_figure, cards("ask", unanswered.question, choices)],
        caption=caption,
        layout=["input", "ask"],
        heights=[0, 1],
        picks=picks,
    )


def _card(table: pc.Table, name: str, values: Mapping[str, object]) -> Card:
    about, heights = outline(table, name)
    flaw = describe(table)[name].flaw
    return Card(name, f"{about} ({flaw})" if flaw else about, values, heights)
