"""An instructor's file becomes CSV that reads the same with no options."""

from base64 import b64encode

import numpy as np
import pytest

import pycore as pc
from lab.kit.guide_table import as_csv
from pycore.datasets import dataset_bytes


def converted(content, **reading):
    return as_csv(b64encode(content).decode(), reading)


def test_a_european_file_becomes_plain_csv():
    content = 'Weights\n\nanimal;kg;seen\ncaté;4,2;31.01.2024\n"ox,\nbig";1.050,5;\n;NA;02.03.2024\n'
    result = converted(content.encode("cp1252"))
    assert result["text"] == 'animal,kg,seen\ncaté,4.2,2024-01-31\n"ox, big",1050.5,NA\nNA,NA,2024-03-02\n'
    assert (result["rows"], result["columns"]) == (3, ["animal", "kg", "seen"])


@pytest.mark.parametrize("name", ["mtcars", "penguins", "co2"])
def test_every_value_survives(name):
    table = pc.read_table(dataset_bytes(name))
    again = pc.read_table(converted(dataset_bytes(name))["text"].encode())
    assert again.names == table.names
    for column in table:
        np.testing.assert_array_equal(again.numbers(column), table.numbers(column))


def test_a_doubt_is_asked_once_and_its_answer_is_written_in():
    content = b"day,x\n03/04/2024,1\n"
    assert converted(content)["option"] == "date_order"
    assert converted(content, date_order="mdy")["text"] == "day,x\n2024-03-04,1\n"


def test_a_table_that_needs_an_option_for_ever_is_refused():
    content = "\n".join(["x", *map(str, range(20, 50)), "-999"]).encode()
    assert "A guide cannot ask" in converted(content, codes="number")["refusal"]
    assert converted(content, codes="missing")["text"].endswith("49\nNA\n")


def test_a_file_that_is_no_table_is_refused():
    assert "HTML" in converted(b"<!doctype html><html><body>Hello</body></html>")["refusal"]
