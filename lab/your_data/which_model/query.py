"""From the settings to one call of `pc.assess`."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, fields, replace
from typing import Any

import pycore as pc
from lab.kit import job_stage, stage
from pycore.analysis.columns import describe
from pycore.analysis.which_model.assess import Comparison, Job
from pycore.analysis.which_model.candidates import FAMILIES, suitable_families
from pycore.analysis.which_model.options import Options
from pycore.analysis.which_model.problem import ROWS_FOR_FOLDS, Problem, pose
from pycore.analysis.which_model.scoring import METRICS, choose_scoring

from ..ask import ask_for
from ..columns import Picks, as_options
from ..examples import EXAMPLES
from ..rows import offer_rows, row_keywords
from ..settings import Settings

DEFAULTS = {field.name: field.default for field in fields(Options)}


@dataclass(frozen=True)
class Query:
    table: pc.Table
    target: str
    seed: int
    keywords: tuple[tuple[str, Any], ...] = ()

    def but(self, **changes: Any) -> Query:
        """Keywords at their defaults are left out, so that the script shows only what the reader chose."""
        merged = dict(self.keywords) | changes
        return replace(self, keywords=tuple(item for item in merged.items() if item[1] != DEFAULTS[item[0]]))

    def options(self) -> Options:
        return Options(**dict(self.keywords))


@job_stage
def assessing(query: Query) -> Job:
    return pc.assess_in_steps(query.table, query.target, rng=query.seed, **dict(query.keywords))


@stage
def _posed(query: Query) -> Problem:
    return pose(query.table, query.target, query.options())


def make_query(s: Settings, table: pc.Table, example: str, picks: Picks) -> Query:
    """Also fills `picks`, as far as it gets, so that a refusal leaves the controls that can mend it."""
    usable = [name for name, column in describe(table).items() if column.usable]
    targets = [name for name in usable if table.kind(name) != "date"]
    usual = [EXAMPLES[example].target] if example else []
    needs = "a target: numbers that vary, or a few categories"
    target = ask_for(picks, "target", "What do you want to predict?", targets, s.target, usual, needs=needs)

    implied = ROWS_FOR_FOLDS.get(s.splitter, "independent").replace("auto", "")
    rows = row_keywords(s, table, [target], picks, rows=implied)
    if implied:
        del picks["rows"]
    others = as_options([name for name in usable if name != target])
    ticked = picks.many("predictors", others, s.predictors, [])
    if s.predictors == ():
        raise pc.InputError("Tick at least one predictor.")
    query = Query(table, target, 0).but(task=s.task, predictors=ticked or None, folds=s.splitter, **rows)
    problem = _posed(query)
    picks.many("predictors", others, ticked or None, problem.predictors)
    offer_rows(problem.structure, table, [target], picks)

    families = {key: FAMILIES[key].name for key in suitable_families(problem)}
    learners = picks.many("learners", families, s.learners, list(families))
    if not learners:
        raise pc.InputError("Tick at least one learner.")
    return _scored(s, replace(query, seed=s.split_seed), problem, picks).but(
        learners=learners if {*(s.learners or ())} & {*families} else None,
        k=s.k,
        repeats=s.repeats if s.splitter == "repeated" else None,
        train_share=s.train_share if s.splitter == "hold-out" else DEFAULTS["train_share"],
        together=None if s.together else False,
        **{name: getattr(s, name) for name in ("degree", "penalty", "neighbours", "depth")},
    )


def _scored(s: Settings, query: Query, problem: Problem, picks: Picks) -> Query:
    usual, _ = choose_scoring(problem, query.options())
    metrics = {
        key: measure.name[0].upper() + measure.name[1:]
        for key, measure in METRICS.items()
        if measure.classifies == bool(problem.classes)
    }
    metric = picks.one("metric", metrics, s.metric, [usual.metric])
    query = query.but(metric="auto" if metric == usual.metric else metric)
    if usual.positive is None:
        return query
    rarer = problem.classes[usual.positive]
    positive = picks.one("positive", problem.classes, s.positive, [rarer])
    *whose, typed = s.decide_at or ("",)
    threshold = probability(typed) if whose == [problem.target, positive] else None
    return query.but(positive=None if positive == rarer else positive, threshold=threshold)


def probability(text: str) -> float | None:
    """A link can hold anything."""
    try:
        return float(text) if 0 < float(text) < 1 else None
    except ValueError:
        return None


def with_answer(s: Settings, query: Query) -> Generator[None, None, Query]:
    """Find the suspects, and pass on what the reader has said about them, if that covers them all."""
    for pause in assessing(query):
        if isinstance(pause.so_far, Comparison):
            suspects = set(pause.so_far.suspects)
            for known, named in ((False, s.not_known), (True, s.known)):
                if suspects and suspects <= {query.target, *(named or ())} and query.target in (named or ()):
                    return query.but(known=known)
            break
        yield None
    return query
