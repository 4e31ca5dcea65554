"""The settings of “How sure?”."""

from lab.kit import Choice, Count, LabSettings, Number, Pick, Seed
from lab.kit.settings import Text

QUESTIONS = {
    "one": "One group",
    "two": "Two groups",
    "pairs": "Pairs",
    "relation": "A relation",
    "counts": "Counts",
}
OF_QUESTION = {
    "one": {
        "mean": "Mean",
        "median": "Median",
        "sd": "Standard deviation",
        "max": "Maximum",
        "quantile": "Quantile",
        "proportion": "Proportion",
    },
    "two": {
        "mean-difference": "Mean difference",
        "median-difference": "Median difference",
        "proportion-difference": "Proportion difference",
    },
    "pairs": {"mean-change": "Mean change", "median-change": "Median change"},
    "relation": {
        "slope": "Slope",
        "correlation": "Correlation",
        "coefficients": "Regression coefficients",
        "alpha": "Portfolio weight α",
    },
}
STATISTICS = {name: label for labels in OF_QUESTION.values() for name, label in labels.items()}
QUESTION_OF = {name: question for question, labels in OF_QUESTION.items() for name in labels}
INTERVALS = {
    "auto": "Recommended",
    "percentile": "Percentile",
    "expanded": "Expanded percentile",
    "basic": "Basic",
    "normal": "Normal",
    "bca": "BCa: bias-corrected and accelerated",
    "studentized": "Studentized",
}
MOST_RESAMPLES = 20_000

# Until a question is chosen, every statistic is on offer, and the statistic says which question it is.
ANY = "any"
SURE = {"view": ["sure"]}
TABLES, COUNTS = SURE | {"ask": [ANY, *OF_QUESTION]}, SURE | {"ask": ["counts"]}
# A column means something else in another question: x in a relation is "before" in pairs.
OF_ONE_QUESTION = [
    "statistic",
    "q",
    "column",
    "outcome",
    "other-column",
    "terms",
    "factor",
    "category",
    "other-category",
    "pair-id",
]


class SureSettings(LabSettings):
    # Its list is never shown: buttons set it, through `asking`.
    ask = Choice("Question", {ANY: "Any"} | QUESTIONS, when=SURE | {"ask": []})
    statistic = Choice(
        "Statistic",
        STATISTICS,
        when=TABLES,
        only={name: {"ask": [ANY, question, "counts"]} for name, question in QUESTION_OF.items()},
    )
    q = Number("Quantile, q", 0.9, 0.01, 0.99, when=TABLES | {"statistic": ["quantile"]})
    column = Pick("Column", when=TABLES)
    outcome = Pick("Count the rows with", when=TABLES)
    other_column = Pick("Second column", when=TABLES)
    terms = Pick("Predictors", many=True, when=TABLES)
    factor = Pick("Column of categories", when=TABLES)
    category = Pick("Category", when=TABLES)
    other_category = Pick("Minus category", when=TABLES)
    pair_id = Pick("Match the pairs by", when=TABLES)
    cluster = Pick("Resample", when=TABLES)  # in links only: the page sets `rows` and `group`
    count = Text("Count", "520 of 1,000", hint="Such as 520 of 1,000", when=COUNTS)
    other_count = Text("A second count, to compare", hint="Leave it empty for one proportion", when=COUNTS)
    level = Number("Confidence level", 0.95, 0.5, 0.99, when=SURE)
    interval = Choice("Interval method", INTERVALS, when=TABLES)
    B = Count("Bootstrap samples, B", 2000, 1, MOST_RESAMPLES, when=SURE)
    resample_seed = Seed("New resamples", when=SURE)

    @property
    def question(self) -> str:
        return QUESTION_OF[self.statistic] if self.ask == ANY else self.ask

    def asking(self, question: str) -> dict[str, object]:
        """The settings that open a question, with nothing left over from another."""
        usual = {name: self.declared()[name].default for name in OF_ONE_QUESTION if question != self.question}
        changed = {name: value for name, value in usual.items() if self.chosen.get(name, value) != value}
        return changed | {"ask": question}

    @property
    def method(self) -> str | None:
        return None if self.interval == "auto" else self.interval

    @property
    def counts(self) -> list[str]:
        return [self.count, self.other_count] if self.other_count.strip() else [self.count]
