"""The choice of learner that several labs offer, each learner with its own flexibility setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pycore as pc
from pycore.learners.interface import Learner

from .charts import Axis
from .settings import Choice, LabSettings, Number, Whole


@dataclass(eq=False)
class Family:
    label: str
    setting: str  # the name of its flexibility setting
    symbol: str  # as in "degree 3" or "λ = 0.1"
    title: str
    grid: Sequence[float]  # from rigid to flexible
    make: Callable[[Any], Learner]
    log: bool = False

    def sweep(self, value: float) -> list[float]:
        """The grid, with `value` in its place."""
        return sorted({*self.grid, value}, reverse=self.grid[0] > self.grid[-1])

    def axis(self) -> Axis:
        """More flexible is always to the right."""
        first, last = self.grid[0], self.grid[-1]
        if not self.log:
            return Axis(self.title, first - 0.5, last + 0.5)
        room = (last / first) ** 0.03
        return Axis(f"{self.title} (more flexible →)", first / room, last * room, log=True)

    def name(self, value: float) -> str:
        return f"{self.symbol} {value:g}"


FAMILIES = {
    "polynomial": Family("Polynomial", "degree", "degree", "degree", range(16), lambda d: pc.Polynomial(d)),
    "knn": Family(
        "Nearest neighbours",
        "neighbours",
        "neighbours =",
        "neighbours",
        (50, 40, 30, 20, 15, 10, 7, 5, 4, 3, 2, 1),
        lambda k: pc.KnnRegressor(k),
        log=True,
    ),
    "tree": Family("Tree", "depth", "depth", "depth", range(1, 9), lambda depth: pc.TreeRegressor(depth)),
    "ridge": Family(
        "Ridge",
        "penalty",
        "λ =",
        "penalty λ",
        (1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.001),
        lambda penalty: pc.Ridge(penalty, degree=12),
        log=True,
    ),
    "svr": Family(
        "SVM",
        "gamma",
        "γ =",
        "γ",
        (0.3, 1, 3, 10, 30, 100, 300, 1000, 10000),
        lambda gamma: pc.Svr(1, gamma),
        log=True,
    ),
    "boosting": Family(
        "Boosted stumps",
        "rounds",
        "rounds =",
        "rounds",
        (1, 2, 5, 10, 20, 50, 100, 200, 500),
        lambda rounds: pc.BoostedStumps(rounds),
        log=True,
    ),
}


def learner_choice() -> Choice:
    """Declare it as `learner`, with `whole_flexibility` or `real_flexibility` for each family."""
    return Choice("Learner", {name: family.label for name, family in FAMILIES.items()})


def whole_flexibility(learner: str, default: int) -> Whole:
    family = FAMILIES[learner]
    low, high = int(min(family.grid)), int(max(family.grid))
    return Whole(family.title.capitalize(), default, low, high, log=family.log, when={"learner": [learner]})


def real_flexibility(learner: str, label: str, default: float) -> Number:
    grid = FAMILIES[learner].grid
    return Number(label, default, min(grid), max(grid), log=True, when={"learner": [learner]})


def flexibility(settings: LabSettings, learner: str) -> float:
    """The value of that learner's own setting."""
    value: float = getattr(settings, FAMILIES[learner].setting)
    return value
