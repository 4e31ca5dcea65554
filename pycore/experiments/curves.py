"""The running example, x ~ U(0, 1) and y = f(x) + noise, where the truth is known."""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats

Curve = Callable[[Floats], Floats]

BLOCK = 100


def wave(x: Floats) -> Floats:
    """The running example's true curve."""
    return np.sin(2 * np.pi * x) + x / 2


def line(x: Floats) -> Floats:
    """A truth that the simplest model gets right."""
    return 2 * x - 0.75


def step(x: Floats) -> Floats:
    """A truth that suits trees and defeats smooth curves."""
    return np.where(x < 0.5, -0.5, 1.0)


def bump(x: Floats) -> Floats:
    """A truth that is flat but for one narrow peak."""
    return 1.75 * np.exp(-(((x - 0.5) / 0.1) ** 2)) - 0.5


CURVES: dict[str, Curve] = {"wave": wave, "line": line, "step": step, "bump": bump}


def draw_curve(rng: np.random.Generator, n: int, noise: float, curve: Curve = wave) -> tuple[Floats, Floats]:
    """Draw in blocks, so that a larger n keeps the earlier points and `noise` rescales the same errors."""
    blocks = [(rng.uniform(0, 1, BLOCK), rng.standard_normal(BLOCK)) for _ in range(-(-n // BLOCK))]
    x, errors = np.hstack(blocks)[:, :n]
    return x, curve(x) + noise * errors


def quadrature(panels: int) -> tuple[Floats, Floats]:
    """Nodes and weights on [0, 1]: the three-point Gauss-Legendre rule on equal panels."""
    offsets = np.array([-1, 0, 1]) * np.sqrt(0.15)
    nodes = (np.arange(panels)[:, None] + 0.5 + offsets) / panels
    return nodes.ravel(), np.tile(np.array([5, 8, 5]) / 18, panels) / panels


# Panels, not one high-order rule, because trees and nearest neighbours jump.
NODES, WEIGHTS = quadrature(200)


def true_error(at_nodes: Floats, noise: float, curve: Curve = wave) -> Floats:
    """noise² + ∫(fit − f)², from one fit's predictions at `NODES`, or from a row of them for each fit."""
    return np.asarray(noise**2 + (at_nodes - curve(NODES)) ** 2 @ WEIGHTS)
