from lab.kit import Choice, Count, Lab, LabSettings, Number, Preset, Seed, Whole
from lab.kit.populations import (
    INTERVALS,
    PopulationSliders,
    interval_choice,
    population_choice,
    statistic_choice,
)

METHODS = INTERVALS | {
    "t": "t formula",
    "m-out-of-n": "m-out-of-n",
    "parametric-basic": "parametric basic",
    "parametric-pivot": "parametric pivot",
    "unpaired": "unpaired",
}


class Settings(LabSettings):
    view = Choice("View", {"ladder": "Coverage", "widths": "Interval widths"}, tabs=True)
    samples = Count("Samples", 1000, 1, 3000)
    n = Whole("Sample size, n", 10, 5, 1000, log=True)
    population = population_choice("exponential")
    sliders = PopulationSliders()
    statistic = statistic_choice("mean")
    interval = interval_choice(METHODS)
    m = Whole("Rows in m-out-of-n, m", 14, 2, 1000, log=True, at_most="n", when={"statistic": ["max"]})
    seed = Seed("New samples")
    B = Whole("Resamples, B", 1000, 200, 2000, log=True)
    level = Number("Confidence level", 0.95, 0.5, 0.99, more=True)


MAXIMUM = {"population": "uniform", "statistic": "max", "n": 50, "B": 1000, "m": 14}
LAB = Lab(
    "Coverage",
    "Does 95% mean 95%?",
    "The bootstrap",
    4,
    "uncertainty",
    Settings,
    presets=[
        Preset(
            "Small and skewed",
            {"population": "exponential", "statistic": "mean", "n": 10, "interval": "percentile"},
        ),
        Preset(
            "Large and normal",
            {"population": "normal", "statistic": "mean", "n": 100, "interval": "percentile"},
        ),
        Preset("The maximum", MAXIMUM | {"interval": "basic"}),
        Preset("The maximum, repaired", MAXIMUM | {"interval": "parametric-pivot"}),
    ],
    picture="ladder",
    core=True,
)
