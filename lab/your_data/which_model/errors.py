"""The held-out predictions beside the truth, and for two classes the ROC curve with a threshold to try."""

import numpy as np

import pycore as pc
from lab.kit import Axis, Button, Figure, Phrase, Strong, chart, dots, line, percent, segments, table, text
from lab.kit.panels import Datum
from pycore.arrays import Targets

from ..columns import Picks, axis_around
from ..raw import MOST_DOTS, spread_out
from ..settings import Settings
from .query import probability

THRESHOLDS = (0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98, 0.99)
MOST_CORNERS = 400


def against_the_truth(result: pc.Assessment) -> Figure:
    _, actual, predicted, _ = result.held_out
    shown = spread_out(len(actual), MOST_DOTS)
    across = axis_around(f"actual {result.target}", actual)
    margin = 0.25 * (across.high - across.low)
    reach = np.append(actual, predicted.clip(across.low - margin, across.high + margin))
    layers = [
        segments("perfect", (across.low, across.low), (across.high, across.high), "muted"),
        dots("held out", actual[shown], predicted[shown], "held-out", label=""),
    ]
    title = "Predictions for held-out rows" + f", {len(shown):,} of them" * (len(shown) < len(actual))
    sentence = "Each row's prediction while it was held out, against its actual value."
    return chart("held-out", title, sentence, across, axis_around("predicted", reach), layers, spoiler=True)


def confusion_matrix(result: pc.Assessment, threshold: float | None = None) -> Figure:
    names, title = result.classes, "Confusion matrix of the held-out rows"
    if threshold is None:
        actual, predicted = (_is_each(result.plan.problem.labels, each) for each in result.held_out[1:3])
        counts = [[int((row & column).sum()) for column in predicted] for row in actual]
    else:
        names = tuple(sorted(names, key=lambda name: name != result.positive))
        counts, title = (
            np.reshape(result.counts(threshold), (2, 2)).astype(int).tolist(),
            f"{title}, at {threshold:.3g}",
        )
    cells = [
        [name, *(_count(count, i == j) for j, count in enumerate(counts[i]))] for i, name in enumerate(names)
    ]
    sentence = "How many held-out rows of each actual class were predicted as each class."
    return table("held-out", title, sentence, ["actual ↓ predicted →", *names], cells, spoiler=True)


def _is_each(names: Targets, labels: Targets) -> list[Targets]:
    return [labels == name for name in names]


def _count(count: int, right: bool) -> Phrase:
    return Datum(count, Strong(f"{count:,}", "second" if right else "wrong") if count else "0")


def tried_threshold(s: Settings, in_use: float, picks: Picks) -> float:
    """Trying a threshold only counts the same predictions again, so it costs nothing."""
    tried = probability((s.threshold or ("",))[0]) or in_use
    options = {
        repr(each): f"{each:.3g}" + " (in use)" * (each == in_use)
        for each in sorted({*THRESHOLDS, in_use, tried})
    }
    return float(picks.one("threshold", options, [repr(tried)]))


def roc(result: pc.Assessment, threshold: float) -> Figure:
    curve, counts = result.roc, result.counts(threshold)
    corners = np.linspace(0, len(curve.recall) - 1, min(len(curve.recall), MOST_CORNERS)).round().astype(int)
    x, y = float(counts.false_positive_rate), float(counts.recall)
    layers = [
        segments("guessing", (0, 0), (1, 1), "muted", label=""),
        text("guessing", 0.7, 0.7, "muted"),
        line("ROC curve", curve.false_positive_rate[corners], curve.recall[corners], "held-out", label=""),
        dots("threshold", [x], [y], "estimate", size=14, label=""),
        text(f"threshold {threshold:.3g}", x, y, "estimate", id="threshold"),
    ]
    axes = (Axis(title, -0.03, 1.03, share=True) for title in ("false positive rate", "recall"))
    sentence = f"The recall of “{result.positive}” against the false positive rate, at every threshold."
    return chart(
        "roc", "ROC curve", sentence, next(axes), next(axes), layers, square=True, stretch=1.6, spoiler=True
    )


def threshold_in_words(result: pc.Assessment, threshold: float) -> str:
    counts = result.counts(threshold)
    return (
        f"The model says “{result.positive}” when it gives that a probability of at least {threshold:.3g}: the "
        f"threshold. It then finds {percent(float(counts.recall), 0)} of the “{result.positive}” rows (the recall), "
        f"and wrongly says so of {percent(float(counts.false_positive_rate), 0)} of the others "
        "(the false positive rate)."
    )


def threshold_buttons(result: pc.Assessment, tried: float, chosen: bool) -> list[Phrase]:
    lower = max((each for each in THRESHOLDS if each < tried), default=tried)
    higher = min((each for each in THRESHOLDS if each > tried), default=tried)
    steps: Phrase = [
        Button("Lower the threshold", {"threshold": [repr(lower)]}),
        " ",
        Button("Raise it", {"threshold": [repr(higher)]}),
    ]
    if tried != result.threshold:
        use = Button(f"Use {tried:.3g}", {"decide-at": [result.target, result.positive, repr(tried)]})
        return [steps, [f"The quoted error and new predictions still use {result.threshold:.3g}. ", use]]
    back = Button("Use the suggested threshold", {"decide-at": None, "threshold": None})
    return [steps, *([back] if chosen else [])]
