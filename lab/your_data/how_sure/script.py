"""How sure? as a program, in pycore."""

from pycore.streams import Stream

from ..settings import Settings
from ..source import Source
from .plan import Plan


def script(plan: Plan, source: Source, s: Settings) -> str:
    imports, read = source.opening_lines()
    keywords = (
        dict(plan.keywords)
        | ({"method": s.method} if s.method else {})
        | {"level": s.level, "resamples": s.B}
    )
    arguments = "".join(f"    {name}={value!r},\n" for name, value in keywords.items())
    return f"""\
import numpy as np
import pycore as pc
{imports}
{read}
{rng_line(s)}

result = pc.estimate(
    table,
    "{plan.statistic}",
{arguments}    rng=rng,
)
{results_lines()}"""


def rng_line(s: Settings) -> str:
    return f"rng = np.random.default_rng([{s.resample_seed}, {Stream.TABLE_RESAMPLES}, 0])"


def results_lines() -> str:
    return """\
# print(result) would give the sentence for a report, and each choice with its reason.

low, high = result.interval or (None, None)
found = {"estimate": result.estimate, "se": result.se, "low": low, "high": high, "p-value": result.p_value}
results = {name: value for name, value in found.items() if value is not None} | {"n": result.n}
print(results)
"""
