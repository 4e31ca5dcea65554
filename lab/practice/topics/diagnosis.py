"""Telling underfitting from overfitting, by numbers and by charts."""

import numpy as np

import pycore as pc
from lab.kit import Axis, address, chart, dots, hline, line, vline
from pycore.experiments.curves import NODES, draw_curve, true_error

from ..question import Option, Question, Rng, between, fixed, pick, right, sample, some_right, wrong
from ..topic import Topic

TOPIC = Topic("diagnosis", "Diagnose from the errors", "Bias and variance")


@TOPIC.template("MCQ", marks=1)
def two_errors(rng: Rng) -> Question:
    floor, high = between(rng, 4, 7), between(rng, 26, 38)
    cases = {
        "Underfitting": (high, high + between(rng, 1, 2), "both errors high and close together"),
        "Overfitting": (between(rng, 0, 2), high, "a low training error and a far higher test error"),
        "A good fit": (floor, floor + 1, "both errors near the least possible"),
        "A leak into the test set": (floor + 1, 0, "a test error well below the least possible"),
    }
    truth = pick(rng, ["Underfitting", "Underfitting", "Overfitting", "Overfitting", "A good fit"])
    train, test, sign = cases[truth]
    return Question(
        f"A classifier has {train}% error on its training rows and {test}% on a large test set. Noise in the "
        f"labels makes about {floor}% the least that any model can reach. What is the best diagnosis?",
        [Option(name, name == truth, f"Its sign is {cases[name][2]}.") for name in sample(rng, [*cases])],
        "A training error far above the least possible means bias, and a test error far above the training "
        f"error means variance. Here the three are {floor}%, {train}% and {test}% (least, training, test): {sign}.",
        "#/overfitting",
    )


@TOPIC.template("MSQ", marks=2)
def as_the_degree_rises(rng: Rng) -> Question:
    n, low, high = 10 * between(rng, 2, 4), between(rng, 1, 3), between(rng, 10, 14)
    pool = [
        right("The training error cannot rise", f"Every curve of degree {low} is also one of degree {high}."),
        right("The test error may rise", "The extra terms can fit noise, which new rows do not share."),
        right(
            "The training error may fall below the noise variance",
            "A flexible fit absorbs some of the noise.",
        ),
        wrong("The test error must fall", "It falls only if the bias saved outweighs the variance added."),
        wrong("The noise variance falls", "Noise belongs to the data, not to the model."),
        wrong("The expected test error may fall below the noise variance", "No fit can predict new noise."),
        wrong(
            "Training error shows which degree predicts better", "It favours the higher degree every time."
        ),
    ]
    return Question(
        f"On the same {n} noisy rows, you raise a least-squares polynomial's degree from {low} to {high}. "
        "Which statements are true?",
        some_right(rng, pool),
        "Training error only falls as a model gains terms, so it cannot choose among them. Test error "
        "usually falls, then rises, and on average stays above the noise variance.",
        address("k-fold", n=n, degree=high),
    )


@TOPIC.template("MCQ", marks=2)
def read_the_error_curves(rng: Rng) -> Question:
    degrees = np.arange(12)
    marked = [1, 3, 5, 11]
    # Draw until the picture leaves no doubt, and stays on the chart.
    while True:
        x, y = draw_curve(rng, 25, 0.3)
        if not 0.3 < true_error(pc.Polynomial(11).fit(x, y).predict(NODES), 0.3) < 0.8:
            continue
        fits = [pc.Polynomial(int(degree)).fit(x, y) for degree in degrees]
        train = np.array([np.mean((fit.predict(x) - y) ** 2) for fit in fits])
        test = true_error(np.array([fit.predict(NODES) for fit in fits]), 0.3)
        if test.max() < 0.8 and test[[3, 5]].max() < 0.14 and train[1] > 0.2:
            break
    fault, culprit = pick(rng, [("variance", 11), ("bias", 1)])
    readings = {1: "both are high, which is bias", 11: "the gap is wide, which is variance"}
    options = [
        Option(
            f"Degree {degree}",
            degree == culprit,
            f"Training error {fixed(train[degree])}, test error {fixed(test[degree])}: "
            f"{readings.get(degree, 'the test error is near its least')}.",
        )
        for degree in marked
    ]
    return Question(
        "The chart shows polynomials fitted to one data set. Which of the four marked degrees suffers most "
        f"from {fault}?",
        options,
        "Bias shows as a high training error, with the test error close by. Variance shows as a gap: the "
        "training error is low and the test error is not.",
        "#/overfitting",
        chart=chart(
            "chart",
            "Error against degree",
            "Training and test error for degrees 0 to 11, with degrees 1, 3, 5 and 11 marked.",
            Axis("degree", -0.3, 11.3, ticks=range(12)),
            Axis("mean squared error", 0, 0.8),
            [
                *(vline(f"Degree {degree}", degree, "muted", dash="dot", label="") for degree in marked),
                line("training", degrees, train, "training", symbol="circle"),
                line("test", degrees, test, "held-out", symbol="diamond"),
            ],
        ),
    )


@TOPIC.template("MCQ", marks=1)
def read_the_fit(rng: Rng) -> Question:
    x, y = draw_curve(rng, 40, 0.3)
    rigid = pick(rng, [True, False])
    model = pc.Polynomial(1) if rigid else pc.KnnRegressor(1)
    grid = np.linspace(0, 1, 400)
    seen = (
        "This fit misses the wave in the points." if rigid else "This fit follows the wave, and every point."
    )
    options = [
        Option(
            "High bias, low variance", rigid, f"That is a stiff fit, wrong in the same way each time. {seen}"
        ),
        Option("Low bias, high variance", not rigid, f"That is a fit that copies its sample's noise. {seen}"),
        wrong("Low bias, low variance", "That would be a smooth curve through the middle of the points."),
        wrong("High bias, high variance", "That would both miss the wave and jump about with the noise."),
    ]
    return Question(
        "The chart shows a model and the noisy points that it was fitted to. What best describes the method?",
        sample(rng, options),
        "Picture a new sample. "
        + (
            "The line would hardly move, and it would still miss the wave."
            if rigid
            else "The steps would jump to the new points, though on average they would trace the wave."
        ),
        "#/bias-variance",
        chart=chart(
            "chart",
            "A fit and its training points",
            "Forty points scattered about a wave, with "
            + ("a straight line." if rigid else "a line that steps through every one of them."),
            Axis("x", 0, 1),
            Axis("y", -1.8, 2.2),
            [
                dots("training points", x, y, "training"),
                line("fit", grid, model.fit(x, y).predict(grid), "estimate"),
            ],
        ),
    )


@TOPIC.template("MCQ", marks=2)
def read_the_learning_curves(rng: Rng) -> Question:
    rigid = pick(rng, [True, False])
    x, y = draw_curve(rng, 500, 0.3)
    model = pc.Polynomial(1) if rigid else pc.TreeRegressor(10)
    curve = pc.learning_curve(model, x, y, pc.k_fold(500, 5), [25, 50, 100, 200, 300, 400], rng=rng)
    train, held_out = curve.training.mean(axis=1), curve.validation.mean(axis=1)
    seen = f"At 400 rows the error is {fixed(train[-1])} in training and {fixed(held_out[-1])} held out."
    options = [
        Option(
            "High bias: use a more flexible model", rigid, "That suits curves that meet far above the noise."
        ),
        Option("High variance: simplify the model, or bag it", not rigid, "That suits a gap that lasts."),
        wrong("High bias: collect more rows", "More rows do not cure the bias of a model of fixed form."),
        wrong("Nothing is wrong: only noise is left", "Then both curves would meet at the noise floor."),
    ]
    return Question(
        "The chart shows a model's learning curves. What is the trouble, and what should you do?",
        sample(rng, options),
        f"{seen} The noise floor is 0.09. "
        + ("The curves have met, far above it." if rigid else "The gap between the curves stays open."),
        "#/learning-curves",
        chart=chart(
            "chart",
            "Learning curves",
            "Training and validation error for 25 to 400 training rows, and a noise floor of 0.09.",
            Axis("training rows", 0, 420),
            Axis("mean squared error", 0, 0.5),
            [
                hline("noise floor", 0.09, "muted", dash="dot"),
                line("training", curve.sizes, train, "training", symbol="circle"),
                line("validation", curve.sizes, held_out, "held-out", symbol="diamond"),
            ],
        ),
    )
