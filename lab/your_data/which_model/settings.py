"""The settings of “Which model?”."""

from lab.kit import Choice, LabSettings, Number, Pick, Seed, Switch, Whole

SPLITTERS = {
    "k-fold": "k-fold",
    "repeated": "Repeated k-fold",
    "loocv": "Leave one out",
    "stratified": "Stratified k-fold",
    "group": "By group",
    "time": "By time",
}

MODEL = {"view": ["model"]}


class ModelSettings(LabSettings):
    target = Pick("Target", when=MODEL)
    predictors = Pick("Predictors", many=True, when=MODEL)
    learners = Pick("Learners", many=True, when=MODEL)
    splitter = Choice("Folds", SPLITTERS, when=MODEL)
    k = Whole(
        "Number of folds, k",
        5,
        2,
        20,
        when=MODEL | {"splitter": [key for key in SPLITTERS if key != "loocv"]},
    )
    repeats = Whole("Repeats", 3, 2, 10, when=MODEL | {"splitter": ["repeated"]})
    split_seed = Seed("New split", when=MODEL)
    task = Choice(
        "Task",
        {"auto": "From the target", "regression": "Regression", "classification": "Classification"},
        when=MODEL,
        more=True,
    )
    together = Switch("Keep duplicate rows in one fold", when=MODEL, more=True)
    degree = Whole("Highest degree", 6, 2, 12, when=MODEL, more=True)
    penalty = Number("Largest ridge penalty", 1000, 1, 1e6, log=True, when=MODEL, more=True)
    neighbours = Whole("Most neighbours", 25, 1, 101, log=True, when=MODEL, more=True)
    depth = Whole("Largest tree depth", 6, 1, 12, when=MODEL, more=True)
