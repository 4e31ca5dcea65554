"""A decision that an analysis made, and how a result prints its decisions."""

from collections.abc import Sequence
from typing import NamedTuple


class Choice(NamedTuple):
    """Passing `keyword` overrides it."""

    keyword: str
    value: object
    reason: str

    def __str__(self) -> str:
        return f"{self.keyword}={self.value!r}: {self.reason}"


def explained(sentence: str, choices: Sequence[Choice], notes: Sequence[str]) -> str:
    return "\n".join(
        [sentence, *(f"  {choice}" for choice in choices), *(f"  Note: {note}" for note in notes)]
    )
