import numpy as np
import pytest

from lab.kit.session import final_view
from lab.your_data import script
from lab.your_data.how_sure.settings import INTERVALS, QUESTION_OF, QUESTIONS, STATISTICS
from lab.your_data.settings import Settings
from tests.lab.your_data import (
    STUDY,
    advice,
    as_file,
    figure,
    messy,
    numbers,
    scripts_agree,  # noqa: F401
)

COLUMNS = {
    "column": ["y"],
    "other_column": ["age"],
    "factor": ["site"],
    "category": ["south"],
    "other_category": ["north"],
}
rng = np.random.default_rng(0)
LEVEL = 5 * rng.normal(size=14)
LONG = as_file(
    who=[f"p{i}" for i in [*range(14), *range(13)]],
    when=["before"] * 14 + ["after"] * 13,
    score=np.r_[LEVEL, LEVEL[:13] + 1] + rng.normal(size=27) / 2,
)


def sure(**chosen):
    return final_view("your-data", view="sure", **{"B": 100} | chosen)


def answer(view):
    return figure(view, "answer")["paragraphs"][0].text


def pressed(view):
    return [
        part.text for part in figure(view, "questions")["paragraphs"][0] if getattr(part, "pressed", False)
    ]


@pytest.mark.parametrize("cluster", ["", "ward"])
@pytest.mark.parametrize("statistic", STATISTICS)
def test_each_statistic_agrees_with_both_scripts(agree, statistic, cluster):
    more = {"proportion-difference": {"column": ["cured"]}, "coefficients": {"terms": ["dose", "site"]}}
    chosen = COLUMNS | more.get(statistic, {})
    view = agree(view="sure", statistic=statistic, **chosen, cluster=[cluster], B=100)
    assert pressed(view) == [QUESTIONS[QUESTION_OF[statistic]]]
    assert ("p-value" in numbers(view)) == (QUESTION_OF[statistic] != "one" and statistic != "alpha")


@pytest.mark.parametrize("cluster", ["", "ward"])
@pytest.mark.parametrize("interval", INTERVALS)
def test_each_interval_agrees_with_scipy(agree, interval, cluster):
    chosen = {"statistic": "mean-difference", "factor": ["arm"], "cluster": [cluster], "interval": interval}
    agree(view="sure", column=["y"], **chosen, B=100, level=0.9, resample_seed=4)


@pytest.mark.parametrize(
    "chosen", [{"ask": "two", "factor": ["when"]}, {"ask": "pairs", "other_column": ["when"]}]
)
def test_pairs_in_long_form_are_matched_whichever_question_is_asked(agree, chosen):
    view = agree(LONG, view="sure", **chosen, interval="percentile", B=100)
    assert numbers(view)["n"] == 13
    assert 0.4 < numbers(view)["low"] < numbers(view)["high"] < 1.6
    assert "“p13”" in advice(view)
    assert "pairs matched by “who”" in figure(view, "report")["text"]
    assert "unlikely to be luck" in answer(view)


def test_scipys_script_says_that_it_has_no_blocks(agree):
    chosen = {"view": "sure", "column": ["y"], "rows": ["time"], "B": 100}
    assert "blocks of" in figure(agree(**chosen), "report")["text"]
    assert "no block bootstrap" in script.work_script(Settings(file=STUDY, **chosen))


@pytest.mark.parametrize("other", ["", "480 of 1,000"])
def test_typed_counts_need_no_file(agree, other):
    view = agree(view="sure", ask="counts", other_count=other)
    assert numbers(view)["estimate"] == pytest.approx(0.04 if other else 0.52)
    assert numbers(sure(ask="counts", other_count=other, needs_file=True))["low"] == numbers(view)["low"]


def test_a_bad_count_keeps_the_questions():
    view = sure(ask="counts", count="52%")
    assert "two whole numbers" in view.refusal
    assert pressed(view) == ["Counts"]


@pytest.mark.parametrize("question", ["one", "two", "pairs", "relation"])
def test_no_column_is_guessed(question):
    view = sure(file=STUDY, ask=question)
    assert not view.readouts
    assert [each["id"] for each in view.figures] == ["input", "questions", "ask"]


def test_a_maximum_has_no_interval_and_points_to_the_coverage_lab():
    view = sure(data="penguins", statistic="max")
    assert (numbers(view)["low"], numbers(view)["se"]) == (None, None)
    assert "Estimate a quantile instead" in answer(view)
    assert "confidence interval" not in figure(view, "report")["text"]
    assert "#/coverage?" in advice(view)


def test_a_trend_has_no_interval_but_its_plot_shows_why():
    view = sure(data="co2")
    assert (numbers(view)["low"], numbers(view)["se"]) == (None, None)
    assert "slope against time" in answer(view)
    assert "in a spreadsheet" in view.caption
    assert figure(view, "raw")["title"] == "“co2” against “date”"
    assert numbers(sure(data="co2", **figure(view, "report")["advice"][-1].values))["low"] > 0


def test_a_repeated_id_is_resampled_whole_until_overruled():
    assert "groups of “SubjectID”" in figure(sure(file=messy(), column=["lipid"]), "report")["text"]
    for overruled in ({"cluster": [""]}, {"cluster": ["SubjectID"], "rows": ["independent"]}):
        assert (
            "samples of the rows"
            in figure(sure(file=messy(), column=["lipid"], **overruled), "report")["text"]
        )


def test_a_constant_column_is_not_called_certain():
    assert "cannot say" in answer(sure(file=as_file(x=[0.1] * 7)))


def test_an_interval_past_the_possible_values_says_so():
    chosen = {"statistic": "proportion", "file": as_file(g="aaaaaaaaab")}
    assert "impossible values" in advice(sure(**chosen, interval="normal"))
    assert "impossible values" not in advice(sure(**chosen))


def press(view, chosen, figure_id, label):
    """The settings after a press of a question's button, or of a card."""
    shown = figure(view, figure_id)
    if figure_id == "questions":
        return chosen | next(b.values for b in shown["paragraphs"][0] if getattr(b, "text", "") == label)
    return chosen | next(card.values for card in shown["cards"] if card.title == label)


@pytest.mark.parametrize(("tab", "figure_id"), [("sure", "questions"), ("table", "question")])
def test_a_new_question_keeps_no_column_or_statistic_of_the_last(tab, figure_id):
    chosen = {"file": STUDY, "view": tab, "ask": "relation", "statistic": "correlation", "B": 100}
    chosen |= {"column": ["y"], "other-column": ["age"]}
    view = final_view("your-data", **chosen)
    assert final_view("your-data", **press(view, chosen, figure_id, "A relation")).readouts
    pairs = press(view, chosen, figure_id, "Pairs")
    assert (pairs["statistic"], pairs["column"], pairs["other-column"]) == ("mean", None, None)


@pytest.mark.parametrize("measured", [{}, {"weight": np.arange(20.5, 32)}])
def test_a_yes_or_no_column_has_a_card_that_gives_its_proportion(measured):
    file = as_file(cured=["yes", "no", "no"] * 4, arm=["a", "b"] * 6, **measured)
    one, two = ({"file": file, "ask": ask} for ask in ("one", "two"))
    assert numbers(sure(**press(sure(**one), one, "ask", "cured")))["estimate"] == pytest.approx(1 / 3)
    two = press(sure(**two), two, "ask", "cured") | {"factor": ["arm"]}
    assert "difference in proportion of rows with “cured” = yes" in answer(sure(**two))


def test_the_page_explains_in_words_and_says_what_the_p_value_is():
    chosen = COLUMNS | {"column": ["cured"], "rows": ["independent"]}
    view = sure(file=STUDY, statistic="proportion-difference", **chosen)
    choices = " ".join(figure(view, "report")["choices"])
    assert "“south” minus “north”" in choices
    assert "=" not in choices
    assert "twice the smaller" in view.caption
    assert "Seed" not in figure(view, "report")["text"]


@pytest.mark.parametrize("chosen", [{"statistic": "max"}, {"statistic": "mean"}])
def test_scipys_script_quotes_no_standard_error_that_the_page_does_not(agree, chosen):
    agree(as_file(x=[1, 4, 2, 9, 3]), view="sure", B=100, **chosen)


def cards(view):
    return {card.title: card for card in figure(view, "ask")["cards"]}


def test_among_three_categories_none_is_guessed():
    chosen = {"file": STUDY, "ask": "two", "column": ["y"], "factor": ["site"]}
    first = sure(**chosen)
    assert not first.readouts
    assert list(cards(first)) == ["north", "south", "west"]
    chosen |= cards(first)["west"].values
    second = sure(**chosen)
    assert list(cards(second)) == ["north", "south"]
    assert "west minus south" in answer(sure(**chosen, **cards(second)["south"].values))
    counts = cards(sure(file=STUDY, statistic="proportion", factor=["site"])).values()
    assert sum(int(card.about.split()[0]) for card in counts) == 48


def shops():
    rng, day, shop = np.random.default_rng(0), np.repeat(np.arange(120), 3), np.tile(np.arange(3), 120)
    promo = (rng.random(360) < 0.3).astype(int)
    sales = 20 * shop + 0.5 * day + 15 * promo + rng.normal(0, 7, 360)
    names = np.array(["east", "north", "west"])[shop]
    return as_file(date=np.datetime64("2024-01-01") + day, shop=names, promo=promo, sales=sales)


def test_a_comparison_under_a_straight_trend_leads_on_to_a_regression_with_the_time():
    chosen = {"file": shops(), "ask": "two", "column": ["sales"], "factor": ["promo"]}
    view = sure(**chosen)
    assert "regression coefficients on “promo” and “date”" in answer(view)
    button = next(each for each in figure(view, "report")["advice"] if hasattr(each, "values"))
    assert "unlikely to be luck for “promo” and “date”" in answer(sure(**chosen | button.values))


def test_changes_in_a_panel_are_taken_within_each_series():
    view = sure(file=shops(), column=["sales"])
    assert "from one row to the next of the same “shop”" in answer(view)
    assert "sort the rows by “shop” and then by time" in view.caption
