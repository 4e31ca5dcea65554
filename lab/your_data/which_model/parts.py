"""The parts of a finished result, one for each tab. Each yields its pictures so far, and the last is whole."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pycore as pc
from lab.kit import Figure, note
from pycore.analysis.which_model.sentences import score_text
from pycore.progress import reporting

from ..columns import Picks
from ..settings import Settings
from . import errors, new_rows, winner
from .candidates import candidates
from .folds import folds
from .query import Query


class Part(NamedTuple):
    figures: Sequence[Figure]
    caption: str
    layout: Sequence[str] = ()  # by default, side by side
    progress: float | None = None


def part(s: Settings, query: Query, result: pc.Assessment, picks: Picks) -> Iterator[Part]:
    if s.part == "winner" and result.predictors:
        yield from _winner(s, result, picks)
    elif s.part == "errors":
        yield _errors(s, query, result, picks)
    elif s.part == "folds":
        yield Part([folds(result)], _folds_in_words(result))
    elif s.part == "predict":
        yield from _predict(s, result)
    else:
        words = (
            "Each dot on the first chart is a candidate: one learner at one setting, scored on rows that were not used "
            f"to fit it. A useful model must beat the baseline, which is {result.baseline_name} and scores "
            f"{score_text(result.metric, result.baseline)}."
        )
        yield Part([candidates(result), winner.over_the_data(s, result, picks)], words)


def _winner(s: Settings, result: pc.Assessment, picks: Picks) -> Iterator[Part]:
    waiting = winner.gains(result, [])
    if result.has_coefficients:
        empty = [winner.coefficients(result, None), waiting]
        job = winner.finding_coefficients(result)
        found = yield from reporting(
            job, lambda share: Part(empty, "Resampling the coefficients…", (), share / 2)
        )
        model, words = winner.coefficients(result, found), found.meaning
    elif result.tree:
        model = winner.tree(result, result.tree)
        words = f"The winner is a decision tree. {model['sentence']}"
    else:
        model = winner.over_the_data(s, result, picks, alone=True)
        words = "The curve shows the winner's prediction as one predictor changes"
        words += ", with the others left as they are." if len(result.predictors) > 1 else "."
    doing = "Refitting the winner without each predictor in turn…"
    gains = yield from reporting(
        winner.finding_gains(result), lambda share: Part([model, waiting], doing, (), 0.5 + share / 2)
    )
    alike = " A predictor adds little if another carries the same information." * (len(gains) > 1)
    yield Part([model, winner.gains(result, gains)], words + alike)


def _errors(s: Settings, query: Query, result: pc.Assessment, picks: Picks) -> Part:
    unseen = "Each row was predicted by a model that was chosen and fitted without it."
    if not result.classes:
        return Part([errors.against_the_truth(result)], f"{unseen} A dot near the line is a good prediction.")
    if result.threshold is None:
        return Part([errors.confusion_matrix(result)], f"{unseen} The right answers lie on the diagonal.")
    tried = errors.tried_threshold(s, result.threshold, picks)
    buttons = note(
        "threshold", "", errors.threshold_buttons(result, tried, "threshold" in dict(query.keywords))
    )
    return Part(
        [errors.roc(result, tried), buttons, errors.confusion_matrix(result, tried)],
        errors.threshold_in_words(result, tried),
        ["roc held-out", "roc threshold"],
    )


def _folds_in_words(result: pc.Assessment) -> str:
    if result.folds == "hold-out":
        return (
            "The winner was chosen and fitted on the training rows alone, and then tested once on the others."
        )
    return (
        "In each fold, a winner is chosen and fitted on the training rows alone, and tested on the held-out rows. "
        "So the quoted score allows for the luck of choosing. The folds' winners need not agree."
    )


def _predict(s: Settings, result: pc.Assessment) -> Iterator[Part]:
    words = "The winner, refitted to your table, can predict rows that it has not seen."
    if result.threshold is not None:
        words += (
            f" It says “{result.positive}” when the probability of that is at least {result.threshold:.3g}: "
            "the threshold, which you can change under Errors."
        )
    found: new_rows.Predicted | pc.InputError | None = None
    if s.new_rows:
        job, waiting = (
            new_rows.predicting(result, s.new_rows, new_rows.reading_of(s)),
            new_rows.chooser(s, result, None),
        )
        try:
            found = yield from reporting(job, lambda share: Part([waiting], "Predicting…", (), share))
        except pc.InputError as refusal:
            found = refusal
    if isinstance(found, new_rows.Predicted):
        yield Part([new_rows.chooser(s, result, found), new_rows.preview(result, found)], words)
    else:
        yield Part([new_rows.chooser(s, result, found)], words)
