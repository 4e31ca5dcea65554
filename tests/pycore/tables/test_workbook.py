import io
import re
import struct
import zipfile
from datetime import date, datetime, timedelta

import numpy as np
import pytest
from openpyxl import Workbook

import pycore as pc
from pycore.tables import sheet_size
from pycore.tables import workbook as workbooks

DATA = [["x", "day", "ok"], [1.234, date(2024, 3, 4), True], [None, datetime(2024, 3, 5), False]]
ODS_CELL = '<table:table-cell office:value-type="float" office:value="{}"/>'


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            if isinstance(row, dict):
                for address, value in row.items():
                    page[address], page[address].number_format = value, "0.00"
            else:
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
    monkeypatch.setattr(workbooks, "BLOCK_CELLS", 1)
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


def test_whole_numbers_have_no_decimals_as_names_or_categories():
    rows = [["ward", 2023, 2024], [1, 5, 2**53], ["A", 6, -7], ["B", 7, 1e-7], ["C", 8, 1.5e20]]
    table = pc.read_table(workbook(Data=rows))
    assert table.names == ["ward", "2023", "2024"]
    assert list(table["ward"]) == ["1", "A", "B", "C"]
    assert table["2024"].tolist() == [2**53, -7, 1e-7, 1.5e20]


def test_times_of_day_and_early_dates_are_kept():
    moments = [datetime(2024, 3, 4, 23, 59, 59), datetime(2024, 3, 5), datetime(1900, 3, 1, 0, 0, 1)]
    assert pc.read_table(workbook(Data=[["at"], *zip(moments)]))["at"].tolist() == moments


def test_an_error_cell_is_missing_and_keeps_its_row():
    table = pc.read_table(workbook(Data=[["x"], [1], ["#DIV/0!"], [3], ["#N/A"], [5]]))
    np.testing.assert_array_equal(table["x"], [1, np.nan, 3, np.nan, 5])


def test_a_note_names_the_sheets_own_row():
    rows = [{"C4": "x", "C5": 1, "C6": 2, "C8": "oops", "C9": 4}]
    assert "row 3 (line 8 of the file)" in pc.read_table(workbook(Data=rows)).notes[0]


def test_hidden_sheets_come_last():
    book = Workbook()
    for page, name in ((book.active, "lookup"), (book.create_sheet("Data"), "x")):
        for row in ([name], [1], [2]):
            page.append(row)
    book.active.sheet_state = "hidden"
    book.active = 1
    book.save(out := io.BytesIO())
    assert pc.read_table(out.getvalue()).names == ["x"]


@pytest.mark.parametrize("chunk", [250, 2**20])
@pytest.mark.parametrize(
    ("far", "words"),
    [
        ("XFD1048576", "row 1,048,576 and column XFD, past the limit of 2,000 columns"),
        ("CQ1000000", "row 1,000,000 and column CQ, past the limit of 10,000,000 cells"),
    ],
)
def test_one_far_cell_is_refused_before_room_is_made_for_it(far, words, chunk, monkeypatch):
    monkeypatch.setattr(sheet_size, "CHUNK_BYTES", chunk)
    file = workbook(Stray=[*DATA, {far: 1}], Data=DATA)
    with pytest.raises(pc.InputError, match=f"“Stray” reaches {words}"):
        pc.read_table(file, sheet="Stray")
    with pytest.raises(pc.InputError, match=f"“Stray” reaches {words}"):
        pc.read_table(workbook(Notes=[["About"]], Stray=[*DATA, {far: 1}]))
    table = pc.read_table(file)
    assert (table.sheet, len(table)) == ("Data", 2)
    assert f"“Stray” reaches {words}" in table.notes[1]


def rewritten(file, old, new):
    sound = zipfile.ZipFile(io.BytesIO(file))
    assert old.encode() in sound.read("xl/worksheets/sheet1.xml")
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name in sound.namelist():
            archive.writestr(name, sound.read(name).replace(old.encode(), new.encode()))
    return out.getvalue()


def test_a_far_cell_stored_out_of_order_is_refused():
    with pytest.raises(pc.InputError, match="row 1,000,000 and column CQ"):
        pc.read_table(rewritten(workbook(Data=DATA), 'r="A2"', 'r="CQ1000000"'))


@pytest.mark.parametrize("number", [0, 9, 10, 199, 909])
def test_the_pattern_for_later_rows(number):
    later = re.compile(sheet_size._numbers_above(number))
    assert [n for n in range(1200) if later.fullmatch(b"%d" % n)] == list(range(number + 1, 1200))


@pytest.mark.parametrize("cell", ["", '<c r="CQ1048576" s="1"></c>', '<c r="CQ1048576" s="1">\n</c>'])
def test_rows_with_only_a_format_do_not_count(cell):
    row = f'<row r="1048576" s="1" customFormat="1">{cell}</row></sheetData>'
    assert len(pc.read_table(rewritten(workbook(Data=DATA), "</sheetData>", row))) == 2


def test_merged_cells_away_from_the_corner():
    file = workbook(Data=[[], [None, "y", "arm"], [None, 1, "a"], [None, 2], [None, 3], [None, 4, "b"]])
    merge = '</sheetData><mergeCells><mergeCell ref="C3:C4"/></mergeCells>'
    assert list(pc.read_table(rewritten(file, "</sheetData>", merge))["arm"]) == ["a", "a", "", "b"]


def test_durations_become_seconds():
    table = pc.read_table(workbook(Data=[["t"], [timedelta(minutes=2)], [timedelta(hours=26, seconds=1)]]))
    assert table["t"].tolist() == [120, 93601]


def ods(last_row, more=""):
    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table"))
    rows = "".join(f"<table:table-row>{ODS_CELL.format(x) * 2}</table:table-row>" for x in (5, 7))
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="Data">{rows}<table:table-row table:number-rows-repeated="1000000">'
            f'<table:table-cell table:number-columns-repeated="94"/>{last_row}</table:table-row>'
            f"</table:table>{more.format(rows)}</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


def test_an_ods_workbook_and_its_limit():
    assert pc.read_table(ods(""))["column 2"].tolist() == [5, 7]
    with pytest.raises(pc.InputError, match="row 1,000,002 and column CQ"):
        pc.read_table(ods(ODS_CELL.format(1)))


def xls(small, **sheets):
    """Each sheet is {(row, column): number}. A small workbook lies in the compound file's 64-byte sectors."""

    def part(kind, records):
        records = [(0x809, struct.pack("<HH12x", 0x600, kind)), *records, (0x0A, b"")]
        return b"".join(struct.pack("<HH", code, len(data)) + data for code, data in records)

    def opening(starts):
        named = zip(starts, sheets, strict=False)
        return part(5, [(0x85, struct.pack("<I2xBx", at, len(name)) + name.encode()) for at, name in named])

    def entry(name, kind, first, size):
        return struct.pack(
            "<64sHBx3i36xiI4x",
            name.encode("utf-16-le"),
            2 * len(name) + 2,
            kind,
            -1,
            -1,
            1 if kind == 5 else -1,
            first,
            size,
        )

    def table(*links):
        return struct.pack("<128i", *links, *[-1] * (128 - len(links)))

    cells = ([(0x203, struct.pack("<HH2xd", *at, x)) for at, x in sheet.items()] for sheet in sheets.values())
    pages = [part(0x10, records) for records in cells]
    stream = opening(np.cumsum([len(opening([0] * len(pages))), *map(len, pages)])) + b"".join(pages)
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x8i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, 2, 1, -2, 0
    )
    root = entry("Root Entry", 5, 3, 4096) if small else entry("Root Entry", 5, -2, 0)
    directory = root + (entry("Workbook", 2, 0, 1024) if small else entry("Workbook", 2, 3, 4096))
    links = table(-3, -2, -2, *range(4, 11), -2) + directory.ljust(512, b"\0") + table(*range(1, 16), -2)
    return header + table(0)[:436] + links + stream.ljust(4096, b"\0")


NEAR = {(0, 0): 5, (0, 1): 5, (1, 0): 7, (1, 1): 7}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (
            ods(ODS_CELL.format(1), '<table:table table:name="More">{}</table:table>'),
            "1,000,002 and column CQ",
        ),
        (xls(False, Data=NEAR | {(65_535, 255): 1}, More=NEAR), "65,536 and column IV"),
        (xls(True, Data=NEAR | {(65_535, 65_535): 1}, More=NEAR), "65,536 and column CRXP"),
    ],
    ids=["ods", "xls", "small xls"],
)
def test_a_far_cell_spares_the_other_sheets_of_a_workbook_that_is_loaded_whole(file, words):
    table = pc.read_table(file)
    assert (table.sheet, table["column 2"].tolist()) == ("More", [5, 7])
    assert f"“Data” reaches row {words}" in table.notes[1]
    with pytest.raises(pc.InputError, match=f"“Data” reaches row {words}"):
        pc.read_table(file, sheet="Data")


def test_a_far_cell_with_only_a_format_does_not_count():
    assert len(pc.read_table(workbook(Data=[*DATA, {"XFD1048576": None}]))) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<v>45355</v>", "<v>1e300</v>"),
        ("<v>45355</v>", "<v>-1e300</v>"),  # calamine panics at this date
        ("<v>45355</v>", "<v>NaN</v>"),
        ("<v>45355</v>", "<v>3000000</v>"),
        ('t="b"><v>1</v>', 't="s"><v>999</v>'),
        ('t="b"><v>1</v>', 't="e"><v>#SPILL!</v>'),
        ('r="A2"', 'r="A0"'),
        ('r="A1"', 'r="A9"'),
        ('r="A2"', 'r="ZZZZZZZZ2"'),
        ('r="A2"', 'r="A99999999999"'),
    ],
)
def test_an_odd_cell_gives_a_table_or_a_sentence(old, new):
    file = rewritten(workbook(Data=DATA), old, new)
    try:
        outcome = repr(pc.read_table(file))
    except pc.InputError as refusal:
        outcome = str(refusal)
    assert outcome.startswith(("Table of", "The file is damaged", "Sheet “Data” reaches"))
