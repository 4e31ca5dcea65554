from lab.kit import Choice, Lab, LabSettings, Number, Preset, Seed, Whole
from lab.kit.learners import FAMILIES, Family

LARGEST = 500
SIDES = ("left", "right")


def _learner(side: str, default: str) -> Choice:
    return Choice(
        f"{side.capitalize()} learner", {name: each.label for name, each in FAMILIES.items()}, default
    )


def _flexibility(side: str, learner: str, default: float) -> Whole | Number:
    family, when = FAMILIES[learner], {side: [learner]}
    label, low, high = f"{side.capitalize()} {family.title}", min(family.grid), max(family.grid)
    if all(isinstance(value, int) for value in family.grid):
        return Whole(label, int(default), int(low), int(high), log=family.log, when=when)
    return Number(label, default, low, high, log=True, when=when)


class Settings(LabSettings):
    n = Whole("Training points you have, n", 50, 10, LARGEST, log=True)
    left = _learner("left", "polynomial")
    left_degree = _flexibility("left", "polynomial", 1)
    left_neighbours = _flexibility("left", "knn", 20)
    left_depth = _flexibility("left", "tree", 1)
    left_penalty = _flexibility("left", "ridge", 100)
    left_gamma = _flexibility("left", "svr", 1)
    left_rounds = _flexibility("left", "boosting", 2)
    right = _learner("right", "tree")
    right_degree = _flexibility("right", "polynomial", 9)
    right_neighbours = _flexibility("right", "knn", 1)
    right_depth = _flexibility("right", "tree", 5)
    right_penalty = _flexibility("right", "ridge", 0.01)
    right_gamma = _flexibility("right", "svr", 1000)
    right_rounds = _flexibility("right", "boosting", 100)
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
        Preset("Line or tree", {"left": "polynomial", "left-degree": 1, "right": "tree", "right-depth": 5}),
        Preset(
            "Cubic or degree 9",
            {"left": "polynomial", "left-degree": 3, "right": "polynomial", "right-degree": 9},
        ),
        Preset(
            "20 neighbours or 1",
            {"left": "knn", "left-neighbours": 20, "right": "knn", "right-neighbours": 1},
        ),
    ],
    picture="right",
)
