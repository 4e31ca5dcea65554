"""A result as a caption, as readouts, and as what a reader should know beside it."""

from __future__ import annotations

import pycore as pc
from lab.kit import Button, Link, Phrase, Readout, Role, address, counted
from pycore.analysis.choice import Choice
from pycore.analysis.how_sure.coefficients import INTERCEPT
from pycore.analysis.how_sure.design import ROW_TO_ROW, with_time
from pycore.analysis.how_sure.question import listed
from pycore.analysis.how_sure.result import p_written
from pycore.resampling.result import METHODS

from ..settings import Settings

P_VALUE = (
    "The p-value comes from shuffles that remove any real effect. It is twice the smaller of two shares: results "
    "at least as high as yours, and results at least as low."
)
SPREADSHEET = (
    "To make a column of changes in a spreadsheet, sort the rows by {}time. For values in column B, type =B3-B2 in "
    "row 3 of a new column, and copy it down.{} Then load the file again."
)


def caption(result: pc.Estimate) -> str:
    """How to read the pictures."""
    if not len(result.drawn):
        if ROW_TO_ROW not in result.why:
            return "The plot shows the data as they are."
        if panel := result.structure.panel:
            return SPREADSHEET.format(f"“{panel}” and then by ", f" Empty the first cell of each “{panel}”.")
        return SPREADSHEET.format("", "")
    if result.coefficients:
        idea = "A coefficient compares rows that differ in one predictor and are alike in the others."
        shown = f"Its interval comes from {counted(len(result.drawn), 'bootstrap sample')}." * (
            not result.why
        )
    else:
        idea = "A bootstrap sample is drawn from the data with replacement."
        shown = f"The histogram shows how the estimate varies over {len(result.drawn):,} of them."
    formula = "The interval itself comes from a formula." * result.by_formula
    return " ".join(filter(None, [idea, shown, formula, P_VALUE * (result.p_value is not None)]))


def answer(result: pc.Estimate) -> str:
    if result.why:
        found = (
            ""
            if result.coefficients
            else f"The {result.what} is {result.written(result.estimate)} in this sample. "
        )
        return found + result.why
    if result.coefficients:
        return _coefficients_answer(result)
    found = f"In this sample the {result.what} is {result.written(result.estimate)}"
    if not result.interval:
        return f"{found}."
    low, high = map(result.written, result.interval)
    return f"{_lead(result)} {found}, and the {result.interval_name} for its true value is {low} to {high}."


def readouts(result: pc.Estimate) -> list[Readout]:
    def readout(name: str, label: str, value: float | None, role: Role | None = None) -> Readout:
        shown = Readout(name, label, value, role, spoiler=name != "estimate")
        if value is not None:
            shown.text = result.written(value)
        return shown

    low, high = result.interval or (None, None)
    label = f"Coefficient of “{next(iter(result.coefficients))}”" if result.coefficients else "Estimate"
    shown = [
        readout("estimate", label, result.estimate, "estimate"),
        readout("se", "Standard error", result.se),
        readout("low", f"{result.level * 100:g}% interval, from", low, "second"),
        readout("high", "to", high, "second"),
        Readout(
            "n",
            "Pairs used"
            if result.statistic.endswith("change")
            else "Rows used"
            if result.design
            else "Cases",
            result.n,
        ),
    ]
    if result.p_value is not None:
        shown.insert(-1, p := Readout("p-value", "Permutation p-value", result.p_value, spoiler=True))
        p.text = p_value_text(result.p_value)
    return shown


def p_value_text(p_value: float) -> str:
    return p_written(p_value).removeprefix("p ").removeprefix("= ")


def advice(result: pc.Estimate, s: Settings) -> list[Phrase]:
    """The reader's own notes are not here, since the report adds them."""
    read = result.design.sample.table.notes if result.design else ()
    phrases: list[Phrase] = [note for note in result.notes if note not in read]
    if result.statistic == "max":
        case = address("coverage", population="uniform", statistic="max", n=50)
        instead = Button("Estimate a quantile", {"statistic": "quantile"})
        phrases.append([instead, " ", Link("See the bootstrap fail for a maximum", case)])
    elif result.why and result.design and result.structure.trending and (time := result.structure.column):
        question = result.design.sample.question
        if question.form == "one" and question.measure != "proportion":
            slope = s.asking("relation") | {"column": [question.of], "other-column": [time]}
            phrases.append(Button(f"Estimate the slope against “{time}”", slope))
        elif terms := with_time(result.design):
            fit = {"statistic": "coefficients", "column": [question.of], "terms": terms}
            phrases.append(Button(f"Allow for the trend with “{time}”", s.asking("relation") | fit))
    return phrases


def choices(result: pc.Estimate) -> list[Phrase]:
    test = [f"The p-value was found by {result.test}."] if result.p_value is not None else []
    return [*(_in_words(choice) for choice in result.choices), *test]


def _in_words(choice: Choice) -> str:
    match choice:
        case "compare", (first, second), _:
            return f"The comparison is “{first}” minus “{second}”."
        case "category", category, _:
            return f"The rows with “{category}” are counted."
        case "id", column, _:
            return f"Rows with the same “{column}” are one pair."
        case "method", method, reason:
            return f"Interval method: {METHODS[str(method)]}. {reason}"
    return choice.reason


def _lead(result: pc.Estimate) -> str:
    """No more than both the interval and the p-value bear out."""
    if result.statistic in ("slope", "correlation") or "-" in result.statistic:
        noun = (
            "change"
            if result.statistic.endswith("change")
            else "difference"
            if "-" in result.statistic
            else "relation"
        )
        return {
            "clear": f"The {noun} is unlikely to be luck.",
            "none": f"The {noun} could be luck.",
            "borderline": f"The evidence for a {noun} is borderline.",
        }[_evidence(result.interval, result.p_value, result.level)]
    return "Another sample would give a different result."


def _evidence(interval: tuple[float, float] | None, p_value: float | None, level: float) -> str:
    excludes_0 = interval is not None and not interval[0] <= 0 <= interval[1]
    if p_value is not None and (p_value <= 1 - level) != excludes_0:
        return "borderline"
    return "clear" if excludes_0 else "none"


def _coefficients_answer(result: pc.Estimate) -> str:
    terms = {name: term for name, term in result.coefficients.items() if name != INTERCEPT}
    if not any(term.interval for term in terms.values()):
        return f"These are the coefficients of the {result.what}."
    clear = [
        name
        for name, term in terms.items()
        if _evidence(term.interval, term.p_value, result.level) == "clear"
    ]
    methods = " or ".join(dict.fromkeys(METHODS[term.method] for term in terms.values() if term.method))
    bars = f"The bars are {result.level * 100:g}% {methods} confidence intervals."
    if not clear:
        return f"Every predictor's coefficient could be luck. {bars}"
    rest = " The others could be." if len(clear) < len(terms) else ""
    return f"The coefficient is unlikely to be luck for {listed(clear, most=4)}.{rest} {bars}"
