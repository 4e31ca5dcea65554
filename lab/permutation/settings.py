from lab.kit import Choice, Count, Lab, LabSettings, Number, Preset, Seed, Whole

ONE_STUDY = {"view": ["shuffle", "compare"]}
WITH_CASE = {"view": ["shuffle", "compare", "studies"]}
SIMULATED = {"case": ["groups", "proportions", "pairs", "correlation"]}
FAILS = {"view": ["fails"]}


class Settings(LabSettings):
    view = Choice(
        "View",
        {
            "shuffle": "Shuffle",
            "compare": "Shuffle or bootstrap?",
            "studies": "Many studies",
            "fails": "When it fails",
        },
        tabs=True,
    )
    case = Choice(
        "Study",
        {
            "groups": "Two groups",
            "proportions": "Two proportions",
            "pairs": "Pairs",
            "sleep": "Pairs: real sleep data",
            "correlation": "A correlation",
        },
        only={"sleep": ONE_STUDY},
        when=WITH_CASE,
    )
    shuffles = Count("Shuffles", 1000, 1, 10_000, when=ONE_STUDY)
    studies = Count("Studies", 300, 1, 5000, jumps=(10, 500), when={"view": ["studies", "fails"]})
    n = Whole(
        "Students, n",
        10,
        5,
        100,
        log=True,
        hint="in each group, if there are two",
        when=WITH_CASE | SIMULATED,
    )
    difference = Whole("True effect, in marks", 12, 0, 20, when=WITH_CASE | {"case": ["groups", "pairs"]})
    rise = Number(
        "True rise in pass rate", 0.3, 0, 0.5, step=0.05, when=WITH_CASE | {"case": ["proportions"]}
    )
    correlation = Number(
        "True correlation", 0.5, 0, 0.9, step=0.05, when=WITH_CASE | {"case": ["correlation"]}
    )
    ratio = Number("Small group's SD ÷ large group's", 3, 0.25, 4, step=0.25, when=FAILS)
    small = Whole("Small group's size", 25, 5, 60, log=True, when=FAILS)
    times = Whole("Large group's size ÷ small group's", 4, 1, 5, when=FAILS)
    seed = Seed("New data", when=SIMULATED)
    shuffle_seed = Seed("New shuffles", when=ONE_STUDY, more=True)
    alternative = Choice(
        "Test",
        {"greater": "One-sided: greater", "less": "One-sided: less", "two-sided": "Two-sided"},
    )


LAB = Lab(
    "Permutation tests",
    "Could it be chance?",
    "The bootstrap",
    5,
    "uncertainty",
    Settings,
    presets=[
        Preset("No effect", {"difference": 0, "rise": 0, "correlation": 0}, {"view": ["studies"]}),
        Preset("Equal spreads", {"ratio": 1, "times": 4}, FAILS),
        Preset("Equal sizes", {"ratio": 3, "times": 1}, FAILS),
    ],
    picture="null",
)
