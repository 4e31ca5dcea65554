"""Class labels, and the one rule for a tied vote: the class that comes first in the rows wins.

The rule never looks at a class's name, so renaming the classes changes no error.
"""

import numpy as np

from ..arrays import Indices, Targets
from ..errors import InputError


def class_codes(labels: Targets) -> tuple[Targets, Indices]:
    """The distinct labels, and each label's place among them: `classes[codes]` is `labels`."""
    try:
        ordered = np.sort(labels, axis=None, kind="stable")
    except TypeError:
        raise InputError("The labels must be all numbers or all text.") from None
    classes = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    return classes, np.searchsorted(classes, labels)


def commonest(codes: Indices, rows: Indices, starts: Indices) -> Indices:
    """The commonest code in each run of `codes`. A tie goes to the code with the lowest of `rows`."""
    beyond = int(rows.max()) + 1
    winner, lead = np.zeros(len(starts), np.intp), np.zeros(len(starts), np.int64)
    for code in range(int(codes.max()) + 1):
        members = codes == code
        count = np.add.reduceat(members, starts, dtype=np.int64)
        first = np.minimum.reduceat(np.where(members, rows, beyond), starts)
        # One more vote outweighs any difference in `first`.
        score = count * beyond - first
        winner[score > lead] = code
        lead = np.maximum(lead, score)
    return winner
