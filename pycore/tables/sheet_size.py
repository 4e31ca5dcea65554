"""A sheet's size, checked before it is loaded.

calamine allots the whole rectangle up to the farthest filled cell, and running out of memory there would end
Python itself. The size that a sheet declares is often wrong, so the cells' own addresses are read.
An ods or xls workbook is loaded whole, so a sheet that is too large must be emptied first.
"""

import posixpath
import re
from io import BytesIO
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

from ..progress import Steps
from . import limits

Reach = tuple[int, int]  # a sheet's last filled row and column

CHUNK_BYTES = 1 << 20
# A cell that has only a format holds no element, as in <c r="B7" s="1"/>, and takes no room.
_FILLED = rb"[^<>/]{0,150}+>\s{0,40}+<[^/]"
_LAST_ROW = re.compile(rb""".*r=["'][A-Z]{1,3}(\d+)""" + _FILLED, re.DOTALL)
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def worksheet_parts(archive: ZipFile) -> dict[str, str]:
    """Each worksheet's name, and its file in the archive. Hidden ones come last, and charts not at all."""
    paths = {
        link.attrib["Id"]: posixpath.join("/xl", link.attrib["Target"]).lstrip("/")
        for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        if link.attrib["Type"].endswith("/worksheet")
    }
    sheets = fromstring(archive.read("xl/workbook.xml")).findall("{*}sheets/{*}sheet")
    return {
        sheet.attrib["name"]: paths[link]
        for sheet in sorted(sheets, key=lambda sheet: sheet.get("state", "visible") != "visible")
        for attribute, link in sheet.items()
        if attribute.endswith("}id") and link in paths
    }


def measure_xlsx(archive: ZipFile, path: str) -> Steps[tuple[Reach, bool]]:
    """How far a sheet reaches, looking no further once it passes a limit, and whether it has merged cells."""
    rows, width, overlap, merged = 0, 1, b"", False
    with archive.open(path) as file:
        while not excess(rows, width) and (chunk := file.read(CHUNK_BYTES)):
            text, overlap = overlap + chunk, chunk[-240:]
            merged = merged or b"mergeCell" in text
            if last := _LAST_ROW.match(text):
                rows = max(rows, int(last[1]))
            # Capturing every row's number is slow, so only those stored out of order are captured.
            cells = rb"""r=["']([A-Z]{1,3}+(?=\d)(?:%b)?+)""" % _numbers_above(rows) + _FILLED
            for address in set(re.findall(cells, text)):
                letters = address.rstrip(b"0123456789")
                rows = max(rows, int(address[len(letters) :] or 0))
                width = max(
                    width, sum((code - ord("@")) * 26**place for place, code in enumerate(letters[::-1]))
                )
            yield file.tell() / archive.getinfo(path).file_size
    return (rows, width), merged


def _numbers_above(number: int) -> bytes:
    """A pattern for the whole numbers that are greater than `number`."""
    digits = str(number)
    same_length = (
        rf"{digits[:i]}[{int(digit) + 1}-9]\d{{{len(digits) - i - 1}}}"
        for i, digit in enumerate(digits)
        if digit != "9"
    )
    return "|".join([rf"\d{{{len(digits) + 1},}}", *same_length]).encode()


def trim_ods(file_bytes: bytes, archive: ZipFile) -> Steps[tuple[bytes, list[Reach]]]:
    """The workbook with nothing in the sheets that pass a limit, and how far each sheet reached."""
    reaches, row, column, reach, filled = [], 0, 0, (0, 0), 0
    with archive.open("content.xml") as file:
        for done, (_, element) in enumerate(iterparse(file)):
            tag = element.tag.removeprefix(_ODS)
            if tag in ("table-cell", "covered-table-cell"):
                column += int(element.get(_ODS + "number-columns-repeated", 1))
                if len(element) or any(key.endswith("}value-type") for key in element.attrib):
                    filled = column
            elif tag == "table-row":
                row += int(element.get(_ODS + "number-rows-repeated", 1))
                reach, column, filled = (row, max(reach[1], filled)) if filled else reach, 0, 0
                element.clear()
            elif tag == "table":
                reaches.append(reach)
                row, reach = 0, (0, 0)
            if done % 20_000 == 0:
                yield file.tell() / archive.getinfo("content.xml").file_size
    if not any(excess(*reach) for reach in reaches):
        return file_bytes, reaches
    start, *sheets = re.split(rb"(?=<table:table[\s/>])", archive.read("content.xml"))
    # calamine passes over elements that it does not know.
    kept = (
        sheet.replace(b"table:table-row", b"table:skipped") if excess(*reach) else sheet
        for sheet, reach in zip(sheets, reaches, strict=True)
    )
    with ZipFile(trimmed := BytesIO(), "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, start + b"".join(kept) if name == "content.xml" else archive.read(name))
    return trimmed.getvalue(), reaches


def excess(rows: int, width: int) -> str:
    """The end of a sentence on the limit that a sheet passes, or "" if it passes none."""
    for count, limit, unit in (
        (rows, limits.ROWS, "rows"),
        (width, limits.COLUMNS, "columns"),
        (rows * width, limits.SHEET_CELLS, "cells"),
    ):
        if count > limit:
            return (
                f"reaches row {rows:,} and column {_letters(width)}, past the limit of {limit:,} {unit}. "
                "Delete any stray cell out there, or save a part of the table."
            )
    return ""


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
