"""The RBF kernel, and the linear systems that a support-vector fit solves with it."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats

# What a thin factor may leave out of the kernel's diagonal of ones: little more than rounding does.
LEFT_OUT = 1e-14


def rbf_kernel(a: Floats, b: Floats, gamma: float) -> Floats:
    """exp(−γ‖a − b‖²) for each pair of rows, as sets × rows of a × rows of b."""
    power = np.square(a[:, :, None, 0] - b[:, None, :, 0])
    for column in range(1, a.shape[2]):
        power += np.square(a[:, :, None, column] - b[:, None, :, column])
    # e⁻⁴⁰ is lost in rounding beside 1, and numbers near underflow are slow to multiply.
    near = power < 40 / gamma
    kernel = np.zeros_like(power)
    np.multiply(power, -gamma, out=kernel, where=near)
    return np.exp(kernel, out=kernel, where=near)


def thin_factor(kernel: Floats) -> Floats | None:
    """F, as sets × rank × rows, with FᵀF = K; or None if the rank is too near the rows to save work.

    Wide bumps are much alike, so a few of them span all the rest. This is Cholesky's method with pivoting.
    """
    sets, rows, _ = kernel.shape
    each, rest = np.arange(sets), np.ones((sets, rows))
    factor = np.empty((sets, rows, rows // 2))
    for rank in range(rows // 2):
        pivot = rest.argmax(axis=1)
        size = rest[each, pivot][:, None]
        if size.max() < LEFT_OUT:
            return factor[..., :rank].swapaxes(1, 2).copy()
        column = kernel[each, pivot] - np.vecdot(factor[..., :rank], factor[each, pivot, None, :rank])
        factor[..., rank] = column * (size >= LEFT_OUT) / np.sqrt(np.maximum(size, LEFT_OUT))
        rest -= factor[..., rank] ** 2
    return None


def kernel_smoother(kernel: Floats, stiffness: Floats) -> Callable[[Floats], Floats]:
    """The map from a target to Kβ + b, where (K + diag(stiffness)) β + b = target and Σβ = 0."""
    sets, rows = stiffness.shape
    system, right = np.ones((sets, rows + 1, rows + 1)), np.zeros((sets, rows + 1, 1))
    system[:, :rows, :rows], system[:, rows, rows] = kernel, 0
    # The 1e-12 keeps the system solvable when rows repeat.
    system.reshape(sets, -1)[:, : -1 : rows + 2] += 1e-12 + stiffness

    def smooth(target: Floats) -> Floats:
        right[:, :rows, 0] = target
        return np.asarray(target - stiffness * np.linalg.solve(system, right)[:, :rows, 0])

    return smooth


def factor_smoother(factor: Floats, stiffness: Floats) -> Callable[[Floats], Floats]:
    """The same map from K = FᵀF. It is ridge regression on the rows of F, with weights 1 / stiffness."""
    sets, rank, rows = factor.shape
    features = np.concatenate([factor, np.ones((sets, 1, rows))], axis=1)
    weights = 1 / (1e-9 + stiffness)
    system = np.vecdot((features * weights[:, None])[:, :, None], features[:, None])
    system.reshape(sets, -1)[:, : -1 : rank + 2] += 1
    penalised = np.arange(rank + 1) < rank

    def smooth(target: Floats) -> Floats:
        beta, slopes = target * weights, np.zeros((sets, rank + 1))
        # The weights span many powers of ten, so a second pass mends the rounding of the first.
        for _ in range(2):
            wanted = np.vecdot(features, beta[:, None]) - slopes * penalised
            change = np.linalg.solve(system, wanted[..., None])
            slopes += change[..., 0]
            beta -= weights * (change * features).sum(axis=1)
        return target - stiffness * beta

    return smooth
