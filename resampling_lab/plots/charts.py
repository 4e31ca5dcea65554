"""Charts: layers on two fixed axes. `plotly.io.show(chart(...)["plot"])` opens one in a notebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from pycore.arrays import Floats, Indices

from .figures import Figure, figure
from .layers import Layer


@dataclass
class Axis:
    """A fixed range: axes hold still, and the shell marks whatever runs off scale."""

    title: str
    low: float
    high: float
    log: bool = False
    ticks: Sequence[float] | Mapping[float, str] | None = None  # () for none
    share: bool = False  # ticks as percentages

    def layout(self) -> dict[str, Any]:
        ends = np.log10([self.low, self.high]) if self.log else np.array([self.low, self.high], dtype=float)
        axis = {
            "title": {"text": self.title},
            "range": ends.tolist(),
            "type": "log" if self.log else "linear",
        }
        if self.ticks is not None:
            axis["tickvals"] = [float(tick) for tick in self.ticks]
        if isinstance(self.ticks, Mapping):
            axis["ticktext"] = list(self.ticks.values())
        return axis | {"tickformat": "~%"} if self.share else axis


@dataclass
class Draggable:
    """Points that can be moved, added and deleted. The changes go into the `Edits` named `setting`.

    With `classes`, the reader chooses one for each new point. Added rows −1, −2, … take them in turn.
    """

    setting: str
    rows: Indices
    x: Floats
    y: Floats
    classes: Sequence[str] = ()


def chart(
    id: str,
    title: str,
    sentence: str,
    x: Axis,
    y: Axis,
    layers: Sequence[Layer],
    *,
    sets: str | None = None,
    points: Draggable | None = None,
    square: bool = False,
    stretch: float = 1,
    paired: bool = False,
    jittered: Literal["x", "y"] | None = None,
    spoiler: bool = False,
) -> Figure:
    """Layers are drawn in order. A click or a drag along x writes the setting named by `sets`.

    A `square` chart may be up to `stretch` times as wide as it is high. Along a `jittered` axis, marks are
    spread round whole numbers, and are reported at those. Two `paired` charts share a phone's screen.
    """
    for layer in layers:
        match layer["meta"]["kind"]:
            case "vline":
                layer["y"] = np.array([y.low, y.high], dtype=float)
            case "region":
                layer["y"] = np.array([y.low, y.high, y.high, y.low], dtype=float)
            case "hline":
                layer["x"] = np.array([x.low, x.high], dtype=float)
    plot = {"data": layers, "layout": {"xaxis": x.layout(), "yaxis": y.layout(), "barmode": "overlay"}}
    return figure(
        "chart",
        id,
        title,
        sentence,
        spoiler=spoiler,
        plot=plot,
        sets=sets,
        points=points,
        square=square,
        stretch=stretch,
        paired=paired,
        jittered=jittered,
    )
