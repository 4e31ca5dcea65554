"""Skipping the steps whose inputs have not changed."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from .paths import ROOT


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def fingerprint(*patterns: str) -> str:
    """A digest of the names and contents of the project's files that match."""
    files = sorted({file for pattern in patterns for file in ROOT.glob(pattern) if file.is_file()})
    sources = [file for file in files if "__pycache__" not in file.parts]
    return digest(b"".join(bytes(file.relative_to(ROOT)) + file.read_bytes() for file in sources))


def refresh(folder: Path, inputs: str, make: Callable[[], None], *, empty_first: bool = True) -> None:
    """Call `make`, unless `folder` was already made from the same inputs."""
    stamp = folder / f".made-{digest(inputs.encode())}"
    if stamp.exists():
        return
    if empty_first:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    for old in folder.glob(".made-*"):
        old.unlink()
    make()
    stamp.touch()
