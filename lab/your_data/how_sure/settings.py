"""The settings of “How sure?”."""

from lab.kit import Choice, Count, LabSettings, Number, Pick, Seed

QUESTIONS = {
    "one": "One group",
    "two": "Two groups",
    "pairs": "Pairs",
    "relation": "A relation",
    "counts": "Typed counts",
}
STATISTICS = {
    "mean": "Mean",
    "median": "Median",
    "sd": "Standard deviation",
    "max": "Maximum",
    "quantile": "Quantile",
    "proportion": "Proportion",
    "mean-difference": "Mean difference",
    "median-difference": "Median difference",
    "correlation": "Correlation",
    "slope": "Slope",
    "alpha": "Portfolio weight α",
}
INTERVALS = {
    "percentile": "Percentile",
    "basic": "Basic",
    "normal": "Normal",
    "bca": "BCa",
    "studentized": "Studentized",
}
MOST_RESAMPLES = 20_000

SURE = {"view": ["sure"]}


class SureSettings(LabSettings):
    ask = Choice("Question", QUESTIONS, when=SURE)
    statistic = Choice("Statistic", STATISTICS, when=SURE)
    q = Number("Quantile, q", 0.9, 0.01, 0.99, when=SURE | {"statistic": ["quantile"]})
    column = Pick("Column", when=SURE)
    other_column = Pick("Second column", when=SURE)
    factor = Pick("Column of categories", when=SURE)
    category = Pick("Category", when=SURE)
    other_category = Pick("Minus category", when=SURE)
    cluster = Pick("Resample", when=SURE)
    interval = Choice("Interval method", INTERVALS, when=SURE, hint="BCa: bias-corrected and accelerated")
    level = Number("Confidence level", 0.95, 0.5, 0.99, when=SURE)
    B = Count("Bootstrap samples, B", 2000, 1, MOST_RESAMPLES, when=SURE)
    resample_seed = Seed("New resamples", when=SURE)
