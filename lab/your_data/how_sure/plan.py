"""From the settings and the table to one statistic of some rows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

import pycore as pc
from lab.kit import counted, stage
from pycore.analysis.columns import MOST_CATEGORIES, category_names, describe, whole_rows
from pycore.arrays import Floats
from pycore.resampling.statistics.named import Named

from ..columns import Picks, sound_first
from ..settings import Settings
from .settings import STATISTICS

OF_PAIRS = ("correlation", "slope", "alpha")
EXAMPLE_COLUMNS = {"mtcars": ["mpg", "wt", "am"], "penguins": ["body_mass_g", "flipper_length_mm", "sex"]}


@dataclass(frozen=True)
class Plan:
    table: pc.Table
    statistic: str  # one of the settings' statistics
    q: float
    columns: tuple[str, ...]  # in the order that the statistic takes them
    factor: str
    categories: tuple[int, ...]  # places among the factor's levels: one, or the two of a difference
    cluster: str

    @property
    def needed(self) -> list[str]:
        return [name for name in (*self.columns, self.factor, self.cluster) if name]

    def measure(self) -> tuple[Named, str]:
        """What `bootstrap` is given, and the same as code."""
        if self.statistic == "quantile":
            return pc.Quantile(self.q), f"pc.Quantile({self.q})"
        inner, _, difference = self.statistic.partition("-")
        return (pc.Difference(inner), f'pc.Difference("{inner}")') if difference else (inner, f'"{inner}"')

    def in_words(self) -> str:
        columns = [f"“{name}”" for name in self.columns]
        names = [category_names(self.table, self.factor)[place] for place in self.categories]
        match self.statistic:
            case "proportion":
                return f"proportion of rows with “{self.factor}” = {names[0]}"
            case "mean-difference" | "median-difference":
                inner = self.statistic.partition("-")[0]
                return f"difference in {inner} {columns[0]} (“{self.factor}” {names[0]} minus {names[1]})"
            case "quantile":
                return f"{self.q:g} quantile of {columns[0]}"
            case "slope":
                return f"slope of {columns[1]} on {columns[0]}"
            case "alpha":
                return f"minimum-variance weight of {columns[0]} in a portfolio with {columns[1]}"
        return f"{STATISTICS[self.statistic].lower()} of {' and '.join(columns)}"


def make_plan(s: Settings, table: pc.Table, example: str, picks: Picks) -> Plan:
    known, hinted = describe(table), EXAMPLE_COLUMNS.get(example, [])
    numeric = [name for name, column in known.items() if column.kind == "number" and column.distinct]
    columns: list[str] = []
    if s.statistic != "proportion":
        columns.append(
            picks.one(
                "column",
                numeric,
                s.column,
                hinted or sound_first(table, numeric[::-1]),
                needs="a column of numbers",
            )
        )
    if s.statistic in OF_PAIRS:
        others = [name for name in numeric if name not in columns]
        usual = [*hinted, *sound_first(table, others)]
        other = picks.one("other-column", others, s.other_column, usual, needs="a second column of numbers")
        columns.insert(0 if s.statistic == "slope" else 1, other)

    factor, categories = "", list[int]()
    if s.statistic == "proportion" or s.statistic.endswith("difference"):
        factors = [name for name, column in known.items() if column.is_categorical and name not in columns]
        fewest = sorted(factors, key=lambda name: (known[name].distinct, known[name].kind != "text"))
        needs = f"a column of 2 to {MOST_CATEGORIES} categories"
        factor = picks.one(
            "factor", factors, s.factor, [*hinted[2:], *sound_first(table, fewest)], needs=needs
        )
        names = category_names(table, factor)
        chosen = [picks.one("category", names, s.category, names[1:])]
        if s.statistic != "proportion":
            rest = [name for name in names if name not in chosen]
            chosen.append(picks.one("other-category", rest, s.other_category, needs="a second category"))
        categories = [names.index(name) for name in chosen]

    repeating = [name for name, column in known.items() if 1 < column.distinct < len(table) - column.missing]
    units = {"": "Rows"} | {name: f"Groups: {name}" for name in repeating if name not in (*columns, factor)}
    cluster = picks.one("cluster", units, s.cluster)
    q = s.q if s.statistic == "quantile" else 0.5
    return Plan(table, s.statistic, q, tuple(columns), factor, tuple(categories), cluster)


@dataclass
class Sample:
    rows: Floats
    clusters: Floats | None
    left_out: list[str]

    @property
    def units(self) -> int:
        """How many things a resample draws."""
        return len(self.rows if self.clusters is None else set(self.clusters.tolist()))


@stage
def sample_for(plan: Plan) -> Sample:
    table = plan.table
    keep, left_out = whole_rows(table, plan.needed)
    columns = [table[name] for name in plan.columns]
    if plan.factor:
        member = [table[plan.factor] == level for level in table.levels(plan.factor)[list(plan.categories)]]
        columns.append(member[0])
        if len(member) == 2 and (others := int((keep & ~member[0] & ~member[1]).sum())):
            left_out.append(f"{counted(others, 'row is', 'rows are')} in neither category")
            keep &= member[0] | member[1]
    if keep.sum() < 2:
        reasons = "".join(f"; {reason}" for reason in left_out)
        raise pc.InputError(f"Resampling needs at least 2 rows, but has {keep.sum()}{reasons}.")
    rows = np.column_stack(columns)[keep].astype(float)
    clusters = table.numbers(plan.cluster)[keep] if plan.cluster else None
    return Sample(rows if len(columns) > 1 else rows[:, 0], clusters, left_out)
