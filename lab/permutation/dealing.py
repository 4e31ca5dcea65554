"""The real data above the latest shuffle: on tiles while they can be read, and otherwise in a chart."""

import numpy as np

import pycore as pc
from lab.kit import Axis, Figure, Layer, Role, Tiles, bars, chart, dots, jitter, number, segments, tiles
from pycore.arrays import Floats, Indices

from .cases import CASES, GROUPS

MOST_TO_READ = 10
ROLES: tuple[Role, Role] = "training", "second"
SENTENCE = "The real data, and the same values after the latest shuffle."


def data_figure(case: str, rows: Floats, test: pc.PermutationTest) -> Figure:
    shuffle = f"Shuffle {len(test.null):,}"
    if case == "correlation":
        return scatter(rows, test.last, shuffle)
    if rows.ndim == 1:
        return (sign_tiles if len(rows) <= MOST_TO_READ else sign_strips)(case, rows, test, shuffle)
    return (group_tiles if len(rows) <= 2 * MOST_TO_READ else group_strips)(case, rows, test, shuffle)


def members(rows: Floats) -> list[Indices]:
    return [np.flatnonzero(rows[:, 1] == label) for label in (0, 1)]


def group_tiles(case: str, rows: Floats, test: pc.PermutationTest, shuffle: str) -> Figure:
    def shown(group: Indices) -> tuple[list[str], str]:
        values, word = rows[group, 0], "mean" if case == "groups" else "pass rate"
        return [number(value, 0) for value in values], f"{word} {CASES[case].write(values.mean())}"

    real = [
        Tiles("real", name, *shown(group), role=role)
        for name, group, role in zip(GROUPS, members(rows), ROLES, strict=True)
    ]
    dealt = [
        Tiles("shuffled", f"{shuffle}: labelled “{name}”", *shown(group), group.tolist())
        for name, group in zip(("old", "new"), members(test.last), strict=True)
    ]
    return tiles("data", CASES[case].title, SENTENCE, real + dealt)


def sign_tiles(case: str, gains: Floats, test: pc.PermutationTest, shuffle: str) -> Figure:
    def shown(values: Floats) -> tuple[list[str], str]:
        texts = [number(value, int(case == "sleep"), signed=bool(value)) for value in values]
        return texts, f"mean {CASES[case].write(values.mean())}"

    flipped = np.flatnonzero(test.last != gains).tolist()
    rows = [
        Tiles("real", "Real gains", *shown(gains), role="training"),
        Tiles(
            "shuffled",
            f"{shuffle}: hollow tiles changed sign",
            *shown(test.last),
            [*range(len(gains))],
            marked=flipped,
        ),
    ]
    return tiles("data", CASES[case].title, SENTENCE, rows)


def mean_marks(means: list[float], heights: list[int], id: str) -> Layer:
    at, label = np.array(heights), "mean" if id == "real" else ""
    return segments("mean", (means, at - 0.38), (means, at + 0.38), "estimate", width=3, id=id, label=label)


def group_strips(case: str, rows: Floats, test: pc.PermutationTest, shuffle: str) -> Figure:
    values, labels = rows.T
    layers = []
    for id, arranged, heights in [("real", rows, [4, 3]), ("shuffled", test.last, [1, 0])]:
        strips = members(arranged)
        means = [float(values[strip].mean()) for strip in strips]
        below = np.zeros(2)
        for label, (name, role) in enumerate(zip(GROUPS, ROLES, strict=True)):
            own, key = labels == label, name.lower() if id == "real" else ""
            if case == "groups":
                y = np.where(arranged[:, 1], heights[1], heights[0]) + jitter(len(rows))
                layers.append(
                    dots(
                        name,
                        values[own],
                        y[own],
                        role,
                        symbol="circle" if label else "square",
                        id=id,
                        label=key,
                    )
                )
            else:
                passed = np.array([(values * own)[strip].mean() for strip in strips])
                layers.append(bars(name, heights, passed, role, base=below, sideways=True, id=id, label=key))
                below = below + passed
        if case == "groups":
            layers.append(mean_marks(means, heights, id))
    x = Axis("mark", 0, 110) if case == "groups" else Axis("pass rate", 0, 1)
    names = Axis(
        "", -0.6, 4.6, ticks={4: "real: old", 3: "real: new", 1: "shuffled: old", 0: "shuffled: new"}
    )
    title = CASES[case].title if case == "groups" else "Pass rates under two teaching methods"
    return chart("data", title, SENTENCE, x, names, layers, jittered="y")


def sign_strips(case: str, gains: Floats, test: pc.PermutationTest, shuffle: str) -> Figure:
    y, flipped = jitter(len(gains)), test.last != gains
    layers = [
        dots("gains", gains, 1 + y, "training", id="real", label=""),
        dots("sign kept", test.last[~flipped], y[~flipped], "training", id="shuffled"),
        dots("sign flipped", test.last[flipped], y[flipped], "second", symbol="diamond", id="shuffled"),
        mean_marks([float(gains.mean())], [1], "real"),
        mean_marks([float(test.last.mean())], [0], "shuffled"),
    ]
    strips = Axis("data", -0.6, 1.6, ticks={1: "real", 0: "shuffled"})
    return chart(
        "data", CASES[case].title, SENTENCE, Axis("gain in marks", -55, 55), strips, layers, jittered="y"
    )


def scatter(rows: Floats, last: Floats, shuffle: str) -> Figure:
    (x, y), moved = rows.T, last[:, 1]
    layers = [
        segments("moves", (x, y), (x, moved), "muted", width=1, opacity=0.25, label="", id="shuffled"),
        dots("real", x, y, "training"),
        dots("shuffled", x, moved, "second", symbol="diamond", label=shuffle.lower()),
    ]
    axes = (Axis(f"{name}, in SDs from the mean", -3.5, 3.5) for name in ("study time", "mark"))
    return chart("data", CASES["correlation"].title, SENTENCE, next(axes), next(axes), layers)
