"""Independent rows, groups or time order: from the settings to keywords, and from a `Structure` to the page.

A tab calls `row_keywords`, passes the result to `pc.assess` or `pc.estimate`, calls `offer_rows` so that the controls
show what was used, and puts `rows_phrase` beside its result.

Any `Button` in a note, a table or the report sets settings: `Button("Use groups", {"rows": ["groups"]})`. A `Pick`
takes a list, and belongs to one table, so that a choice made for one file never reaches the next.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

import pycore as pc
from lab.kit import Button, Phrase
from pycore.analysis.columns import describe
from pycore.analysis.structure import Structure

from .columns import Picks, as_options
from .settings import Settings

KINDS = {
    "auto": "Decide from the data",
    "independent": "Independent",
    "groups": "In groups",
    "time": "In time order",
}


class RowKeywords(TypedDict):
    rows: str
    group: str | None
    time: str | None


def row_keywords(
    s: Settings, table: pc.Table, about: Sequence[str], picks: Picks, *, rows: str = "", group: str = ""
) -> RowKeywords:
    """`rows` and `group` are what a tab's own settings ask for, as `splitter=group` or `cluster=ward` does."""
    asked = "groups" if group else rows
    kind = picks.one("rows", KINDS, [asked] if asked else s.rows)
    keywords = RowKeywords(rows=kind, group=None, time=None)
    if kind == "groups":
        keywords["group"] = _offer(picks, "group", _groups(table, about), [group] if group else s.group)
    if kind == "time":
        keywords["time"] = _offer(picks, "time", _times(table, about), s.time)
    return keywords


def offer_rows(structure: Structure, table: pc.Table, about: Sequence[str], picks: Picks) -> None:
    """Show the column in use, once the reader has asked for groups or for time order."""
    if structure.chosen and structure.kind == "groups":
        picks.one("group", _groups(table, about), [structure.column])
    if structure.chosen and structure.kind == "time":
        picks.one("time", _times(table, about), [structure.column])


def rows_phrase(structure: Structure, reset: Mapping[str, object] | None = None) -> Phrase:
    """The evidence, and one click to overrule it. The buttons also set `reset`: the tab's own settings for this."""
    if structure.chosen:
        offers = {"auto": "Decide from the data"}
    elif structure.kind == "independent":
        offers = {"groups": "They are in groups", "time": "They are in time order"}
    else:
        offers = {"independent": "Treat them as independent"}
    buttons = (Button(text, {"rows": [kind], **(reset or {})}) for kind, text in offers.items())
    return [for_the_page(structure.evidence), *(part for button in buttons for part in (" ", button))]


def for_the_page(sentence: str) -> str:
    """Without the keyword to pass in Python, since a button does that here."""
    return re.sub(r' \((?:rows|group|task)=".*?"\)', "", sentence)


def _offer(picks: Picks, name: str, options: Mapping[str, str], chosen: Sequence[str] | None) -> str | None:
    """The reader's choice, if there is one. Otherwise the library finds the column."""
    if not options:
        return None
    value = picks.one(name, options, chosen)
    return value if value in (chosen or ()) else None


def _groups(table: pc.Table, about: Sequence[str]) -> dict[str, str]:
    return as_options(
        [name for name, each in describe(table).items() if each.distinct > 1 and name not in about]
    )


def _times(table: pc.Table, about: Sequence[str]) -> dict[str, str]:
    names = [name for name, each in describe(table).items() if each.distinct > 1 and each.kind != "text"]
    return {"": "The order of the rows"} | as_options([name for name in names if name not in about[:1]])
