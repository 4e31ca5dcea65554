"""Ways in which held-out rows reach the model."""

from ..question import (
    Number,
    Option,
    Question,
    Rng,
    between,
    one_right,
    pick,
    right,
    sample,
    some_right,
    wrong,
)
from ..topic import Topic

TOPIC = Topic("leaks", "Spot the leak", "Cross-validation")


def procedures(rng: Rng) -> list[Option]:
    """An option is right if it leaks."""
    keep = 10 * between(rng, 1, 10)
    return [
        right(
            f"Keep the {keep} features most correlated with the label over all rows, then cross-validate",
            "The held-out labels helped to choose the features.",
        ),
        right(
            "Copy rows of the rare class until the classes balance, then make the folds",
            "Copies of one row land on both sides of a split.",
        ),
        right(
            "Fill each missing value with the mean of its row's class, then make the folds",
            "A held-out row's own label is written into its features.",
        ),
        right(
            "Replace each town by its mean label over all rows, then make the folds",
            "Each held-out label is part of the mean that stands for its town.",
        ),
        right(
            f"In each fold, keep the {keep} features most correlated with the label in the held-out rows",
            "The labels that score the model also chose its features.",
        ),
        wrong(
            f"In each fold, keep the {keep} features most correlated with the label in the training rows",
            "The choice sees training rows only.",
        ),
        wrong(
            "In each fold, scale the held-out rows by the training rows' mean and SD",
            "The scaling is learned from training rows, as it would be in use.",
        ),
        wrong(
            "Convert a column from grams to kilograms, then make the folds",
            "A fixed rule learns from no row.",
        ),
        wrong(
            "Shuffle independent rows, then make the folds",
            "Shuffling passes nothing from one row to another.",
        ),
        wrong(
            "In each fold, copy rare-class rows within the training rows", "No held-out row has a copy there."
        ),
    ]


RULE = "A step that learns from data is part of the model. Fit it inside each fold, on the training rows."


@TOPIC.template("MCQ", marks=2)
def spot_the_leak(rng: Rng) -> Question:
    return Question(
        "Which of these procedures leaks, so that the cross-validated error can be far too low?",
        one_right(rng, procedures(rng)),
        RULE,
        "#/leakage",
    )


@TOPIC.template("MSQ", marks=2)
def free_of_leaks(rng: Rng) -> Question:
    return Question(
        "Which of these procedures are free of leaks?",
        some_right(rng, [Option(step.text, not step.right, step.why) for step in procedures(rng)]),
        RULE,
        "#/leakage",
    )


@TOPIC.template("NAT", marks=1)
def screened_noise(rng: Rng) -> Question:
    classes, reported = pick(rng, [2, 4, 5]), between(rng, 2, 9)
    error = 1 - 1 / classes
    return Question(
        f"Labels from {classes} equally likely classes are drawn independently of "
        f"{1000 * between(rng, 2, 9)} features. An analyst keeps the features that best match the labels "
        f"over all rows, cross-validates a classifier on them, and reports {reported}% error. What error "
        "rate should you expect on new rows?",
        Number(
            error,
            "rate",
            slips=[
                (
                    reported / 100,
                    "That figure is the leak's doing: the features were chosen with every label.",
                ),
                (1 / classes, "That is the chance of a right guess."),
            ],
        ),
        f"The features say nothing about a new label, so any classifier is right 1 time in {classes} and "
        f"its error is {error:g}. Screening inside each fold would have shown that.",
        "#/leakage",
    )


@TOPIC.template("MCQ", marks=1)
def suitable_folds(rng: Rng) -> Question:
    people, scans, rare = 10 * between(rng, 2, 8), between(rng, 4, 9), between(rng, 10, 15)
    schemes = ["Shuffled k-fold", "Stratified k-fold", "Grouped k-fold", "Forward chaining"]
    # Each case, its scheme, and what each of the four would do there.
    case, best, tab, reasons = pick(
        rng,
        [
            (
                f"You have {scans} scans from each of {people} patients, and the model will be used on new "
                "patients.",
                "Grouped k-fold",
                "groups",
                [
                    "A patient's scans fall on both sides, so the model is rewarded for recognising people.",
                    "Balancing the classes still divides a patient's scans.",
                    "Each patient is wholly held out, as a new patient would be.",
                    "Ordering by time does not keep a patient's scans together.",
                ],
            ),
            (
                f"You have {people} weeks of sales with a trend, and the model will forecast the weeks to "
                "come.",
                "Forward chaining",
                "time",
                [
                    "The model would see the weeks on both sides of each one that it predicts.",
                    "It mixes past and future just as shuffling does.",
                    "Whole groups are held out, but later weeks still train the model.",
                    "Training always comes before validation, as it will in use.",
                ],
            ),
            (
                f"Of {10 * people} independent, undated rows, {rare} are positive, and you need recall in "
                "each of 10 folds.",
                "Stratified k-fold",
                "rare",
                [
                    "Some fold will probably have no positive row, and so no recall.",
                    "Every fold gets its share of the positives.",
                    "The rows are independent: there are no groups to keep together.",
                    "The rows have no order in time.",
                ],
            ),
        ],
    )
    return Question(
        f"{case} Which folds suit these data?",
        [Option(scheme, scheme == best, why) for scheme, why in zip(schemes, reasons, strict=True)],
        "Hold rows out so that they resemble the rows that the model will meet in use.",
        f"#/splitters?case={tab}",
    )


@TOPIC.template("MCQ", marks=2)
def winners_score(rng: Rng) -> Question:
    candidates, error = 50 * between(rng, 2, 10), between(rng, 18, 29)
    options = [
        right(
            f"Probably above {error}%; nested cross-validation would give a fair figure",
            "The winner was partly lucky on these folds, and outer folds take no part in the choice.",
        ),
        wrong(
            f"About {error}%, because every score came from held-out rows",
            "Each score is fair alone, but the least of many noisy scores is too low.",
        ),
        wrong(
            f"Probably below {error}%, because the winner is refitted on more rows",
            f"So few extra rows gain little beside the luck of being the best of {candidates}.",
        ),
        wrong(
            f"Probably above {error}%; reshuffling and scoring the winner again would give a fair figure",
            "The same rows chose the winner, so its luck with them remains.",
        ),
    ]
    return Question(
        f"On {10 * between(rng, 5, 8)} rows you compare {candidates} different classifiers of similar "
        f"quality by 10-fold cross-validation. The best has {error}% error. What will its error be on new "
        "rows?",
        sample(rng, options),
        "Choosing is a kind of fitting. To assess it, repeat the whole choice inside each outer fold, or "
        "keep a test set that the choice never saw.",
        "#/nested-cv",
    )
