"""Figures made of words: tables and notes. Their text is always shown as text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .palette import Role
from .view import Figure, Readout, figure


@dataclass
class Link:
    text: str
    address: str  # from `address(...)`
    kind: str = "link"


@dataclass
class Button:
    """Sets settings, named as in links."""

    text: str
    values: Mapping[str, object]
    pressed: bool | None = None
    kind: str = "button"


@dataclass
class Strong:
    text: str
    role: Role | None = None
    spoiler: bool = False
    kind: str = "strong"


Inline: TypeAlias = str | Readout | Link | Button | Strong
Phrase: TypeAlias = Inline | Sequence[Inline]


def table(
    id: str,
    title: str,
    sentence: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[Phrase]],
    *,
    current: int = 0,  # the row in focus, from 1
    spoiler: bool = False,
) -> Figure:
    """A table whose first column names its rows."""
    return figure("table", id, title, sentence, spoiler=spoiler, columns=columns, rows=rows, current=current)


def note(
    id: str, title: str, paragraphs: Sequence[Phrase], *, spoiler: bool = False, inline: bool = False
) -> Figure:
    """With `inline`, the paragraphs stand side by side where there is room."""
    return figure("note", id, title, "", spoiler=spoiler, paragraphs=paragraphs, inline=inline)
