"""Two methods side by side, in each of two cases."""

from collections.abc import Mapping, Sequence

from lab.kit import Axis, Layer, Role, bars, text


def case_axis(title: str, first: str, second: str) -> Axis:
    return Axis(title, -0.6, 1.6, ticks={0: first, 1: second})


def paired_bars(methods: Mapping[str, tuple[Role, Sequence[float]]]) -> list[Layer]:
    layers = []
    for shift, (name, (role, heights)) in zip((-0.2, 0.2), methods.items(), strict=True):
        layers.append(bars(name, [shift, 1 + shift], heights, role, width=0.36, label=""))
        layers += [text(name, case + shift, height, role) for case, height in enumerate(heights)]
    return layers
