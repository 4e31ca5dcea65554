"""Whole columns are converted at once, and must give what Python gives for each cell."""

import csv
import io
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal

import numpy as np
import pytest

import pycore as pc
from pycore.tables import delimited, numbers
from pycore.tables.cells import Cells


def column(cells, **options):
    return pc.read_table("\n".join(["x", *cells]).encode(), separator="", **options)["x"]


@pytest.mark.parametrize("form", ["{!r}", "{:.2f}", "{:.9f}", "{:.15g}", "{:.6E}", "{:.30f}", "{:+.0f}."])
def test_numbers_are_the_nearest_floats(form, monkeypatch):
    monkeypatch.setattr(numbers, "MANY_ROWS", 20)
    rng = np.random.default_rng(0)
    cells = list(map(form.format, (rng.normal(size=3000) * 10.0 ** rng.integers(-9, 12, 3000)).tolist()))
    assert column(cells, codes="number").tolist() == list(map(float, cells))


def test_long_numbers_beside_ties_and_powers_of_two(monkeypatch):
    monkeypatch.setattr(numbers, "MANY_ROWS", 1)
    edges = [Decimal(2) ** power for power in range(-12, 60, 3)]
    near = [edge * (1 + Decimal(quarters) / 2**55) for edge in edges for quarters in range(-9, 18)]
    cells = [f"{number:.{digits}g}" for number in near for digits in (17, 19, 22)] + ["0." + "0" * 18]
    assert column(cells).tolist() == list(map(float, cells))


@pytest.mark.parametrize(
    "form",
    [
        "%Y-%m-%dT%H:%M:%S.%f%z",
        "%d/%m/%Y %H:%M",
        "%m/%d/%y %I:%M:%S %p",
        "%a, %d %b %Y",
        "%B %d, %Y",
        "%Y-%m",
    ],
)
def test_dates_are_those_of_strptime(form):
    rng = np.random.default_rng(0)
    zones = [timezone(timedelta(minutes=minutes)) for minutes in (0, 330, -480)]
    cells = [
        datetime.fromtimestamp(stamp, zones[i % 3]).strftime(form)
        for i, stamp in enumerate(rng.uniform(1e6, 2e9, 400))
    ]
    read = (datetime.strptime(cell, form) for cell in cells)
    wanted = [moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment for moment in read]
    assert column(cells).astype("datetime64[us]").tolist() == wanted


@pytest.mark.parametrize(
    "cell", ["2023-02-29", "2024-13-01", "2024-04-00", "0000-01-01", "2024-01-01 25:00", "3 Marble 2024"]
)
def test_a_day_or_time_that_does_not_exist_is_missing(cell):
    assert np.isnat(column(["2024-02-29", cell, "2024-12-31 23:59"])).tolist() == [False, True, False]


def test_distinct_values_come_in_order_whatever_their_hashes_and_lengths():
    rng = np.random.default_rng(0)
    cells = ["é" * (n % 90) + str(n) * (n % 7) for n in rng.integers(0, 9000, 20_000)] + ["z" * 300_000, ""]
    values, codes = Cells.of(cells).distinct()
    assert values == list(dict.fromkeys(cells))
    assert [values[code] for code in codes] == cells


def test_numbers_under_a_run_of_words_are_still_numbers():
    assert np.nansum(column(["pending"] * 150 + ["2"] * 1850)) == 3700


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_quotes_and_blank_lines_at_the_edges_of_blocks(quoting, monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK_BYTES", 40)
    words = np.random.default_rng(0).choice(
        ["a", "b c", "", "d,e", 'f "g"', "h\n\ni"], 400, p=[0.4] * 2 + [0.05] * 4
    )
    writer = csv.writer(out := io.StringIO(), quoting=quoting)
    writer.writerow(["x", "word"])
    for i, word in enumerate(words):
        writer.writerows([[i or "0", word], *[["", ""]] * (i % 50 == 0)])
    line = out.getvalue().count("\n") + 1
    table = pc.read_table(f"{out.getvalue()}oops,a".encode())
    assert table["word"].tolist() == [*words, "a"]
    assert table.notes == (
        f"“x”, row 401 (line {line} of the file): “oops” is not a number, and counts as missing.",
    )


@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_quote_left_open_on_the_last_line_is_refused(ending):
    with pytest.raises(pc.InputError, match="Line 3 opens a quotation mark"):
        pc.read_table(f'x,y\n1,a\n2,"b{ending}'.encode())
