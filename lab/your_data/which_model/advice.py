"""What the reader should know before quoting the error."""

import numpy as np

from lab.kit import Button, Link, Phrase, address, counted
from lab.kit.families import MOST_ROWS_FOR_NEIGHBOURS
from pycore.analysis.columns import category_names, describe

from ..columns import duplicates, repeated_ids
from .plan import USUAL_PREDICTORS, Plan
from .run import Data, SoFar

FEW_ROWS, NAMES_LISTED = 20, 5


def advise(plan: Plan, data: Data) -> list[Phrase]:
    advice: list[Phrase] = []
    if (copies := duplicates(plan.table)) and not plan.by:
        found = f"{counted(copies, 'row is a duplicate', 'rows are duplicates')}"
        advice.append(
            [
                f"{found}, kept in one fold with the original. ",
                Button("Allow different folds", {"together": False}),
            ]
            if plan.together
            else [
                f"{found}. Testing on a copy of a training row makes the error too low. ",
                Button("Keep duplicates in one fold", {"together": True}),
            ]
        )
    if plan.classifies:
        names = category_names(plan.table, plan.target)
        if lone := [f"“{names[code]}”" for code in np.flatnonzero(np.bincount(data.y) == 1)]:
            verb = "has one row, so it" if len(lone) == 1 else "have one row each, so they"
            advice.append(
                f"{', '.join(lone)} {verb} cannot be predicted while held out: no training row has that class."
            )
    if not plan.by and (ids := [name for name in repeated_ids(plan.table) if name != plan.target]):
        advice.append(
            [
                f"Several rows share one “{ids[0]}”. If the model is for new groups, this error is probably too low. ",
                Button("Split by group", {"splitter": "group", "group": ids[:1]}),
            ]
        )
    if not plan.by and any(column.kind == "date" for column in describe(plan.table).values()):
        advice.append(
            [
                "The table has dates. If the model is for forecasting, shuffled folds make its error too low. ",
                Link("See why", address("splitters")),
                " ",
                Button("Split by time", {"splitter": "time"}),
            ]
        )
    if len(data.y) < FEW_ROWS:
        advice.append(f"With only {len(data.y)} rows, the winner and its error depend mostly on chance.")
    if data.k != plan.k and plan.splitter != "loocv":
        advice.append(f"These data allow {data.k} folds, but not {plan.k}.")
    if len(data.y) > MOST_ROWS_FOR_NEIGHBOURS and len(plan.predictors) > 1:
        advice.append(f"k-NN on several predictors is offered up to {MOST_ROWS_FOR_NEIGHBOURS:,} rows.")
    return advice


def refusals(plan: Plan, so_far: SoFar) -> list[Phrase]:
    pairs = zip(plan.candidates, so_far.results, strict=True)
    refused = [f"{candidate.name}. {result.refusal}" for candidate, result in pairs if result.refusal]
    return (
        [f"{counted(len(refused), 'candidate')} could not be fitted, such as {refused[0]}"] if refused else []
    )


def unused_columns(plan: Plan) -> list[Phrase]:
    """Columns that were not offered, or not ticked at first, so that none goes unexplained."""
    unused = {
        name: column.flaw
        for name, column in describe(plan.table).items()
        if name not in (*plan.needed, *plan.predictors)
    }
    flawed = [f"“{name}” ({flaw})" for name, flaw in unused.items() if flaw]
    more = f" and {len(flawed) - NAMES_LISTED} more" if flawed[NAMES_LISTED:] else ""
    notes: list[Phrase] = [f"Not used: {', '.join(flawed[:NAMES_LISTED])}{more}."] if flawed else []
    if len(plan.predictors) == USUAL_PREDICTORS and len(unused) > len(flawed):
        notes.append(
            f"{USUAL_PREDICTORS} predictors are ticked, and {len(unused) - len(flawed):,} more are not."
        )
    return notes
