"""licences.txt: the licence of everything that the site ships."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from pycore.datasets import DATASETS

from .paths import NODE_MODULES, ROOT, WASM_PACKAGES

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
PLOTLY = "plotly.js-basic-dist-min"
# Copied whole, or used to write the pages, so the bundler does not list them.
UNBUNDLED = [PLOTLY, "temml"]


def _texts(files: Iterator[Path], owner: Path) -> str:
    found = sorted(file for file in files if file.is_file() and LICENCE_FILE.search(file.name))
    if not found:
        sys.exit(f"{owner} has no licence file. Add its licence to tools/notices/ before shipping it.")
    return "\n\n".join(
        f"--- {file.relative_to(owner).as_posix()} ---\n\n{file.read_text('utf-8').strip()}" for file in found
    )


def _compiled_in(wheel: Path) -> str:
    """The libraries inside a wheel's binary, from its own bill of materials."""
    lines = [
        f"{part['name']} {part['version']}: {part['licenses'][0]['expression']}. {part.get('author', '')}".strip()
        for file in sorted(wheel.glob("sboms/*.cyclonedx.json"))
        for part in json.loads(file.read_bytes())["components"]
        if part["scope"] == "required"
    ]
    return "\n\n--- Compiled in ---\n\n" + "\n".join(lines) if lines else ""


def _sections(bundled: list[str]) -> Iterator[tuple[str, str]]:
    yield "Resampling Lab", (ROOT / "LICENSE").read_text("utf-8")
    for name, (about, credit, licence) in DATASETS.items():
        yield f"The {name} data", f"{about}\n{credit}\n{licence}"
    # For what comes without a licence file of its own.
    notices = {file.stem: file.read_text("utf-8") for file in sorted(ROOT.glob("tools/notices/*.txt"))}
    yield from ((name.replace("-", " "), text) for name, text in notices.items())

    for folder in sorted(WASM_PACKAGES.glob("shipped/*.dist-info")):
        yield folder.stem.replace("-", " "), _texts(folder.rglob("*"), folder) + _compiled_in(folder)

    paths = (re.match(r".*node_modules/((?:@[^/]+/)?[^/]+)", path) for path in bundled)
    for name in sorted({path[1] for path in paths if path}.union(UNBUNDLED) - set(map(str.lower, notices))):
        folder = NODE_MODULES / name
        text = _texts(folder.iterdir(), folder)
        if name == PLOTLY:
            code = (folder / "plotly-basic.min.js").read_text("utf-8")
            text += "\n\n" + "\n".join(re.findall(r"/\*! (Bundled license.*?)\*/", code, re.DOTALL))
        yield f"{name} {json.loads((folder / 'package.json').read_bytes())['version']}", text


def licences(bundled: list[str]) -> bytes:
    """`bundled` is the paths of the bundler's inputs."""
    sections = list(_sections(bundled))
    contents = "".join(f"  {title}\n" for title, _ in sections)
    body = "".join(f"\n\n{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in sections)
    # The mark tells browsers the encoding, where a host does not.
    return f"Licences and credits\n\n{contents}{body}".encode("utf-8-sig")
