"""The service worker: its code, behind the list of the release's files."""

import base64
import hashlib
import json
from pathlib import Path

from .freshness import digest


def _files(site: Path) -> dict[str, bytes]:
    found = sorted(file for file in site.rglob("*") if file.is_file() and not file.name.startswith("."))
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in found}


def release_name(site: Path) -> str:
    """A digest of the assets. Pages that share it need the same files."""
    return digest("\n".join(_files(site / "assets")).encode())


def write_service_worker(site: Path, code: str) -> None:
    files = [
        {
            "url": name,
            # An asset's name changes with its content.
            "revision": None if name.startswith("assets/") else digest(content),
            "integrity": "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode(),
        }
        for name, content in _files(site).items()
    ]
    release = json.dumps({"name": release_name(site), "files": files})
    (site / "service-worker.js").write_text(f"self.release = {release};\n{code}\n", "utf-8")
