"""Ridge with more columns than rows, from the rows' products XXᵀ: (XᵀX + λI)⁻¹Xᵀ = Xᵀ(XXᵀ + λI)⁻¹."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..learners.linear_algebra import centre
from ..splitters.split import Split
from .basis import MAGNIFICATION
from .stacks import blocks


def row_products(centred: Floats) -> Floats:
    """XXᵀ + c11ᵀ. Centring leaves XXᵀ nothing along 1, and no centred y has anything there either."""
    products = centred @ centred.mT
    return np.asarray(products + np.einsum("...ii", products)[..., None, None] / centred.shape[-2] ** 2)


def held_out_predictions(x: Floats, y: Floats, penalties: Floats, folds: Sequence[Split]) -> Floats:
    """Penalties × held-out rows, for folds that train on all the other rows; NaN where a refit is needed.

    With G = (XXᵀ + λI)⁻¹ across the centred directions, a fold's residuals solve G[fold, fold] e = (Gy)[fold].
    Nothing is taken away from 1, as a leverage is, so a fit that is almost exact loses no digits.
    """
    u, squares, reach = _spectrum(centre(x)[1])
    gains = 1 / (squares + penalties[:, None])
    doubtful = gains.max(1) > reach * gains.min(1)
    gains[doubtful] = 1
    pulls = (gains * ((y - y.mean()) @ u)) @ u.T
    rows = np.concatenate([fold.held_out for fold in folds])
    if len(rows) == len(folds):
        residuals = (pulls / (gains @ (u * u).T))[:, rows]
    else:
        residuals = np.hstack([_residuals(u[f.held_out], gains, pulls[:, f.held_out]) for f in folds])
    residuals[doubtful] = np.nan
    return np.asarray(y[rows] - residuals)


def _residuals(u: Floats, gains: Floats, pulls: Floats) -> Floats:
    systems = np.concatenate([(u * gains[some, None]) @ u.T for some in blocks(len(gains), u.size)])
    return np.asarray(np.linalg.solve(systems, pulls[..., None])[..., 0])


def _spectrum(centred: Floats) -> tuple[Floats, Floats, float]:
    """U and s² in the n − 1 centred directions, and the ratio of two s² + λ up to which they are accurate."""
    n = len(centred)
    # A reflection that swaps the constant direction with the first row's.
    mirror = np.full(n, n**-0.5)
    mirror[0] += 1
    reflected = centred[1:] - (mirror @ centred) * (mirror[1] / mirror[0])
    squares, u = np.linalg.eigh(reflected @ reflected.T)
    if squares[0] * MAGNIFICATION < squares[-1]:
        u, s, _ = np.linalg.svd(np.transpose(np.linalg.qr(reflected.T, "r")))
        squares = s * s
    u = np.vstack([np.zeros(n - 1), u]) - np.outer(mirror, mirror[1:] @ u / mirror[0])
    return u, squares, 100 * MAGNIFICATION
