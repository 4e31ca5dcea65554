"""Lean stand-ins for modules that Pyodide and numpy import at start-up, for things that a lab never does.

Versions are pinned, and the browser tests run on the result.
"""

from pathlib import Path
from zipfile import ZipFile

# Pyodide's event loop and package installer pull in half of the standard library that it loads.
STDLIB = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
import site
from collections import UserString
SITE_PACKAGES, DSO_DIR = UserString(site.getsitepackages()[0]), UserString("/usr/lib")
def init_loaded_packages(): pass
""",
}

# These only attach docstrings, which the site strips.
NUMPY_FOR_GOOD = dict.fromkeys(["numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py"], b"")

# The real packages come with the rest of Python, and are then reloaded, for readers' own scripts.
NUMPY_AT_FIRST = {
    "numpy/random/__init__.py": b"""
from ._generator import Generator, default_rng
from ._pcg64 import PCG64
from .bit_generator import BitGenerator, SeedSequence
class RandomState: pass
""",
    # Copying a generator goes through these.
    "numpy/random/_pickle.py": b"""
from ._generator import Generator
def __bit_generator_ctor(kind): return kind()
def __generator_ctor(bits): return Generator(bits)
""",
    # LAPACK is linked when a lab first calls it. numpy itself imports four of its names.
    "numpy/linalg/__init__.py": b"""
def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    from . import _linalg
    return getattr(_linalg, name)
def _on_call(name):
    return lambda *args, **kwargs: __getattr__(name)(*args, **kwargs)
eigvals, inv, lstsq, matrix_power = map(_on_call, ["eigvals", "inv", "lstsq", "matrix_power"])
""",
}
LEGACY_RANDOM = ("random/mtrand", "random/_philox", "random/_sfc64")


def write_lean_stdlib(stock: Path, lean: Path) -> None:
    with ZipFile(stock) as source, ZipFile(lean, "w") as target:
        for name in source.namelist():
            target.writestr(name, STDLIB[name] if name in STDLIB else source.read(name))
