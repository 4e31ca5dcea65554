"""The size of each sheet of an xls workbook, from the records in its compound file ([MS-CFB], [MS-XLS])."""

from collections.abc import Iterator
from itertools import islice
from struct import unpack_from

import numpy as np

from ..arrays import Indices
from ..progress import Steps
from .sheet_size import Reach, excess

UNIT = 64  # bytes in the smallest kind of sector
SHEET, END, SEVERAL_NUMBERS = 0x85, 0x0A, 0xBD
FILLED_CELLS = {0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, SEVERAL_NUMBERS}


def trim_xls(file_bytes: bytes) -> Steps[tuple[bytes, list[Reach]]]:
    """The workbook with nothing in the sheets that pass a limit, and how far each sheet reached."""
    units = np.frombuffer(bytearray(file_bytes + bytes(-len(file_bytes) % 4096)), np.uint8).reshape(-1, UNIT)
    places = _workbook_units(file_bytes, units.view("<i4"))
    stream, reaches = bytearray(units[places]), []
    for start in [unpack_from("<I", stream, at)[0] for kind, at, _ in _records(stream, 0) if kind == SHEET]:
        rows = width = 0
        for done, (kind, at, size) in enumerate(_records(stream, start)):
            if kind in FILLED_CELLS:
                row, column = unpack_from("<HH", stream, at)
                cells = size // 6 - 1 if kind == SEVERAL_NUMBERS else 1
                rows, width = max(rows, row + 1), max(width, column + cells)
            if done % 50_000 == 0:
                yield at / len(stream)
        reaches.append((rows, width))
        if excess(rows, width):
            stream[start : start + 4] = END.to_bytes(4, "little")
    units[places] = np.frombuffer(stream, np.uint8).reshape(-1, UNIT)
    return units.tobytes(), reaches


def _records(stream: bytearray, at: int) -> Iterator[tuple[int, int, int]]:
    """The kind, start and size of each, until the end of the part that begins `at`."""
    while (record := unpack_from("<HH", stream, at))[0] != END:
        yield record[0], at + 4, record[1]
        at += 4 + record[1]


def _workbook_units(file_bytes: bytes, units: Indices) -> Indices:
    """Which units of the file hold the workbook, in order. A table gives the sector that follows each."""
    sectors = np.arange(len(units)).reshape(-1, 2 ** file_bytes[30] // UNIT)[1:]
    directory, _, _, small_table, _, more_parts, count = unpack_from("<7i", file_bytes, 48)
    parts = list(unpack_from("<109i", file_bytes, 76))
    for _ in range(min(count, len(sectors))):
        *more, more_parts = units[sectors[more_parts]].ravel()
        parts += more
    table = units[sectors[[part for part in parts if part >= 0][: len(sectors) // 128 + 1]]].ravel()

    def chain(sector: int, table: Indices) -> Iterator[int]:
        while sector >= 0:
            yield sector
            sector = table[sector]

    def stream(first: int, table: Indices = table, sectors: Indices = sectors) -> Indices:
        return sectors[list(islice(chain(first, table), len(sectors)))].ravel()  # a damaged chain may loop

    entries = units[stream(directory)].reshape(-1, 32)
    names = [entry.tobytes()[:UNIT].decode("utf-16-le", "replace").split("\0")[0] for entry in entries]
    first, size = entries[names.index("Workbook" if "Workbook" in names else "Book"), 29:31]
    # A small stream lies inside the first entry's, and has a table of its own.
    return (
        stream(first)
        if size >= 4096
        else stream(first, units[stream(small_table)].ravel(), stream(entries[0, 29]))
    )
