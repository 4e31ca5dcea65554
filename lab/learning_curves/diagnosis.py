"""Reading a diagnosis off a pair of learning curves."""

from typing import Literal

Diagnosis = Literal["near the floor", "bias", "variance", "both"]

READINGS: dict[Diagnosis, str] = {
    "near the floor": "close to the noise floor",
    "bias": "high and close together, which means bias",
    "variance": "far apart, which means variance",
    "both": "both high and apart, which means bias and variance",
}


def diagnose(training: float, validation: float, floor: float) -> Diagnosis:
    """Training error above the floor is a sign of bias, and the gap up to validation one of variance."""
    # Near is within a fifth or so, but no less than the chart can show, and never as much as a line's bias.
    if validation - floor < min(max(0.23 * floor, 0.012), 0.1):
        return "near the floor"
    height, gap = training - floor, validation - training
    if height > 1.5 * gap:
        return "bias"
    return "variance" if gap > 2 * height else "both"
