"""Every decision that is made before any model is fitted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...errors import InputError
from ..choice import Choice
from .budget import Budget, budget
from .candidates import FAMILIES, Candidate, candidates_of, suitable_families
from .folds import Design, design
from .options import Options, stated
from .problem import Problem
from .scoring import Scoring, choose_scoring

FEW_ROWS = 20
# Leaving one out refits a learner for each row, unless it has a shortcut.
MOST_REFITS, MOST_FOREST_REFITS, MOST_ROWS_FOR_ALL_PAIRS = 1000, 200, 5000
SHORTCUTS = ("linear", "ridge", "polynomial", "centroid", "knn", "baseline")


@dataclass(frozen=True, eq=False)
class Plan:
    problem: Problem
    scoring: Scoring
    # At the usual threshold. At a named one, the winner would be whichever model heeds that threshold least.
    choosing: Scoring
    design: Design
    budget: Budget
    candidates: tuple[Candidate, ...]
    seed: int
    choices: tuple[Choice, ...]
    notes: tuple[str, ...]

    @property
    def by_shortcut(self) -> bool:
        return self.design.folds == "loocv" and self.design.k > MOST_REFITS


def make_plan(problem: Problem, options: Options, seed: int, columns: Sequence[Choice]) -> Plan:
    scoring, scoring_choices = choose_scoring(problem, options)
    folds, fold_choices, notes = design(problem, options, seed)
    suitable = suitable_families(problem)
    named = [key for key in suitable if key in (options.learners or ())]
    families = named or suitable
    if folds.folds == "loocv":
        families = _quick_enough_to_leave_one_out(families, bool(named), folds.k, notes)
    fewest = min(split.training_size for split in folds.outer)
    candidates = tuple(
        each
        for family in families
        for each in candidates_of(family, problem, options)
        if family != "knn" or each.value <= fewest
    )
    rows, n = budget(problem, families, options.subsample, scoring.measure.by_class, seed), len(problem.y)

    choices = [
        *problem.choices,
        *columns,
        *fold_choices,
        *scoring_choices,
        stated(
            "learners",
            tuple(families),
            bool(named),
            "These are the learners that suit the task and the folds.",
        ),
    ]
    if rows.scored < n or min(rows.tuning.values()) < n:
        reason = f"Fitting every candidate to all {n:,} rows would take too long. False uses them all."
        choices.append(stated("subsample", options.subsample, options.subsample is not True, reason))
    if n < FEW_ROWS:
        notes.append(f"With only {n} rows, the winner and its error depend mostly on chance.")
    choosing, _ = choose_scoring(problem, replace(options, threshold=None))
    return Plan(
        problem, scoring, choosing, folds, rows, candidates, seed, tuple(choices), (*problem.notes, *notes)
    )


def _quick_enough_to_leave_one_out(
    families: list[str], named: bool, refits: int, notes: list[str]
) -> list[str]:
    slow = [key for key in families if key not in SHORTCUTS and refits > MOST_REFITS]
    if slow and named:
        raise InputError(
            f"Leaving one out would refit {_listed(slow)} {refits:,} times, past the limit of {MOST_REFITS:,}. "
            f"Use k-fold, or only learners with a shortcut: {_listed(SHORTCUTS[:-1])}."
        )
    if not named:
        limits = {"forest": MOST_FOREST_REFITS, "knn": MOST_ROWS_FOR_ALL_PAIRS}
        slow = [key for key in families if key in slow or refits > limits.get(key, refits)]
    if slow:
        notes.append(
            f"Not tried, because leaving out each of {refits:,} rows would take too long: {_listed(slow)}. "
            "With k-fold, every learner is tried."
        )
    return [key for key in families if key not in slow]


def _listed(families: Sequence[str]) -> str:
    return ", ".join(FAMILIES[key].name for key in families)
