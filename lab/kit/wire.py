"""A view as text: one line of JSON for the view, then one for each figure.

The shell redraws only the figures whose lines changed. Arrays travel as buffers, in Plotly's own form.
"""

import json
from binascii import b2a_base64

import numpy as np

from .view import View


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray):
        buffer = np.ascontiguousarray(value, dtype="<f8").data
        return {"dtype": "f8", "bdata": b2a_base64(buffer, newline=False).decode()}
    return value.item() if isinstance(value, np.generic) else vars(value)


_to_json = json.JSONEncoder(
    default=_plain, allow_nan=False, check_circular=False, separators=(",", ":")
).encode


def encode(view: View) -> str:
    summary = {name: value for name, value in vars(view).items() if name != "figures"}
    return "\n".join(map(_to_json, [summary, *view.figures]))
