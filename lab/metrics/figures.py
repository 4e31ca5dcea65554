"""The pictures that one threshold links: the scores, the confusion matrix and the two curves."""

import numpy as np

from lab.kit import (
    Axis,
    Figure,
    Layer,
    Strong,
    chart,
    counted,
    dots,
    hline,
    jitter,
    line,
    percent,
    region,
    table,
    text,
    vline,
)
from lab.kit.panels import Datum
from pycore.arrays import Floats
from pycore.validation.thresholds import Confusion, confusion

from .runs import Run
from .settings import LOWEST_THRESHOLD

SHARES = [0, 0.25, 0.5, 0.75, 1]
FALSE_POSITIVE_RATE = Axis("false positive rate", -0.02, 1.02, ticks=SHARES, share=True)
RECALL = Axis("recall", -0.02, 1.03, ticks=SHARES, share=True)
LONGEST_TICK = 14


def score_axis(run: Run, title: str) -> Axis:
    """The scores of a rare class are nearly all small, so they get a log scale."""
    if run.truth or run.y.mean() < 0.15:
        ticks = {tick: f"{tick:g}" for tick in (0.001, 0.01, 0.1, 0.5, 1)}
        return Axis(f"{title} (log scale)", 0.85 * LOWEST_THRESHOLD, 1.1, log=True, ticks=ticks)
    return Axis(title, -0.02, 1.02)


def scores_chart(run: Run, threshold: float) -> Figure:
    axis = score_axis(run, f"score: predicted chance of “{run.positive}”")
    layers = [
        region("predicted positive", threshold, axis.high, "estimate", id="threshold", label=""),
    ]
    for label, name in enumerate((run.negative, run.positive)):
        # Just left of the lowest threshold, so that every dot is on the side where it is counted.
        scores = np.maximum(run.scores[run.y == label], 0.93 * LOWEST_THRESHOLD)
        heights = label + jitter(len(scores), 0.7)
        layers.append(
            dots(name, scores, heights, "held-out", symbol="diamond", id="positives", label="")
            if label
            else dots(name, scores, heights, "muted", id="negatives", label="")
        )
    layers.append(vline("threshold", threshold, "estimate", label=f"threshold {threshold:g}"))
    ticks = {
        float(label): name if len(name) <= LONGEST_TICK else name[: LONGEST_TICK - 1] + "…"
        for label, name in enumerate((run.negative, run.positive))
    }
    counts = run.at(threshold)
    # On a phone the confusion matrix is out of sight while the threshold is dragged.
    found = f"{counts.true_positives:,.0f} of {run.positives:,} found"
    alarms = counted(int(counts.false_positives), "false alarm")
    layers += [
        text(found, 1, 1.37, "held-out", id="counts"),
        text(alarms, 1, 0.37, "muted", id="counts"),
    ]
    sentence = (
        f"{counts.true_positives:.0f} {run.rare} and {counts.false_positives:.0f} {run.common} score at "
        f"least {threshold:g}, and are predicted “{run.positive}”."
    )
    title = f"Held-out scores: one dot for each {'person' if run.truth else 'row'}"
    classes = Axis("real class", -0.45, 1.7, ticks=ticks)
    return chart("scores", title, sentence, axis, classes, layers, sets="threshold", jittered="y")


def matrix(run: Run, counts: Confusion) -> Figure:
    """Laid out as the dots are: the positive class above, and predicted positive on the right."""

    def cell(count: Floats, words: str, wrong: bool = False) -> list[Datum | str]:
        return [Datum(int(count), Strong(f"{count:,.0f}", "wrong" if wrong else None)), f" {words}"]

    missed, found = cell(counts.false_negatives, "missed", True), cell(counts.true_positives, "found")
    alarms = cell(counts.false_positives, "false alarm" + "s" * bool(counts.false_positives != 1), True)
    return table(
        "matrix",
        "Confusion matrix",
        "The rows, counted by their real class and their predicted class.",
        ["Really", f"Predicted {run.negative}", f"Predicted {run.positive}"],
        [[run.positive, missed, found], [run.negative, cell(counts.true_negatives, "cleared"), alarms]],
    )


def corners(y: Floats, scores: Floats) -> Confusion:
    """The counts at each positive row's score and just above it, which is where the curves turn."""
    turns = np.sort(scores[y == 1])[::-1]
    either_side = np.column_stack([np.nextafter(turns, np.inf), turns]).ravel()
    return confusion(y, scores, np.concatenate([[np.inf], either_side, [-np.inf]]))


def roc_layers(run: Run) -> list[Layer]:
    seen, true = corners(run.y, run.scores), run.truth and run.truth.curve()
    layers = [
        line("guessing", [0, 1], [0, 1], "muted", width=1.25, dash="dot", label=""),
        text("guessing", 0.72, 0.45, "muted"),
    ]
    if true:
        layers.append(line("truth", true.false_positive_rate, true.recall, "truth", width=1.75))
    return [*layers, line("held-out", seen.false_positive_rate, seen.recall, "held-out", simple_label="")]


def _marker(x: Floats, y: Floats) -> Layer:
    return dots("threshold", [x], [y], "estimate", size=14, label="")


def roc_chart(run: Run, counts: Confusion) -> Figure:
    layers = [*roc_layers(run), _marker(counts.false_positive_rate, counts.recall)]
    sentence = f"Recall is {percent(float(counts.recall))} at a false positive rate of "
    sentence += f"{percent(float(counts.false_positive_rate))}."
    return chart("roc", "ROC curve", sentence, FALSE_POSITIVE_RATE, RECALL, layers)


def precision_chart(run: Run, counts: Confusion) -> Figure:
    seen, true = corners(run.y, run.scores), run.truth and run.truth.curve()
    layers = [
        hline("guessing", float(run.y.mean()), "muted", dash="dot"),
        *([line("truth", true.recall, true.precision, "truth", width=1.75)] if true else []),
        line("held-out", seen.recall, seen.precision, "held-out"),
        _marker(counts.recall, counts.precision),
    ]
    sentence = (
        f"Precision is {percent(float(counts.precision))} at a recall of {percent(float(counts.recall))}."
    )
    upright = Axis("precision", -0.02, 1.03, ticks=SHARES, share=True)
    return chart("precision-recall", "Precision–recall curve", sentence, RECALL, upright, layers)
