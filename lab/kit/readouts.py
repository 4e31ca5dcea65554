"""A lab's final readouts without its figures, which is all that marking homework needs of it."""

from collections.abc import Mapping
from typing import Any

from .session import Run, lab_module
from .settings import Upload

_unfinished: dict[str, Run] = {}


def final_readouts(
    lab: str, values: Mapping[str, Any], tables: Mapping[str, Mapping[str, str]]
) -> dict[str, object] | None:
    """Work for one slice, so that Stop is heard. None means: call again with the same arguments.

    `tables` has the id, name and text of the table for each of the lab's file settings that has one.
    """
    files = {name: Upload(each["id"], each["name"], each["text"].encode()) for name, each in tables.items()}
    request = repr((lab, values, files))
    run = _unfinished.get(request) or Run(lab, lab_module(lab, "settings").Settings(**{**values, **files}))
    _unfinished.clear()
    view = run.advance()
    if view is None or not run.done:
        _unfinished[request] = run
        return None
    readouts = [{"name": r.name, "label": r.label, "value": r.value, "text": r.text} for r in view.readouts]
    return {"readouts": readouts, "refusal": view.refusal}
