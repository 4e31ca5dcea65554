import re

import pytest

from lab.kit.session import final_view
from lab.kit.wire import encode
from lab.your_data import source
from lab.your_data.how_sure.settings import STATISTICS
from lab.your_data.which_model.settings import SPLITTERS
from pycore.tables import limits
from tests.lab.your_data import STUDY, figure, numbers, upload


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


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_tables_give_a_picture_or_a_sentence_and_keep_the_input(text):
    trials = [{"view": "table"}, *({"view": "model", "splitter": splitter} for splitter in SPLITTERS)]
    trials += [{"view": "sure", "statistic": statistic, "B": 50} for statistic in STATISTICS]
    for chosen in trials:
        view = final_view("your-data", file=upload(text), **chosen)
        assert view.figures[0]["id"] == "input"
        assert view.readouts or view.refusal.endswith(".")
        assert " nan" not in encode(view)


@pytest.mark.parametrize(("tab", "hidden"), [("model", {"nested-error"}), ("sure", {"se", "low", "high"})])
def test_predict_first_hides_the_answer(tab, hidden):
    view = final_view("your-data", view=tab)
    assert {readout.name for readout in view.readouts if readout.spoiler} == hidden


@pytest.mark.parametrize("tab", ["table", "model", "sure"])
def test_a_caption_gives_at_most_three_numbers_and_none_in_its_first_sentence(tab):
    caption = final_view("your-data", view=tab, file=STUDY, target=["y"], column=["y"]).caption.replace(
        "95%", ""
    )
    assert 1 <= len(re.findall(r"\d[\d,.]*", caption)) <= 3
    assert not re.search(r"\d", caption.partition(". ")[0])
