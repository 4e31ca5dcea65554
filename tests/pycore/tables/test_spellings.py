"""One table, saved in many ways, reads the same."""

import csv
import io
import itertools
from datetime import date

import numpy as np
import pytest

import pycore as pc

NAMES = ["name", "day", "price", "count"]
ROWS = [
    ("Zoë Müller", date(2024, 3, 4), 1234.5, 12),
    ('Lee, Ann; "Al"', date(2024, 3, 15), 0.125, 1500),
    ("Bo Chen", date(2024, 11, 2), -17.75, None),
    ("José Ruiz", date(2023, 12, 31), 1098765.25, 7),
]


def save(separator=",", mark=".", group="", dates="%Y-%m-%d", missing="", ending="\n", **dialect):
    def number(value):
        return missing if value is None else f"{value:,}".translate({44: group, 46: mark})

    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator=ending, **dialect)
    writer.writerow(NAMES)
    writer.writerows((name, day.strftime(dates), number(a), number(b)) for name, day, a, b in ROWS)
    return out.getvalue()


def assert_same(file):
    table = pc.read_table(file.encode() if isinstance(file, str) else file)
    names, days, prices, counts = zip(*ROWS, strict=True)
    assert table.names == NAMES
    assert tuple(table["name"]) == names
    assert tuple(table["day"].tolist()) == days
    np.testing.assert_array_equal(table["price"], prices)
    np.testing.assert_array_equal(table["count"], np.array(counts, dtype=float))
    return table


MARKS = [(".", ""), (",", ""), (".", ","), (",", "."), (",", " "), (",", "\u00a0"), (".", "'")]


@pytest.mark.parametrize(("separator", "marks"), list(itertools.product(",;\t|", MARKS)))
def test_separators_and_number_marks(separator, marks):
    assert assert_same(save(separator, *marks)).notes == ()
    assert_same(save(separator, *marks, quoting=csv.QUOTE_ALL))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_endings(encoding, ending):
    assert_same(save(";", ",", ending=ending).encode(encoding))


@pytest.mark.parametrize(
    "dates",
    [
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d.%m.%Y",
        "%Y/%m/%d",
        "%m/%d/%y",
        "%d.%m.%y",
        "%d %b %Y",
        "%d-%b-%y",
        "%B %d, %Y",
        "%A, %d %B %Y",
        "%Y-%m-%d 00:00:00",
        "%Y-%m-%dT01:00+01:00",
        "%m/%d/%Y 12:00 AM",
    ],
)
def test_dates(dates):
    assert_same(save(dates=dates))


@pytest.mark.parametrize(
    "missing", ["NA", "n/a", "NaN", "null", "None", "-", ".", "?", "#N/A", "#DIV/0!", " "]
)
def test_spellings_of_missing(missing):
    assert assert_same(save(missing=missing)).notes == ()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "above",
    [
        "Prices\n",
        "Prices, by person; 2024\n\n",
        "Prices,,,\n,,,\n",
        "Exported by,Ann\nRows,4\n\n",
        "\n\n",
        "Who,,What,\n",
        "sep=,\n",
        "# one\n# two\n# three\n# four\n# five\n# six\n# seven\n",
    ],
)
def test_text_above_the_header(above, separator):
    above = above if "by person" in above else above.replace(",", separator)
    assert_same(above + save(separator))


@pytest.mark.parametrize(
    "below", ["\n\n", ",,,\n,,,\n", "Total,,1099982.125,1519\n", "\nSource: a survey,,,\n"]
)
def test_text_below_the_data(below):
    assert len(assert_same(save() + below).notes) == any(map(str.isalpha, below))


@pytest.mark.parametrize("line", ["", "   ", ",,,", ",,EUR,items", ",,$,-", "name,day,price,count"])
def test_a_line_that_is_not_data_under_the_header(line):
    assert_same(save().replace("count\n", f"count\n{line}\n"))


def test_spaces_empty_columns_and_decomposed_accents():
    assert_same(save(";").replace(";2", "; 2").replace("count", " count ").replace("ë", "e\u0308"))
    assert_same("".join(f",{line},\n" for line in save().splitlines()))


def test_a_long_file_of_figures_with_one_accent():
    text = "größe;y\n" + "1.234,5;5.678,25\n" * 3000
    for encoding in ("utf-8", "cp1252", "utf-16"):
        table = pc.read_table(text.encode(encoding))
        assert (table.names, len(table), table["y"][-1]) == (["größe", "y"], 3000, 5678.25)


def test_another_encoding_can_be_named():
    table = pc.read_table("имя,x\nЛиса,1\nВолк,2\n".encode("cp1251"), encoding="cp1251")
    assert list(table["имя"]) == ["Лиса", "Волк"]
    with pytest.raises(pc.InputError, match="no-such"):
        pc.read_table(b"x\n1\n", encoding="no-such")


@pytest.mark.parametrize("seed", range(20))
def test_random_numbers_come_back_exactly(seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(50, 3)) * 10.0 ** rng.integers(-8, 9, size=(50, 3))
    mark, group = MARKS[seed % len(MARKS)]
    lines = [
        ";".join(f"{value:,}".translate({44: group, 46: mark}) for value in row) for row in values.tolist()
    ]
    table = pc.read_table("\n".join(["a;b;c", *lines]).encode())
    np.testing.assert_array_equal(np.column_stack([table[name] for name in table]), values)
