"""Runs the views that are stored for guides."""

import json
from pathlib import Path

from lab.kit.session import final_view
from lab.kit.wire import encode


def main(arguments: list[str]) -> None:
    folder = Path(arguments[0])
    runs = json.loads((folder / "wanted.json").read_text())["runs"]
    views = [encode(final_view(run["lab"], **run["values"])) for run in runs]
    (folder / "views.json").write_text(json.dumps(views))
