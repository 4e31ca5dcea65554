"""How soon `assess` gives its first score and its last in Pyodide: node tools/pyodide.js benchmarks.assess_steps"""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import numpy as np

import pycore as pc
from pycore.datasets import dataset_columns


def large_table(n: int, target: str) -> dict[str, Any]:
    """Ten numeric and two 50-level predictors. The target is a "plane", "steps", or "classes" of those steps."""
    rng = np.random.default_rng(0)
    x, codes = rng.normal(size=(10, n)), rng.integers(50, size=(2, n))
    signal = x[0] + x[1] if target == "plane" else 3 * ((x[0] > 0.3) ^ (x[1] > -1)) * (x[2] < 1)
    y = signal + rng.normal(size=50)[codes[0]] + rng.normal(size=n)
    levels = np.array([f"level {code}" for code in range(50)], object)
    predictors = {f"x{j}": column for j, column in enumerate(x)} | {
        "a": levels[codes[0]],
        "b": levels[codes[1]],
    }
    return predictors | {"y": np.where(y > 1, "high", "low").astype(object) if target == "classes" else y}


def tables() -> Iterator[tuple[str, pc.Table, str]]:
    for name, target in (("mtcars", "mpg"), ("penguins", "species"), ("breast-cancer", "diagnosis")):
        yield name, pc.Table(dataset_columns(name)), target
    for kind in ("plane", "steps", "classes"):
        yield f"50,000 rows, {kind}", pc.Table(large_table(50_000, kind)), "y"


def timed(table: pc.Table, target: str, clock: Callable[[], float]) -> str:
    times, first, job = [clock()], None, pc.assess_in_steps(table, target)
    try:
        while True:
            so_far = next(job).so_far
            times.append(clock())
            if first is None and so_far and not np.isnan(so_far.scores[0].error):
                first = times[-1] - times[0]
    except StopIteration as finished:
        winner = finished.value.fit.candidate.name
    times.append(clock())
    end, longest = times[-1] - times[0], max(np.diff(times))
    return f"first score {first:.1f} s, end {end:.1f} s, longest step {longest:.2f} s: {winner}"


def main(arguments: list[str]) -> None:
    process = import_module("js").process

    def cpu_seconds() -> float:
        used = process.threadCpuUsage() if hasattr(process, "threadCpuUsage") else process.cpuUsage()
        return float(used.user + used.system) / 1e6

    for name, table, target in tables():
        if not arguments or any(word in name for word in arguments):
            print(name, timed(table, target, cpu_seconds), sep=": ", flush=True)
