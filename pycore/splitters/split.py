"""The one type that every splitter returns."""

from typing import NamedTuple

from ..arrays import Indices


class Split(NamedTuple):
    """The rows that a model is fitted on, and the rows that it is scored on."""

    train: Indices
    held_out: Indices
