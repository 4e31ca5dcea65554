"""Which model? The picture, and what it says in words."""

from __future__ import annotations

from functools import partial

import numpy as np

import pycore as pc
from lab.kit import Figure, Readout, Role, View, Views, counted, percent
from pycore.analysis.wording import rows_used

from ..columns import Picks, duplicates, readout
from ..report import report
from ..settings import Settings
from ..source import Source
from .advice import advise, refusals, unused_columns
from .figures import curves, error_name, error_text, folds, predictions
from .folds import INNER_FOLDS, in_words
from .plan import Plan, make_plan
from .run import Data, SoFar, data_for, run

ROLES: tuple[Role, ...] = ("estimate", "held-out", "muted")


def which_model(s: Settings, input_figure: Figure, source: Source, table: pc.Table, picks: Picks) -> Views:
    plan = make_plan(s, table, source.example, picks)
    data = data_for(plan)
    advice = advise(plan, data) + ([] if source.example else unused_columns(plan))

    def draw(so_far: SoFar, finished: bool = False) -> View:
        best = pc.select(so_far.results) if so_far.results else None
        nested = so_far.nested.error if so_far.nested and finished else None
        errors = [
            ("nested-error", "Nested error: report this", nested),
            ("best-cv", "Winner's own score", None if best is None else so_far.results[best].error),
            ("baseline", "Baseline's error", so_far.baseline.error),
        ]
        readouts = [
            Readout(name, label, error, role, share=True, spoiler=role == "estimate")
            if plan.classifies
            else readout(name, label, error, error or 0, role, spoiler=role == "estimate")
            for (name, label, error), role in zip(errors, ROLES, strict=True)
        ]
        caption, sentence, notes = (
            "Comparing the candidates, then repeating the comparison inside each fold…",
            "",
            advice,
        )
        if nested is not None and best is not None:
            caption, sentence = (
                _caption(plan, data, so_far, best, nested),
                _sentence(plan, data, so_far, best, nested),
            )
            notes = [*advice, *refusals(plan, so_far)]
        return View(
            [
                input_figure,
                curves(plan, so_far._replace(share=float(finished))),
                predictions(plan, data, so_far),
                folds(plan, data, so_far),
                report(source, table, "Which model?", sentence, notes),
            ],
            [*readouts, Readout("n", "Rows used", len(data.y))],
            caption,
            layout=["input input input", "curves curves held-out", "folds report report"],
            heights=[0, 3, 2.3],
            widths=[4.4, 1.6, 4],
            quantity=f"{s.data}: {error_name(plan)} of {plan.target}",
            progress=None if finished else so_far.share,
            picks=picks,
        )

    for so_far in run(plan):
        yield partial(draw, so_far)
    yield draw(so_far, finished=True)


def _caption(plan: Plan, data: Data, so_far: SoFar, best: int, nested: float) -> str:
    baseline, winner = so_far.baseline.error, plan.candidates[best].name
    start = (
        f"A model must be tested on rows that were not used to {'choose or ' * (len(plan.candidates) > 1)}fit it. "
        f"The {'winner' if plan.candidates[1:] else 'only candidate'} is {winner}, "
        f"and the nested estimate of the test error is {error_text(plan, nested)}."
    )
    if nested >= baseline:
        return f"{start} That does not beat the baseline, which ignores the predictors."
    gain = 1 - nested / baseline
    amount = "over 99%" if gain > 0.99 else "less than 1%" if gain < 0.01 else percent(gain, 0)
    doubt = "" if _beats_baseline_clearly(so_far, data.k) else ", but the difference could be luck"
    return f"{start} That is {amount} lower than the baseline's error{doubt}."


def _beats_baseline_clearly(so_far: SoFar, k: int) -> bool:
    """By twice the folds' SD/√k. It is a rule of thumb, since folds overlap, and repeats add no rows."""
    assert so_far.nested
    gaps = so_far.baseline.fold_errors - so_far.nested.fold_errors
    return bool(gaps.mean() > 2 * gaps.std(ddof=1) / k**0.5)


def _sentence(plan: Plan, data: Data, so_far: SoFar, best: int, nested: float) -> str:
    names = [f"“{name}”" for name in plan.predictors]
    predictors = ", ".join(names) if len(names) <= 4 else f"{len(names)} predictors"
    filled = int(np.isnan(np.delete(data.x, plan.categorical, axis=1)).sum())
    steps = ["encoding"] * bool(plan.categorical) + [f"mean imputation of {counted(filled, 'cell')}"] * bool(
        filled
    )
    prepared = f"{', '.join(steps)} and scaling" if steps else "scaling"
    copies = 0 if plan.together or plan.by else duplicates(plan.table)
    split_up = f", {counted(copies, 'duplicate row')} not kept together" if copies else ""
    task, winner = f"predicting “{plan.target}” from {predictors}", plan.candidates[best].name
    chosen = f"Of {len(plan.candidates)} candidates for {task}, cross-validation chose {winner}; nested"
    if len(plan.candidates) == 1:
        chosen = f"For {task} by {winner},"
    return (
        f"{chosen} cross-validation estimates the test error "
        f"({error_name(plan)}) at {error_text(plan, nested)}, against {error_text(plan, so_far.baseline.error)} for "
        f"always predicting the {'most common class' if plan.classifies else 'mean'} ({in_words(plan, data.k)}"
        f"{split_up}, "
        f"up to {INNER_FOLDS} inner folds, {prepared} inside the folds; {rows_used(len(data.y), data.left_out)}; "
        f"seed {plan.seed})."
    )
