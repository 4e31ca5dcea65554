"""Choices shown as cards, each of which is a button."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lab.kit import Figure, figure


@dataclass
class Card:
    title: str
    about: str
    values: Mapping[str, object]  # the settings that it sets
    heights: Sequence[float] = ()  # a small histogram, from 0 to 1


def cards(id: str, title: str, choices: Sequence[Card]) -> Figure:
    return figure("choice-cards", id, title, "", cards=choices)
