from .cases import case
from .settings import Settings


def script(s: Settings) -> str:
    chosen = case(s)
    draw, arguments = chosen.draw.__name__, ", ".join(f"{name}={value}" for name, value in chosen.arguments)
    loss = ", pc.balanced_error" if s.step == "oversample" else ""
    truth = (
        "fresh_x, fresh_y = data.fresh\n    truth.append(np.mean(pipeline.fit(x, y).predict(fresh_x) != fresh_y))"
        if s.step == "standardise"
        else "truth.append(0.5)  # The labels have nothing to do with x."
    )
    return f"""\
from itertools import islice

import numpy as np
import pycore as pc
from {chosen.draw.__module__} import {draw}

step, learner = pc.{chosen.step!r}, pc.{chosen.learner!r}
pipeline = pc.Pipeline([step], learner)

wrong, right, truth = [], [], []
for data in islice({draw}({arguments}), {s.data_sets}):
    x, y = data.x, data.y
    # Wrong: the step has seen every row before any is held out.
    leaked = step.fit(x, y)
    wrong.append(pc.cross_validate(learner, leaked.x, leaked.y, data.folds(leaked.y){loss}).error)
    # Right: the pipeline refits the step in each fold.
    right.append(pc.cross_validate(pipeline, x, y, data.folds(y){loss}).error)
    {truth}

results = {{
    "before-cv": np.mean(wrong),
    "inside-folds": np.mean(right),
    "truth": np.mean(truth),
    "optimism": np.mean(right) - np.mean(wrong),
}}
for name, value in results.items():
    print(f"{{name}}: {{value:.3f}}")
"""
