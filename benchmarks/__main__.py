"""Runs the benchmarks named on the command line, or all of them. `controls:k-fold` times one lab."""

import sys
from collections.abc import Callable

from tools.paths import DIST

from . import course_start, library, page
from .baseline import measure
from .report import print_table

SIDE_BY_SIDE = [figure.__name__ for figure in measure.RUNS]
OTHERS: dict[str, Callable[..., None]] = {
    "rivals": library.rivals,
    "functions": library.functions,
    "guide": course_start.beside_the_baseline,
    "return": page.return_visit,
    "slow-cpu": page.slow_cpu,
    "controls": page.controls,
    "drag": page.drag,
    "memory": page.memory,
}

names = sys.argv[1:] or [*SIDE_BY_SIDE, *OTHERS]
if unknown := {name.split(":")[0] for name in names} - {*SIDE_BY_SIDE, *OTHERS}:
    sys.exit(
        f"There is no benchmark named {', '.join(unknown)}. Choose from {', '.join([*SIDE_BY_SIDE, *OTHERS])}."
    )
if chosen := [name for name in names if name in SIDE_BY_SIDE]:
    figures = measure.compare(DIST, chosen)
    print_table(
        ["figure", "site", "baseline", "ratio"], ([name, *row.values()] for name, row in figures.items())
    )
for name, *arguments in (name.split(":") for name in names if name not in SIDE_BY_SIDE):
    OTHERS[name](*arguments)
