"""The arithmetic that least squares and ridge share."""

import numpy as np

from ..arrays import Floats
from ..fast.stacks import blocks

# A direction this much smaller than the largest is rounding error: the columns are collinear.
_COLLINEAR = 1e-11


def centre(x: Floats) -> tuple[Floats, Floats]:
    """Columns' means and deviations. Taking off the first row first leaves a constant column exactly 0."""
    first = x[..., :1, :]
    deviations = x - first
    shift = deviations.mean(-2, keepdims=True)
    deviations -= shift
    return first + shift, deviations


def centred_product(x: Floats, middle: Floats, slopes: Floats) -> Floats:
    """(X − middle) × slopes, some rows at a time, so that X is never copied whole."""
    return np.concatenate([(x[some] - middle) @ slopes for some in blocks(max(len(x), 1), len(middle))])


def singular_values(x: Floats, penalised: bool) -> tuple[Floats, Floats, Floats]:
    """The singular value decomposition XV = US, without the directions in which X does not vary."""
    # Units matter only to a penalty. Without one, equal sizes keep a small column from looking like 0.
    size = np.ones(x.shape[1]) if penalised else np.sqrt(np.einsum("ij,ij->j", x, x))
    size[size == 0] = 1
    u, s, vt = np.linalg.svd(x / size, full_matrices=False)
    rank = np.count_nonzero(s > s[0] * (np.finfo(float).eps if penalised else _COLLINEAR))
    return u[:, :rank], s[:rank], (vt[:rank] / size).T
