"""The bootstrap and its relatives."""

from .bootstrap import bootstrap, bootstrap_batches
from .formulas import slope_formula
from .jackknife import jackknife
from .result import Bootstrap
from .schemes.groups import Clusters, Strata
from .schemes.m_out_of_n import MOutOfN
from .schemes.parametric import Parametric
from .schemes.residuals import Residuals
from .schemes.rows import resample_rows
from .statistics.difference import Difference
from .statistics.quantiles import Quantile
from .student_t import t_quantile

__all__ = [
    "Bootstrap",
    "Clusters",
    "Difference",
    "MOutOfN",
    "Parametric",
    "Quantile",
    "Residuals",
    "Strata",
    "bootstrap",
    "bootstrap_batches",
    "jackknife",
    "resample_rows",
    "slope_formula",
    "t_quantile",
]
