"""Simulated tables whose structure is known. Each design takes a generator, and its target is “y”."""

from calendar import month_name

import numpy as np


def ar(rng, n, phi):
    values = rng.normal(size=n)
    values[0] /= np.sqrt(1 - phi**2)
    for i in range(1, n):
        values[i] += phi * values[i - 1]
    return values


def walk(rng, n):
    return rng.normal(size=n).cumsum()


def shuffled(rng, columns):
    order = rng.permutation(len(columns["y"]))
    return {name: np.asarray(values)[order] for name, values in columns.items()}


def sorted_on(columns, *names):
    order = np.lexsort([columns[name] for name in reversed(names)])
    return {name: values[order] for name, values in columns.items()}


def noise(rng, n, count):
    return {f"x{j}": rng.normal(size=n) for j in range(count)}


def text(codes):
    return np.array([f"k{code}" for code in codes])


def words(codes):
    return np.array([chr(97 + code) * 3 for code in codes])


def days(n):
    return np.datetime64("2020-01-01") + np.arange(n).astype("timedelta64[D]")


def clustered(rng, who, icc=0.5):
    return np.sqrt(icc) * rng.normal(size=who.max() + 1)[who] + np.sqrt(1 - icc) * rng.normal(size=len(who))


def members(rng, uneven=False, count=30, size=5):
    return np.repeat(np.arange(count), rng.integers(1, 2 * size, count) if uneven else size)


def patients(rng, uneven=False, label=lambda who: who + 1):
    """A random label for each patient, whose measurements are alike."""
    who = members(rng, uneven)
    features = {f"x{j}": clustered(rng, who, 0.8) for j in range(3)}
    return {"g": label(who), **features, "y": rng.choice(["ill", "well"], 30)[who]}


def clusters(rng, uneven=False, label=lambda who: who + 1, icc=0.5, **shape):
    who = members(rng, uneven, **shape)
    return {"g": label(who), "y": clustered(rng, who, icc)}


def codes(rng):
    return lambda who: rng.choice(900_000, who.max() + 1, replace=False)[who] + 100_000


def panel(rng, count, times):
    who, when = np.repeat(np.arange(count), times), np.tile(np.arange(times), count)
    y = 2 * rng.normal(size=count)[who] + walk(rng, times)[when] + rng.normal(size=len(who))
    return {"g": text(who), "year": 1980 + when, "y": y}


def walks_of(rng, count, times):
    """Countries whose walks have nothing to do with each other."""
    who, when = np.repeat(np.arange(count), times), np.tile(np.arange(times), count)
    x, y = rng.normal(size=(2, count, times)).cumsum(axis=2).reshape(2, -1)
    return {"country": words(who), "year": 1980 + when, "x": x, "y": y + 3 * rng.normal(size=count)[who]}


def by_month(rng, y, months=range(1, 13)):
    return shuffled(rng, {"year": 2000 + np.arange(len(y)) // 12, "month": np.resize(months, len(y)), "y": y})


def hidden_classes(rng, count=3, size=50):
    means = rng.permuted(np.tile(2.0 * np.arange(count), (4, 1)), axis=1).repeat(size, axis=1)
    return dict(zip("abcy", means + rng.normal(size=means.shape), strict=True))


def with_effect(rng, values, effect, name="v", sd=1):
    return {
        name: values,
        **noise(rng, len(values), 2),
        "y": effect(values) + sd * rng.normal(size=len(values)),
    }


def category(rng, n, count):
    level = rng.integers(count, size=n)
    return {
        "v": text(level),
        "x": rng.normal(size=n),
        "y": 2 * rng.normal(size=count)[level] + rng.normal(size=n),
    }


def many_columns(rng, n, y):
    """Ten each of measurements, whole numbers with ties, categories and rare flags, and a date and a year."""
    return {
        **noise(rng, n, 10),
        **{f"w{j}": rng.normal(50, 3 + 2 * j, n).round() for j in range(10)},
        **{f"c{j}": text(rng.integers(2 + 4 * j, size=n)) for j in range(10)},
        **{f"f{j}": (rng.random(n) < 0.05 + 0.02 * j) * 1.0 for j in range(10)},
        "date": rng.permutation(days(n)),
        "year": rng.integers(1990, 2020, n),
        "y": y,
    }


def twice(columns):
    return {name: np.repeat(values, 2) for name, values in columns.items()}


GROUPED = {
    "patients by number": patients,
    "patients by name, shuffled": lambda r: shuffled(r, patients(r, label=text)),
    "patients by code, uneven, shuffled": lambda r: shuffled(r, patients(r, True, codes(r))),
    "patients listed class by class": lambda r: patients(r) | {"y": np.repeat(["ill", "well"], 75)},
    "patients whose label varies": lambda r: shuffled(r, patients(r) | {"y": r.choice(["ill", "well"], 150)}),
    "patients with only a label": lambda r: {"g": members(r), "y": r.integers(2, size=30).repeat(5)},
    "patients with an age": lambda r: {"age": r.integers(20, 80, 30).repeat(5)} | patients(r),
    "patients seen on successive days": lambda r: patients(r) | {"date": days(150)},
    "patients whose rows are copies": lambda r: twice(
        {"g": np.arange(30), **noise(r, 30, 3), "y": r.random(30)}
    ),
    "clusters by number": clusters,
    "clusters by name": lambda r: clusters(r, label=text),
    "clusters, uneven, shuffled": lambda r: shuffled(r, clusters(r, True)),
    "clusters by name, uneven, shuffled": lambda r: shuffled(r, clusters(r, True, text)),
    "8 donors by code": lambda r: clusters(r, label=text, icc=0.8, count=8, size=10),
    "8 donors by word": lambda r: clusters(r, label=words, icc=0.8, count=8, size=10),
    "8 donors by number": lambda r: clusters(r, icc=0.8, count=8, size=10),
    "6 donors of 30 rows": lambda r: shuffled(r, clusters(r, label=text, icc=0.8, count=6, size=30)),
    "a panel of 6 over 10 years": lambda r: panel(r, 6, 10),
    "100 pairs": lambda r: clusters(r, count=100, size=2, icc=0.6),
    "a panel of 40 over 20 years": lambda r: shuffled(r, panel(r, 40, 20)),
}
IN_TIME = {
    "walks by year": (lambda r: {"year": 1960 + np.arange(60), "x": walk(r, 60), "y": walk(r, 60)}, "year"),
    "walks by date, shuffled": (
        lambda r: shuffled(r, {"d": days(100), "x": walk(r, 100), "y": walk(r, 100)}),
        "d",
    ),
    "years under another name": (
        lambda r: shuffled(r, {"Jahr": 1960 + np.arange(50), "y": walk(r, 50)}),
        "Jahr",
    ),
    "a trend": (
        lambda r: {"year": 1980 + np.arange(40), "y": np.arange(40) / 10 + r.normal(size=40)},
        "year",
    ),
    "whole-number walks": (lambda r: {"d": days(200), "x": walk(r, 200).round(), "y": walk(r, 200)}, "d"),
    "several rows a day": (
        lambda r: {"d": days(60).repeat(5), "y": walk(r, 60).repeat(5) + r.normal(size=300)},
        "d",
    ),
    "a panel of 4 over 40 years": (lambda r: panel(r, 4, 40), "year"),
    "5 countries over 30 years": (lambda r: shuffled(r, walks_of(r, 5, 30)), "year"),
    "5 countries over 12 years": (lambda r: shuffled(r, walks_of(r, 5, 12)), "year"),
    "dates as numbers": (
        lambda r: {"when": [int(f"{day:%Y%m%d}") for day in days(100).tolist()], "y": walk(r, 100)},
        "when",
    ),
    "year and month, shuffled": (lambda r: by_month(r, walk(r, 96)), "year"),
    "year and month's name, shuffled": (lambda r: by_month(r, ar(r, 144, 0.5), month_name[1:]), "year"),
    "three walks": (lambda r: {name: walk(r, 100) for name in "aby"}, ""),
    "three noisy trends": (lambda r: {name: np.arange(100) / 30 + r.normal(size=100) for name in "aby"}, ""),
    "three noisy waves": (
        lambda r: {name: 1.5 * np.sin(np.arange(120) / 12) + r.normal(size=120) for name in "aby"},
        "",
    ),
    "AR(0.5)": (lambda r: {"y": ar(r, 200, 0.5)}, ""),
    "AR(0.8), rounded": (lambda r: {"y": ar(r, 200, 0.8).round(1)}, ""),
    "AR(0.5) with a row number": (
        lambda r: {"row": np.arange(200), **noise(r, 200, 2), "y": ar(r, 200, 0.5)},
        "",
    ),
    "AR(0.8) among ten columns": (lambda r: {**noise(r, 200, 9), "y": ar(r, 200, 0.8)}, ""),
    "AR(0.5) by year and month": (
        lambda r: {
            "year": np.arange(2000, 2012).repeat(12),
            "month": np.tile(np.arange(12), 12),
            "y": ar(r, 144, 0.5),
        },
        "year",
    ),
}
INDEPENDENT = {
    "20 values": lambda r: {"y": r.exponential(size=20)},
    "a date that makes no difference": lambda r: {
        "d": days(100),
        **noise(r, 100, 2),
        "y": r.normal(size=100),
    },
    "42 columns": lambda r: many_columns(r, 150, r.normal(size=150)),
    "42 columns, 40 rows": lambda r: many_columns(r, 40, r.choice(["a", "b", "c"], 40)),
    "42 columns, a rare class": lambda r: many_columns(r, 400, (r.random(400) < 0.05) * 1.0),
    "age": lambda r: with_effect(r, r.integers(20, 60, 200), lambda age: age / 10),
    "age, with a weak effect": lambda r: with_effect(r, r.normal(50, 10, 400).round(), lambda age: age / 30),
    "age, with a curve, sorted": lambda r: with_effect(
        r, np.sort(r.integers(20, 60, 200)), lambda v: np.sin(v / 5)
    ),
    "doses with replicates": lambda r: with_effect(r, np.arange(1, 21).repeat(5), np.sqrt, sd=0.05),
    "the year of building": lambda r: with_effect(r, r.integers(1960, 2020, 300), lambda v: v / 20, "year"),
    "a measured time": lambda r: with_effect(r, r.exponential(size=100), lambda v: 2 * v, "time"),
    "a grid of x": lambda r: with_effect(r, np.linspace(0, 6, 100), np.sin, sd=0.3),
    "sorted by the target": lambda r: sorted_on(category(r, 100, 3), "y"),
    "sorted by a predictor": lambda r: sorted_on(with_effect(r, r.normal(size=100), lambda v: 3 * v), "v"),
    "sorted by a category": lambda r: sorted_on(category(r, 150, 3), "v"),
    "sorted by a category, then the target": lambda r: sorted_on(category(r, 150, 5), "v", "y"),
    "12 categories in 400 rows, sorted": lambda r: sorted_on(category(r, 400, 12), "v"),
    "20 brands": lambda r: {"brand" if k == "v" else k: v for k, v in category(r, 200, 20).items()},
    "a panel of noise": lambda r: walks_of(r, 4, 8) | {"y": r.normal(size=32)},
    "a rating": lambda r: with_effect(r, r.integers(1, 6, 100), lambda v: v / 2),
    "6 doses with replicates": lambda r: with_effect(r, np.arange(1, 7).repeat(10), np.sqrt, sd=0.2),
    "a year and a month that make no difference": lambda r: by_month(r, r.normal(size=96)),
    "sorted by a hidden class": hidden_classes,
    "50 categories in 5,000 rows": lambda r: category(r, 5000, 50),
    "every row twice": lambda r: twice(
        {"w": r.integers(100, size=60), **noise(r, 60, 2), "y": r.normal(size=60)}
    ),
}
