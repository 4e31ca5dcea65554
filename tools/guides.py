"""Finds the guides, and says where each stands in the course and how long it takes."""

import json
from pathlib import Path
from typing import Any

from .commands import from_node
from .paths import LABS, ROOT

# A second-year student, reading in a second language and trying the control.
WORDS_A_MINUTE, MINUTES_A_PICTURE, MINUTES_A_CHECK = 130, 0.3, 0.5
MINUTES_AN_EXERCISE = 5
LECTURES = ROOT / "lab/lectures"


def guide_files() -> dict[str, Path]:
    own = {file.parent.name.replace("_", "-"): file for file in sorted(ROOT.glob("lab/*/guide.md"))}
    return own | {file.stem: file for file in sorted(LECTURES.glob("*.md"))}


def _minutes(steps: list[dict[str, Any]]) -> int:
    reading = sum(len(step["text"].split()) for step in steps) / WORDS_A_MINUTE
    kinds = [step["check"]["kind"] for step in steps if "check" in step]
    answering = sum(MINUTES_AN_EXERCISE if kind == "code" else MINUTES_A_CHECK for kind in kinds)
    return round(reading + MINUTES_A_PICTURE * len(steps) + answering)


def guides() -> list[dict[str, Any]]:
    """Their outlines, in the labs' order, then those with no lab, then the lectures. The labs must be built."""
    catalogue, files = LABS / "catalogue.json", guide_files()
    outlines = dict(zip(files, from_node("guides.js", catalogue, *files.values()), strict=True))
    paths = {
        lab["id"]: "core" if lab["core"] else "beyond" for lab in json.loads(catalogue.read_text())["labs"]
    }
    return [
        {
            **outlines[name],
            "id": name,
            "source": files[name],
            "path": paths.get(name, "lecture" if files[name].parent == LECTURES else "beyond"),
            "length": len(outlines[name]["steps"]),
            "minutes": _minutes(outlines[name]["steps"]),
        }
        for name in {**paths, **files}
        if name in files
    ]
