"""Columns that name or count a table's rows, and measure nothing."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

# id, patient_id, Subject ID, PassengerId, but not lipid
NAMED_ID = re.compile(r"(?i:(?:^|[\W_])id)$|[a-z]I[dD]$")


def counts_rows(values: NDArray[Any]) -> bool:
    return values.dtype.kind == "f" and len(values) >= 10 and bool(np.all(np.diff(values) == 1))
