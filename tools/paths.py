"""Where things are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

WASM_PACKAGES = CACHE / "packages"
RUNTIME = CACHE / "runtime"
LABS = CACHE / "labs"
GUIDE_VIEWS = CACHE / "guide-views"
