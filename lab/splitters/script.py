from .runs import setup
from .settings import Settings

LOSSES = {"rare": "recall(1)", "groups": "misclassification", "time": "squared_error"}
SCHEMES = {
    "rare": "pc.k_fold(n, k, rng) and pc.stratified_k_fold(y, k, rng)",
    "groups": "pc.k_fold(n, k, rng) and pc.group_k_fold(subject_of_row, k, rng)",
    "time": "pc.k_fold(n, k, rng), pc.blocked_k_fold(times, k) and pc.forward_chaining(times, k - 1)",
}


def script(s: Settings) -> str:
    chosen = setup(s)
    draw, arguments = chosen.draw.__name__, ", ".join(f"{name}={value}" for name, value in chosen.arguments)
    extra = ""
    if s.case == "rare":
        extra = """
    recalls = cv["plain"].fold_errors  # NaN where a fold has no rare row
    scores["zero-filled"].append(np.nan_to_num(recalls).mean())  # the mistake
    """ + (
            'scores["majority-error"].append(y.mean())'
            if s.positives == 1
            else 'scores["empty-folds"].append(np.isnan(recalls).any())'
        )
    return f"""\
from collections import defaultdict
from itertools import islice

import numpy as np
import pycore as pc
from pycore.experiments.structured_data import {draw}

model, score = pc.{chosen.learner!r}, pc.{LOSSES[s.case]}
studies = {draw}({arguments})

scores = defaultdict(list)
for x, y, schemes, fresh_x, fresh_y in islice(studies, {s.data_sets}):
    # The schemes are {SCHEMES[s.case]}.
    cv = {{name: pc.cross_validate(model, x, y, splits, score) for name, splits in schemes.items()}}
    for name, result in cv.items():
        scores[name].append(result.pooled_error)
    scores["truth"].append(score(fresh_y, model.fit(x, y).predict(fresh_x))){extra}

results = {{name: np.mean(values) for name, values in scores.items()}}
for name, value in results.items():
    print(f"{{name}}: {{value:.3f}}")
"""
