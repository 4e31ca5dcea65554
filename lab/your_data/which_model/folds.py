"""The outer folds, each with its own winner and score."""

import numpy as np

import pycore as pc
from lab.kit import Figure, Phrase, fold_cells, row_diagram
from lab.kit.panels import Datum
from pycore.analysis.which_model.sentences import score_text

MOST_CELLS_ACROSS, MOST_FOLDS = 150, 200


def folds(result: pc.Assessment) -> Figure:
    problem, splits, n = result.plan.problem, result.splits[:MOST_FOLDS], result.n
    by = problem.structure.column or (result.target if result.folds == "stratified" else "")
    order = np.argsort(problem.y if by == result.target else problem.keys, kind="stable")
    if result.folds == "loocv":
        order = np.concatenate([split.held_out for split in splits])
    elif n > MOST_CELLS_ACROSS:
        order = order[np.linspace(0, n - 1, MOST_CELLS_ACROSS).astype(int)]
    notes: list[Phrase] = [
        [
            Datum(name, name, "winner"),
            ": ",
            Datum(score, score_text(result.metric, score), result.metric_name),
        ]
        for name, score in result.by_fold[: len(splits)]
    ]
    some = f": the first {len(splits)} of {len(result.splits):,}" * (len(splits) < len(result.splits))
    return row_diagram(
        "folds",
        "The hold-out split"
        if result.folds == "hold-out"
        else f"Nested cross-validation, fold by fold{some}",
        "The rows that each outer fold holds out, the winner of its inner folds, and that winner's score.",
        fold_cells(splits, n, order),
        labels="fold",
        notes=notes,
        heading="winner: its hold-out score",
        axis=("rows" if len(order) == n else f"{len(order)} of the rows") + (f", by {by}" if by else ""),
        spoiler_scores=True,
    )
