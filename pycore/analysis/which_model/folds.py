"""The outer folds, which score a model, and the inner folds, which choose it without the outer fold's rows."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ...arrays import Indices
from ...errors import InputError
from ...splitters.split import Fold, Split
from ...streams import Stream, stream
from ..choice import Choice
from ..wording import counted
from .dealing import Dealer
from .options import Options, stated
from .problem import Problem

INNER_FOLDS = 5


class Contest(NamedTuple):
    """One choice of a winner."""

    outer: list[int]  # the outer splits on which its winner is scored
    inner: list[int]  # the inner splits on which it is chosen, without the rows that those hold out


@dataclass(frozen=True, eq=False)
class Design:
    folds: str
    k: int
    repeats: int
    units: Indices  # Rows with the same number are not independent: a group, copies, or a stretch of time.
    outer: list[Split]
    inner: list[Split]
    contests: list[Contest]

    def tested(self, contest: Contest) -> Indices:
        return np.concatenate([self.outer[place].held_out for place in contest.outer])

    def merged(self) -> list[Split]:
        """One split for each contest."""
        return [Fold(self.tested(contest), len(self.units)) for contest in self.contests]


def design(problem: Problem, options: Options, seed: int) -> tuple[Design, list[Choice], list[str]]:
    folds, choice = _kind(problem, options)
    dealer = Dealer.of(problem, folds, options.together)
    rng, inner_rng = stream(seed, Stream.TABLE_OUTER_FOLDS), stream(seed, Stream.TABLE_INNER_FOLDS)
    k = 1 if folds == "hold-out" else dealer.nearest_k(len(problem.y) if folds == "loocv" else options.k)
    repeats, how_often = _repeats(folds, dealer.count, options.repeats)
    outer, inner, contests = list[Split](), list[Split](), list[Contest]()
    for _ in range(repeats):
        splits = dealer.hold_out(options.train_share, rng) if k == 1 else dealer.split(k, rng)
        nest = _in_time if dealer.in_time and k > 1 else _in_pairs if k >= 4 else _afresh
        more, found = nest(splits, dealer, inner_rng)
        contests += [
            Contest([len(outer) + i for i in each.outer], [len(inner) + i for i in each.inner])
            for each in found
        ]
        outer, inner = outer + splits, inner + more

    choices, notes = [choice, *dealer.choices], list(dealer.notes)
    if folds == "hold-out":
        choices.append(Choice("train_share", options.train_share, "The other rows are held out, once."))
    elif folds != "loocv":
        choices += [Choice("k", k, "Each of the k folds is held out in turn."), how_often]
        notes += [f"These data allow {k} folds, but not {options.k}."] * (k != options.k)
    return Design(folds, k, repeats, dealer.independent_units(outer), outer, inner, contests), choices, notes


def _kind(problem: Problem, options: Options) -> tuple[str, Choice]:
    if options.folds == "stratified" and not problem.classes:
        raise InputError(
            f"Stratified folds keep the classes' shares, but “{problem.target}” is being predicted as a number."
        )
    usual, reason = {
        "groups": (
            "group",
            "Each group stays in one fold, so the model is tested on groups that it has not seen.",
        ),
        "time": ("time", "The model is trained on earlier rows and tested on later ones, as in forecasting."),
        "independent": ("stratified", "Each fold has the same shares of the classes.")
        if problem.classes
        else ("k-fold", "The rows are shuffled into folds."),
    }[problem.structure.kind]
    folds = usual if options.folds == "auto" else options.folds
    return folds, stated("folds", folds, options.folds != "auto", reason)


def _repeats(folds: str, units: int, named: int | None) -> tuple[int, Choice]:
    if folds in ("loocv", "time", "hold-out"):
        if named not in (None, 1):
            raise InputError(f"folds={folds!r} splits the rows once, so it cannot be repeated {named} times.")
        return 1, Choice("repeats", 1, "Time has one order.")
    repeats = named or (3 if folds == "repeated" or units <= 150 else 1)
    reason = f"With so few rows or groups, one shuffle could be lucky, so {counted(repeats, 'shuffle')} are averaged."
    if repeats == 1:
        reason = "With this many rows, another shuffle would give much the same."
    return repeats, stated("repeats", repeats, bool(named) or folds == "repeated", reason)


Nesting = tuple[list[Split], list[Contest]]


def _in_pairs(splits: list[Split], dealer: Dealer, rng: np.random.Generator) -> Nesting:
    """The inner folds are the other outer folds. A fit without folds a and b then serves both a and b.

    More than five folds are first merged into five parts, each of which has one winner.
    """
    parts = [list(range(first, len(splits), INNER_FOLDS)) for first in range(min(len(splits), INNER_FOLDS))]
    pairs = list(combinations(parts, 2))
    inner: list[Split] = [
        Fold(np.concatenate([splits[i].held_out for i in a + b]), dealer.n) for a, b in pairs
    ]
    return inner, [Contest(part, [i for i, pair in enumerate(pairs) if part in pair]) for part in parts]


def _in_time(splits: list[Split], dealer: Dealer, rng: np.random.Generator) -> Nesting:
    """The inner folds are the earlier outer folds. Until there are two, folds of the first stretch help."""
    early = dealer.within(splits[0].train, 2, rng)
    ends = range(len(early), len(early) + len(splits))
    return early + splits[:-1], [
        Contest([number], list(range(len(early) * (number >= 2), end))) for number, end in enumerate(ends)
    ]


def _afresh(splits: list[Split], dealer: Dealer, rng: np.random.Generator) -> Nesting:
    """Too few outer folds to reuse: each one's training rows are split anew."""
    inner, contests = list[Split](), []
    for number, split in enumerate(splits):
        own = dealer.within(split.train, INNER_FOLDS, rng)
        contests.append(Contest([number], list(range(len(inner), len(inner) + len(own)))))
        inner += own
    return inner, contests
