"""What `assess` finds: first the comparison of the candidates, and in the end the whole assessment."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats, Indices, Targets
from ...errors import InputError
from ...progress import Steps, finish
from ...splitters.split import Split
from ...steps.pipeline import Pipeline
from ...validation.thresholds import Confusion, confusion
from ..choice import Choice, explained
from ..structure import Structure
from . import sentences
from .baselines import Baseline, baseline_for
from .candidates import Candidate, steps_for
from .coefficients import LINEAR, Coefficients, coefficients
from .held_out import Fit
from .importance import Gain, importance
from .nested import Nested, Score
from .plan import Plan
from .suspects import Giveaway
from .tree import TreeNode, named_tree
from .uncertainty import error_interval
from .winner import Curve, Predictions, curve, mean_predictions, named, predict


class HeldOutRows(NamedTuple):
    """Each row once, predicted by a model that was chosen and fitted without it."""

    rows: Indices  # in the table
    actual: Targets
    predicted: Targets
    probabilities: Floats | None


class Roc(NamedTuple):
    thresholds: Floats
    false_positive_rate: Floats
    recall: Floats


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """The decisions, and the candidates' scores so far."""

    plan: Plan
    giveaways: tuple[Giveaway, ...]
    scores: tuple[Score, ...]
    target: str
    predictors: tuple[str, ...]
    suspects: tuple[str, ...]
    classes: tuple[str, ...]
    structure: Structure
    n: int
    folds: str
    splits: list[Split]
    metric: str
    metric_name: str
    positive: str | None
    threshold: float | None
    choices: tuple[Choice, ...]

    @staticmethod
    def before_fitting(plan: Plan, giveaways: tuple[Giveaway, ...]) -> "Comparison":
        problem, scoring = plan.problem, plan.scoring
        return Comparison(
            plan,
            giveaways,
            scores=tuple(map(Score, plan.candidates)),
            target=problem.target,
            predictors=problem.predictors,
            suspects=tuple(name for each in giveaways for name in each.columns),
            classes=problem.classes,
            structure=problem.structure,
            n=len(problem.y),
            folds=plan.design.folds,
            splits=plan.design.outer,
            metric=scoring.metric,
            metric_name=scoring.measure.name,
            positive=None if scoring.positive is None else problem.classes[scoring.positive],
            threshold=scoring.threshold,
            choices=plan.choices,
        )

    def inner_splits(self, place: int) -> list[Split]:
        """The splits on which the winner of `splits[place]` is chosen. None of them has a row that it holds out."""
        design = self.plan.design
        contest = next(each for each in design.contests if place in each.outer)
        inner = (design.inner[number] for number in contest.inner)
        return [Split(train, np.setdiff1d(held_out, design.tested(contest))) for train, held_out in inner]

    def pipeline(self, candidate: Candidate) -> Pipeline:
        """The candidate with its steps, for `plan.problem.x` and `plan.problem.y`."""
        return Pipeline(steps_for(candidate.family, self.plan.problem), candidate.learner)


@dataclass(frozen=True, eq=False, repr=False)
class Assessment(Comparison):
    """docs/library/assess.md lists what it holds. Printing it shows the sentence, the choices and the notes."""

    nested: Nested
    with_suspects: "Assessment | None" = None

    @property
    def best(self) -> Candidate:
        return self.nested.best

    @property
    def winner(self) -> str:
        return self.best.name

    @cached_property
    def error(self) -> float:
        return self.plan.scoring.reported(float(self._losses.mean()))

    @cached_property
    def interval(self) -> tuple[float, float]:
        low, high = sorted(
            map(self.plan.scoring.reported, error_interval(self.plan, self._losses, self.nested.rows))
        )
        return low, high

    @property
    def baseline(self) -> float:
        return self.plan.scoring.reported(self._baseline.error)

    @property
    def baseline_name(self) -> str:
        return self._baseline.name

    @property
    def beats_baseline(self) -> bool:
        return self._baseline.beaten

    @property
    def sentence(self) -> str:
        return sentences.question(self) if self.with_suspects else sentences.finding(self)

    @property
    def notes(self) -> tuple[str, ...]:
        return (*sentences.cautions(self), *self.plan.notes)

    @cached_property
    def by_fold(self) -> list[tuple[str, float]]:
        """Each outer split's own winner, and its score there."""
        found, start, scoring = [], 0, self.plan.scoring
        for candidate, split in zip(self.nested.chosen, self.splits, strict=True):
            own = self.nested.predictions[start : (start := start + len(split.held_out))]
            loss = scoring.losses(self.plan.problem.y[split.held_out], own).mean()
            found.append((candidate.name, scoring.reported(float(loss))))
        return found

    @cached_property
    def held_out(self) -> HeldOutRows:
        """From the first shuffle."""
        rows, first = np.unique(self.nested.rows, return_index=True)
        problem, found = self.plan.problem, named(self.plan, self.nested.predictions[first])
        actual = problem.labels[problem.y[rows]] if self.classes else problem.y[rows]
        return HeldOutRows(problem.rows[rows], actual, found.values, found.probabilities)

    def counts(self, threshold: ArrayLike | None = None) -> Confusion:
        """The four outcomes of the held-out rows, at one threshold or at each of many."""
        at = np.asarray(self.threshold if threshold is None else threshold)
        probabilities, positive = self._positive_probabilities(), self.plan.scoring.positive
        return confusion(self.held_out.actual == self.plan.problem.labels[positive], probabilities, at)

    @cached_property
    def roc(self) -> Roc:
        thresholds = np.append(np.inf, np.unique(self._positive_probabilities())[::-1])
        counts = self.counts(thresholds)
        return Roc(thresholds, counts.false_positive_rate, counts.recall)

    @cached_property
    def fit(self) -> Fit:
        """The winner, refitted when it is first needed."""
        return Fit.as_winner(self.plan, self.best, np.arange(self.n))

    def predict(self, table: Any) -> Predictions:
        return finish(self.predict_in_steps(table))

    def predict_in_steps(self, table: Any) -> Steps[Predictions]:
        return predict(self.fit, table)

    def curve(self, predictor: str) -> Curve:
        return curve(self.fit, predictor)

    def mean_predictions(self, predictor: str) -> Curve:
        return mean_predictions(self.fit, predictor)

    @cached_property
    def tree(self) -> TreeNode | None:
        return named_tree(self.fit) if self.best.family == "tree" else None

    @property
    def has_coefficients(self) -> bool:
        return self.best.family in LINEAR

    def coefficients(self, resamples: int | None = None) -> Coefficients:
        return finish(self.coefficients_in_steps(resamples))

    def coefficients_in_steps(self, resamples: int | None = None) -> Steps[Coefficients]:
        if not self.has_coefficients:
            raise InputError(
                f"The winner, {self.winner}, has no coefficient for each predictor. See its curve."
            )
        return coefficients(self.fit, resamples)

    def importance(self) -> list[Gain]:
        return finish(self.importance_in_steps())

    def importance_in_steps(self) -> Steps[list[Gain]]:
        return importance(self.plan, self.best)

    def __repr__(self) -> str:
        return explained(self.sentence, self.choices, self.notes)

    @cached_property
    def _losses(self) -> Floats:
        return self.plan.scoring.losses(self.plan.problem.y[self.nested.rows], self.nested.predictions)

    @cached_property
    def _baseline(self) -> Baseline:
        return baseline_for(self.plan, self._losses, self.nested.rows)

    def _positive_probabilities(self) -> Floats:
        if self.positive is None or self.held_out.probabilities is None:
            raise InputError(f"A threshold needs two classes, but “{self.target}” has more values.")
        return self.held_out.probabilities[:, self.classes.index(self.positive)]
