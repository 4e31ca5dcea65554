"""Run the data sets, and draw either tab as they come in."""

from dataclasses import replace
from functools import partial

import numpy as np

from lab.kit import PUBLISHED, View, Views
from pycore import InputError
from pycore.arrays import Floats

from . import runs
from .against_k import against_k_view
from .estimates import estimates_view
from .runs import Plan
from .settings import Settings

# An error this many times the median comes from a fit that has shot off between or beyond its points.
WILD = 100


def view(s: Settings) -> Views:
    plan, batches, count = runs.plan(s), [], 0
    try:
        for batch in runs.errors(plan):
            batches.append(batch)
            count += len(batch)
            yield partial(draw, s, plan, batches)
            if count >= s.sets:
                return
    except InputError as error:
        raise InputError(f"Half of the {s.n} points are too few for this learner. {error}") from None


def draw(s: Settings, plan: Plan, batches: list[Floats]) -> View:
    errors = np.concatenate(batches)[: s.sets]
    # Axes go by the typical true error of the first sets, so that they hold still as more arrive.
    first = np.sort(errors[:50, 0])
    typical = float(first[len(first) // 2])
    picture = (
        against_k_view(plan, errors, typical) if s.view == "k" else estimates_view(s, plan, errors, typical)
    )
    wild = 0 if plan.model.classifies else int((errors.max(1) > WILD * typical).sum())
    if wild and len(errors) > 1:
        picture.caption += f" Wild fits in {wild:,} of the sets sway these figures."
    return replace(
        picture,
        badge=PUBLISHED if plan.published and len(errors) == 1000 else "",
        progress=len(errors) / s.sets,
        reached={"sets": len(errors)},
    )
