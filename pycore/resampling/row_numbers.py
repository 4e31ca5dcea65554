"""Random row numbers: those of `rng.integers(0, n, shape)`, with a quicker way to them in the browser."""

import sys

import numpy as np

from ..arrays import Indices

IN_BROWSER = sys.platform == "emscripten"
FEW_DRAWS = 8192


def row_numbers(rng: np.random.Generator, n: int, shape: tuple[int, int]) -> Indices:
    # With a large n, most batches would have to skip a draw, which costs more than it saves.
    worthwhile = IN_BROWSER and n > 1 and FEW_DRAWS <= shape[0] * shape[1] < 2**30 // n
    if worthwhile and type(rng.bit_generator) is np.random.PCG64:
        return from_raw_bits(rng, n, shape[0] * shape[1]).reshape(shape)
    return rng.integers(0, n, shape, np.intp)


def from_raw_bits(rng: np.random.Generator, n: int, size: int) -> Indices:
    """`rng.integers(0, n, size)` for PCG64, which leaves `rng` in the same place too.

    numpy multiplies 32 random bits by n and keeps the top half of the product. To be fair to every row,
    it skips the rare product whose bottom half is below 2³² mod n (Lemire's method). It does so one draw
    at a time, and here the same sums are done on a whole array.
    """
    # Each 64 bits serve two draws, and an earlier call may have left the second unused.
    spare = rng.bit_generator.state["has_uint32"]
    products = np.empty(size - (size - spare) % 2, np.uint64)
    if spare:
        products[0] = rng.integers(0, 2**32, dtype=np.uint32)
    products[spare:] = rng.bit_generator.random_raw(len(products) // 2).view(np.uint32)
    products *= n
    halves = products.view(np.uint32)
    bottom, top = halves[::2], halves[1::2]
    if bottom.min() < 2**32 % n:
        top = top[bottom >= 2**32 % n]

    rows = np.empty(size, np.intp)
    rows[: len(top)] = top
    if len(top) < size:
        rows[len(top) :] = rng.integers(0, n, size - len(top))
    return rows
