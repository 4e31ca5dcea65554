"""What a chart is made of. Each layer is one Plotly trace; `meta` tells the shell how to label it."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from .palette import Role, colour

Layer = dict[str, Any]
Dash = Literal["solid", "dash", "dot", "dashdot"]
Symbol = Literal["circle", "circle-open", "diamond", "square", "x", "triangle-up", "triangle-down", "star"]


class Marks(TypedDict, total=False):
    label: str  # shown in place of the name; "" for none
    spoiler: bool  # gives away the answer; the truth always does
    opacity: float
    id: str  # its name in `show=`, where `name` changes with the settings or several layers go together
    simple_label: str  # in place of `label` when `show=` keeps only some layers


def new_layer(
    kind: str, name: str, role: Role, x: ArrayLike, y: ArrayLike, marks: Marks, **trace: Any
) -> Layer:
    label = marks.get("label", name)
    return {
        "type": "scatter",
        "name": name,
        "x": np.asarray(x, dtype=float).ravel(),
        "y": np.asarray(y, dtype=float).ravel(),
        "opacity": marks.get("opacity", 1),
        "showlegend": bool(label) and kind != "text",
        "meta": {
            "kind": kind,
            "role": role,
            "label": label,
            "spoiler": marks.get("spoiler", role == "truth"),
            **{key: value for key, value in marks.items() if key in ("id", "simple_label")},
        },
        **trace,
    }


def stroke_of(role: Role, width: float, dash: Dash | None) -> dict[str, object]:
    return {"color": colour(role), "width": width, "dash": dash or ("dash" if role == "truth" else "solid")}


def line(
    name: str,
    x: ArrayLike,
    y: ArrayLike,
    role: Role,
    *,
    width: float = 2.5,
    dash: Dash | None = None,
    symbol: Symbol | None = None,
    **marks: Unpack[Marks],
) -> Layer:
    """A curve, labelled at its right end. NaN leaves a gap. The truth is dashed."""
    layer = new_layer("line", name, role, x, y, marks, mode="lines", line=stroke_of(role, width, dash))
    if symbol:
        layer |= {"mode": "lines+markers", "marker": {"color": colour(role), "symbol": symbol, "size": 6}}
    return layer


def faint_lines(name: str, x: ArrayLike, ys: ArrayLike, role: Role, **marks: Unpack[Marks]) -> Layer:
    """Many curves over the same x, one for each row of `ys`. The more there are, the fainter."""
    curves = np.atleast_2d(np.asarray(ys, dtype=float))
    joined = np.full((2, len(curves), curves.shape[1] + 1), np.nan)
    joined[0, :, :-1], joined[1, :, :-1] = x, curves
    marks.setdefault("opacity", max(0.06, min(0.5, max(len(curves), 1) ** -0.5)))
    stroke = stroke_of(role, 1.25, "solid")
    return new_layer("faint", name, role, joined[0], joined[1], marks, mode="lines", line=stroke)


def segments(
    name: str,
    start: tuple[ArrayLike, ArrayLike],
    end: tuple[ArrayLike, ArrayLike],
    role: Role,
    *,
    width: float = 1.5,
    **marks: Unpack[Marks],
) -> Layer:
    """Straight strokes from each (x, y) of `start` to that of `end`: residuals, intervals, whiskers."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(*start, *end, np.nan)
    x, y = np.stack([x0, x1, gap], axis=-1), np.stack([y0, y1, gap], axis=-1)
    return new_layer("segments", name, role, x, y, marks, mode="lines", line=stroke_of(role, width, "solid"))


def dots(
    name: str,
    x: ArrayLike,
    y: ArrayLike,
    role: Role,
    *,
    size: float | ArrayLike | None = None,
    symbol: Symbol = "circle",
    names: Sequence[str] | None = None,
    drop: bool = False,
    **marks: Unpack[Marks],
) -> Layer:
    """Points. `names` show under the pointer. With `drop`, a moved point falls in from above."""
    count = np.size(x)
    if size is None:
        size = 8 if count <= 60 else 6.5 if count <= 300 else 4.5
    marks.setdefault("opacity", 1 if count <= 30 else 0.7 if count <= 300 else 0.5)
    marker = {"color": colour(role), "symbol": symbol, "size": np.asarray(size, dtype=float).tolist()}
    layer = new_layer("dots", name, role, x, y, marks, mode="markers", marker=marker)
    layer["meta"]["drop"] = drop
    return layer | {"hovertext": list(names)} if names else layer


def bars(
    name: str,
    at: ArrayLike,
    lengths: ArrayLike,
    role: Role,
    *,
    width: float = 0.8,
    base: ArrayLike = 0,
    sideways: bool = False,
    **marks: Unpack[Marks],
) -> Layer:
    """Bars from `base`: stack them by passing the lengths below. `width` is in the axis's units."""
    marks.setdefault("opacity", 0.75)
    x, y = (lengths, at) if sideways else (at, lengths)
    shape = {"width": width, "base": np.asarray(base, dtype=float).tolist()}
    style = {"type": "bar", "orientation": "h" if sideways else "v", "marker": {"color": colour(role)}}
    return new_layer("bars", name, role, x, y, marks, **shape, **style)


def histogram(name: str, edges: ArrayLike, heights: ArrayLike, role: Role, **marks: Unpack[Marks]) -> Layer:
    """A filled outline over bins; see `shares`. Two of them can overlap and stay readable."""
    x, y = np.repeat(edges, 2), np.concatenate([[0], np.repeat(heights, 2), [0]])
    fill = {"fill": "tozeroy", "fillcolor": tint(role, 0.12 if role == "truth" else 0.35)}
    return new_layer(
        "histogram", name, role, x, y, marks, mode="lines", line=stroke_of(role, 1.5, "solid"), **fill
    )


def shares(values: ArrayLike, edges: ArrayLike) -> np.ndarray[Any, np.dtype[np.float64]]:
    """The share of `values` in each bin. Those beyond the edges count in the outermost bins."""
    inner = np.asarray(edges)[1:-1]
    counts = np.bincount(np.searchsorted(inner, np.ravel(values), side="right"), minlength=len(inner) + 1)
    return np.asarray(counts / max(counts.sum(), 1))


def band(
    name: str, x: ArrayLike, low: ArrayLike, high: ArrayLike, role: Role, **marks: Unpack[Marks]
) -> Layer:
    """The area between two curves. `opacity` is that of the fill."""
    x, low, high = np.broadcast_arrays(x, low, high)
    known = np.isfinite(low) & np.isfinite(high)
    around = np.concatenate([x[known], x[known][::-1]]), np.concatenate([low[known], high[known][::-1]])
    fill = {"fill": "toself", "fillcolor": tint(role, marks.pop("opacity", 0.18))}
    return new_layer("band", name, role, *around, marks, mode="none", **fill)


def vline(name: str, x: float, role: Role, *, dash: Dash | None = None, **marks: Unpack[Marks]) -> Layer:
    """A vertical rule, labelled at the top."""
    return new_layer("vline", name, role, [x, x], [], marks, mode="lines", line=stroke_of(role, 2, dash))


def hline(name: str, y: float, role: Role, *, dash: Dash | None = None, **marks: Unpack[Marks]) -> Layer:
    """A horizontal rule, labelled at the right."""
    return new_layer("hline", name, role, [], [y, y], marks, mode="lines", line=stroke_of(role, 1.75, dash))


def region(name: str, left: float, right: float, role: Role, **marks: Unpack[Marks]) -> Layer:
    """A shaded range of x, labelled at the top."""
    fill = {"fill": "toself", "fillcolor": tint(role, marks.pop("opacity", 0.09))}
    return new_layer("region", name, role, [left, left, right, right], [], marks, mode="none", **fill)


def text(words: str, x: float, y: float, role: Role, *, level: bool = False, **marks: Unpack[Marks]) -> Layer:
    """Words above a point, or `level` with it. The shell moves them clear of other words."""
    position = "middle center" if level else "top center"
    style = {"text": [words], "textposition": position, "textfont": {"color": colour(role)}}
    return new_layer("text", words, role, [x], [y], marks, mode="text", **style)


def tint(role: Role, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour(role)[1:])
    return f"rgba({red},{green},{blue},{opacity})"
