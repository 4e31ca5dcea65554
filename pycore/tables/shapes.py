"""A cell's shape is its text with 9 for each digit: 2024-11-30 has the shape 9999-99-99.

A long column has few shapes. Each gets a careful look, and then its cells are converted in bulk.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

import numpy as np

from ..arrays import Floats, Indices, Mask
from .cells import PIECE_ROWS, Bytes, Cells

ZERO = ord("0")
# The digits of other scripts, and punctuation as East Asian keyboards type it.
_WIDE = re.compile(r"[^\D0-9]|[．，－]")


def narrow(text: str) -> str:
    if text.isascii():
        return text
    return _WIDE.sub(
        lambda wide: str(int(wide[0])) if wide[0].isdigit() else chr(ord(wide[0]) - 0xFEE0), text
    )


def to_shapes(text: Bytes) -> None:
    """A leading zero is kept, since 0,125 cannot be a hundred and twenty-five."""
    inside = (text - ord(".") <= ord(":") - ord(".")) | (text == ord(","))  # digits, and . / : ,
    changed = text - (ZERO + 1) < 9
    changed[1:] |= (text[1:] == ZERO) & inside[:-1]
    text += changed * (ord("9") - text)


class Shapes:
    def __init__(self, cells: Cells) -> None:
        shapes, self.codes = cells.distinct(to_shapes)
        if narrow(joined := "".join(shapes)) != joined:
            cells = Cells.of([narrow(cells[row]) for row in range(len(cells))])
            shapes, self.codes = cells.distinct(to_shapes)
        self.cells = cells
        self.counts: dict[str, int] = dict(zip(shapes, np.bincount(self.codes).tolist(), strict=True))

    def among(self, shapes: Collection[str]) -> Mask:
        """Which cells have one of `shapes`."""
        return np.array([shape in shapes for shape in self.counts]).take(self.codes)

    def groups(self, shapes: Collection[str]) -> Iterator[tuple[str, Indices, Bytes]]:
        """Each of `shapes` with its rows and their bytes, a piece at a time."""
        order, stop = self.codes.astype(np.min_scalar_type(len(self.counts))).argsort(kind="stable"), 0
        for shape, count in self.counts.items():
            stop += count
            for start in range(stop - count, stop, PIECE_ROWS) if shape in shapes else ():
                rows = order[start : min(start + PIECE_ROWS, stop)]
                yield shape, rows, self.cells.first_bytes(rows, len(shape.encode()))


@lru_cache(1024)  # a table's columns share their shapes
def place_values(shape: str, span: tuple[int, int]) -> Floats:
    """For each byte: …, 100, 10 or 1 if it is a digit in the span, and otherwise 0."""
    text, (start, stop) = shape.encode(), (len(shape[:end].encode()) for end in span)
    places, values = (
        [place for place in range(start, stop) if text[place] - ZERO in range(10)],
        np.zeros(len(text)),
    )
    values[places] = [float(f"1e{power}") for power in reversed(range(len(places)))]
    return values
