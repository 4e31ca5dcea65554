"""Kinds of table that are met in real files, and their near relatives that must be read differently."""

from pathlib import Path

import numpy as np
import pytest
from numpy import nan

import pycore as pc

FILES = Path(__file__).parents[2] / "data" / "tables"


def read(source, **options):
    return pc.read_table(source.encode() if "\n" in source else (FILES / source).read_bytes(), **options)


@pytest.mark.parametrize(
    ("source", "columns", "note"),
    [
        (
            "spaces-and-tabs.data",
            {"mass": [1500, 1100, nan], "model": ["red van", "blue car", "old truck"]},
            "",
        ),
        ('1.5   8\t"a b"\n2.5   4\t"c"\n', {"column 2": [8, 4], "column 3": ["a b", "c"]}, "No header"),
        ("hash-comments.txt", {"year": [2001] * 3, "month": [1, 2, 3], "level": [370.5, 371.4, 372.1]}, "#"),
        ("# made by Ann\nx y z\n1 2 3\n4 5 6\n", {"x": [1, 4]}, "#"),
        ("# of cases,y\n1,2\n3,4\n", {"# of cases": [1, 3]}, ""),
        ("aligned-text.txt", {"score": [91.5, 88, 80.5], "team": ["North Vale", "Eastby", "West Port"]}, ""),
        ("write-table-row-names.txt", {"a": [1.5, 2.5, 3.5, 1]}, "rows' names"),
        ("eurostat.tsv", {"2020": [5.4, nan, nan, 3.7], "2021": [6.2, 6.3, 5.3, 3.9]}, "flags"),
        ("real-category-missing.csv", {"test": ["+", "-", "+", "-"]}, "kept as a category"),
        ("g,x\nEU,1\nNA,2\nAPAC,3\n", {"g": ["EU", "NA", "APAC"]}, "kept as a category"),
        ("g,x\nYES,1\nNA,2\nNO,3\n", {"g": ["YES", "", "NO"]}, ""),
        ("g,x\nred,1\n-,2\nblue,3\n", {"g": ["red", "", "blue"]}, "counts as missing"),
        ("labels-as-units.csv", {"grade": ["4th", "5th", "6th"] * 3 + ["3rd"]}, ""),
        ("g,x\n1. Male,1\n1. Male,2\n2. Female,3\n", {"g": ["1. Male", "1. Male", "2. Female"]}, ""),
        ("g,x\n9B,1\n8B,2\n9A,3\n", {"g": ["9B", "8B", "9A"]}, ""),
        ("g,x\n2 kg,1\n3 kg,2\n900 g,3\n", {"g": ["2 kg", "3 kg", "900 g"]}, "“900 g” in row 3"),
        ("multi-select.csv", {"picks": ["1", "2", "1,2", "3", "2,3"]}, "list of answers"),
        ('g,x\n1,1\n"1,2",2\n"1,2,3",3\n', {"g": ["1", "1,2", "1,2,3"]}, "read as text"),
        ("summary-rows.xlsx", {"score": [1, 2, 6]}, "“SD”"),
        ("g,x\nAnn,1\nMax,2\nTotal,3\n", {"g": ["Ann", "Max"]}, "“Total”"),
        ("g,x\nND,1\nSD,2\n", {"g": ["ND", "SD"]}, ""),
        ("x,g\n1,a\n3,b\n2,Mean\n1.4,SD\n", {"x": [1, 3]}, "Line 5"),
        ("x,g\n1,Good\n2,Poor\n3,Average\n", {"x": [1, 2, 3]}, ""),
        ("notes-below.xlsx", {"age": list(range(30, 40))}, "“Source:”"),
        ("merged-cells.xlsx", {"arm": ["drug"] * 3 + ["placebo"] * 3}, "merged"),
        ("units-row.csv", {"dose": [1.5, 2, 3]}, "Line 2"),
        ("a,b\n-,-\n+,-\n-,+\n", {"a": ["-", "+", "-"]}, "kept as a category"),
        ("qualtrics.csv", {"Q1": [21, 34, 28], "Q2": ["Yes", "No", "Yes"]}, "Qualtrics"),
        ("header-like-numbers.csv", {"0": [51.5, 52.5, 50.2, 53]}, "taken as the header"),
        ("10mg,20mg\n1,2\n3,4\n", {"10mg": [1, 3]}, "taken as the header"),
        ("0,1\n1,0\n1,1\n", {"column 1": [0, 1, 1]}, "No header"),
        ("no-header-all-text.csv", {"column 3": ["yes", "no", "yes", "no", "no", "yes"]}, "No header"),
        ("money.csv", {"cost": [1.5, 1200, -4, -2]}, "“$”"),
        ("g;x\na;R$ 950,00\nb;R$ 1.200,50\n", {"x": [950, 1200.5]}, "“R$”"),
        ("times-and-stamps.csv", {"time": [7724, 7805, 7890]}, "seconds"),
        ("g,t\na,2:08\nb,2:10\n", {"t": ["2:08", "2:10"]}, ""),
        ("xls-ods.xls", {"a": [1, 2], "b": [3, 4]}, ""),
        (
            "code-pages.csv",
            {"äîõîä": [12.5, 7.1, 9.3]},
            "Windows-1252 (Western European), which gives “ãîðîä”",
        ),
        ('x\tg\n1\t"a\n2\tb\n3\tc"\n4\t"\n', {"g": ['"a', "b", 'c"', '"']}, ""),
        ('x\tg\n1\t"a\nb"\n2\t"c"\n', {"g": ["a\nb", "c"]}, ""),
        ('g\tx\n"a\nb"\t1\n"c"\t2\n', {"g": ["a\nb", "c"]}, ""),
    ],
)
def test_readings(source, columns, note):
    table = read(source)
    for name, values in columns.items():
        np.testing.assert_equal(table[name].tolist(), values)
    assert note in " ".join(table.notes) if note else not table.notes


def test_a_far_code_is_asked_about():
    with pytest.raises(pc.AmbiguousTable, match="-999 in “ozone”, row 3") as raised:
        read("missing-codes.csv")
    assert (raised.value.option, list(raised.value.choices)) == ("codes", ["missing", "number"])
    table = read("missing-codes.csv", codes="missing")
    assert np.nanmean(table["ozone"]) == 30
    assert "-999 counts as missing" in table.notes[0]
    assert read("missing-codes.csv", codes="number")["ozone"].min() == -999


@pytest.mark.parametrize(
    ("cells", "gaps"),
    [
        ("900 -200 5 -200 1500", 2),
        ("1 2 99 3 5", 1),
        ("1 2 -99 3 -999", 2),
        ("40 99 75 60", 0),
        ("-200 -200 -90 50 300", 0),
    ],
)
def test_only_far_values_are_codes(cells, gaps):
    assert read("\n".join(["x", *cells.split()]), codes="missing").missing("x").sum() == gaps


@pytest.mark.parametrize(("cell", "edge"), [("3+", 3), ("<0.5", 0.5), ("3 or more", 3)])
def test_a_limit_among_numbers_is_asked_about(cell, edge):
    text = f"x\n0\n1\n2\n{cell}\n"
    with pytest.raises(pc.AmbiguousTable, match="row 4, is a limit"):
        read(text)
    assert read(text, bounds="number")["x"].tolist() == [0, 1, 2, edge]
    assert read(text, bounds="text")["x"].tolist() == ["0", "1", "2", cell]
    np.testing.assert_array_equal(read(text, bounds="missing")["x"], [0, 1, 2, nan])


def test_options_overrule_the_reading():
    table = read("g,x\nAsia,4\nNA,NA\n-,6\n,8\n", text=["g", "x"])
    assert (list(table["g"]), list(table["x"])) == (["Asia", "NA", "-", ""], ["4", "NA", "6", "8"])
    assert table.notes[-1] == "In “x”, “NA” was kept as a category, not as missing."
    assert read("multi-select.csv", decimal=",")["picks"][2] == 1.2
    table = read("code-pages.csv", encoding="cp1251")
    assert (table["город"][0], table.notes) == ("Москва", ())
    assert read("\ufeffé\n1\n", encoding="utf-8-sig").names == ["é"]


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2024/03/05 9:15:02 AM GMT+5:30", "2024-03-05T03:45:02"),
        ("2024/03/05 9:15:02 PM GMT-8", "2024-03-06T05:15:02"),
        ("01/Jan/24", "2024-01-01"),
    ],
)
def test_stamps(cell, moment):
    assert str(read(f"at,x\n{cell},1\n")["at"][0]) == moment
