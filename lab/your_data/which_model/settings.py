"""The settings of “Which model?”."""

from lab.kit import Choice, File, LabSettings, Number, Pick, Private, Seed, Switch, Whole

PARTS = {"compare": "Compare", "winner": "Winner", "errors": "Errors", "folds": "Folds", "predict": "Predict"}
SPLITTERS = {
    "auto": "To suit the data",
    "k-fold": "k-fold",
    "repeated": "Repeated k-fold",
    "loocv": "Leave one out",
    "stratified": "Stratified k-fold",
    "group": "By group",
    "time": "By time",
    "hold-out": "One hold-out split",
}
TASKS = {"auto": "From the target", "regression": "Regression", "classification": "Classification"}

MODEL = {"view": ["model"]}
IN_FOLDS = MODEL | {"splitter": [key for key in SPLITTERS if key not in ("loocv", "hold-out")]}


class ModelSettings(LabSettings):
    part = Choice("Part of the result", PARTS, tabs=True, when=MODEL)
    target = Pick("Target", when=MODEL)
    over = Pick("Plot against", when=MODEL | {"part": ["compare", "winner"]})
    threshold = Pick("Try a threshold", when=MODEL | {"part": ["errors"]})
    predictors = Pick("Predictors", many=True, when=MODEL)
    learners = Pick("Learners", many=True, when=MODEL)
    metric = Pick("Metric", when=MODEL)
    splitter = Choice("Folds", SPLITTERS, when=MODEL)
    k = Whole("Number of folds, k", 5, 2, 20, when=IN_FOLDS)
    repeats = Whole("Repeats", 3, 2, 10, when=MODEL | {"splitter": ["repeated"]})
    train_share = Number("Share for training", 0.75, 0.5, 0.9, when=MODEL | {"splitter": ["hold-out"]})
    split_seed = Seed("New split", when=MODEL)

    task = Choice("Task", TASKS, when=MODEL, more=True)
    positive = Pick("Class to find", when=MODEL, more=True)
    together = Switch("Keep duplicate rows in one fold", True, when=MODEL, more=True)
    degree = Whole("Highest degree", 6, 2, 12, when=MODEL, more=True)
    penalty = Number("Largest ridge penalty", 1000, 1, 1e6, log=True, when=MODEL, more=True)
    neighbours = Whole("Most neighbours", 25, 1, 101, log=True, when=MODEL, more=True)
    depth = Whole("Largest tree depth", 6, 1, 12, when=MODEL, more=True)

    # Buttons set these. They name columns and classes, so that an answer is never taken for another question's.
    known = Pick("Known beforehand", many=True, when=MODEL)
    not_known = Pick("Not known beforehand", many=True, when=MODEL)
    decide_at = Pick("Class and threshold in use", many=True, when=MODEL)

    new_rows = File(kept_by="new-rows", when=MODEL | {"part": ["predict"]})
    new_reading = Private[dict[str, str] | None](None, when=MODEL | {"part": ["predict"]})
