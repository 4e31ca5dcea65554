"""The choice of learner that several labs offer, each learner with its own flexibility setting."""

from typing import NamedTuple

from pycore.learners.interface import Learner

from .families import FAMILIES
from .family import Family
from .settings import Choice, Group, LabSettings, Number, Whole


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
    `defaults` are this lab's own, by setting, in place of the families'.
    """

    def __init__(self, side: str = "", **defaults: float) -> None:
        self.choice, self.prefix = side or "learner", side and f"{side}_"
        self.members = {
            self.prefix + family.setting: self._slider(
                side, learner, defaults.get(family.setting, family.default)
            )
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
