"""Tables whose truth is known. Each has the target “y”."""

import numpy as np


def table(x, y, **more):
    return {**more, **{f"x{j}": column for j, column in enumerate(x.T)}, "y": y}


def classes(rng, n, count=2, apart=0.0, columns=3):
    """Equal classes, whose means lie `apart` SDs apart in the first column."""
    codes, x = rng.permutation(n) % count, rng.normal(size=(n, columns))
    x[:, 0] += apart * codes
    return table(x, np.array(list("abc"))[codes])


def rare(rng, n=400, share=0.05, apart=1.5):
    ill, x = rng.permutation(n) < share * n, rng.normal(size=(n, 3))
    x[:, 0] += apart * ill
    return table(x, np.where(ill, "ill", "well"))


def line(rng, n, r_squared=0.0, columns=3):
    x = rng.normal(size=(n, columns))
    return table(x, r_squared**0.5 * x[:, 0] + (1 - r_squared) ** 0.5 * rng.normal(size=n))


def patients(rng, name="patient", text=True, count=30, visits=5):
    """Each patient has a random label, and measurements that barely change between visits."""
    who = np.repeat(rng.permutation(count), visits)
    x = rng.normal(size=(count, 3))[who] + 0.2 * rng.normal(size=(len(who), 3))
    labels = rng.choice(["a", "b"], count)[who]
    return table(x, labels, **{name: [f"P{each}" for each in who] if text else who})


def walks(rng, n=100, dated=False):
    """Random walks that have nothing to do with each other."""
    x = rng.normal(size=(n, 3)).cumsum(axis=0)
    time = {"date": np.datetime64("2020-01-01") + np.arange(n)} if dated else {"year": 1900 + np.arange(n)}
    return table(x[:, 1:], x[:, 0], **time)


def boxes(rng, n, columns=6, flipped=0.15):
    """A signal that cuts find and a plane cannot. The least possible error is `flipped`."""
    x = rng.normal(size=(n, columns))
    inside = np.where(x[:, 0] > 0.3, x[:, 1] > -0.5, np.abs(x[:, 2]) > 1)
    return table(x, np.where(inside ^ (rng.random(n) < flipped), "in", "out"))
