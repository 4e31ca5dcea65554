"""Modules that Pyodide and numpy import at start-up for things that the site never does.

Pyodide's event loop and package installer pull in a third of the standard library that it loads. numpy's
docstring modules run at import, and the site strips docstrings anyway. Versions are pinned, and the
browser tests run on the result.
"""

from pathlib import Path
from zipfile import ZipFile

STDLIB = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "import pathlib, site\n"
        "SITE_PACKAGES, DSO_DIR = map(pathlib.PurePath, [site.getsitepackages()[0], '/usr/lib'])\n"
        "def init_loaded_packages(): pass"
    ),
}
NUMPY = dict.fromkeys(["numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py"], b"")
# The generators that only a reader's script could want come with the rest, which reloads the real package.
LEGACY_RANDOM = ("random/mtrand", "random/_philox", "random/_sfc64", "random/_pickle")
NUMPY["numpy/random/__init__.py"] = b"""
from ._generator import Generator, default_rng
from ._pcg64 import PCG64
from .bit_generator import BitGenerator, SeedSequence
class RandomState: pass
"""


def write_lean_stdlib(stock: Path, lean: Path) -> None:
    with ZipFile(stock) as source, ZipFile(lean, "w") as target:
        for name in source.namelist():
            target.writestr(name, STDLIB[name] if name in STDLIB else source.read(name))
