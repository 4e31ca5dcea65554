"""Pairs in long form, where an ID says which two rows belong together. And two columns that are not pairs."""

from dataclasses import replace

import numpy as np

from ...arrays import Floats, Indices
from ...tables.table import Table
from ..choice import Choice
from ..columns import describe
from ..identifiers import NAMED_ID
from ..wording import counted
from .categories import cell_names
from .question import Question, listed
from .sample import Sample

FEWEST_PAIRS = 3
# The share of the rows that a column must match. Numbers can match by chance, unless they are named as an ID.
MATCHED_BY_NAMES, MATCHED_BY_NUMBERS = 0.5, 0.75


def find_id(sample: Sample) -> str:
    """The column, if any, whose values each mark one row in one group and one row in the other."""
    table, best = sample.table, ("", 0.0, False)
    for name, column in describe(table).items():
        if name in sample.question.columns or 2 * column.distinct < len(sample.kept) - column.missing:
            continue
        present = np.flatnonzero(~table.missing(name)[sample.kept])
        counts = _counts(sample, name, present)[1]
        pairs, named = int(counts.all(axis=0).sum()), bool(NAMED_ID.search(name))
        share = 2 * pairs / len(sample.kept)
        enough = MATCHED_BY_NAMES if named or column.kind != "number" else MATCHED_BY_NUMBERS
        if pairs >= FEWEST_PAIRS and counts.max() == 1 and share >= enough and (share, named) > best[1:]:
            best = name, share, named
    return best[0]


def matched(sample: Sample, id: str) -> Sample:
    """One row for each ID that is in both groups."""
    table, present = sample.table, np.flatnonzero(~sample.table.missing(id)[sample.kept])
    left_out, notes = list(sample.left_out), list(sample.notes)
    if lacking := len(sample.kept) - len(present):
        left_out.append(f"{counted(lacking, 'row lacks', 'rows lack')} “{id}”")
    kept, (cells, counts) = sample.kept[present], _counts(sample, id, present)
    sums = np.bincount(cells, sample.data[present, 0], counts.size).reshape(counts.shape)
    whole, owners = counts.min(axis=0) > 0, cells % max(counts.shape[1], 1)
    if (alone := ~whole[owners]).any():
        left_out.append(f"{counted(int(alone.sum()), 'row has', 'rows have')} no partner")
        names = cell_names(table, id, np.bincount(kept[alone], minlength=len(table)) > 0)
        notes.append(f"These values of “{id}” are in only one of the two groups: {listed(names)}.")
    if repeated := int((counts[:, whole] > 1).any(axis=0).sum()):
        notes.append(f"For {counted(repeated, 'value')} of “{id}”, several rows in one group were averaged.")
    # Pairs stand in the order of their first rows, which may be the order of time.
    firsts = kept[np.unique(owners, return_index=True)[1]][whole]
    order = np.argsort(firsts, kind="stable")
    return replace(
        sample,
        question=replace(sample.question, form="pairs", id=id),
        kept=firsts[order],
        data=(sums[:, whole] / counts[:, whole]).T[order],
        left_out=(*left_out,),
        notes=(*notes,),
        choices=(*sample.choices, Choice("id", id, "Rows with the same value here are one pair.")),
    )


def stacked(table: Table, question: Question) -> tuple[Table, Question]:
    """Two columns as two separate groups, which may differ in size."""
    names = [*question.against, question.of]
    values = [table[name][~table.missing(name)] for name in names]
    groups = np.repeat(np.array(names, object), [len(each) for each in values])
    long = Table({"value": np.concatenate(values), "column": groups}, table.notes)
    return long, replace(question, form="two", of="value", against=(), by="column")


def _counts(sample: Sample, id: str, present: Indices) -> tuple[Indices, Floats]:
    """Each row's place in a table of 2 groups × IDs, and that table of counts."""
    ids, owners = np.unique(sample.table.numbers(id)[sample.kept[present]], return_inverse=True)
    cells = owners + len(ids) * sample.data[present, 1].astype(np.intp)
    return cells, np.bincount(cells, minlength=2 * len(ids)).reshape(2, -1).astype(float)
