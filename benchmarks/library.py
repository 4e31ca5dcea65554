"""The library, natively: each public name beside its rival, and how its time and memory grow."""

import pkgutil
import re
import sys
import tracemalloc
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from statistics import geometric_mean
from time import process_time
from types import ModuleType
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from . import cases
from .cases import Call, Jobs
from .report import print_table

SECONDS_A_JOB = 0.1
# A smaller peak counts as this much, since a ratio of such peaks would mean nothing.
LEAST_MB = 1.0
_RESULT = "a result, timed with the function that returns it"
# The public names that are not timed beside a rival, and why. Nor is `x_in_steps`, which `x` runs to its end.
NO_CASE = {
    **dict.fromkeys(["AmbiguousTable", "InputError"], "an exception"),
    **dict.fromkeys(["Metric", "Split"], "it only holds what it is given"),
    **dict.fromkeys(["Bootstrap", "Bootstraps", "Estimate", "PermutationTest", "Table"], _RESULT),
    **dict.fromkeys(["Assessment", "CrossValidation", "Decomposition", "NestedCrossValidation"], _RESULT),
}


class Timing(NamedTuple):
    ratio: float
    area: str
    job: str
    ours_ms: float
    rival_ms: float
    ours_mb: float
    rival_mb: float

    @property
    def memory_ratio(self) -> float:
        return max(self.ours_mb, LEAST_MB) / max(self.rival_mb, LEAST_MB)


def milliseconds(*calls: Call) -> list[float]:
    """The least processor time of each, taking turns. The first round warms up, so there are at least two."""
    rounds: list[list[float]] = []
    deadline = process_time() + SECONDS_A_JOB
    while len(rounds) < 2 or process_time() < deadline:
        rounds.append(list(map(_seconds, calls)))
    return [1000 * min(times) for times in zip(*rounds, strict=True)]


def _seconds(call: Call) -> float:
    start = process_time()
    call()
    return process_time() - start


def peak_megabytes(call: Call) -> float:
    """Of Python's objects and numpy's arrays. What a rival's C code allots for itself is not seen."""
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def areas() -> dict[str, ModuleType]:
    names = (area.name for area in pkgutil.iter_modules(cases.__path__))
    return {name: import_module(f"{cases.__name__}.{name}") for name in names}


def compare(jobs: dict[str, Jobs], pattern: str) -> list[Timing]:
    """The jobs whose area or name holds `pattern`, the worst first."""
    timings = []
    for area, found in jobs.items():
        for job, calls in found.items():
            if re.search(pattern, f"{area}/{job}", re.IGNORECASE):
                print(f"{area}/{job}", file=sys.stderr, flush=True)
                ours, theirs = milliseconds(*calls)
                timings.append(Timing(ours / theirs, area, job, ours, theirs, *map(peak_megabytes, calls)))
    return sorted(timings, reverse=True)


def rivals(pattern: str = "") -> None:
    jobs = {name: area.rivals() for name, area in areas().items() if hasattr(area, "rivals")}
    with threadpool_limits(1):
        timings = compare(jobs, pattern)
    if not timings:
        sys.exit(f"No job's name holds {pattern!r}. The areas are {', '.join(filter(jobs.get, jobs))}.")
    print_table(
        ["job", "time ÷ rival's", "pycore ms", "rival ms", "memory ÷ rival's", "pycore MB", "rival MB"],
        ([t.job, t.ratio, t.ours_ms, t.rival_ms, t.memory_ratio, t.ours_mb, t.rival_mb] for t in timings),
    )
    by_area = defaultdict(list)
    for timing in timings:
        by_area[timing.area].append(timing)
    print_table(
        ["area", "jobs", "time ÷ rival's, geometric mean", "worst", "memory ÷ rival's, worst"],
        (
            [
                area,
                len(its),
                geometric_mean(t.ratio for t in its),
                its[0].ratio,
                max(t.memory_ratio for t in its),
            ]
            for area, its in (by_area | {"all": timings}).items()
        ),
    )


def functions(pattern: str = "") -> None:
    def rows() -> Iterator[list[object]]:
        for area in areas().values():
            usual, large = map(area.cases, (1, 10))
            for name in filter(re.compile(pattern, re.IGNORECASE).search, usual):
                calls = usual[name], large[name]
                yield [name, *milliseconds(*calls), *map(peak_megabytes, calls)]

    with threadpool_limits(1):
        print_table(["function", "usual ms", "×10 rows ms", "usual MB", "×10 rows MB"], rows())
