"""Where a bootstrap interval is known to cover less often than it claims."""

import numpy as np

from lab.kit import Button, Link, Phrase, address, counted
from pycore.analysis.columns import describe
from pycore.arrays import Floats

from ..columns import duplicates, repeated_ids
from .plan import Plan, Sample

FEW = 30


def advise(plan: Plan, sample: Sample, interval: str) -> list[Phrase]:
    values, n = sample.rows.reshape(len(sample.rows), -1)[:, 0], len(sample.rows)
    fewest = sample.units
    if len(plan.categories) == 2:
        fewest = int(min(fewest, sample.rows[:, 1].sum(), n - sample.rows[:, 1].sum()))
    weakness, case = "", {"population": "exponential", "statistic": "mean", "n": max(min(fewest, FEW), 5)}
    if plan.statistic == "max":
        weakness = (
            "The bootstrap fails for a maximum: no bootstrap sample can have a value above your largest."
        )
        case = {"population": "uniform", "statistic": "max", "n": 50}
    elif plan.statistic == "quantile" and n * min(plan.q, 1 - plan.q) < 10:
        weakness = "Fewer than 10 rows lie beyond this quantile, so its confidence interval is unreliable."
    elif plan.statistic == "proportion" and min(values.sum(), n - values.sum()) < 10:
        weakness = (
            "One outcome has fewer than 10 rows, so the confidence interval is likely to be too narrow."
        )
    elif fewest < FEW:
        units = "groups" if plan.cluster and fewest == sample.units else "rows"
        where = " in one category" if fewest < sample.units else ""
        weakness = f"With only {fewest} {units}{where}, bootstrap confidence intervals tend to be too narrow."
    elif plan.statistic.startswith(("median", "quantile")) and len(np.unique(values)) < 10:
        weakness = "The column has few different values, so the confidence interval is only approximate."
    elif plan.statistic in ("mean", "sd") and n < 200 and _skewed(values):
        weakness = "The column is skewed (it has one long tail), so confidence intervals miss the true value too often."
        case |= {"population": "log-normal", "statistic": plan.statistic, "n": n}
    advice: list[Phrase] = []
    if weakness:
        advice.append(
            [
                f"{weakness} ",
                Link("See how often intervals miss", address("coverage", **case, interval=interval)),
            ]
        )
    if not plan.cluster and (ids := [name for name in repeated_ids(plan.table) if name not in plan.needed]):
        advice.append(
            [
                f"Several rows share one “{ids[0]}”. If those rows are similar, this interval is too narrow. ",
                Button("Resample those groups", {"cluster": ids[:1]}),
            ]
        )
    if not plan.cluster and any(column.kind == "date" for column in describe(plan.table).values()):
        advice.append("The table has dates. If rows close in time are similar, this interval is too narrow.")
    if not plan.cluster and (copies := duplicates(plan.table)):
        advice.append(
            f"{counted(copies, 'row is a duplicate', 'rows are duplicates')}. Each is counted as a separate case."
        )
    return advice


def _skewed(values: Floats) -> bool:
    deviations = values / (np.abs(values).max() or 1)
    deviations -= deviations.mean()
    return bool(abs(np.mean(deviations**3)) > 1.5 * np.mean(deviations**2) ** 1.5)
