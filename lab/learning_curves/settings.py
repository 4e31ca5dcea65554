from lab.kit import Lab, LabSettings, Number, Preset, Seed, Whole
from lab.kit.learners import Flexibility, learner_choice

LARGEST = 300  # The most rows that an SVM takes.


class Settings(LabSettings):
    n = Whole("Points you have, n", 50, 10, LARGEST, log=True)
    a = learner_choice("Learner A")
    first = Flexibility("a", degree=1, neighbours=20, depth=1, penalty=100, gamma=1, rounds=2)
    b = learner_choice("Learner B", "tree")
    second = Flexibility("b", degree=9, neighbours=1, depth=5, penalty=0.01, gamma=1000, rounds=100)
    noise = Number("Noise SD", 0.3, 0, 1)
    seed = Seed("New data")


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
