"""What moves bias and variance."""

from ..question import Number, Option, Question, Rng, between, fixed, pick, right, sample, some_right, wrong
from ..topic import Topic

TOPIC = Topic("levers", "What moves bias and variance", "Bias and variance")

# Each change, whether it lowers the bias, whether it lowers the variance, and why.
CHANGES = [
    (
        "Raising a polynomial's degree",
        True,
        False,
        "A higher degree can follow the curve, and the noise too.",
    ),
    ("Lowering a polynomial's degree", False, True, "Fewer coefficients move less, and can miss the shape."),
    ("Raising k in k-NN", False, True, "More neighbours average the noise away, and blur the curve."),
    ("Lowering k in k-NN", True, False, "Fewer neighbours are nearer, and average less noise away."),
    (
        "Raising ridge's penalty λ",
        False,
        True,
        "Shrinking steadies the coefficients, and pulls them off target.",
    ),
    ("Lowering ridge's penalty λ", True, False, "Less shrinking frees the fit to follow this sample."),
    ("Letting a tree grow deeper", True, False, "Smaller leaves fit finer detail, each from fewer rows."),
    ("Pruning a deep tree", False, True, "Larger leaves average more rows, and lose detail."),
    (
        "Raising an SVM's C, the cost of a training error",
        True,
        False,
        "The fit bends further to avoid those errors.",
    ),
    (
        "Boosting for more rounds",
        True,
        False,
        "Each round fits what is left over: first the signal missed, and in the end noise.",
    ),
    (
        "Bagging deep trees",
        False,
        True,
        "Averaging steadies the trees, and leaves their bias about as it was.",
    ),
    ("Fitting the same line to more rows", False, True, "The line steadies, but it is still only a line."),
]


@TOPIC.template("MSQ", marks=2)
def lowers_variance(rng: Rng) -> Question:
    return Question(
        "Which of these changes usually lower a model's variance?",
        some_right(rng, [Option(change, steadies, why) for change, _, steadies, why in CHANGES]),
        "Variance is how much the fit changes from one training set to another. It falls when each "
        "prediction rests on more rows: by a stiffer model, by averaging, or by more data.",
        "#/what-moves-it?view=summary",
    )


@TOPIC.template("MSQ", marks=2)
def lowers_bias(rng: Rng) -> Question:
    return Question(
        "Which of these changes usually lower a model's bias?",
        some_right(rng, [Option(change, frees, why) for change, frees, _, why in CHANGES]),
        "Bias is how far the average fit is from the truth. It falls when the model is free to take more "
        "shapes, and the usual price is variance.",
        "#/what-moves-it?view=summary",
    )


@TOPIC.template("MCQ", marks=1)
def which_way(rng: Rng) -> Question:
    few, many = between(rng, 1, 3), 5 * between(rng, 3, 8)
    lever, setting, stiff, flexible, reason = pick(
        rng,
        [
            (
                "k",
                "k in k-NN regression",
                many,
                few,
                "a small k averages a few near rows, a large k many far ones",
            ),
            (
                "depth",
                "the depth of a tree",
                few,
                few + 7,
                "a deep tree has small leaves, a shallow tree large ones",
            ),
            ("penalty", "ridge's penalty λ", 10 * many, few / 10, "a large λ holds the coefficients near 0"),
        ],
    )
    start, end = sample(rng, [stiff, flexible])
    loosens = end == flexible
    change = f"This change makes the model {'more' if loosens else 'less'} flexible."
    options = [
        Option("Bias falls and variance rises", loosens, f"That is what more flexibility does. {change}"),
        Option("Bias rises and variance falls", not loosens, f"That is what less flexibility does. {change}"),
        wrong("Both fall", "With the same data, flexibility buys less of one with more of the other."),
        wrong("Both rise", "One of the two improves, whichever way flexibility goes."),
    ]
    return Question(
        f"With the training set unchanged, you move {setting} from {start} to {end}. What usually happens?",
        sample(rng, options),
        f"Ask which end is the more flexible: {reason}.",
        f"#/what-moves-it?lever={lever}",
    )


@TOPIC.template("NAT", marks=1)
def neighbours_variance(rng: Rng) -> Question:
    k, sd = pick(rng, [4, 5, 8, 10]), pick(rng, [2, 3, 4, 6])
    variance = sd**2 / k
    return Question(
        f"k-NN regression with k = {k} predicts at one point. The training x are fixed, and each y has "
        f"independent noise with standard deviation {sd}. What is the variance of the prediction?",
        Number(
            variance,
            slips=[
                (sd / k, "That divides the standard deviation by k. It is the variance that is divided."),
                (sd / k**0.5, "That is the prediction's standard deviation. Square it."),
            ],
        ),
        f"The prediction is the mean of {k} independent values, so its variance is σ²/k = {sd**2}/{k} = "
        f"{variance:g}. This is why a larger k is steadier.",
        "#/what-moves-it?lever=k",
    )


@TOPIC.template("NAT", marks=2)
def averaged_trees(rng: Rng) -> Question:
    trees, variance, rho = pick(rng, [5, 10, 20]), between(rng, 2, 8), between(rng, 2, 6) / 10
    shared, own = rho * variance, (1 - rho) * variance / trees
    return Question(
        f"Bagging averages {trees} trees. At one point, each tree's prediction has variance {variance}, and "
        f"any two have correlation {rho}. What is the variance of their average?",
        Number(
            shared + own,
            slips=[
                (variance / trees, "That would hold for independent trees. These share their training rows."),
                (shared, "That is the limit for endless trees. Add the part that has not averaged out."),
            ],
        ),
        f"The variance of the average is ρσ² + (1 − ρ)σ²/B = {fixed(shared)} + {fixed(own, 3)} = "
        f"{fixed(shared + own, 3)}. More trees remove only the second term.",
        "#/what-moves-it?lever=bagging",
    )


@TOPIC.template("MCQ", marks=2)
def more_rows(rng: Rng) -> Question:
    n, times = 50 * between(rng, 1, 4), pick(rng, [4, 5, 10])
    options = [
        right(
            f"Variance falls to about 1/{times} of what it was; bias hardly changes",
            "A least-squares fit's variance goes as 1/n, and the best line is the same line at any n.",
        ),
        wrong(
            f"Bias² falls to about 1/{times} of what it was; variance hardly changes",
            "No amount of data bends a line. Its bias stays.",
        ),
        wrong(f"Both fall to about 1/{times} of what they were", "Only the variance shrinks with n."),
        wrong(
            f"The noise variance falls to about 1/{times} of what it was",
            "Noise belongs to each new observation, whatever the size of the training set.",
        ),
    ]
    return Question(
        f"A straight line is fitted by least squares to data from a curve. The training set grows from {n} "
        f"rows to {n * times}. What happens to the parts of the expected error?",
        sample(rng, options),
        "For a model of fixed form, more data cure variance and not bias. It differs for k-NN with k "
        "fixed: the neighbours come nearer, so there the bias falls and the variance stays.",
        "#/what-moves-it?lever=data",
    )
