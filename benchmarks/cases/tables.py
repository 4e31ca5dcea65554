"""Reading 10,000 rows by 20 columns, plainly and as a European spreadsheet saves them."""

from collections.abc import Callable

import numpy as np

import pycore as pc


def cases(scale: int) -> dict[str, Callable[[], object]]:
    values = np.random.default_rng(0).normal(0, 1000, (10_000 * scale, 20)).round(2)
    lines = [",".join(f"x{j}" for j in range(20)), *(",".join(map(str, row)) for row in values.tolist())]
    plain = "\n".join(lines).encode()
    european = plain.replace(b",", b";").replace(b".", b",").replace(b"\n", b"\r\n")
    return {
        "read_table": lambda: pc.read_table(plain),
        "read_table (decimal commas)": lambda: pc.read_table(european),
    }
