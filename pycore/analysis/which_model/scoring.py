"""How held-out predictions are scored: the metric, and the rule that turns probabilities into a class."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices, Targets
from ...errors import InputError
from ...validation.metric import Metric
from ..choice import Choice
from .options import Options, one_of, stated
from .problem import Problem

# A class is rare below this fraction of an equal share: under 20% of the rows, if there are two classes.
RARE = 0.4
# A leaf or a few neighbours can give the probability 0, and one such miss would swamp the log loss.
LEAST_PROBABILITY = 1e-3


class Measure(NamedTuple):
    name: str
    classifies: bool
    is_share: bool = False  # It lies between 0 and 1, and its baseline is known without fitting.
    by_class: bool = False  # Each class counts equally.


METRICS = {
    "squared-error": Measure("mean squared error", classifies=False),
    "absolute-error": Measure("mean absolute error", classifies=False),
    "misclassification": Measure("misclassification rate", True, is_share=True),
    "balanced-error": Measure("balanced error", True, is_share=True, by_class=True),
    "auc": Measure("AUC", True, is_share=True, by_class=True),
    "log-loss": Measure("log loss", True),
    "brier": Measure("Brier score", True),
}


@dataclass(frozen=True, eq=False)
class Scoring:
    """Predictions are numbers, or probabilities as rows × classes."""

    metric: str
    cutoffs: Floats  # The class whose probability is the greatest multiple of its cutoff is predicted.
    positive: int | None  # of two classes, the one to be found

    @property
    def measure(self) -> Measure:
        return METRICS[self.metric]

    @property
    def threshold(self) -> float | None:
        return None if self.positive is None else float(self.cutoffs[self.positive])

    def decide(self, probabilities: Floats) -> Indices:
        if self.positive is None:
            return np.asarray((probabilities / self.cutoffs).argmax(axis=1))
        found = probabilities[:, self.positive] >= self.cutoffs[self.positive]
        return np.where(found, self.positive, 1 - self.positive)

    def losses(self, y: Targets, predictions: Floats) -> Floats:
        """A loss for each row. Their mean is the error, and their spread gives its standard error."""
        match self.metric:
            case "squared-error":
                return np.asarray((y - predictions) ** 2)
            case "absolute-error":
                return np.asarray(np.abs(y - predictions))
            case "log-loss":
                return np.asarray(-np.log(predictions[np.arange(len(y)), y].clip(LEAST_PROBABILITY, 1)))
            case "brier":
                squares = ((predictions - np.eye(len(self.cutoffs))[y]) ** 2).sum(axis=1)
                return np.asarray(squares / (2 if len(self.cutoffs) == 2 else 1))
            case "auc":
                present = np.flatnonzero(np.bincount(y))
                return np.asarray(np.mean([_misranked(y == c, predictions[:, c]) for c in present], axis=0))
        wrong = (self.decide(predictions) != y).astype(float)
        return _balanced(wrong, y) if self.metric == "balanced-error" else wrong

    def reported(self, loss: float) -> float:
        """The AUC is the one metric for which higher is better. Its loss is 1 − AUC."""
        loss = 0.0 if loss < 0 else loss  # by rounding
        return 1 - loss if self.metric == "auc" else loss


def class_means(values: Targets, y: Indices) -> Floats:
    """For each row, the mean over the rows of its class."""
    return np.asarray(np.bincount(y, values)[y] / np.bincount(y)[y])


def class_balance(y: Indices) -> Floats:
    """Weights for the rows, with a mean of 1, under which each class counts equally."""
    counts = np.bincount(y)
    return np.asarray(len(y) / (np.count_nonzero(counts) * counts[y]))


def _balanced(losses: Floats, y: Indices, factor: int = 1) -> Floats:
    """Values whose mean is the mean of the classes' means. A row of a rare class moves it more."""
    weights, own = class_balance(y), class_means(losses, y)
    return np.asarray(np.mean(weights * losses) + factor * weights * (losses - own))


def _misranked(member: Targets, scores: Floats) -> Floats:
    """Each row's share of the other side that it is wrongly ranked against (DeLong and others 1988)."""
    if member.all():
        return np.full(len(member), 0.5)
    wrong = np.empty(len(member))
    for side, sign in ((member, 1), (~member, -1)):
        own, others = sign * scores[side], np.sort(sign * scores[~side])
        beaten = (np.searchsorted(others, own, "left") + np.searchsorted(others, own, "right")) / 2
        wrong[side] = 1 - beaten / len(others)
    # Each side alone has 1 − AUC as its mean, so a row counts twice as much as in a mean of the two.
    return _balanced(wrong, member.astype(np.intp), factor=2)


def choose_scoring(problem: Problem, options: Options) -> tuple[Scoring, list[Choice]]:
    usual, reason = _usual_metric(problem)
    metric = usual if options.metric == "auto" else _named_metric(options.metric, problem)
    choices, classes = [stated("metric", metric, options.metric != "auto", reason)], problem.classes
    if len(classes) != 2 and (options.threshold is not None or options.positive is not None):
        raise InputError(
            f"A threshold and a positive class need two classes, but “{problem.target}” has more values."
        )
    if not classes:
        return Scoring(metric, np.empty(0), None), choices
    by_class = METRICS[metric].by_class or (usual == "balanced-error" and metric != "misclassification")
    cutoffs = problem.shares if by_class else np.full(len(classes), 1 / len(classes))
    if len(classes) > 2:
        return Scoring(metric, cutoffs, None), choices

    positive = int(problem.shares[1] <= problem.shares[0])
    if (named := options.positive) is not None:
        name = f"{named:.15g}" if isinstance(named, float) else str(named)
        one_of(name, "positive", classes)
        positive = classes.index(name)
    if options.threshold is not None:
        cutoffs = np.where(np.arange(2) == positive, options.threshold, 1 - options.threshold)
    scoring = Scoring(metric, cutoffs, positive)
    why = "The more probable class is predicted."
    if by_class:
        why = f"It is the share of “{classes[positive]}” in the rows, so both classes count equally."
    return scoring, [
        *choices,
        stated(
            "positive",
            classes[positive],
            named is not None,
            "It is the rarer class, or the second of equals.",
        ),
        stated("threshold", scoring.threshold, options.threshold is not None, why),
    ]


def _usual_metric(problem: Problem) -> tuple[str, str]:
    if not problem.classes:
        return "squared-error", "The target is a number."
    shares, count = problem.shares, len(problem.classes)
    # Among several classes, one with a handful of rows would make the balanced error a matter of luck.
    if shares.min() * count < RARE and (count == 2 or np.bincount(problem.y).min() >= 5):
        return "balanced-error", (
            f"Only {shares.min():.1%} of the rows are “{problem.classes[shares.argmin()]}”, so a model could miss "
            "them all and still seldom be wrong. The balanced error is the mean of the classes' error rates."
        )
    return "misclassification", "It is the share of rows that are given the wrong class."


def _named_metric(metric: str | Metric, problem: Problem) -> str:
    name = metric.name if isinstance(metric, Metric) else metric
    key = next((key for key, measure in METRICS.items() if measure.name == name), name)
    if isinstance(metric, Metric) and key not in METRICS:
        raise InputError(
            f"assess cannot choose by “{name}”: its interval and verdict need a loss for each row. The metric must be "
            f"one of {', '.join(map(repr, METRICS))}. To score the result by your own, call it on "
            "result.held_out.actual and result.held_out.predicted. To choose by it, use pc.nested_cv."
        )
    one_of(key, "metric", ("auto", *METRICS))
    if METRICS[key].classifies != bool(problem.classes):
        scores, task = ("numbers", "a class") if problem.classes else ("classes", "a number")
        raise InputError(
            f"The {METRICS[key].name} scores {scores}, but “{problem.target}” is predicted as {task}."
        )
    return key
