"""An assessment in words."""

from typing import TYPE_CHECKING

import numpy as np

from ..wording import counted, rows_used, written
from .candidates import FAMILIES
from .options import quoted
from .plan import Plan
from .uncertainty import LEVEL

if TYPE_CHECKING:
    from .result import Assessment


def score_text(metric: str, value: float) -> str:
    if metric in ("misclassification", "balanced-error"):
        return f"{value:.1%}"
    return f"{value:.3f}" if metric == "auc" else written(value, value)


def finding(result: "Assessment") -> str:
    error, low, high, baseline = (
        score_text(result.metric, value) for value in (result.error, *result.interval, result.baseline)
    )
    names, count = result.predictors, len(result.scores)
    source = "no predictor" if not names else quoted(names) if len(names) <= 4 else f"{len(names)} predictors"
    task = f"predicting “{result.target}” from {source}"
    start = (
        f"Of {count} candidates for {task}, cross-validation chose"
        if count > 1
        else f"For {task}, the model is"
    )
    method = (
        "a single hold-out" if result.folds == "hold-out" else "nested " * (count > 1) + "cross-validation"
    )
    scale = "Wilson" if result.plan.scoring.measure.is_share else "log-scale t"
    return (
        f"{start} {result.winner}. By {method}, its {result.metric_name} on new data is {error} ({LEVEL:.0%} "
        f"corrected {scale} interval {low} to {high}), against {baseline} for {result.baseline_name}. "
        f"{verdict(result)}{in_plain_units(result)} Method: {_method(result)}. {result.structure.assumed}"
    ).strip()


def verdict(result: "Assessment") -> str:
    if result.beats_baseline:
        low, high = result.interval
        return "It beats the baseline by more than luck would explain." + (low <= result.baseline <= high) * (
            " The baseline lies inside the interval, but comparing the two row by row is a sharper test."
        )
    if result.plan.scoring.reported(result.error) < result.plan.scoring.reported(result.baseline):
        return "It did better than the baseline, but the difference could be luck."
    return "It does not beat the baseline, which ignores the predictors."


def in_plain_units(result: "Assessment") -> str:
    if result.metric != "squared-error":
        return ""
    root = result.error**0.5
    return f" A typical miss is {written(root, root)}, in the units of “{result.target}” (the root mean squared error)."


def question(result: "Assessment") -> str:
    verb, them = ("Is", "it") if len(result.suspects) == 1 else ("Are", "them")
    return (
        f"{' '.join(each.sentence for each in result.giveaways)} {verb} {quoted(result.suspects)} known before "
        f"“{result.target}” is? If not, a model cannot use {them}. Answer this before you quote an error."
    )


def cautions(result: "Assessment") -> list[str]:
    plan, notes = result.plan, [] if result.beats_baseline or result.with_suspects else [verdict(result)]
    if result.suspects:
        notes.append(_about_suspects(result))
    if subsample := _subsample(result):
        notes.append(f"To save time, {subsample}.")
    if plan.by_shortcut:
        notes.append(
            "To leave one out of so many rows, the predictors were encoded, filled in and scaled once."
        )
    if refused := [score for score in result.scores if score.refusal]:
        first = f"{refused[0].candidate.name}. {refused[0].refusal}"
        notes.append(f"{counted(len(refused), 'candidate')} could not be fitted, such as {first}")
    return notes


def _about_suspects(result: "Assessment") -> str:
    known, names = (
        next(each.value for each in result.choices if each.keyword == "known"),
        quoted(result.suspects),
    )
    if result.with_suspects:
        return f"Until you answer (known=True or known=False), these figures leave out {names}."
    used = (
        "Used, which is sound only if"
        if known is None
        else "Used, since you say that it is"
        if known
        else "Not used, as not"
    )
    return f"{' '.join(each.sentence for each in result.giveaways)} {used} known beforehand: {names}."


def folds_in_words(plan: Plan) -> str:
    design, structure = plan.design, plan.problem.structure
    by = {
        "groups": f" grouped by “{structure.column}”",
        "time": f" in the order of {structure.order(plan.problem.table)}",
        "independent": ", duplicates together" * (int(design.units.max()) + 1 < len(design.units)),
    }[structure.kind]
    kind = {"stratified": "stratified ", "time": "forward-chaining "}.get(design.folds, "")
    folds = {
        "loocv": "leave-one-out folds",
        "hold-out": f"{counted(len(design.outer[0].held_out), 'row')} held out",
    }.get(design.folds, f"{design.k} {kind}folds")
    return folds + by + f", repeated {design.repeats} times" * (design.repeats > 1)


def _subsample(result: "Assessment") -> str:
    budget, n = result.plan.budget, result.n
    sizes = [f"{FAMILIES[key].name} {rows:,}" for key, rows in budget.tuning.items() if rows < n]
    if result.plan.by_shortcut:
        return "the inner folds used random subsamples" * bool(sizes)
    parts = [f"candidates were trained on random subsamples (most rows: {', '.join(sizes)})"] * bool(sizes)
    parts += [f"candidates were compared on {budget.scored:,} of the rows"] * (budget.scored < n)
    if not parts:
        return ""
    fitted = budget.fitting[result.best.family]
    parts += ["the subsamples have extra rows of the rare class"] * budget.enriched
    return "; ".join(
        [*parts, f"the winner is fitted on {'all' if fitted == n else f'{fitted:,} of the'} {n:,} rows"]
    )


def _method(result: "Assessment") -> str:
    problem = result.plan.problem
    filled = int(np.isnan(np.delete(problem.x, list(problem.categories), axis=1)).sum())
    steps = ["encoding"] * bool(problem.categories) + [
        f"mean imputation of {counted(filled, 'cell')}"
    ] * bool(filled)
    prepared = f"{', '.join(steps)} and scaling" if steps else "scaling"
    parts = [
        folds_in_words(result.plan),
        f"{prepared} {'done once' if result.plan.by_shortcut else 'inside the folds'}",
        f"“{result.positive}” predicted from a probability of {result.threshold:.3g}"
        if result.positive
        else "",
        _subsample(result),
        f"without {quoted(result.suspects)}" if set(result.suspects) - set(result.predictors) else "",
        rows_used(result.n, problem.left_out),
        f"seed {result.plan.seed}",
    ]
    return "; ".join(filter(None, parts))
