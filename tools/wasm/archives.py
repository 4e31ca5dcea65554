"""Bytecode, and archives compressed as a whole, which is smaller than file by file."""

import gzip
import io
import marshal
import tarfile
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

Files = dict[str, bytes]


def bytecode(source: bytes, shown_as: str) -> bytes:
    """A .pyc without docstrings, flagged so that Python never looks for its source (PEP 552)."""
    code = compile(source, shown_as, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def tarred(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def write_pack(file: Path, files: Files) -> None:
    """Zstandard, which Pyodide can already read, finds what numpy's modules repeat: a third less than gzip."""
    file.with_suffix(".pack").write_bytes(import_module("compression.zstd").compress(tarred(files), level=19))


def write_gzip_pack(file: Path, archive: bytes) -> None:
    """For what the browser unpacks without Python. A host might unpack a name ending in .gz."""
    file.with_suffix(".pack").write_bytes(gzip.compress(archive, mtime=0))
