"""Typed counts as a program: in pycore, and in SciPy."""

import pycore as pc
from pycore.analysis.how_sure.counts import counts_in

from ..settings import Settings
from .script import results_lines, rng_line


def script(s: Settings) -> str:
    call = f"pc.estimate({s.counts!r}, level={s.level}, resamples={s.B}, rng=rng)"
    return f"import numpy as np\nimport pycore as pc\n\n{rng_line(s)}\nresult = {call}\n{results_lines()}"


def work_script(s: Settings) -> str:
    try:
        counts = [tuple(count) for count in counts_in(s.counts)]
    except pc.InputError as refusal:
        return f"print({str(refusal)!r})\n"
    wilson = f'.proportion_ci({s.level}, method="wilson")'
    if len(counts) == 1:
        body = f"""\
count, n = {counts[0]}
low, high = stats.binomtest(count, n){wilson}
results = {{"estimate": count / n, "low": low, "high": high}}"""
    else:
        body = f"""\
(a, n), (b, m) = {counts}
first, second = stats.binomtest(a, n){wilson}, stats.binomtest(b, m){wilson}
# SciPy has no Newcombe interval. It is made from the two Wilson intervals.
estimate = a / n - b / m
low = estimate - np.hypot(a / n - first.low, second.high - b / m)
high = estimate + np.hypot(first.high - a / n, b / m - second.low)
# Fisher's test is the permutation test. Two-sided, the lab doubles its smaller tail.
tails = [stats.fisher_exact([[a, n - a], [b, m - b]], side).pvalue for side in ("less", "greater")]
results = {{"estimate": estimate, "low": low, "high": high, "p-value": min(1, 2 * min(tails))}}"""
    return f"import numpy as np\nfrom scipy import stats\n\n{body}\nprint(results)\n"
