"""From the settings and the table to one definite question: what to predict, from what, on which folds."""

from __future__ import annotations

import re
from dataclasses import dataclass

import pycore as pc
from lab.kit.families import FAMILIES
from pycore.analysis.columns import MOST_CATEGORIES, describe, whole_rows

from ..columns import Picks, as_options, duplicates, repeated_ids, sound_first
from ..examples import EXAMPLES
from ..settings import Settings
from .candidates import Candidate, candidates, offered_families

LEAST_ROWS = 5
MOST_CLASSES = 20
MOST_ROWS_FOR_LOOCV = 1_000
MOST_ROWS_FOR_TREES_UNASKED = 10_000
MOST_FEATURES, MOST_CELLS = 500, 12_000_000
USUAL_PREDICTORS = 20
NAMED_TIME = re.compile("year|month|week|day|date|time", re.IGNORECASE)
EXAMPLE_COLUMNS = {
    "mtcars": ["mpg", "hp", "wt"],
    "penguins": ["species", "bill_length_mm", "bill_depth_mm"],
    "co2": ["co2", "date", "month"],
}


@dataclass(frozen=True)
class Plan:
    table: pc.Table
    target: str
    classifies: bool
    predictors: tuple[str, ...]
    candidates: tuple[Candidate, ...]
    splitter: str  # one of the settings' splitters
    by: str  # the column of groups or times, if any
    together: bool  # duplicate rows are the groups
    k: int
    repeats: int
    seed: int

    @property
    def needed(self) -> list[str]:
        return [self.target, self.by] if self.by else [self.target]

    @property
    def categorical(self) -> tuple[int, ...]:
        return tuple(j for j, name in enumerate(self.predictors) if self.table.kind(name) == "text")


def make_plan(s: Settings, table: pc.Table, example: str, picks: Picks) -> Plan:
    columns = describe(table)
    usable = [name for name, column in columns.items() if column.usable]
    hinted = EXAMPLE_COLUMNS.get(example, [EXAMPLES[example].target] if example else [])
    targets = [name for name in usable if columns[name].kind != "date"]
    needs = f"a target: numbers that vary, or 2 to {MOST_CATEGORIES} categories"
    target = picks.one("target", targets, s.target, hinted or sound_first(table, targets[::-1]), needs=needs)
    by = _column_for_folds(s, table, target, picks)

    others = [name for name in usable if name != target and (name != by or s.splitter == "time")]
    if not others:
        unusable = [
            f" “{name}” cannot be used ({each.flaw})." for name, each in columns.items() if not each.usable
        ]
        unusable += [f" “{by}” holds the groups."] if by else []
        raise pc.InputError(f"No column is left from which to predict “{target}”.{''.join(unusable[:3])}")
    sound = [name for name in others if not columns[name].flaw]
    usual = [name for name in hinted if name in others] or sound or others
    predictors = picks.many("predictors", as_options(others), s.predictors, usual[:USUAL_PREDICTORS])

    is_text, classes = columns[target].kind == "text", columns[target].distinct
    classifies = s.task == "classification" or (s.task == "auto" and (is_text or classes == 2))
    keep, reasons = whole_rows(table, [target, by] if by else [target])
    n = int(keep.sum())
    one_number = len(predictors) == 1 and columns[predictors[0]].kind != "text"
    offered = offered_families(classifies, one_number, n)
    quick = [f for f in offered if not FAMILIES[f].on_tables.slow or n <= MOST_ROWS_FOR_TREES_UNASKED]
    families = picks.many("learners", offered, s.learners, quick)

    features = sum(columns[name].distinct if columns[name].kind == "text" else 1 for name in predictors)
    faults = {
        "Tick at least one predictor.": not predictors,
        "Tick at least one learner.": not families,
        f"Nested cross-validation needs at least {LEAST_ROWS} rows, but there are {n}"
        f"{''.join(f'; {reason}' for reason in reasons)}.": n < LEAST_ROWS,
        f"“{target}” holds categories, so it needs classification.": is_text and not classifies,
        f"“{target}” has {classes:,} different values, and classification takes at most {MOST_CLASSES}.": (
            classifies and classes > MOST_CLASSES
        ),
        f"Stratified folds keep the classes' shares, but “{target}” is being predicted as a number.": (
            s.splitter == "stratified" and not classifies
        ),
        f"Leaving one out is limited to {MOST_ROWS_FOR_LOOCV:,} rows. With {n:,} rows, use k-fold.": (
            s.splitter == "loocv" and n > MOST_ROWS_FOR_LOOCV
        ),
        f"The predictors make {features:,} columns of {n:,} rows, past the limit of {MOST_FEATURES} columns or "
        f"{MOST_CELLS:,} cells. Untick some.": features > MOST_FEATURES or features * n > MOST_CELLS,
    }
    for sentence, found in faults.items():
        if found:
            raise pc.InputError(sentence)
    return Plan(
        table,
        target,
        classifies,
        predictors,
        candidates(s, families, classifies, n),
        s.splitter,
        by,
        together=s.together and not by and duplicates(table) > 0,
        k=s.k,
        repeats=s.repeats if s.splitter == "repeated" else 1,
        seed=s.split_seed,
    )


def _column_for_folds(s: Settings, table: pc.Table, target: str, picks: Picks) -> str:
    columns = {name: column for name, column in describe(table).items() if name != target}
    if s.splitter == "group":
        names = [name for name, column in columns.items() if column.distinct > 1]
        repeating = [name for name in names if 3 <= columns[name].distinct <= len(table) / 2]
        repeating.sort(key=lambda name: (columns[name].kind != "text", columns[name].distinct))
        return picks.one("group", names, s.group, repeated_ids(table) + repeating, needs="a column of groups")
    if s.splitter == "time":
        names = [name for name, column in columns.items() if column.distinct > 1 and column.kind != "text"]
        usual = sorted(
            names,
            key=lambda name: (
                columns[name].kind != "date",
                not NAMED_TIME.search(name),
                -columns[name].distinct,
            ),
        )
        return picks.one("time", names, s.time, usual, needs="a column of dates or numbers for the time")
    return ""
