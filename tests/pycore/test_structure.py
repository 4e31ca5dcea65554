"""Overruling what the rows look like, awkward tables, and tables given as dictionaries."""

import numpy as np
import pytest

import pycore as pc
from pycore.analysis.columns import as_table, describe
from pycore.analysis.structure import find_structure
from tests.pycore.structured_tables import GROUPED, IN_TIME, INDEPENDENT, patients


def table_of(design):
    return as_table(design(np.random.default_rng(0)))


PATIENTS, WALKS = table_of(patients), table_of(IN_TIME["walks by year"][0])


@pytest.mark.parametrize(
    ("table", "keywords", "kind", "column"),
    [
        (PATIENTS, {}, "groups", "g"),
        (PATIENTS, {"rows": "independent"}, "independent", ""),
        (PATIENTS, {"rows": "groups"}, "groups", "g"),
        (PATIENTS, {"rows": "time"}, "time", ""),
        (PATIENTS, {"time": "x0"}, "time", "x0"),
        (WALKS, {}, "time", "year"),
        (WALKS, {"rows": "time"}, "time", "year"),
        (WALKS, {"rows": "time", "time": ""}, "time", ""),
        (WALKS, {"group": "x"}, "groups", "x"),
        (table_of(INDEPENDENT["sorted by a category"]), {"rows": "groups"}, "groups", "v"),
    ],
)
def test_the_caller_can_overrule_the_evidence(table, keywords, kind, column):
    structure = find_structure(table, ["y"], **keywords)
    assert (structure.kind, structure.column, structure.chosen) == (kind, column, bool(keywords))
    assert f"“{column}”" in structure.evidence or not column


@pytest.mark.parametrize(
    ("table", "keywords", "words"),
    [
        (PATIENTS, {"rows": "clusters"}, "not 'clusters'"),
        (PATIENTS, {"group": "ward"}, "no column “ward”"),
        (PATIENTS, {"time": "y"}, "holds text"),
        (PATIENTS, {"group": "g", "time": "x0"}, "not both"),
        (PATIENTS, {"group": "g", "rows": "independent"}, "does not go with"),
        (WALKS, {"rows": "groups"}, "values that repeat"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused_with_its_cause(table, keywords, words):
    with pytest.raises(pc.InputError, match=words):
        find_structure(table, ["y"], **keywords)


def test_a_repeated_id_is_groups_on_its_name_alone():
    y = np.random.default_rng(0).normal(size=60)
    structure = find_structure(as_table({"PatientID": np.arange(60) % 6, "y": y}), ["y"])
    assert (structure.kind, structure.column) == ("groups", "PatientID")
    assert "its name suggests" in structure.evidence


def test_consecutive_years_are_not_row_numbers():
    table = as_table(
        {"n": range(1, 31), "Jahr": range(1991, 2021), "day": range(1, 31), "day_calls": range(30)}
    )
    assert [column.flaw for column in describe(table).values()] == ["row numbers", "", "", "row numbers"]


@pytest.mark.filterwarnings("error")
def test_any_few_rows_with_missing_cells_get_an_answer():
    rng = np.random.default_rng(0)
    for design in [*GROUPED.values(), *(design for design, _ in IN_TIME.values())]:
        whole = table_of(design)
        for n, share in ((1, 0), (2, 0.5), (12, 0), (45, 0.1), (45, 0.9), (45, 1)):
            columns = {name: whole[name][:n].copy() for name in whole}
            for name, values in columns.items():
                values[rng.random(len(values)) < share] = {"text": "", "number": np.nan, "date": None}[
                    whole.kind(name)
                ]
            for rows in ("auto", "time"):
                evidence = find_structure(pc.Table(columns), ["y"], rows=rows).evidence
                assert evidence.endswith(".")
                assert "nan" not in evidence


def test_a_dictionary_becomes_a_table():
    table = as_table({"a": [1, None], "b": ["x", np.nan], "c": [True, False], "d": ["2024-02-01", None]})
    assert [table.kind(name) for name in table] == ["number", "text", "text", "date"]
    assert [table.missing(name)[1] for name in table] == [True, True, False, True]
    assert as_table({"d": ["2024-13-01"]}).kind("d") == "text"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ([1, 2], "not list"),
        ({}, "no columns"),
        ({"a": []}, "no rows"),
        ({"a": [1, 2], "b": [1]}, "“a” has 2 rows, but “b” has 1"),
        ({"a": [[1], [2]]}, "one value for each row"),
        ({"a": [1, np.inf]}, "infinite"),
    ],
)
def test_what_is_no_table_is_refused_with_its_cause(data, words):
    with pytest.raises(pc.InputError, match=words):
        as_table(data)


def test_a_surveys_scale_is_not_taken_for_cases():
    rng = np.random.default_rng(0)
    points = rng.integers(5, size=150)
    scale = np.array(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"])
    people, y = np.array(["Ann", "Bo", "Cy", "Di", "Ed"]), points + rng.normal(size=150)
    assert find_structure(as_table({"q": people[points], "y": y}), ["y"]).assumed
    assert not find_structure(as_table({"q": scale[points], "y": y}), ["y"]).assumed
