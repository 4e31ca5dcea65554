"""Random whole numbers with a range for each place, which numpy draws several times slower than with one range."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Indices
from .shortcut import PIECE, pieces

WORDS = 2**32


class Ranges:
    """Place j is drawn from 0 to `sizes[j]` − 1, by numpy's own method (Lemire 2019) on many places at once.

    That multiplies a random 32-bit word by the size. The product's upper half is the number, unless its
    lower half is under 2³² mod size, which is rare: then the word is rejected and another is drawn.
    """

    def __init__(self, sizes: Indices) -> None:
        self.sizes = sizes.astype(np.uint64)
        self.least = (np.uint64(WORDS) % self.sizes).astype(np.uint32)
        self.highest = int(self.least.max())
        # A rejected word costs its whole piece, so pieces are large only where that is rare.
        self.piece = max(PIECE, WORDS // (20 * self.highest + 1))

    def draw(self, rng: np.random.Generator, count: int) -> Indices:
        """The numbers of `rng.integers(0, sizes, (count, len(sizes)))`, leaving `rng` as that would."""
        draws = np.empty((count, len(self.sizes)), np.uint64)
        for piece in pieces(draws, self.piece):
            state = rng.bit_generator.state
            words = _words(rng, state, piece.size).reshape(piece.shape)
            piece[:] = words
            piece *= self.sizes
            np.copyto(words, piece, casting="unsafe")
            piece >>= np.uint64(32)
            if words.min() < self.highest and (words < self.least).any():
                rng.bit_generator.state = state
                piece[:] = rng.integers(0, self.sizes, piece.shape)
        return draws.view(np.int64).astype(np.intp, copy=False)


def _words(rng: np.random.Generator, state: Mapping[str, Any], count: int) -> NDArray[np.uint32]:
    """PCG64 makes two words at a time. Unless one of them is to wait, they can be taken as they come."""
    if state["bit_generator"] != "PCG64" or state["has_uint32"] or count % 2:
        return rng.integers(0, WORDS, count, np.uint32)
    return rng.bit_generator.random_raw(count // 2).view(np.uint32)
