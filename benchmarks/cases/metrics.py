"""The metrics beside scikit-learn's."""

from functools import partial

import numpy as np
from sklearn import metrics

import pycore as pc

from . import Call, Jobs


def _jobs(n: int) -> Jobs:
    rng = np.random.default_rng(0)
    chances, values = rng.random((2, n))
    labels = (values < chances).astype(int)
    jobs: Jobs = {
        name: (partial(ours, y, chances), partial(theirs, y, chances))
        for name, ours, theirs, y in (
            ("squared_error", pc.squared_error, metrics.mean_squared_error, values),
            ("auc", pc.auc, metrics.roc_auc_score, labels),
            ("log_loss", pc.log_loss, metrics.log_loss, labels),
            ("brier", pc.brier, metrics.brier_score_loss, labels),
        )
    }
    for kind, classes in (("numbers", np.arange(2)), ("text", np.array(["no", "yes"], object))):
        pair, yes = (classes[labels], classes[chances.round().astype(int)]), classes[1]
        for name, ours, theirs in (
            ("misclassification", pc.misclassification, metrics.zero_one_loss),
            ("balanced_error", pc.balanced_error, metrics.balanced_accuracy_score),
            ("precision", pc.precision(yes), partial(metrics.precision_score, pos_label=yes)),
            ("recall", pc.recall(yes), partial(metrics.recall_score, pos_label=yes)),
            ("f1", pc.f1(yes), partial(metrics.f1_score, pos_label=yes)),
        ):
            jobs[f"{name} of {kind}"] = partial(ours, *pair), partial(theirs, *pair)
    return jobs


def cases(scale: int) -> dict[str, Call]:
    return {name: ours for name, (ours, _) in _jobs(1000 * scale).items()}


def rivals() -> Jobs:
    return {f"{name}, n = {n:,}": calls for n in (200, 50_000) for name, calls in _jobs(n).items()}
