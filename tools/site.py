"""Writes dist/. Every file in assets/ has its content's hash in its name, so caches never mix releases."""

import json
from typing import Any

from . import glossary, guide_views, home, install, offline, page
from .commands import from_node, in_pyodide
from .freshness import digest, fingerprint, refresh
from .guides import guides
from .library import write_library
from .licences import licences
from .page import FRONT_LAB
from .paths import DIST, LABS, NODE_MODULES, ROOT, RUNTIME
from .stand_ins import write_lean_stdlib
from .thumbnails import thumbnail

LOCKS = ("package-lock.json", "requirements.lock")


def build(only: list[str]) -> None:
    install.node_packages()
    install.wasm_packages()
    runtime = fingerprint(*LOCKS, "tools/wasm/runtime.py", "tools/wasm/archives.py", "tools/stand_ins.py")
    refresh(RUNTIME, runtime, _pack_runtime)
    labs = runtime + fingerprint("pycore/**/*", "resampling_lab/**/*.py", "lab/**/*.py", "tools/wasm/*.py")
    labs += str([only, sorted(ROOT.glob("lab/*/lesson.md"))])
    refresh(LABS, labs, lambda: _pack_labs(only))
    sources = (
        "index.html",
        "LICENSE",
        "pyproject.toml",
        "lab/**/*",
        "static/**/*",
        "tools/**/*",
    )
    refresh(DIST, labs + fingerprint(*sources), lambda: _assemble(only, labs))


def _pack_runtime() -> None:
    print("Packing Python...", flush=True)
    lean = RUNTIME / "stdlib.zip"
    write_lean_stdlib(NODE_MODULES / "pyodide/python_stdlib.zip", lean)
    in_pyodide("tools.wasm.runtime", RUNTIME.relative_to(ROOT).as_posix(), PYODIDE_STDLIB=str(lean))


def _pack_labs(only: list[str]) -> None:
    print("Running the opening views...", flush=True)
    in_pyodide("tools.wasm.labs", LABS.relative_to(ROOT).as_posix(), *only)


def _asset(name: str, content: bytes) -> str:
    stem, suffix = name.rsplit(".", 1)
    address = f"assets/{stem}-{digest(content)}.{suffix}"
    (DIST / address).write_bytes(content)
    return address


def _python() -> dict[str, Any]:
    """Pyodide finds its files by name, so their folder carries the hash."""
    stock = NODE_MODULES / "pyodide"
    wasm = (stock / "pyodide.asm.wasm").read_bytes()
    glue = (stock / "pyodide.asm.mjs").read_bytes()
    folder = f"assets/pyodide-{digest(wasm + glue)}/"
    (DIST / folder).mkdir()
    (DIST / folder / "pyodide.asm.wasm").write_bytes(wasm)
    # Some hosts do not know .mjs, and a browser refuses a module that is served with the wrong type.
    (DIST / folder / "pyodide.asm.js").write_bytes(glue)
    packs = {file.stem: file.read_bytes() for file in sorted([*RUNTIME.glob("*.pack"), *LABS.glob("*.pack")])}
    return {
        "folder": folder,
        "info": json.loads((stock / "pyodide-lock.json").read_text())["info"],
        "packs": {name: _asset(f"{name}.pack", content) for name, content in packs.items()},
        "frontLab": FRONT_LAB,
        "bytes": len(wasm) + sum(len(packs[name]) for name in ("stdlib", "numpy", "code")),
    }


def _assemble(only: list[str], labs: str) -> None:
    course = guides()
    stored = guide_views.store(course, only, labs)
    bundle = from_node("bundle.js", DIST)
    catalogue = json.loads((LABS / "catalogue.json").read_text())
    views = {file.stem: file.read_text() for file in LABS.glob("*.view")}
    markdown = sorted([*ROOT.glob("lab/*.md"), *ROOT.glob("lab/*/lesson.md")])
    texts = dict(zip(markdown, from_node("markdown.js", *markdown), strict=True))
    terms = glossary.entries(texts[ROOT / "lab/glossary.md"])
    for guide in course:
        guide["file"] = _asset(f"{guide['id']}.md", guide["source"].read_bytes())
        guide["storedSteps"], files = stored.get(guide["id"], (0, []))
        guide["views"] = [_asset(f"{guide['id']}.json", text.encode()) for text in files]

    pictures = {}
    for lab in catalogue["labs"]:
        name, folder = lab["id"], ROOT / "lab" / lab["id"].replace("-", "_")
        lab["lesson"] = _asset(f"{name}.html", texts.pop(folder / "lesson.md").encode())
        lab["view"] = _asset(f"{name}.txt", views[name].encode()) if name in views else None
        drawn = folder / "picture.svg"
        pictures[name] = (
            drawn.read_text("utf-8") if drawn.exists() else thumbnail(views.get(name, ""), lab["picture"])
        )

    pages = {file.stem: glossary.quoted(html, terms) for file, html in texts.items()}
    pages[""] = home.page(catalogue["labs"], course, pictures)
    plotly = NODE_MODULES / "plotly.js-basic-dist-min/plotly-basic.min.js"
    site = {
        "worker": bundle["worker"],
        "plotly": _asset("plotly.js", plotly.read_bytes()),
        "python": _python(),
        "scriptWorker": bundle["scriptWorker"],
        "sheets": bundle["sheets"],
        "pages": {name: _asset(f"{name or 'home'}.html", html.encode()) for name, html in pages.items()},
        "labs": catalogue["labs"],
        "guides": [
            {key: guide[key] for key in ("id", "title", "path", "length", "file", "storedSteps", "views")}
            for guide in course
        ],
        "glossary": _asset("glossary.json", json.dumps(terms).encode()),
        "scripts": bundle["scripts"],
    }
    site["release"] = offline.release_name(DIST)
    (DIST / "index.html").write_text(page.index(site, bundle, catalogue["colours"]), "utf-8")
    (DIST / "licences.txt").write_bytes(licences(bundle["inputs"]))
    write_library(DIST)
    offline.write_service_worker(DIST, bundle["offline"])
    (DIST / ".nojekyll").touch()
    print(f"Built {DIST}", flush=True)
