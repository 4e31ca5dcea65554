"""Numbers and links, as they are written on screen."""

import math

from pycore.analysis.wording import counted as counted


def number(value: float, digits: int = 3, *, signed: bool = False) -> str:
    """`digits` decimals, or significant digits where decimals would hide or drown the value."""
    if not math.isfinite(value):
        return "undefined"
    sign = "+" if signed else ""
    if abs(value) < 1e-14:
        value = 0.0
    if abs(value) >= 1e7 or (digits > 2 and not signed and 0 < abs(value) < 10**-digits):
        mantissa, exponent = f"{value:{sign}.{3 if abs(value) > 1 else 1}e}".split("e")
        power = str(int(exponent)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
        return f"{mantissa}×10{power}".replace("-", "−")
    return f"{value:{sign}z,.{0 if abs(value) >= 1e4 else digits}f}".replace("-", "−")


def percent(share: float, digits: int = 1) -> str:
    return f"{number(100 * share, digits)}%" if math.isfinite(share) else "undefined"


def interval(low: float, high: float, digits: int = 3) -> str:
    return f"[{number(low, digits)}, {number(high, digits)}]"


def address(lab: str, **settings: object) -> str:
    """A link to a lab: `address("k-fold", split_seed=2)`."""
    query = "&".join(f"{name.replace('_', '-')}={value}" for name, value in settings.items())
    return f"#/{lab}?{query}" if query else f"#/{lab}"
