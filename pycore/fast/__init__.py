"""Fast paths: the same numbers as the definitions, sooner. You never need them to understand a method.

A definition asks in one line, and carries on by itself if the answer is None. `path.py` says what a learner's
fast path can offer, and `dispatch.py` finds it. Tests hold each one equal to its definition.
"""

from .dispatch import (
    fit,
    fit_samples,
    held_out,
    held_out_in_steps,
    is_on,
    pace,
    path_of,
    predict_sets,
    switched_off,
)

__all__ = [
    "fit",
    "fit_samples",
    "held_out",
    "held_out_in_steps",
    "is_on",
    "pace",
    "path_of",
    "predict_sets",
    "switched_off",
]
