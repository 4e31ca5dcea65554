"""The choice of learner that several labs offer, each learner with its own flexibility setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pycore as pc
from pycore.learners.interface import Learner

from .charts import Axis
from .settings import Choice, Group, LabSettings, Number, Whole


@dataclass(eq=False)
class Family:
    label: str
    setting: str  # the name of its flexibility setting
    phrase: str  # names one value: "degree {}"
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
        return self.phrase.format(f"{value:,g}", s="" if value == 1 else "s")


FAMILIES = {
    "polynomial": Family(
        "Polynomial", "degree", "degree {}", "degree", range(16), lambda d: pc.Polynomial(d)
    ),
    "knn": Family(
        "Nearest neighbours",
        "neighbours",
        "{} neighbour{s}",
        "neighbours",
        (50, 40, 30, 20, 15, 10, 7, 5, 4, 3, 2, 1),
        lambda k: pc.KnnRegressor(k),
        log=True,
    ),
    "tree": Family("Tree", "depth", "depth {}", "depth", range(1, 9), lambda depth: pc.TreeRegressor(depth)),
    "ridge": Family(
        "Ridge",
        "penalty",
        "λ = {}",
        "penalty λ",
        (1000, 300, 100, 30, 10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.001),
        lambda penalty: pc.Ridge(penalty, degree=12),
        log=True,
    ),
    "svr": Family(
        "SVM",
        "gamma",
        "γ = {}",
        "kernel γ",
        (0.3, 1, 3, 10, 30, 100, 300, 1000, 10000),
        lambda gamma: pc.Svr(1, gamma),
        log=True,
    ),
    "boosting": Family(
        "Boosted stumps",
        "rounds",
        "{} round{s}",
        "rounds",
        (1, 2, 5, 10, 20, 50, 100, 200, 500),
        lambda rounds: pc.BoostedStumps(rounds),
        log=True,
    ),
}


def learner_choice(label: str = "Learner", default: str = "polynomial") -> Choice:
    return Choice(label, {name: family.label for name, family in FAMILIES.items()}, default)


def flexibility(settings: LabSettings, learner: str, prefix: str = "") -> float:
    """The value of that learner's own setting."""
    value: float = getattr(settings, prefix + FAMILIES[learner].setting)
    return value


class Candidate(NamedTuple):
    family: Family
    value: float

    @property
    def model(self) -> Learner:
        return self.family.make(self.value)

    @property
    def name(self) -> str:
        return self.family.name(self.value)


class Flexibility(Group):
    """A slider for each family, shown when the `learner` setting names it. It reads as the `Candidate` in use.

    With a `side`, such as "a", the learner setting is `a` and the sliders are `a-degree` and so on.
    """

    def __init__(self, side: str = "", **defaults: float) -> None:
        self.choice, self.prefix = side or "learner", side and f"{side}_"
        self.members = {
            self.prefix + family.setting: self._slider(side, learner, defaults[family.setting])
            for learner, family in FAMILIES.items()
        }

    def _slider(self, side: str, learner: str, default: float) -> Whole | Number:
        family, when = FAMILIES[learner], {self.choice: [learner]}
        label = f"{side.upper()}: {family.title}" if side else family.title[0].upper() + family.title[1:]
        low, high = min(family.grid), max(family.grid)
        if all(isinstance(value, int) for value in family.grid):
            return Whole(label, int(default), int(low), int(high), log=family.log, when=when)
        return Number(label, default, low, high, log=True, when=when)

    def __get__(self, settings: LabSettings, owner: type | None = None) -> Candidate:
        learner = getattr(settings, self.choice)
        return Candidate(FAMILIES[learner], flexibility(settings, learner, self.prefix))
