"""When a lab may refuse its settings. Each cause is worked out from the settings, not asked of the lab.

A cause is given as a word that the lab's sentence must use for it.
"""

import math

from lab.kit.scatter import ScatterSettings

MOST_SVR_ROWS = 300
# `validation-set` compares the degrees up to this one.
HIGHEST_DEGREE = 10
# The example tables whose usual target is a measurement, and those with a single column of numbers.
# Without a file, "mine" is the cars.
MEASURED, ONE_NUMBER = {"mine", "mtcars", "co2", "auto", "diabetes", "sleep", "nile"}, {"co2"}
# Those with no column of categories, and with only one.
NO_CATEGORIES, ONE_FACTOR = {"nile"}, {"co2", "diabetes", "breast-cancer"}


def unfittable(s, fewest, most=0, side=""):
    """Why the chosen learner cannot be fitted to between `fewest` and `most` rows."""
    learner, prefix = getattr(s, side or "learner"), side and f"{side}_"
    if learner == "polynomial" and getattr(s, f"{prefix}degree") >= fewest:
        yield "degree"
    if learner == "knn" and getattr(s, f"{prefix}neighbours") > fewest:
        yield "neighbours"
    if learner == "svr" and max(fewest, most) > MOST_SVR_ROWS:
        yield str(MOST_SVR_ROWS)


def training_rows(s):
    return s.n - math.ceil(s.n / s.k)


def validation_set(s):
    if min(math.floor(s.n * s.train_share), training_rows(s)) <= HIGHEST_DEGREE:
        yield "degree"


def your_data(s):
    if s.view == "model" and s.data in MEASURED:
        if s.task == "classification":
            yield "classification"
        elif s.splitter == "stratified":
            yield "stratified"
    if s.view == "model" and s.splitter == "group" and s.data in ("nile", "sleep"):
        yield "group"
    if s.view == "sure":
        if s.data in ONE_NUMBER and s.statistic == "alpha":
            yield "column"
        if s.data in NO_CATEGORIES and (s.statistic == "proportion" or s.question == "two"):
            yield "column"
        if s.data in ONE_FACTOR and s.statistic == "proportion-difference":
            yield "column"
        if s.data == "co2" and s.question == "pairs":
            yield "pairs"


CAUSES = {
    "overfitting": lambda s: unfittable(s, s.n),
    "bias-variance": lambda s: unfittable(s, s.n),
    "learning-curves": lambda s: [*unfittable(s, s.n, side="a"), *unfittable(s, s.n, side="b")],
    "validation-set": validation_set,
    "k-fold": lambda s: unfittable(s, training_rows(s), s.n),
    "cv-estimates": lambda s: unfittable(s, s.n // 2),
    "your-data": your_data,
}


def causes(lab, settings):
    if real := getattr(settings, "real", None):
        if real.name == "mine":
            return ["no table"]
        settings = settings.sized() if isinstance(settings, ScatterSettings) else settings
    return list(CAUSES[lab](settings)) if lab in CAUSES else []
