"""Which model predicts a column of a table best, and how well will it do on new rows?"""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

import numpy as np

from ...arrays import whole
from ...progress import Progress, finish, reporting
from ..choice import Choice
from .candidates import check_families
from .nested import Score, run
from .options import as_options, quoted, stated
from .plan import Plan, make_plan
from .problem import Problem, pose
from .result import Assessment, Comparison
from .suspects import Giveaway, find_giveaways

__all__ = ["Assessment", "Comparison", "assess", "assess_in_steps"]

Pause = Progress[Comparison | None]
Job = Generator[Pause, None, Assessment]


def assess(table: Any, target: str, *, rng: int | np.random.Generator = 0, **keywords: Any) -> Assessment:
    """Compare learners by cross-validation, and estimate the winner's error by nested cross-validation.

    `table` is a Table, a DataFrame or a dictionary of columns. Each choice is stated in the result, and the
    keywords, which are the fields of `Options`, override them.

    >>> x = np.linspace(0, 3, 40) ** 2 % 1
    >>> result = pc.assess({"x": x, "y": 5 * x + np.cos(np.arange(40) ** 2)}, target="y", rng=0)
    >>> print(result.folds, result.metric, result.beats_baseline)
    k-fold squared-error True
    """
    return finish(assess_in_steps(table, target, rng=rng, **keywords))


def assess_in_steps(table: Any, target: str, *, rng: int | np.random.Generator = 0, **keywords: Any) -> Job:
    """`assess` as a generator. Between fits, it yields the share done and the `Comparison` so far, if any."""
    options = as_options(keywords)
    seed = int(rng.integers(2**31)) if isinstance(rng, np.random.Generator) else whole(rng, "rng", 0)
    problem = pose(table, str(target), options)
    check_families(options.learners or (), problem)
    yield Progress(0, None)
    giveaways = tuple(find_giveaways(problem))
    suspects = [name for each in giveaways for name in each.columns]
    yield Progress(0, None)

    def plan(used: Problem, predictors: Choice) -> Plan:
        known = stated(
            "known", options.known, options.known is not None, "Only you can say, so both are analysed."
        )
        return make_plan(used, options, seed, [predictors, *[known] * bool(suspects)])

    reason = "These are all the columns that a learner can use."
    every = plan(problem, stated("predictors", problem.predictors, bool(options.predictors), reason))
    if options.known or not suspects:
        return (yield from _assess(every, giveaways, 0, 1))
    fewer, reason = (
        problem.without(suspects),
        f"Without {quoted(suspects)}, from which the target can be worked out.",
    )
    safe = plan(fewer, Choice("predictors", fewer.predictors, reason))
    if options.known is False:
        return (yield from _assess(safe, giveaways, 0, 1))
    result = yield from _assess(safe, giveaways, 0, 0.5)
    shown = replace(Comparison.before_fitting(safe, giveaways), scores=result.scores)
    other = yield from reporting(
        _assess(every, giveaways, 0.5, 0.5), lambda pause: pause._replace(so_far=shown)
    )
    return replace(result, with_suspects=other)


def _assess(plan: Plan, giveaways: tuple[Giveaway, ...], start: float, width: float) -> Job:
    begun = Comparison.before_fitting(plan, giveaways)
    yield Progress(start, begun)

    def so_far(pause: Progress[tuple[Score, ...]]) -> Pause:
        return Progress(start + width * min(pause.share, 1), replace(begun, scores=pause.so_far))

    nested = yield from reporting(run(plan), so_far)
    return Assessment(**vars(replace(begun, scores=nested.scores)), nested=nested)
