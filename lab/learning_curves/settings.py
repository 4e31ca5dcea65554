from lab.kit import Choice, Lab, LabSettings, Number, Preset, Seed, Whole
from lab.kit.learners import FAMILIES, Family

LARGEST = 300  # The most rows that an SVM takes.
SIDES = ("a", "b")


def _learner(side: str, default: str) -> Choice:
    return Choice(f"Learner {side.upper()}", {name: each.label for name, each in FAMILIES.items()}, default)


def _flexibility(side: str, learner: str, default: float) -> Whole | Number:
    family, when = FAMILIES[learner], {side: [learner]}
    label, low, high = f"{side.upper()}: {family.title}", min(family.grid), max(family.grid)
    if all(isinstance(value, int) for value in family.grid):
        return Whole(label, int(default), int(low), int(high), log=family.log, when=when)
    return Number(label, default, low, high, log=True, when=when)


class Settings(LabSettings):
    n = Whole("Points you have, n", 50, 10, LARGEST, log=True)
    a = _learner("a", "polynomial")
    a_degree = _flexibility("a", "polynomial", 1)
    a_neighbours = _flexibility("a", "knn", 20)
    a_depth = _flexibility("a", "tree", 1)
    a_penalty = _flexibility("a", "ridge", 100)
    a_gamma = _flexibility("a", "svr", 1)
    a_rounds = _flexibility("a", "boosting", 2)
    b = _learner("b", "tree")
    b_degree = _flexibility("b", "polynomial", 9)
    b_neighbours = _flexibility("b", "knn", 1)
    b_depth = _flexibility("b", "tree", 5)
    b_penalty = _flexibility("b", "ridge", 0.01)
    b_gamma = _flexibility("b", "svr", 1000)
    b_rounds = _flexibility("b", "boosting", 100)
    noise = Number("Noise SD", 0.3, 0, 1)
    seed = Seed("New data")


def chosen(s: Settings, side: str) -> tuple[Family, float]:
    """That side's kind of learner, and its flexibility."""
    family = FAMILIES[getattr(s, side)]
    return family, getattr(s, f"{side}_{family.setting}")


LAB = Lab(
    "Learning curves",
    "Would more data help?",
    "Bias and variance",
    4,
    "assessment",
    Settings,
    [
        Preset("Line or tree", {"a": "polynomial", "a-degree": 1, "b": "tree", "b-depth": 5}),
        Preset(
            "Cubic or degree 9",
            {"a": "polynomial", "a-degree": 3, "b": "polynomial", "b-degree": 9},
        ),
        Preset(
            "20 neighbours or 1",
            {"a": "knn", "a-neighbours": 20, "b": "knn", "b-neighbours": 1},
        ),
    ],
    picture="b",
)
