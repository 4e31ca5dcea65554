"""Support-vector regression, boosting and the decomposition."""

from collections.abc import Callable

import numpy as np

import pycore as pc
from pycore.experiments.curves import wave
from pycore.experiments.many_fits import NODES, WEIGHTS, draw_sets


def cases(scale: int) -> dict[str, Callable[[], object]]:
    rng = np.random.default_rng(0)
    x, y = draw_sets(rng, 200, 30 * scale, 0.3)
    fits, truth = rng.standard_normal((200 * scale, len(NODES))), wave(NODES)
    return {
        "Svr": lambda: pc.Svr(10, 30).fit(x[0], y[0]).predict(NODES),
        "BoostedStumps": lambda: pc.BoostedStumps(100).fit(x[0], y[0]).predict(NODES),
        "decompose": lambda: pc.decompose(fits, truth, 0.3, WEIGHTS),
        "bias_variance": lambda: pc.bias_variance(pc.Polynomial(5), x, y, NODES, truth, 0.3, WEIGHTS),
    }
