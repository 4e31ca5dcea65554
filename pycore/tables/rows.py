"""What a text file and a worksheet have in common: numbered rows of text, which come in blocks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Indices

# A row's line in the file, counted from 1, and its cells.
Row = tuple[int, list[str]]

# What follows a cell, or a row's last cell. No cell holds a NUL, and UTF-8 has no byte 255.
CELL_END, ROW_END = b"\0", b"\xff"


class Block(NamedTuple):
    """Some rows, none of them blank."""

    data: bytes
    lines: Indices

    @classmethod
    def of(cls, rows: Iterable[Sequence[str]], lines: ArrayLike) -> "Block":
        joined = list(map("\0".join, rows))
        filled = [i for i, row in enumerate(joined) if row.replace("\0", "").strip()]
        return cls(
            ROW_END.join([*(joined[i].encode() for i in filled), b""]), np.array(lines, np.int32)[filled]
        )


class Source(NamedTuple):
    blocks: Iterator[Block]
    lines: int  # roughly, for progress
    separator: str | None = None  # None in a workbook, and "" where a line is one cell
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    header: int | None = None  # its line, where the format fixes that


def quote(text: str) -> str:
    """A name or a cell, short enough for a message."""
    text = text.strip()
    return f"“{text[:39]}…”" if len(text) > 40 else f"“{text}”"
