"""Reading and comparing views in the form in which they reach the page."""

import base64
import json

import numpy as np


def leaves(value):
    if isinstance(value, dict) and "bdata" in value:
        yield np.frombuffer(base64.b64decode(value["bdata"]))
    elif isinstance(value, dict | list):
        # By key, since plotly.py reorders the keys of a layer that it has drawn.
        for item in map(value.get, sorted(value)) if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def decoded(text):
    return [json.loads(line) for line in text.split("\n")]


def assert_same_view(stored, live):
    """Pyodide's last digits differ from native Python's."""
    for theirs, ours in zip(leaves(decoded(stored)), leaves(decoded(live)), strict=True):
        if isinstance(ours, float | np.ndarray) and not np.array_equal(theirs, ours):
            np.testing.assert_allclose(theirs, ours, rtol=1e-7, atol=1e-9)
        elif not isinstance(ours, np.ndarray):
            assert theirs == ours, f"{theirs!r} is stored, but {ours!r} is live"
