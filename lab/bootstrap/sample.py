"""The sample, drawn to suit its kind, with what the latest resample took from it."""

import math

import numpy as np

from lab.kit import Axis, Figure, Layer, Role, bars, chart, dots, jitter, line, segments, text
from pycore.arrays import Floats, Indices

from .real_rows import RealRows
from .scene import Scene

Picture = tuple[Axis, Axis, list[Layer]]


def sample_figure(scene: Scene, drawn: Indices) -> Figure:
    n, unit = scene.n, scene.estimand.unit
    counts = np.bincount(drawn, minlength=n)
    picture = answer_bars if scene.estimand.yes_no else points
    title = f"{n:,} draws from the {n:,} {unit}s"
    if scene.estimand.design == "groups":
        title = f"{(n + 1) // 2:,} draws from group A, {n // 2:,} from B"
    if scene.draw:
        title = f"draw {len(drawn)} of {n:,} is {unit} {drawn[-1] + 1}"
    once, more, never = np.sum(counts == 1), np.sum(counts > 1), np.sum(counts == 0)
    sentence = f"The sample's {n:,} {unit}s: {once} drawn once, {more} repeated and {never} not drawn."
    strips = scene.estimand.design == "groups" and not isinstance(scene.source, RealRows)
    title = f"Resample {len(scene.boot.drawn):,}: {title}"
    return chart("sample", title, sentence, *picture(scene, drawn), jittered="y" if strips else None)


def answer_bars(scene: Scene, drawn: Indices) -> Picture:
    """How many said no and yes, in the sample and in the resample."""
    sample, most = scene.source.sample, scene.n
    names, kinds = ["no", "yes"], sample.astype(np.intp)
    if scene.estimand.design == "groups":
        names, kinds, most = (
            ["A: no", "A: yes", "B: no", "B: yes"],
            kinds[:, 0] + 2 * kinds[:, 1],
            (most + 1) // 2,
        )
    places, layers = np.arange(len(names)), []
    sides: list[tuple[str, Indices, float, Role]] = [
        ("your sample", kinds, -0.19, "muted"),
        ("this resample", kinds[drawn], 0.19, "training"),
    ]
    for name, answers, shift, role in sides:
        counts = np.bincount(answers, minlength=len(names))
        layers.append(bars(name, places + shift, counts, role, width=0.36))
        layers += [
            text(f"{count:,}", x, count, role) for x, count in zip(places + shift, counts, strict=True)
        ]
    answer_axis = Axis("answer", -0.6, len(names) - 0.4, ticks=dict(enumerate(names)))
    return answer_axis, Axis("count", 0, 1.15 * most), layers


def points(scene: Scene, drawn: Indices) -> Picture:
    """A point for each row: raised, or else enlarged, by how often it was drawn."""
    sample, n = scene.source.sample, scene.n
    counts, finished = np.bincount(drawn, minlength=n), len(drawn) == n
    size = 9 if n <= 30 else 6 if n <= 200 else 3.5
    out, used = counts == 0, counts > 0
    if sample.ndim == 2:
        x, y, (x_axis, y_axis, layers) = plane(scene)
        sizes = size * counts[used] ** 0.7
        layers.append(
            dots("drawn (larger if repeated)", x[used], y[used], "training", size=sizes, opacity=0.65)
        )
        if n <= 40:
            layers += [
                text(f"×{counts[row]}", x[row], y[row], "training") for row in np.flatnonzero(counts > 1)
            ]
    else:
        top = max(6, int(counts.max()))
        x_axis, y_axis = scene.source.value_axis, Axis("times drawn", -0.5, top + 0.5, ticks=range(top + 1))
        x, y = sample, counts.astype(float)
        layers = [
            segments("stems", (x[used], 0), (x[used], y[used]), "training", width=1, opacity=0.25, label=""),
            dots("drawn", x[used], y[used], "training", size=size + 1),
        ]
    role: Role = "held-out" if finished else "muted"
    name = "left out" if finished else "not drawn yet"
    layers.append(dots(name, x[out], y[out], role, size=size + 1, symbol="circle-open", opacity=1))
    if scene.draw:
        row = drawn[-1:]
        layers.append(dots("just drawn", x[row], y[row], "estimate", size=24, symbol="circle-open", label=""))
    return x_axis, y_axis, layers


def plane(scene: Scene) -> tuple[Floats, Floats, Picture]:
    """Where each row of two columns goes, and what lies behind the points."""
    x, y = scene.source.sample.T
    if isinstance(scene.source, RealRows):
        x_axis, y_axis = scene.source.axes
        return x, y, (x_axis, y_axis, [])
    if scene.estimand.design == "groups":
        scatter = jitter(len(x), 0.6)[np.arange(len(x)) // 2]  # The groups' rows alternate.
        groups = Axis("group", -0.6, 1.6, ticks={1: "A", 0: "B"})
        return x, 1 - y + scatter, (scene.source.value_axis, groups, [])
    if scene.estimand.design == "pairs":
        axis = scene.source.value_axis
        ends = axis.low, axis.high
        same = line("no change", ends, ends, "muted", width=1.25, dash="dot")
        return x, y, (Axis(f"{axis.title} before", *ends), Axis(f"{axis.title} after", *ends), [same])
    reach = max(3, math.ceil(np.abs(scene.source.sample).max()))
    return x, y, (Axis("return of X", -reach, reach), Axis("return of Y", -reach, reach), [])
