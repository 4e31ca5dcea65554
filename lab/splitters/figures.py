"""What the three cases share: a fold diagram for each scheme, and the estimates beside the truth."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lab.kit import (
    Axis,
    Figure,
    Layer,
    Readout,
    Role,
    chart,
    counted,
    dots,
    fold_cells,
    number,
    row_diagram,
    segments,
    text,
    vline,
)
from lab.kit.simulated import mean_readout
from pycore.arrays import Floats, Indices

from . import runs
from .runs import Setup


@dataclass
class Estimate:
    """One way to score, and its value on each data set."""

    name: str
    label: str
    role: Role
    values: Floats

    def readout(self) -> Readout:
        return mean_readout(self.name, self.label, self.values, self.role)


@dataclass
class Picture:
    diagrams: list[Figure]
    data: Figure
    estimates: list[Estimate]
    truth: Estimate
    axis: Axis
    caption: str
    extra: tuple[Readout, ...] = ()


def scheme_diagram(
    setup: Setup,
    scheme: str,
    title: str,
    axis: str,
    heading: str,
    order: Indices | None = None,
    flagged: ArrayLike = (),
) -> Figure:
    study, result = runs.first_study(setup), runs.first_results(setup)[scheme]
    splits = study.schemes[scheme]
    return row_diagram(
        scheme,
        title,
        f"The {len(splits)} {scheme} folds of the first data set, each with its {setup.loss.name}.",
        fold_cells(splits, len(study.y), order),
        labels="fold",
        values=result.fold_errors,
        heading=heading,
        foot=("pooled", number(result.pooled_error)),
        axis=axis,
        flagged=flagged,
    )


def estimates_figure(picture: Picture) -> Figure:
    estimates, count = picture.estimates, len(picture.truth.values)
    layers: list[Layer] = []
    for place, estimate in enumerate(estimates):
        height, mean, ordered = -place, float(estimate.values.mean()), np.sort(estimate.values)
        low, high = ordered[count // 20], ordered[-1 - count // 20]
        name, role = estimate.label, estimate.role
        layers += [
            segments(
                f"{name}: middle 90%",
                (low, height),
                (high, height),
                role,
                width=9,
                opacity=0.3,
                label="",
                spoiler=True,
            ),
            dots(f"{name}: mean", [mean], [height], role, size=13, label="", spoiler=True),
            text(f"{name}: {number(mean, 2)}", mean, height + 0.1, role, spoiler=True),
        ]
    layers.append(vline(picture.truth.label.lower(), float(picture.truth.values.mean()), "truth"))
    title = f"Estimates on {counted(count, 'data set')}: mean and middle 90%"
    sentence = f"{title}, beside the truth."
    return chart(
        "estimates", title, sentence, picture.axis, Axis("", 0.6 - len(estimates), 0.9, ticks=()), layers
    )
