"""A guide's picture: the one noise predictor that happens to match the labels best."""

import numpy as np

import pycore as pc
from lab.kit import Axis, Figure, Readout, chart, counted, dots, extra, jitter, number, stage
from pycore.experiments.leaky_data import DataSet


@stage
def best_predictor(data: DataSet) -> tuple[Figure, Readout]:
    values, count = pc.Screen(1).fit(data.x, data.y).x[:, 0], data.x.shape[1]
    sick = data.y == 1
    match = abs(np.corrcoef(values, sick)[0, 1]) if 0 < sick.sum() < len(sick) else np.nan
    height = sick + jitter(len(sick))
    layers = [
        dots("sick", values[sick], height[sick], "estimate", symbol="diamond", size=11, label=""),
        dots("healthy", values[~sick], height[~sick], "muted", size=10, label=""),
    ]
    title = "One noise predictor" if count == 1 else f"The best of {counted(count, 'noise predictor')}"
    sentence = f"{title}, for each class. Its correlation with the class is {number(match, 2)} in size."
    axes = Axis("value of the predictor", -4, 4), Axis("class", -0.6, 1.6, ticks={0: "healthy", 1: "sick"})
    return (
        extra(chart("best", title, sentence, *axes, layers, jittered="y")),
        extra(Readout("match", "Size of its correlation with the class", match, "estimate", digits=2)),
    )
