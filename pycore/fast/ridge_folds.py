"""Held-out predictions of every ridge penalty in every fold, from one factorisation of all the rows."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..products import matvec
from ..splitters.split import Fold, Split
from .basis import MAGNIFICATION, basis_of
from .design import Design
from .stacks import blocks


def held_out_predictions(x: Floats, y: Floats, penalties: Floats, splits: Sequence[Split]) -> Floats:
    """Penalties × held-out rows, from one factorisation; NaN where a split needs a real refit.

    The penalties are all above 0, or all 0. With X = USVᵀ, ridge shrinks the fit along each column
    of U by s² / (s² + penalty).
    """
    design, _, s, _, magnification = basis_of(x, penalised=penalties[0] > 0)
    shrink = s * s / (s * s + penalties[:, None])
    level, least = y.mean(), max(1, magnification / 100) / MAGNIFICATION
    y = y - level
    if all(type(split) is Fold and len(split.held_out) == 1 for split in splits):
        rows = np.concatenate([split.held_out for split in splits])
        return np.asarray(level + _by_leverage(design, shrink, y, least)[:, rows])
    whole, by_fold = _sums(design, y), list[Floats]()
    for block in blocks(len(splits), len(penalties) * whole.size):
        held_out, sums = [design.only(split.held_out) for split in splits[block]], []
        for split, part in zip(splits[block], held_out, strict=True):
            if type(split) is Fold:
                sums.append(whole - _sums(part, y[split.held_out]))
            else:
                sums.append(_sums(design.only(split.train), y[split.train]))
        by_fold += map(Design.combine, held_out, _fold_weights(np.array(sums), shrink, least))
    return np.asarray(level + np.hstack(by_fold))


def _by_leverage(design: Design, shrink: Floats, y: Floats, least: float) -> Floats:
    """Leaving a row out divides its residual by 1 − its leverage."""
    kept = np.column_stack([np.ones(len(shrink)), shrink])
    residuals = y - design.combine(kept * design.sums(y[None]))
    divisor = 1 - np.hstack(
        [kept @ design.only(rows).written_out() ** 2 for rows in blocks(len(y), design.width // 4)]
    )
    return np.asarray(y - residuals / np.where(divisor > least, divisor, np.nan))


def _sums(design: Design, y: Floats) -> Floats:
    """ZᵀZ, and Zᵀy as a last row."""
    return np.concatenate([design.products(), design.sums(y[None])])


def _fold_weights(sums: Floats, shrink: Floats, least: float) -> Floats:
    """Solve the normal equations in [1, U], where they are well conditioned: folds × penalties × weights."""
    means = sums[:, 1:, 0] / sums[:, 0, :1]
    centred = sums[:, 1:, 1:] - means[..., None] * sums[:, :1, 1:]
    gram, right = centred[:, :-1], centred[:, None, -1]
    root, identity = np.sqrt(shrink), np.eye(shrink.shape[1])
    # Scaled by √shrink, a system is the identity but for what the missing rows held.
    systems = identity + root[:, :, None] * (gram - identity)[:, None] * root[:, None, :]
    lost = 1 - np.linalg.eigvalsh(gram).min(1, initial=1, keepdims=True)
    doubtful = 1 - lost * shrink.max(1, initial=0) < least
    systems[doubtful] = identity
    weights = root * np.linalg.solve(systems, (root * right)[..., None])[..., 0]
    intercepts = means[:, -1:] - matvec(weights, means[:, :-1])
    intercepts[doubtful] = np.nan
    return np.concatenate([intercepts[..., None], weights], -1)
