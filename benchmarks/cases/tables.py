"""Reading tables beside pandas, which is told the separator, the decimal mark and which columns hold dates."""

from functools import partial
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd

import pycore as pc

from . import Call, Jobs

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


def _pair(
    columns: Any, sep: str = ",", decimal: str = ".", quoting: int = 0, **told: object
) -> tuple[Call, Call]:
    file = (
        pd.DataFrame(columns)
        .add_prefix("x")
        .to_csv(index=False, sep=sep, decimal=decimal, quoting=quoting)
        .encode()
    )
    return partial(pc.read_table, file), lambda: pd.read_csv(BytesIO(file), sep=sep, decimal=decimal, **told)


def _jobs(n: int) -> Jobs:
    rng = np.random.default_rng(0)
    values = rng.normal(0, 1000, (n, 10))
    numbers, levels = values.round(2), rng.choice([f"level {letter}" for letter in "abcdefgh"], (n, 10))
    moments = (np.datetime64("2015-01-01T00:00:00") + rng.integers(0, 3 * 10**8, n)).astype(str)
    workbook = as_workbook(numbers[: n // 5].tolist())
    return {
        "10 columns of numbers": _pair(numbers),
        "10 with decimal commas": _pair(numbers, ";", ","),
        "10 of ratings from 1 to 5": _pair(rng.integers(1, 6, (n, 10))),
        "10 of 17 digits": _pair(values),
        "10 of categories": _pair(levels),
        "10 of quoted categories": _pair(levels, quoting=1),
        "ISO date-times and numbers": _pair({0: moments, 1: numbers[:, 0]}, parse_dates=[0]),
        "names and numbers": _pair({0: [f"user {i}" for i in range(n)], 1: numbers[:, 0]}),
        "a fifth of the rows as xlsx": (
            partial(pc.read_table, workbook),
            lambda: pd.read_excel(BytesIO(workbook), header=None, engine="calamine"),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {f"read_table: {name}": ours for name, (ours, _) in _jobs(10_000 * scale).items()}


def rivals() -> Jobs:
    jobs = {
        f"read_table, {n:,} rows, {name}": calls for n in (200, 50_000) for name, calls in _jobs(n).items()
    }
    wide = np.random.default_rng(0).normal(0, 10, (200, 1000)).round(2)
    return jobs | {"read_table, 200 rows, 1,000 columns of numbers": _pair(wide)}
