"""Which model? The picture, and what it says in words."""

from __future__ import annotations

from functools import partial

import pycore as pc
from lab.kit import Button, Figure, Phrase, Readout, Role, View, Views
from pycore.analysis.which_model.assess import Comparison, Pause
from pycore.analysis.which_model.candidates import FAMILIES
from pycore.analysis.which_model.sentences import in_plain_units, score_text, verdict
from pycore.progress import reporting

from ..columns import Picks
from ..raw import one_column, two_columns
from ..report import answer, report
from ..rows import for_the_page, rows_phrase
from ..settings import Settings
from ..source import Source
from . import suspects
from .candidates import candidates
from .parts import Part, part
from .query import assessing, make_query, with_answer
from .winner import over_the_data

LEAK = "A model that uses a column which is not known in time looks excellent here, and fails in use. That is leakage."
CHOICES = {
    "together": "Duplicates kept together",
    "train_share": "Share for training",
    "positive": "Class to find",
    "k": "Number of folds",
}


def which_model(s: Settings, input_figure: Figure, source: Source, table: pc.Table, picks: Picks) -> Views:
    query = make_query(s, table, source.example, picks)

    def draw(shown: Part, result: Comparison | None) -> View:
        done = result if isinstance(result, pc.Assessment) else None
        summary = report(
            source,
            table,
            "Which model?",
            done.sentence if done and not done.with_suspects else "",
            _advice(result) if result else [],
            choices=_choices(result) if result else [],
        )
        # Its place is kept while the run goes on, so that the figures hold still.
        top = [input_figure, answer(_answer(done) if done else "Working…")]
        rows = shown.layout or [f"{shown.figures[0]['id']} {shown.figures[-1]['id']}"]
        return View(
            [*top, *shown.figures, summary],
            _readouts(result) if result else [],
            shown.caption,
            layout=["input input input", "answer answer answer", *(f"{row} report" for row in rows)],
            heights=[0, 0, *[1] * len(rows)],
            widths=[1.15, 1.15, 1],
            quantity=f"{s.data}: {result.metric_name} of {query.target}" if result else "",
            progress=shown.progress,
            picks=picks,
        )

    def draw_so_far(pause: Pause) -> View:
        if pause.so_far is None:
            return draw(Part([one_column(table, query.target)], "Looking at the columns…", (), 0), None)
        figures = [candidates(pause.so_far), over_the_data(s, pause.so_far, picks)]
        doing = "Comparing the candidates, then repeating the comparison inside each fold…"
        return draw(Part(figures, doing, (), pause.share), pause.so_far)

    query = yield from reporting(with_answer(s, query), lambda _: partial(draw_so_far, Pause(0, None)))
    result = yield from reporting(assessing(query), lambda pause: partial(draw_so_far, pause))
    if not s.learners:
        picks["learners"].chosen = list(dict.fromkeys(each.candidate.family for each in result.scores))
    if result.with_suspects:
        picks.pop("over", None)
        classes = [result.target] if result.classes else []
        evidence = two_columns(table, result.suspects[0], result.target, id="data", categories=classes)
        yield draw(Part([suspects.question(result, result.with_suspects), evidence], LEAK), result)
        return
    left_out = {*result.suspects} - {*result.predictors}
    picks["predictors"].options = [
        (name, label + " (left out)" * (name in left_out)) for name, label in picks["predictors"].options
    ]
    for shown in part(s, query, result, picks):
        yield draw(shown, result) if shown.progress is None else partial(draw, shown, result)


def _answer(result: pc.Assessment) -> str:
    if result.with_suspects:
        return result.sentence
    error, low, high = (score_text(result.metric, value) for value in (result.error, *result.interval))
    name, several = FAMILIES[result.best.family].name, len(result.scores) > 1
    expected = (
        f"On new rows, expect its {result.metric_name} to be about {error} (95% interval {low} to {high})."
    )
    expected += in_plain_units(result)
    if result.beats_baseline:
        return f"{'The winner' if several else 'The only candidate'}: {name}. {expected} {verdict(result)}"
    baseline = score_text(result.metric, result.baseline)
    return (
        "No model beats the baseline by more than luck could explain. "
        f"The baseline, {result.baseline_name}, scores "
        f"{baseline}. The {'best' if several else 'only'} candidate was {name}. {expected}"
    )


def _readouts(result: Comparison) -> list[Readout]:
    def score(name: str, label: str, value: float | None, role: Role | None = None) -> Readout:
        shown = Readout(name, label, value, role, spoiler=role != "muted")
        shown.text = shown.text if shown.value is None else score_text(result.metric, shown.value)
        return shown

    done = result if isinstance(result, pc.Assessment) else None
    measure = "AUC" if result.metric == "auc" else "Error"
    baseline = score("baseline", "Baseline", done.baseline if done else None, "muted")
    rows = Readout("n", "Rows used", result.n)
    if done and done.with_suspects:
        them = "it" if len(done.suspects) == 1 else "them"
        return [
            score("nested-error", f"{measure} without {them}", done.error, "estimate"),
            score("with-suspects", f"{measure} with {them}", done.with_suspects.error, "wrong"),
            baseline,
            rows,
        ]
    own = next(each.error for each in done.scores if each.candidate is done.best) if done else None
    # Only then can it be set against the quoted score.
    alike = result.threshold == result.plan.choosing.threshold and not any(
        each.keyword == "subsample" for each in result.choices
    )
    low, high = done.interval if done else (None, None)
    return [
        score("nested-error", f"{measure} on new rows", done.error if done else None, "estimate"),
        score("low", "95% interval, from", low, "estimate"),
        score("high", "to", high, "estimate"),
        baseline,
        score(
            "best-cv",
            "Winner's own score (optimistic)" if alike else "Winner's score when chosen",
            own,
            "held-out",
        ),
        rows,
    ]


def _advice(result: Comparison) -> list[Phrase]:
    done = result if isinstance(result, pc.Assessment) else None
    found = tuple(each.sentence for each in result.giveaways)
    advice = [rows_phrase(result.structure, {"splitter": "auto"})]
    for note in done.notes if done and not done.with_suspects else result.plan.notes:
        if done and note.startswith(found):
            advice.append([note, " ", suspects.change_answer(done)])
        elif 'task="classification"' in note:
            advice.append([for_the_page(note), " ", Button("They are classes", {"task": "classification"})])
        elif note not in result.plan.problem.table.notes:  # The report lists those itself.
            advice.append(note)
    return advice


def _choices(result: Comparison) -> list[Phrase]:
    def written(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return (
            ", ".join(value)
            if isinstance(value, tuple)
            else f"{value:.3g}"
            if isinstance(value, float)
            else str(value)
        )

    return [
        f"{CHOICES.get(keyword, keyword.capitalize())}: {written(value)}. {reason}"
        for keyword, value, reason in result.choices
        if keyword != "rows"
    ]
