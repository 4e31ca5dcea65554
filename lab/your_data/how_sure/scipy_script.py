"""How sure? as a program in SciPy, which says what it cannot repeat."""

import numpy as np

from lab.kit.scipy_bootstrap import PRINT, bootstrap_lines, no_spread
from pycore.analysis.columns import category_names
from pycore.analysis.how_sure.analysis import Analysis
from pycore.analysis.how_sure.design import Design
from pycore.analysis.how_sure.sample import Sample
from pycore.resampling.result import METHODS

from ..columns import whole_rows_code
from ..settings import Settings
from ..source import Source
from .plan import Plan, analysis_for
from .script import rng_line

# Each is a function of `rows`, the resampled data. The first few are of any one column.
MEASURES = {
    "mean": "np.mean({})",
    "proportion": "np.mean({})",
    "median": "np.median({})",
    "sd": "np.std({}, ddof=1)",
    "max": "np.max({})",
    "quantile": "np.quantile({}, {q})",
    "correlation": "np.corrcoef(rows.T)[0, 1]",
    "slope": "np.cov(rows.T)[0, 1] / np.var(rows[:, 0], ddof=1)",
    "alpha": "np.cov(rows[:, 1], rows[:, 1] - rows[:, 0])[0, 1] / np.var(rows[:, 1] - rows[:, 0], ddof=1)",
}
DIVISORS = {
    "correlation": ["rows[:, 0]", "rows[:, 1]"],
    "slope": ["rows[:, 0]"],
    "alpha": ["rows[:, 1] - rows[:, 0]"],
}
ENDS = 'results["low"], results["high"]'


def work_script(plan: Plan, source: Source, s: Settings) -> str:
    analysis = analysis_for(plan)
    design, (imports, read) = analysis.design, source.opening_lines()
    tested = (
        "" if design.sample.question.form == "one" else "# This does not repeat the lab's permutation test.\n"
    )
    return f"""\
import warnings

import numpy as np
import pycore as pc
{imports}from scipy import stats

{read}
{_data(design, list(analysis.start.coefficients))}
{rng_line(s)}


def of_rows(rows):
    {_statistic(design.sample)}


results = {{"estimate": of_rows(data), "n": len(data)}}
{_bootstrap(analysis, s)}
{tested}{PRINT}"""


def _data(design: Design, terms: list[str]) -> str:
    sample, grouping = design.sample, design.structure.column if design.scheme else ""
    question, table = sample.question, sample.table

    def rows_with(name: str, category: str) -> str:
        names = category_names(table, name)
        level = table.levels(name).tolist()[names.index(category)] if category in names else category
        return f"(table[{name!r}] == {level!r})"

    def column(name: str) -> list[str]:
        if sample.category:
            return [rows_with(name, sample.category)]
        if table.kind(name) != "text":
            return [f"table.numbers({name!r})" if table.kind(name) == "date" else f"table[{name!r}]"]
        levels = (term.removeprefix(f"{name}: ") for term in terms if term.startswith(f"{name}: "))
        return [rows_with(name, level) for level in levels]

    lines = [f"keep = {whole_rows_code([*question.columns, *filter(None, [grouping])])}"]
    columns = [each for name in question.measured for each in column(name)]
    if question.by:
        second, first = (rows_with(question.by, label) for label in sample.labels)
        lines.append(f"keep &= {first} | {second}")
        columns.append(first)
    joined = columns[0] if len(columns) == 1 else f"np.column_stack([{', '.join(columns)}])"
    lines.append(f"data = {joined}[keep]")
    if design.clusters is not None:
        lines.append(f"groups = table.numbers({grouping!r})[keep]")
    if question.id:
        lines.append(f"""\
pairs = {{}}  # for each ID: its first row, and its values in the two categories
for row, (case, (value, side)) in enumerate(zip(table.numbers({question.id!r})[keep], data)):
    pairs.setdefault(case, (row, [], []))[1 + int(side)].append(value)
whole = [pair for pair in pairs.values() if pair[1] and pair[2]]
data = np.array([[np.mean(first), np.mean(second)] for _, first, second in whole])""")
        lines += ["groups = groups[[pair[0] for pair in whole]]"] * (design.clusters is not None)
    return "\n".join(lines)


def _statistic(sample: Sample) -> str:
    question = sample.question
    if question.measure == "coefficients":
        return '''"""The first predictor's coefficient. Change the last [0] for another's."""
    x = np.column_stack([rows[:, :-1] - rows[:, :-1].mean(axis=0), np.ones(len(rows))])
    return np.linalg.lstsq(x, rows[:, -1])[0][0]'''
    parts = {
        "two": ["rows[rows[:, 1] == 1, 0]", "rows[rows[:, 1] == 0, 0]"],
        "pairs": ["rows[:, 1] - rows[:, 0]"],
    }.get(question.form, ["rows"])
    value = " - ".join(MEASURES[question.measure].format(part, q=question.q) for part in parts)
    return f"{no_spread(*DIVISORS.get(question.measure, []))}return {value}"


def _bootstrap(analysis: Analysis, s: Settings) -> str:
    design, question = analysis.design, analysis.design.sample.question
    if design.length:
        return "# The rows are in time order. SciPy has no block bootstrap, and resampling single rows would mislead."
    units, gather, count, labels = "", "np.concatenate(drawn)", "len(data)", "data[:, 1]"
    apart, rows = question.form == "two", design.sample.data
    if design.clusters is not None:
        units = "members = [np.flatnonzero(groups == group) for group in np.unique(groups)]\n"
        gather = "np.concatenate([members[group] for group in np.concatenate(drawn)])"
        count, labels = "len(members)", "data[[rows[0] for rows in members], 1]"
        # Groups that span both categories are drawn together.
        apart = apart and not len(np.intersect1d(*(design.clusters[rows[:, 1] == g] for g in (0, 1))))
    samples = (
        f"[np.flatnonzero({labels} == category) for category in (0, 1)]" if apart else f"[np.arange({count})]"
    )
    method = s.method or analysis.first_method(s.level)
    return f"""
# SciPy resamples the numbers of the {"groups" if units else "rows"}. batch=1 makes its draws the lab's.
{units}samples = {samples}


def statistic(*drawn):
    return of_rows(data[{gather}])


{bootstrap_lines("samples", s.B, s.level, {"bca": "BCa", "basic": "basic"}.get(method, "percentile"), "batch=1, ")}
{_ends(method, s, regression=question.measure == "coefficients")}"""


def _ends(method: str, s: Settings, regression: bool) -> str:
    if regression:
        return """\
# The lab differs: it leaves out resamples that lack a category, and its intervals allow for small samples.
print("SciPy's own:", boot.standard_error, boot.confidence_interval)"""
    if not method:
        return "# Neither a bootstrap interval nor a standard error is sound for this statistic."
    if method == "student":
        return """\
# The lab differs: with so few rows it gives a t interval, and the standard error that belongs to it.
print("SciPy's own:", boot.standard_error, boot.confidence_interval)"""
    ends = {
        "normal": f'{ENDS} = stats.norm.interval({s.level}, results["estimate"], boot.standard_error)',
        "wilson": f'{ENDS} = stats.binomtest(int(data.sum()), len(data)).proportion_ci({s.level}, "wilson")',
        "order": f"{ENDS} = stats.quantile_test(data, p={s.q}).confidence_interval({s.level})",
        "expanded": f"""\
# The expanded interval is a percentile interval with smaller tails.
size = min(map(len, samples))
tail = stats.norm.cdf(np.sqrt(size / (size - 1)) * stats.t.ppf((1 - {s.level}) / 2, size - 1))
{ENDS} = np.quantile(boot.bootstrap_distribution, [tail, 1 - tail])""",
    } | dict.fromkeys(("percentile", "basic", "bca"), f"{ENDS} = boot.confidence_interval")
    lacking = f"# SciPy's bootstrap has no {METHODS.get(method)} interval, so this gives none."
    return f'results["se"] = boot.standard_error\n{ends.get(method, lacking)}'
