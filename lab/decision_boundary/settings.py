from lab.kit import Choice, Edits, Lab, LabSettings, Number, Seed, Whole
from lab.kit.real_data import SIMULATED, RealData

LEARNERS = {
    "knn": "Nearest neighbours",
    "logistic": "Logistic regression",
    "tree": "Decision tree",
    "forest": "Random forest",
}
SHAPES = {
    "moons": "Moons",
    "blobs": "Two blobs",
    "ring": "Ring",
    "corners": "Four corners",
    "spirals": "Spirals",
}
ONE_FIT = {"view": ["one"]}


class Settings(LabSettings):
    view = Choice("View", {"one": "One training set", "many": "Many training sets"}, tabs=True)
    learner = Choice("Learner", LEARNERS)
    neighbours = Whole("Neighbours, k", 9, 1, 99, log=True, when={"learner": ["knn"]})
    degree = Whole("Degree", 3, 1, 8, when={"learner": ["logistic"]})
    depth = Whole("Depth", 4, 1, 12, when={"learner": ["tree", "forest"]})
    real = RealData("breast-cancer", target="two classes", columns=2, most_rows=600)
    shape = Choice("Shape", SHAPES, when=SIMULATED)
    overlap = Number("Overlap", 0.6, 0.2, 1.2, when=SIMULATED, more=True)
    n = Whole("Data points, n", 150, 20, 500, log=True, when=SIMULATED)
    seed = Seed("New data", when=SIMULATED)
    points = Edits("Moved points", when={**SIMULATED, **ONE_FIT})
    split_seed = Seed("New split", when=ONE_FIT, more=True)
    sets = Whole("Training sets", 20, 2, 100, log=True, when={"view": ["many"]}, more=True)


LAB = Lab(
    "Decision boundaries",
    "Where should the line go?",
    "Classification and regularisation",
    1,
    "selection",
    Settings,
)
