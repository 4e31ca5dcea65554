"""Ways to divide rows into training and held-out parts. They know no models."""

from .grouped import group_k_fold
from .ordered import blocked_k_fold, forward_chaining
from .plain import hold_out, k_fold, leave_one_out, repeated_k_fold
from .split import Split
from .stratified import stratified_k_fold

__all__ = [
    "Split",
    "blocked_k_fold",
    "forward_chaining",
    "group_k_fold",
    "hold_out",
    "k_fold",
    "leave_one_out",
    "repeated_k_fold",
    "stratified_k_fold",
]
