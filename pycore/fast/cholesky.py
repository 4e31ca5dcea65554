"""Many solves from one Cholesky factorisation. numpy keeps no factors, and has no triangular solve."""

import numpy as np

from ..arrays import Floats, Targets
from ..products import matvec, vecmat

STRIP = 16


class Cholesky:
    """A = LLᵀ, for a stack of positive-definite A. Substitution goes a strip of rows at a time."""

    def __init__(self, systems: Floats) -> None:
        lower, size = np.linalg.cholesky(systems), systems.shape[-1]
        strips = (slice(start, start + STRIP) for start in range(0, size, STRIP))
        self.strips: list[tuple[slice, Targets, Targets]] = [
            (at, lower[:, at, : at.start], np.linalg.inv(lower[:, at, at])) for at in strips
        ]

    def forward(self, right: Floats) -> Floats:
        """L⁻¹ right."""
        found = np.empty(right.shape)
        for at, before, inverse in self.strips:
            found[:, at] = matvec(inverse, right[:, at] - matvec(before, found[:, : at.start]))
        return found

    def back(self, right: Floats) -> Floats:
        """L⁻ᵀ right."""
        found = right.copy()
        for at, before, inverse in reversed(self.strips):
            found[:, at] = own = vecmat(found[:, at], inverse)
            found[:, : at.start] -= vecmat(own, before)
        return found
