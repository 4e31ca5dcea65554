"""Logistic regression with many weights: Newton's method, with each step found by conjugate gradients.

That needs the second derivatives only times a vector (Nocedal and Wright 2006, section 7.1).
"""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats, Indices
from .basis import Table

_MOST_STEPS, _MOST_PRODUCTS = 50, 400
# Up to this many columns, each class's own second derivatives are worth inverting as a guide.
_FEW_COLUMNS = 80


class LargeFit:
    """Weights for the columns of `table.design`: a row for each class, or with two classes only for the second."""

    def __init__(self, table: Table, codes: Indices) -> None:
        self.table, self.design, classes = table, table.design, int(codes.max()) + 1
        self.targets = codes == np.arange(classes == 2, classes)[:, None]
        self.weights = np.zeros((len(self.targets), self.design.width))
        self.scores = np.zeros(self.targets.shape)
        self.prices = np.zeros(self.design.width)
        self.prices[table.places] = table.heights**-2.0
        counts = self.design.sums(self.design.numbers[:1])[0, len(self.design.numbers) :]
        self.squares = np.append(np.vecdot(self.design.numbers, self.design.numbers), counts)

    def least_curvature(self, penalty: float) -> float:
        """What the penalty alone gives to columns of length 1."""
        return float(
            1 / max((self.squares / np.where(self.prices, self.prices, np.inf)).max(), 1e-300) * penalty
        )

    def plane(self) -> tuple[Floats, Floats]:
        """The classes' scores at `table.origin`, and their slopes as columns × classes."""
        weights = self.weights if len(self.weights) > 1 else self.weights * [[-0.5], [0.5]]
        return weights[:, 0], (weights[:, self.table.places] / self.table.heights).T

    def settle(self, penalty: float, within: float) -> bool:
        """Move to the least loss at this penalty, and say whether that worked."""
        prices, moved = penalty * self.prices, 1.0
        chances, loss = self._assess(self.scores, self.weights, prices)
        for _ in range(_MOST_STEPS):
            gradient = self.design.sums(chances - self.targets) + prices * self.weights
            # The last step has to be right only to within what it is compared with.
            accuracy = min(max(moved, within / moved**2 / 10), 0.1) if moved < 0.1 else 0.2
            if (step := self._newton_step(chances, prices, gradient, accuracy)) is None:
                return False
            change = self.design.combine(step)
            moved, ceiling = float(np.abs(change).max()), loss * (1 + 1e-12)
            if not np.isfinite(moved):
                return False
            while True:
                chances, loss = self._assess(self.scores - change, self.weights - step, prices)
                if loss <= ceiling:
                    break
                step, change = step / 2, change / 2
            self.weights, self.scores = self.weights - step, self.scores - change
            if moved < within:
                return True
        return False

    def _assess(self, scores: Floats, weights: Floats, prices: Floats) -> tuple[Floats, float]:
        """The probabilities and the loss. With two classes, the first has the score 0."""
        alone = len(scores) == 1
        top = np.maximum(scores[0], 0) if alone else scores.max(0)
        odds = scores - top
        own = odds.sum(where=self.targets) - (top.sum(where=~self.targets[0]) if alone else 0)
        total = np.exp(odds, out=odds).sum(0) + (np.exp(-top) if alone else 0)
        odds /= total
        return odds, float(np.log(total).sum() - own + (prices * weights**2).sum() / 2)

    def _newton_step(
        self, chances: Floats, prices: Floats, gradient: Floats, accuracy: float
    ) -> Floats | None:
        guide, step, left = self._guide(chances, prices), np.zeros_like(gradient), gradient.copy()
        direction = guide(left)
        size = start = np.vdot(left, direction)
        for _ in range(_MOST_PRODUCTS):
            if size <= accuracy**2 * start:
                return step
            change = self.design.combine(direction)
            change -= np.einsum("kr,kr->r", chances, change)
            change *= chances
            curved = self.design.sums(change) + prices * direction
            if not (curvature := np.vdot(direction, curved)) > 0:
                break
            step += size / curvature * direction
            left -= size / curvature * curved
            guided, before = guide(left), size
            size = np.vdot(left, guided)
            direction = guided + size / before * direction
        return None

    def _guide(self, chances: Floats, prices: Floats) -> Callable[[Floats], Floats]:
        """A preconditioner: roughly the inverse of the second derivatives. The classes' weights keep their sum."""
        spreads = chances * (1 - chances) + 1e-12
        if len(prices) <= _FEW_COLUMNS:
            inverses = np.linalg.inv([self.design.products(spread) + np.diag(prices) for spread in spreads])
        else:
            inverses = 1 / (spreads.mean(1, keepdims=True) * self.squares + prices)

        def guide(left: Floats) -> Floats:
            guided = inverses * left if inverses.ndim == 2 else np.vecdot(inverses, left[:, None])
            return np.asarray(guided - guided.mean(0) if len(left) > 1 else guided)

        return guide
