"""The RBF kernel, and the linear systems that a support-vector fit solves with it."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Targets
from ..fast.cholesky import Cholesky
from ..products import matvec, vecmat

Smooth = Callable[[Floats], Floats]

# What a thin factor may leave out of the kernel's diagonal of ones: little more than rounding does.
LEFT_OUT = 1e-14
STRIP = 12
# A smaller system is quicker to solve afresh each time than to factorise once.
FACTORISE_FROM = 40


def rbf_kernel(a: Floats, b: Floats, gamma: float) -> Floats:
    """exp(−γ‖a − b‖²) for each pair of rows, as sets × rows of a × rows of b."""
    if a.shape[2] > 2 and (power := _by_products(a, b, gamma)) is not None:
        return _bumps(power, gamma)
    power = a[:, :, None, 0] - b[:, None, :, 0]
    power *= power
    for column in range(1, a.shape[2]):
        power += np.square(a[:, :, None, column] - b[:, None, :, column])
    return _bumps(power, gamma)


def _by_products(a: Floats, b: Floats, gamma: float) -> Floats | None:
    """‖a − b‖² = ‖a‖² + ‖b‖² − 2a·b, unless those terms are so large that their rounding would show."""
    middle = b.mean(axis=1, keepdims=True)
    a, b = a - middle, b - middle
    of_a, of_b = np.vecdot(a, a), np.vecdot(b, b)
    if gamma * max(of_a.max(), of_b.max()) > 30:
        return None
    return np.asarray(of_a[:, :, None] + of_b[:, None] - 2 * (a @ b.mT))


def _bumps(squared_distances: Floats, gamma: float) -> Floats:
    """In place. e⁻⁴⁰ is lost in rounding beside 1, and numbers near underflow are slow to multiply."""
    if squared_distances.max() < 40 / gamma:
        return np.exp(np.multiply(squared_distances, -gamma, out=squared_distances), out=squared_distances)
    near = np.flatnonzero(squared_distances < 40 / gamma)
    heights = np.exp(-gamma * squared_distances.take(near))
    squared_distances.fill(0)
    squared_distances.put(near, heights)
    return squared_distances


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


def kernel_smoother(kernel: Floats, stiffness: Floats) -> Smooth:
    """The map from a target to Kβ + b, where (K + diag(stiffness)) β + b = target and Σβ = 0."""
    # The 1e-12 keeps the system solvable when rows repeat.
    solve = (_factorised if kernel.shape[1] >= FACTORISE_FROM else _bordered)(kernel, 1e-12 + stiffness)
    return lambda target: target - stiffness * solve(target)


def _bordered(kernel: Floats, diagonal: Floats) -> Callable[[Floats], Floats]:
    """β from a target, with b as one more unknown."""
    sets, rows = diagonal.shape
    system, right = np.ones((sets, rows + 1, rows + 1)), np.zeros((sets, rows + 1, 1))
    system[:, :rows, :rows], system[:, rows, rows] = kernel, 0
    system.reshape(sets, -1)[:, : -1 : rows + 2] += diagonal

    def solve(target: Floats) -> Floats:
        right[:, :rows, 0] = target
        return np.asarray(np.linalg.solve(system, right)[:, :rows, 0])

    return solve


def _factorised(kernel: Floats, diagonal: Floats) -> Callable[[Floats], Floats]:
    """The same, with b projected out between the two halves of the solve."""
    (sets, rows), system = diagonal.shape, kernel.copy()
    system.reshape(sets, -1)[:, :: rows + 1] += diagonal
    root = Cholesky(system)
    ones = root.forward(np.ones((sets, rows)))
    ones /= np.sqrt(np.vecdot(ones, ones))[:, None]

    def solve(target: Floats) -> Floats:
        half = root.forward(target)
        return root.back(half - ones * np.vecdot(ones, half)[:, None])

    return solve


def factor_smoother(factor: Floats, stiffness: Floats) -> Smooth:
    """The same map from K = FᵀF."""
    sets, rank, rows = factor.shape
    features = np.concatenate([factor, np.ones((sets, 1, rows))], axis=1)

    def products(weights: Floats) -> Floats:
        weighted, system = features * weights[:, None], np.empty((sets, rank + 1, rank + 1))
        # It is symmetric, so each strip of it is worked out only as far as the diagonal.
        for start in range(0, rank + 1, STRIP):
            end = start + STRIP
            strip = np.vecdot(weighted[:, start:end, None], features[:, None, :end])
            system[:, start:end, :end], system[:, :start, start:end] = strip, strip[..., :start].mT
        return system

    return ridge_smoother(features, products, np.append(np.ones(rank), 0), stiffness)


def ridge_smoother(
    features: Floats, products: Callable[[Floats], Floats], penalties: Floats, stiffness: Floats
) -> Smooth:
    """The map is ridge regression with weights 1 / stiffness, on features (sets × features × rows) that span K.

    `products` gives the features' weighted sums of products. The constant feature has no penalty.
    """
    sets, count, _ = features.shape
    weights = 1 / (1e-9 + stiffness)
    system = products(weights)
    system.reshape(sets, -1)[:, :: count + 1] += penalties
    root = Cholesky(system) if count >= FACTORISE_FROM else None
    # Once the weights span many powers of ten, a second pass mends the rounding of the first.
    passes = 1 if weights.max() < 1e3 else 2

    def smooth(target: Floats) -> Floats:
        beta, slopes = target * weights, np.zeros((sets, count))
        for _ in range(passes):
            wanted = matvec(features, beta) - slopes * penalties
            change: Targets = (
                root.back(root.forward(wanted))
                if root
                else np.linalg.solve(system, wanted[..., None])[..., 0]
            )
            slopes += change
            beta -= weights * vecmat(change, features)
        return target - stiffness * beta

    return smooth
