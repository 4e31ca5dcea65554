"""The record that describes a learner to the site. `families.py` has one for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pycore.learners.interface import Learner
from resampling_lab.plots.charts import Axis


class Recipe(NamedTuple):
    """The learner at one value of its setting. In `scikit_learn`, names are written in full and {} is the value."""

    make: Callable[[Any], Learner]
    scikit_learn: str


@dataclass(eq=False)
class Family:
    label: str
    recipe: Recipe
    setting: str = ""  # the name of its flexibility setting, if it has one
    grid: Sequence[float] = (0,)  # from rigid to flexible
    default: float = 0
    log: bool = False
    title: str = ""  # of the setting's slider and axis
    phrase: str = ""  # names one value: "degree {}"
    rigid: float | None = None  # the simple fit that it is shown beside, if not the grid's first
    rows_needed: Callable[[float], float] = lambda value: 1

    def __post_init__(self) -> None:
        self.title = self.title or self.setting
        self.phrase = self.phrase or f"{self.setting} {{}}"
        self.rigid = self.grid[0] if self.rigid is None else self.rigid

    def make(self, value: float) -> Learner:
        return self.recipe.make(value)

    def in_scikit_learn(self, value: float) -> str:
        return self.recipe.scikit_learn.format(value)

    def sweep(self, value: float) -> list[float]:
        """The grid, with `value` in its place."""
        return sorted({*self.grid, value}, reverse=self.grid[0] > self.grid[-1])

    def axis(self) -> Axis:
        """More flexible is always to the right."""
        first, last = self.grid[0], self.grid[-1]
        if not self.log:
            return Axis(self.title, first - 0.5, last + 0.5)
        margin = (last / first) ** 0.03
        return Axis(f"{self.title} (more flexible →)", first / margin, last * margin, log=True)

    def name(self, value: float) -> str:
        return self.phrase.format(f"{value:,g}", s="" if value == 1 else "s")
