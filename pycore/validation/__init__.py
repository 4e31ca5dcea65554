"""Estimates of prediction error, and choices made from them."""

from .cross_validation import compare, compare_in_steps, cross_validate
from .decomposition import Decomposition, bias_variance, decompose
from .learning_curve import learning_curve, learning_curve_in_steps
from .losses import balanced_error, misclassification, recall, squared_error
from .nested import NestedCrossValidation, nested_cv, nested_cv_in_steps
from .result import CrossValidation
from .selection import select

__all__ = [
    "CrossValidation",
    "Decomposition",
    "NestedCrossValidation",
    "balanced_error",
    "bias_variance",
    "compare",
    "compare_in_steps",
    "cross_validate",
    "decompose",
    "learning_curve",
    "learning_curve_in_steps",
    "misclassification",
    "nested_cv",
    "nested_cv_in_steps",
    "recall",
    "select",
    "squared_error",
]
