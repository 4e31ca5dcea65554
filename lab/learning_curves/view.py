"""Two learners side by side: their learning curves, and their fits at the size on the slider."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from lab.kit import (
    Axis,
    Figure,
    Layer,
    Readout,
    Role,
    View,
    Views,
    band,
    chart,
    dots,
    extra,
    faint_lines,
    hline,
    line,
    number,
    vline,
)
from lab.kit.running_example import X_AXIS, Y_AXIS, true_curve
from pycore.arrays import Floats
from pycore.experiments.monte_carlo import mc_error
from pycore.learners.interface import Learner

from . import runs
from .diagnosis import READINGS, diagnose, helps
from .runs import FAR_SIZE, GRID, SETS, SHOWN_FITS, Data, Errors
from .settings import LARGEST, Settings

SIZE_AXIS = Axis(
    "training points, log scale", 9.5, FAR_SIZE * 1.05, log=True, ticks=(10, 30, 100, 300, 1000, FAR_SIZE)
)
# What more data do is judged only from at least this many times as much.
WELL_BEYOND = 4


@dataclass
class Side:
    """What is known so far about one learner."""

    id: str
    title: str
    model: Learner
    errors: dict[int, Errors] = field(default_factory=dict)
    fits: list[Floats] = field(default_factory=list)

    def record(self, steps: Iterator[Errors | float]) -> Iterator[None]:
        for step in steps:
            if isinstance(step, Errors):
                self.errors[step.size] = step
            yield

    def at(self, size: int) -> Errors | None:
        found = self.errors.get(size)
        return None if found is None or found.refusal else found


def view(s: Settings) -> Views:
    data = Data(s.seed, s.noise)
    sides = [
        Side(id, f"Learner {id.upper()}: {chosen.family.label}, {chosen.name}", chosen.model)
        for id, chosen in [("a", s.first), ("b", s.second)]
    ]
    picture = partial(draw, s, sides)
    for side in sides:
        for _ in side.record(runs.at_size(data, side.model, s.n)):
            yield picture
        for fits in runs.fits(data, side.model, s.n) if side.at(s.n) else ():
            side.fits.extend(fits)
            yield picture
    for side in sides:
        for _ in side.record(runs.curve(data, side.model)):
            yield picture


def draw(s: Settings, sides: list[Side]) -> View:
    refusals = [
        f"Learner {side.id.upper()} cannot be fitted to {s.n} points. {found.refusal}"
        for side in sides
        if (found := side.errors.get(s.n)) and found.refusal
    ]
    return View(
        [
            *(curve_chart(s, side) for side in sides),
            *(fit_chart(s.n, side) for side in sides),
            *(sample_chart(s, side) for side in sides),
        ],
        [readout for side in sides for readout in readouts(side, s.n)],
        " ".join(reading(s, side) for side in sides).strip(),
        layout=["a b", "a-fits b-fits"],
        heights=[1.6, 1],
        refusal=" ".join(refusals),
        progress=sum(work(side.errors) for side in sides)
        / sum(work({*runs.sizes_for(side.model), s.n}) for side in sides),
    )


def work(sizes: Iterable[int]) -> int:
    """The far size has as many rows in all as the largest on the slider."""
    return sum(min(size, LARGEST) for size in sizes)


def readouts(side: Side, n: int) -> list[Readout]:
    def readout(kind: str, errors: Floats | None, role: Role) -> Readout:
        mean, error = (None, None) if errors is None else (errors.mean(), mc_error(errors))
        return Readout(f"{side.id}-{kind}", f"{side.id.upper()}: {kind} error", mean, role, mc_error=error)

    found = side.at(n)
    return [
        readout("training", found.training if found else None, "training"),
        readout("validation", found.validation if found else None, "held-out"),
    ]


def curve_chart(s: Settings, side: Side) -> Figure:
    known = [found for size in sorted(side.errors) if (found := side.at(size))]
    sizes, now = [each.size for each in known], side.at(s.n)
    layers: list[Layer] = [
        hline("irreducible error", s.noise**2, "muted", dash="dot", id="irreducible"),
        vline(f"n = {s.n}", s.n, "estimate", dash="dot", id="n"),
    ]
    kinds: list[tuple[str, Role]] = [("training", "training"), ("validation", "held-out")]
    for kind, role in kinds:
        errors = [getattr(each, kind) for each in known]
        # The far size has too few data sets for a band.
        spread = np.sort(np.reshape([each for each in errors if len(each) == SETS], (-1, SETS)))
        low, high = spread[:, SETS // 10], spread[:, -1 - SETS // 10]
        means, had = [each.mean() for each in errors], sum(size <= s.n for size in sizes)
        # What lies beyond n is the answer to the lab's question.
        layers += [
            band(f"middle 80% of {kind} errors", sizes[: len(low)], low, high, role, label="", spoiler=True),
            line(kind, sizes, means, role, width=1.75, spoiler=True, id="beyond", simple_label=""),
            line(f"{kind}, up to n", sizes[:had], means[:had], role, width=3.5, label="", id=kind),
        ]
        if now:
            layers.append(
                dots(f"{kind} at n", [s.n], [getattr(now, kind).mean()], role, size=11, label=kind, id=kind)
            )
    top = 0.5 if s.noise <= 0.35 else 1 if s.noise <= 0.6 else 2.5
    if unfit := [size for size, found in side.errors.items() if found.refusal]:
        layers.append(dots("too few points to fit", unfit, [0.03 * top] * len(unfit), "wrong", symbol="x"))
    return chart(
        side.id,
        side.title,
        f"Training and validation error against training size, over {SETS} data sets, with the irreducible error.",
        SIZE_AXIS,
        Axis("mean squared error", 0, top),
        layers,
        sets="n",
        paired=True,
    )


def fit_chart(n: int, side: Side) -> Figure:
    layers = [true_curve(GRID)]
    if side.fits:
        layers.insert(0, faint_lines("fits", GRID, np.array(side.fits), "estimate", label=""))
    return chart(
        f"{side.id}-fits",
        f"Learner {side.id.upper()}: fits to {SHOWN_FITS} data sets of {n} points",
        f"Learner {side.id.upper()}'s fits to {SHOWN_FITS} separate training sets, and the true curve.",
        X_AXIS,
        Y_AXIS,
        layers,
    )


def sample_chart(s: Settings, side: Side) -> Figure:
    """For the guide: the first data set, and the fit to it."""
    x, y, splits = runs.data_sets(Data(s.seed, s.noise))
    rows = splits[0].train[: s.n]
    layers = [dots("training points", x[rows], y[rows], "training")]
    layers += [line("fit", GRID, fit, "estimate") for fit in side.fits[:1]]
    sentence = f"One training set of {s.n} points, and learner {side.id.upper()}'s fit to it."
    title = f"Learner {side.id.upper()}: one fit to {s.n} points"
    return extra(chart(f"{side.id}-sample", title, sentence, X_AXIS, Y_AXIS, layers))


def reading(s: Settings, side: Side) -> str:
    now, most = side.at(s.n), side.at(runs.sizes_for(side.model)[-1])
    if not now or not most:
        return ""
    training, validation, floor = float(now.training.mean()), float(now.validation.mean()), s.noise**2
    diagnosis, later = diagnose(training, validation, floor), float(most.validation.mean())
    words = f"{side.id.upper()}: the curves are {READINGS[diagnosis]}."
    if most.size < WELL_BEYOND * s.n:
        return f"{words} This learner takes at most {most.size} points here, too few to show whether more would help."
    helped = helps(validation, later, floor)
    effect = "would help" if helped else "would change little"
    if diagnosis == ("bias" if helped else "variance"):
        effect += f" here, though the exam answer is that they {'would not' if helped else 'would help'}"
    return f"{words} More data {effect}: the validation curve ends at {number(later)}."
