"""The bootstrap and its relatives."""

from .formulas import slope_formula
from .student_t import t_quantile

__all__ = ["slope_formula", "t_quantile"]
