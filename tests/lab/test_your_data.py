import re
from itertools import product

import numpy as np
import pytest

import pycore as pc
from lab.kit import Button
from lab.kit.session import final_view
from lab.kit.wire import encode
from lab.your_data import raw, source
from lab.your_data.ask import Unanswered, ask_for, asking
from lab.your_data.columns import Picks
from lab.your_data.first_look import NOTHING
from lab.your_data.how_sure.settings import STATISTICS
from lab.your_data.which_model.settings import SPLITTERS
from pycore.tables import limits
from tests.lab.test_every_lab import check_picture
from tests.lab.your_data import STUDY, as_file, figure, numbers, upload
from tests.pycore.structured_tables import patients, text


def test_the_preview_counts_and_says_what_is_missing():
    view = final_view("your-data", file=upload("\ufeffx;y\n1,5;2,5\n2,5;\n3,5;NA\n3,5;\n"))
    assert numbers(view) == {"rows": 4, "columns": 2, "missing": 3, "duplicates": 1}
    assert "3 rows lack “y”" in view.caption
    assert source.MEGABYTES == limits.FILE_MB


@pytest.mark.parametrize("bad", ["", 'x\n"1,200"\n'])
def test_an_offer_that_cannot_be_read_leaves_the_earlier_table(bad):
    view = final_view("your-data", file=STUDY, offered_file=upload(bad), offered_reading={})
    assert numbers(view)["rows"] == 48
    assert figure(view, "input")["problem"]
    assert figure(view, "input")["accepted"] is None


AWKWARD = [
    "x\n1\n",
    "x,y\n" + "1,1\n" * 8,
    "a,b\n" + "u,v\nw,z\n" * 4,
    "x,y\n" + "".join(f"{i},{2 * i}\n" for i in range(9)),
    "x,y\n" + "".join(f"{i}e200,{i % 3}e-200\n" for i in range(9)),
    "x,y\n" + "".join(f"{i}e-200,{i % 3}e40\n" for i in range(9)),
    "x,g,y\n" + "".join(f"{1.7e9 + i},{'ab'[i % 2]},{1e12 + i % 4}\n" for i in range(12)),
    "x,g,y\n1,a,\n2,a,\n3,b,\n,b,1\n,,2\n,,3\n,,4\n,,5\n",
    "x,y,z\n,,1\n,,2\n",
]


@pytest.mark.parametrize("cells", AWKWARD)
def test_awkward_tables_give_a_picture_or_a_sentence_and_keep_the_input(cells):
    trials = [{"view": "table"}, *({"view": "model", "splitter": splitter} for splitter in SPLITTERS)]
    trials += [{"view": "sure", "statistic": statistic, "B": 50} for statistic in STATISTICS]
    for chosen in trials:
        view = final_view("your-data", file=upload(cells), **chosen)
        assert view.figures[0]["id"] == "input"
        assert view.readouts or view.refusal.endswith(".") or figure(view, "ask")["cards"]
        assert " nan" not in encode(view)


@pytest.mark.parametrize(
    ("tab", "hidden"),
    [("model", {"nested-error", "low", "high", "best-cv"}), ("sure", {"se", "low", "high"})],
)
def test_predict_first_hides_the_answer(tab, hidden):
    view = final_view("your-data", view=tab)
    assert {readout.name for readout in view.readouts if readout.spoiler} == hidden


@pytest.mark.parametrize("tab", ["table", "model", "sure"])
def test_a_caption_gives_at_most_three_numbers_and_none_in_its_first_sentence(tab):
    caption = final_view("your-data", view=tab, file=STUDY, target=["y"], column=["y"]).caption.replace(
        "95%", ""
    )
    assert caption
    assert len(re.findall(r"\d[\d,.]*", caption)) <= 3
    assert not re.search(r"\d", caption.partition(". ")[0])


def dots_of(view):
    layer = figure(view, "raw")["plot"]["data"][0]
    return layer["x"], layer["y"]


def buttons(phrase):
    return {part.text: part.values for part in phrase if isinstance(part, Button)}


def test_the_table_opens_on_the_question_and_on_the_evidence_for_its_groups():
    columns = patients(np.random.default_rng(0), label=text)
    file = as_file(**columns | {"y": columns["x0"]})
    view = final_view("your-data", file=file)
    assert [each["id"] for each in view.figures][:3] == ["input", "question", "raw"]
    across, up = dots_of(view)
    assert up == pytest.approx(columns["x0"])
    assert np.bincount(across.astype(int)).tolist() == [5] * 30
    (phrase,) = figure(view, "structure")["paragraphs"]
    assert phrase[0].startswith("The rows look grouped by “g”: 150 rows share its 30 values")

    overruled = final_view("your-data", file=file, **buttons(phrase)["Treat them as independent"])
    (phrase,) = figure(overruled, "structure")["paragraphs"]
    assert phrase[0].startswith("The rows are treated as independent, as you chose.")
    assert "look grouped by “g”" in phrase[0]
    assert buttons(phrase) == {"Decide from the data": {"rows": ["auto"]}}
    assert figure(overruled, "raw")["title"] == "The values of “y”"


def test_a_histogram_of_whole_numbers_counts_each_row_once():
    edges, heights = dots_of(final_view("your-data", file=as_file(x=[1, 2, 2, 4, "", 4, 4])))
    assert edges[::2].tolist() == [0.5, 1.5, 2.5, 3.5, 4.5]
    assert heights[1:-1:2].tolist() == [1, 2, 0, 3]


def test_dates_are_marked_where_they_fall():
    axis = figure(final_view("your-data", data="co2"), "raw")["plot"]["layout"]["xaxis"]
    assert dict(zip(axis["ticktext"], axis["tickvals"], strict=True))["1980"] == 3652


@pytest.mark.parametrize("file", [STUDY, *map(upload, AWKWARD)], ids=range(len(AWKWARD) + 1))
def test_any_column_can_be_plotted_against_any_other(file):
    names = [value for value, _ in final_view("your-data", file=file).picks["plot"].options]
    for name, against, rows in product(names, [NOTHING, "", *names], ["auto", "groups", "time"]):
        view = final_view("your-data", file=file, plot=[name], plot_against=[against], rows=[rows])
        check_picture(view)
        assert figure(view, "raw")["sentence"]


def test_a_column_is_asked_for_unless_it_was_chosen_or_is_the_only_one():
    table, picks = pc.read_table(STUDY.content), Picks()
    assert ask_for(picks, "target", "Which?", ["dose", "y"], ["y"]) == "y"
    assert ask_for(picks, "target", "Which?", ["dose"], None) == "dose"
    with pytest.raises(Unanswered) as raised:
        ask_for(picks, "target", "Which?", ["site", "y"], ["gone"])
    view = asking(raised.value, figure(final_view("your-data"), "input"), table, picks)
    first = figure(view, "ask")["cards"][0]
    assert (first.title, first.about, first.values) == ("site", "north, south, west", {"target": ["site"]})
    assert not view.readouts
    assert view.picks["target"].chosen == []


def test_each_example_answers_its_own_question():
    for card in figure(final_view("your-data"), "examples")["cards"]:
        view = final_view("your-data", **card.values)
        assert view.readouts, card.title
        assert not view.refusal
        assert not any(each.get("remark") for each in view.figures)


def test_shortened_names_stay_different():
    assert raw.shortened(["sensor_reading_1", "sensor_reading_12"]) == ["sensor_…ding_1", "sensor_…ing_12"]
    assert raw.shortened(["Strongly disagree", "Agree"]) == ["Strongly disa…", "Agree"]


@pytest.mark.parametrize("days", [4, 9, 20, 45, 100, 200, 400, 900])
def test_dates_on_a_narrow_axis_are_few(days):
    assert 2 <= len(raw._date_ticks(19_358, 19_358 + days)) <= 4
