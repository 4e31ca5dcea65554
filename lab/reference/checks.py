"""Each printed figure beside the value computed now."""

from enum import Enum
from typing import NamedTuple

from lab.kit import Readout, Strong, number

from .printed import BEST_DEGREES, CURVES, EXPERIMENTS, SPLIT_DEGREES


class Agreement(Enum):
    EQUAL = "✓ equal"
    NEAR = "≈ last digit"
    DIFFERENT = "✗ differs"


class Check(NamedTuple):
    label: str
    printed: str
    computed: list[Readout | Strong | str]
    agreement: Agreement | None  # None if the value was not printed


def checks(experiment: str, values: dict[str, float]) -> list[Check]:
    rows = [
        _check(f"{experiment}.{path}", label, printed, values[f"{experiment}.{path}"])
        for path, (label, printed) in EXPERIMENTS[experiment].figures.items()
    ]
    return [*_degrees(values), *rows] if experiment == "holding_out" else rows


def agreement(printed: str, value: float) -> Agreement:
    unit = 10.0 ** -_decimals(printed)
    gap = abs(float(printed.rstrip("%").replace("−", "-")) - value * (100 if "%" in printed else 1)) / unit
    # A value exactly midway may be rounded either way.
    return Agreement.EQUAL if gap < 0.5 + 1e-6 else Agreement.NEAR if gap <= 1 else Agreement.DIFFERENT


def _decimals(printed: str) -> int:
    return len(printed.rstrip("%").partition(".")[2])


def _check(path: str, label: str, printed: str, value: float) -> Check:
    if not printed:
        return Check(label, "", [Readout(path, label, value, digits=4)], None)
    digits, found = _decimals(printed), agreement(printed, value)
    readout = Readout(path, label, value, digits=digits, share="%" in printed, signed=printed[0] == "+")
    more = [f" ({number(value, digits + 2)})"] if found is Agreement.NEAR else []
    return Check(label, printed, [readout, *more], found)


def _degrees(values: dict[str, float]) -> list[Check]:
    """The figures that are not one value each: the degrees chosen, and LOOCV to ten decimals."""

    def exactly(same: bool) -> Agreement:
        return Agreement.EQUAL if same else Agreement.DIFFERENT

    paths = sorted((path for path in values if ".split_chosen_degrees." in path), key=values.__getitem__)
    chosen = [part for path in paths for part in (Readout(path, "Degree chosen", int(values[path])), ", ")]
    same = tuple(values[path] for path in paths) == SPLIT_DEGREES
    rows = [Check("Ten splits' picks", ", ".join(map(str, SPLIT_DEGREES)), [*chosen[:-1]], exactly(same))]
    for curve, degree in BEST_DEGREES.items():
        best = min(range(1, 11), key=lambda each: values[f"holding_out.{curve}.{each - 1}"])
        rows.append(
            Check(f"{CURVES[curve]}: best degree", str(degree), [Strong(str(best))], exactly(best == degree))
        )
    printed, by_leverage = (
        EXPERIMENTS["holding_out"].figures["loocv_refits_degree_3"][1],
        values["holding_out.loocv.2"],
    )
    rows.append(
        Check(
            "LOOCV, degree 3, by leverage",
            printed,
            [Strong(number(by_leverage, 10))],
            agreement(printed, by_leverage),
        )
    )
    return rows
