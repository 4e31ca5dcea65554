"""A winning tree, in the columns' own names and units."""

from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices
from ...learners.trees import Branch, Node
from .held_out import Fit, weighted
from .winner import named, typical


class TreeNode(NamedTuple):
    """A leaf has no question. Rows for which the answer is yes go to `yes`."""

    rows: int
    prediction: float | str  # for its training rows: their mean, or a class
    shares: Floats | None  # each class's share of its training rows
    question: str = ""
    column: str = ""
    yes: "TreeNode | None" = None
    no: "TreeNode | None" = None


def named_tree(fit: Fit) -> TreeNode:
    problem, sources = fit.plan.problem, _sources(fit)

    def describe(node: Node, rows: Indices) -> TreeNode:
        y = fit.prepared.y[rows]
        if problem.classes:
            shares = np.bincount(y, minlength=len(problem.classes)) / len(y)
            own = TreeNode(len(y), named(fit.plan, weighted(shares[None], fit.weights)).values[0], shares)
        else:
            own = TreeNode(len(y), float(y.mean()), None)
        if not isinstance(node, Branch):
            return own
        left = fit.prepared.x[rows, node.column] <= node.threshold
        yes, no, j = describe(node.left, rows[left]), describe(node.right, rows[~left]), sources[node.column]
        name, values = problem.predictors[j], problem.x[fit.rows[rows], j]
        if j in problem.categories:
            sides = [_levels(problem.categories[j], values[side]) for side in (left, ~left)]
            if len(sides[1]) < len(sides[0]):
                yes, no, sides = no, yes, sides[::-1]
            question = f"{name} is {' or '.join(sides[0])}"
        elif problem.table.kind(name) == "date":
            question = f"{name} ≤ {np.datetime64(round(node.threshold * 86_400), 's')}".removesuffix(
                "T00:00:00"
            )
        else:
            below, above = (fit.prepared.x[rows[side], node.column] for side in (left, ~left))
            question = f"{name} ≤ {_shortest(node.threshold, below.max(), above.min())}"
        return own._replace(question=question, column=name, yes=yes, no=no)

    return describe(fit.model.root, np.arange(len(fit.rows)))


def _sources(fit: Fit) -> dict[int, int]:
    """The predictor from which each prepared column was made: the one that changes it."""
    x, found = fit.plan.problem.x[fit.rows], dict[int, int]()
    usual = [typical(fit, j) for j in range(x.shape[1])]
    for j in range(x.shape[1]):
        values = np.unique(x[:, j])
        values = values if j in fit.plan.problem.categories else values[[0, len(values) // 2, -1]]
        probes = np.tile(usual, (len(values), 1))
        probes[:, j] = values
        found |= dict.fromkeys(np.flatnonzero(np.ptp(fit.prepared.transform(probes), axis=0)).tolist(), j)
    return found


def _levels(names: list[str], codes: Floats) -> list[str]:
    return ["missing" if np.isnan(code) else names[int(code)] for code in np.unique(codes)]


def _shortest(threshold: float, below: float, above: float) -> str:
    """With enough digits to divide the training rows as the tree does."""
    rounded = (float(f"{threshold:.{digits}g}") for digits in range(3, 18))
    return f"{next(value for value in rounded if below <= value < above):.15g}".replace("-", "−")
