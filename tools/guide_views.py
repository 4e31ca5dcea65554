"""Stores the views of the course's first steps, so that they need no Python in the page."""

import json
from typing import Any

from .commands import from_node, in_pyodide
from .freshness import refresh
from .paths import GUIDE_VIEWS, LABS, ROOT

# Of every guide but the first, which is stored whole.
STORED_STEPS = 2


def store(course: list[dict[str, Any]], only: list[str], labs: str) -> dict[str, tuple[int, list[str]]]:
    """For each guide, how many steps are stored, and the text of each file. `labs` is a fingerprint of their code."""
    steps = {
        guide["id"]: guide["steps"][: STORED_STEPS if place else None]
        for place, guide in enumerate(course)
        if not only or guide["id"] in only
    }
    outlines = LABS / "stored-steps.json"
    outlines.write_text(json.dumps(steps))
    wanted = json.dumps(from_node("reachable-views.js", LABS / "catalogue.json", outlines))

    def run() -> None:
        print("Running the guides' views...", flush=True)
        (GUIDE_VIEWS / "wanted.json").write_text(wanted)
        in_pyodide("tools.wasm.guide_views", GUIDE_VIEWS.relative_to(ROOT).as_posix())

    refresh(GUIDE_VIEWS, labs + wanted, run)
    files = from_node("pack-views.js", GUIDE_VIEWS)
    return {name: (len(steps[name]), texts) for name, texts in files.items()}
