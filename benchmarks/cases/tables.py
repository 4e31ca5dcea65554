"""Reading 10,000 rows by 20 columns, plainly, as a European spreadsheet saves them, and from a workbook."""

from collections.abc import Callable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

import pycore as pc

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def as_workbook(rows: list[list[float]]) -> bytes:
    """The least that makes an xlsx file."""
    cells = "".join(
        f'<row r="{i}">'
        + "".join(f'<c r="{chr(65 + j)}{i}"><v>{v}</v></c>' for j, v in enumerate(row))
        + "</row>"
        for i, row in enumerate(rows, 1)
    )
    link = f'<Relationships><Relationship Id="a" Type="{LINKS}/{{}}" Target="{{}}"/></Relationships>'
    sheets = '<sheets><sheet name="Data" sheetId="1" r:id="a"/></sheets>'
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", link.format("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", link.format("worksheet", "worksheets/sheet1.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{LINKS}">{sheets}</workbook>')
        book.writestr("xl/worksheets/sheet1.xml", f"<worksheet><sheetData>{cells}</sheetData></worksheet>")
    return out.getvalue()


def cases(scale: int) -> dict[str, Callable[[], object]]:
    values = np.random.default_rng(0).normal(0, 1000, (10_000 * scale, 20)).round(2)
    lines = [",".join(f"x{j}" for j in range(20)), *(",".join(map(str, row)) for row in values.tolist())]
    plain = "\n".join(lines).encode()
    european = plain.replace(b",", b";").replace(b".", b",").replace(b"\n", b"\r\n")
    workbook = as_workbook(values.tolist())
    return {
        "read_table": lambda: pc.read_table(plain),
        "read_table (decimal commas)": lambda: pc.read_table(european),
        "read_table (xlsx)": lambda: pc.read_table(workbook),
    }
