"""How sure? The question, the data, the answer, and the resamples behind it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

import pycore as pc
from lab.kit import Button, Figure, Phrase, View, Views, long_stage, note
from pycore.analysis.how_sure.analysis import with_test
from pycore.analysis.how_sure.coefficients import Fits
from pycore.analysis.how_sure.counts import counts_in
from pycore.analysis.how_sure.estimate import BOOTSTRAP_SHARE
from pycore.analysis.how_sure.p_values import Test
from pycore.streams import Stream, stream

from ..ask import Unanswered, asking
from ..columns import Picks
from ..report import answer, report
from ..rows import rows_phrase
from ..settings import Settings
from ..source import Source
from . import words
from .figures import coefficient_figure, coefficient_table, data_figure, distribution, share_bars
from .plan import Plan, analysis_for, make_plan
from .settings import MOST_RESAMPLES, QUESTIONS

TITLE = "How sure?"
# With more, looking at the rows is a long step by itself. With fewer, a pause after it would only flicker.
MANY_ROWS = 20_000


@long_stage
def draws_for(plan: Plan, seed: int, studentize: bool) -> Iterator[pc.Bootstrap | Fits]:
    return analysis_for(plan).draws(MOST_RESAMPLES, _generator(seed), studentize)


@long_stage
def shuffles_for(plan: Plan, seed: int) -> Iterator[float | Test]:
    test = yield from analysis_for(plan).test(_generator(seed))
    yield test


def how_sure(s: Settings, input_figure: Figure, source: Source, table: pc.Table, picks: Picks) -> Views:
    top = [input_figure, _questions(s)]
    try:
        yield from _analysis(s, top, source, table, picks)
    except Unanswered as unanswered:
        asked = asking(unanswered, input_figure, table, picks)
        yield replace(
            asked, figures=[*top, asked.figures[1]], layout=["input", "questions", "ask"], heights=[0, 0, 1]
        )
    except pc.InputError as refusal:
        yield View(top, refusal=str(refusal), layout=["input", "questions"], heights=[0, 0], picks=picks)


def typed_counts(s: Settings) -> View:
    try:
        result = pc.estimate(s.counts, level=s.level, resamples=s.B, rng=_generator(s.resample_seed))
    except pc.InputError as refusal:
        return View([_questions(s)], refusal=str(refusal), heights=[0])
    counts = counts_in(s.counts)
    bars = share_bars(counts, ["first", "second"] if len(counts) > 1 else [""], "", "Your counts")
    return _view(s, [_questions(s)], [bars, distribution(result)], result, _report(s, None, result, [], True))


def _analysis(s: Settings, top: Sequence[Figure], source: Source, table: pc.Table, picks: Picks) -> Views:
    plan = make_plan(s, table, source.example, picks)
    analysis = analysis_for(plan)
    if len(table) > MANY_ROWS:
        yield View(top, layout=["input", "questions"], heights=[0, 0], progress=0, picks=picks)
    start = replace(analysis.start, level=s.level)

    def draw(result: pc.Estimate, progress: float | None = None, resampling: bool = False) -> View:
        pictures = [data_figure(analysis.design, start.estimate)]
        if result.coefficients:
            pictures += [coefficient_figure(result), coefficient_table(result)]
        elif len(result.drawn) or progress is not None:
            pictures.append(distribution(result))
        rows = [rows_phrase(result.structure)]
        view = _view(s, top, pictures, result, _report(s, source, result, rows, progress is None))
        reached = {"B": len(result.drawn)} if resampling else {}
        return replace(view, progress=progress, reached=reached, picks=picks)

    yield partial(draw, start, 0)
    draws = None
    if s.method or not analysis.trend:
        for draws in draws_for(plan, s.resample_seed, analysis.studentizes(s.method)):
            if (done := len(draws.drawn)) >= s.B:
                break
            yield partial(draw, replace(start, drawn=draws.drawn), BOOTSTRAP_SHARE * done / s.B, True)
    # `first` gives a fresh result, so that the cache does not keep each interval's workings.
    result = analysis.with_interval(draws and draws.first(s.B), s.method, s.level)
    for step in shuffles_for(plan, s.resample_seed):
        if isinstance(step, Test):
            yield draw(with_test(result, step))
        else:
            yield partial(draw, result, BOOTSTRAP_SHARE + (1 - BOOTSTRAP_SHARE) * step)


def _view(
    s: Settings, top: Sequence[Figure], pictures: Sequence[Figure], result: pc.Estimate, end: Figure
) -> View:
    top = [*top, answer(words.answer(result))]
    first, last = pictures[0]["id"], pictures[min(1, len(pictures) - 1)]["id"]
    layout = [" ".join([figure["id"]] * 3) for figure in top] + [f"{first} {last} report"]
    heights = [0.0] * len(top) + [3]
    if len(pictures) == 3:
        layout, heights = [*layout, "terms terms report"], [*heights, 2]
    return View(
        [*top, *pictures, end],
        words.readouts(result),
        words.caption(result),
        layout=layout,
        heights=heights,
        widths=[1, 1.1, 1.1],
        quantity=f"{s.data}: {result.what}" if result.design else result.statistic,
    )


def _report(
    s: Settings, source: Source | None, result: pc.Estimate, rows: list[Phrase], finished: bool
) -> Figure:
    table = result.design.sample.table if result.design else None
    text = f"{result.sentence} Seed {s.resample_seed}." if result.depends_on_seed else result.sentence
    advice, choices = [*rows, *words.advice(result, s)], words.choices(result)
    return report(source, table, TITLE, text * finished, advice, choices=choices)


def _questions(s: Settings) -> Figure:
    buttons = [Button(label, s.asking(name), pressed=name == s.question) for name, label in QUESTIONS.items()]
    return note("questions", "", [[part for button in buttons for part in (button, " ")]])


def _generator(seed: int) -> np.random.Generator:
    return stream(seed, Stream.TABLE_RESAMPLES)
