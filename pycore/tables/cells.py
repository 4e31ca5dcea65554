"""A column as places in one buffer of UTF-8, so that only its distinct values become Python strings."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Indices, Mask

Bytes = NDArray[np.uint8]

# Work on this much at a time stays in the processor's cache.
PIECE_ROWS, PIECE_BYTES = 16_384, 1 << 18
_SLOT_BITS = 13
_MIXERS = np.cumprod(np.full(16, 0x9E3779B97F4A7C15, np.uint64))


@dataclass
class Cells:
    data: bytes | bytearray  # which runs on past its last cell, by 8 more than its longest
    starts: Indices
    lengths: Indices

    @classmethod
    def of(cls, cells: list[str]) -> "Cells":
        lengths = np.array([len(cell.encode()) for cell in cells])
        return cls("".join(cells).encode() + bytes(lengths.max() + 8), lengths.cumsum() - lengths, lengths)

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, row: int) -> str:
        return self.data[self.starts[row] : self.starts[row] + self.lengths[row]].decode()

    def first_bytes(self, rows: Indices | Mask | slice, width: int) -> Bytes:
        """Rows × `width` bytes, from where each of those cells starts."""
        return _windows(memoryview(self.data), self.starts[rows], width)

    def distinct(self, rewrite: Callable[[Bytes], None] | None = None) -> tuple[list[str], Indices]:
        """The values in order of appearance, and each cell's place among them. `rewrite` alters bytes first."""
        places = defaultdict[bytes, int](itertools.count().__next__)
        codes = np.empty(len(self), np.int32)
        for rows, width in self._pieces(0, len(self)):
            padded = self.first_bytes(rows, width)
            words = padded.view(np.uint64)
            words &= _masks(self.lengths[rows], width)
            if rewrite:
                rewrite(padded.ravel())
            alike = _first_alike(words)
            firsts = np.flatnonzero(alike == np.arange(len(alike)))
            values = padded.view(f"S{width}")[firsts, 0].tolist()
            codes[rows][firsts] = np.fromiter(map(places.__getitem__, values), np.int32)
            codes[rows] = codes[rows].take(alike)
        return list(map(bytes.decode, places)), codes

    def _pieces(self, start: int, stop: int) -> Iterator[tuple[slice, int]]:
        """Rows, and a width in whole words that holds any of them. One long cell widens only its neighbours."""
        width, count = int(self.lengths[start:stop].max()) // 8 * 8 + 8, stop - start
        if count > 1 and (count > PIECE_ROWS or count * width > PIECE_BYTES):
            yield from self._pieces(start, start + count // 2)
            yield from self._pieces(start + count // 2, stop)
        else:
            yield slice(start, stop), width


def _windows(data: memoryview, starts: Indices, width: int) -> Bytes:
    """`width` bytes from each start, picked from a view of every such window."""
    if (count := len(data) - width + 1) * width < 2**31:  # the most that a view may stand for in a browser
        return np.ndarray(count, f"V{width}", data, strides=(1,))[starts].view(np.uint8).reshape(-1, width)
    halves = np.array_split(starts, min(len(starts), 2))
    return np.vstack([_windows(data[at.min() : at.max() + width], at - at.min(), width) for at in halves])


def _masks(lengths: Indices, width: int) -> NDArray[np.uint64]:
    """For each length, `width` bytes of which that many are all ones and the rest are zero."""
    return _windows(memoryview(b"\xff" * width + bytes(width)), width - lengths, width).view(np.uint64)


def _first_alike(words: NDArray[np.uint64]) -> Indices:
    """For each row, the first row with its hash if the two are equal, and otherwise the row itself."""
    hashes = np.einsum("ij,j", words[:, :16], _MIXERS[: words.shape[1]])
    slots = (hashes >> np.uint64(64 - _SLOT_BITS)).astype(np.intp)
    rows, first = np.arange(len(words)), np.full(1 << _SLOT_BITS, len(words))
    np.minimum.at(first, slots, rows)
    alike: Indices = first.take(slots)
    unlike = np.flatnonzero(words != words.take(alike, axis=0)) // words.shape[1]
    alike[unlike] = unlike
    return alike
