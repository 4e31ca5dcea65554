import io
import zipfile
from datetime import date, datetime

import numpy as np
import pytest
from openpyxl import Workbook

import pycore as pc
from pycore.tables import grid

DATA = [["x", "day", "ok"], [1.234, date(2024, 3, 4), True], [None, datetime(2024, 3, 5), False]]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("rows", [DATA, [["Title"], [], *([None, *row] for row in DATA)]])
def test_numbers_dates_and_switches(rows):
    table = pc.read_table(workbook(Data=rows))
    assert table.names == ["x", "day", "ok"]
    np.testing.assert_array_equal(table["x"], [1.234, np.nan])
    assert table["day"].tolist() == [date(2024, 3, 4), date(2024, 3, 5)]
    assert list(table["ok"]) == ["true", "false"]


def test_a_stored_number_keeps_its_value_beside_typed_decimal_commas():
    assert pc.read_table(workbook(Data=[["x"], [1.234], ["2,5"], ["3,5"]]))["x"].tolist() == [1.234, 2.5, 3.5]


def test_the_first_sheet_with_a_table_is_read_unless_another_is_named():
    file = workbook(Notes=[["About"], ["A survey"]], Data=DATA, More=[["z"], [1], [2], [3]])
    table = pc.read_table(file)
    assert (table.sheet, table.sheets) == ("Data", ("Notes", "Data", "More"))
    assert pc.read_table(file, sheet="More")["z"].tolist() == [1, 2, 3]
    with pytest.raises(pc.InputError, match="no sheet “Less”"):
        pc.read_table(file, sheet="Less")


def test_a_column_that_starts_far_down(monkeypatch):
    monkeypatch.setattr(grid, "BATCH_CELLS", 1)
    table = pc.read_table(workbook(Data=[["x"], *([i] for i in range(300)), [300, 7]]))
    np.testing.assert_array_equal(table["column 2"], [np.nan] * 300 + [7])


def test_last_rows_with_only_a_name_are_data():
    table = pc.read_table(workbook(Data=[["name", "x"], ["a", 1], ["b", 2], ["c"]]))
    assert list(table["name"]) == ["a", "b", "c"]


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unopened():
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "")
        archive.infolist()[0].file_size = 200_000_001
    with pytest.raises(pc.InputError, match="200 MB when unpacked"):
        pc.read_table(out.getvalue())
