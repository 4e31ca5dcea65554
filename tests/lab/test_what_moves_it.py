import pytest

from lab.kit.session import final_view
from lab.kit.wire import encode
from lab.what_moves_it.question import mark
from lab.what_moves_it.script import script
from lab.what_moves_it.settings import Settings
from lab.what_moves_it.wording import WORDING
from pycore.experiments.levers import LEVERS, Trend


def test_the_answer_is_withheld_until_both_guesses_are_made_for_this_lever():
    for bias, variance in [({}, {}), ({"degree": 1}, {}), ({"k": 1}, {"k": 1})]:
        view = final_view("what-moves-it", bias_guesses=bias, variance_guesses=variance)
        assert [readout.value is None for readout in view.readouts] == [False, True, False, True]
        assert "textbook" not in view.caption
    view = final_view("what-moves-it", bias_guesses={"degree": -1}, variance_guesses={"degree": 0})
    assert "That is the textbook's rule" in view.caption
    assert "Right" in encode(view)
    assert "You said" in encode(view)


@pytest.mark.parametrize(("guess", "words"), [(-1, "Right overall"), (1, "part of the way"), (0, "You said")])
def test_a_guess_about_a_curve_that_turns_is_judged_fairly(guess, words):
    assert words in mark(guess, Trend(-1, (-1, 1)))


@pytest.mark.parametrize("lever", LEVERS)
def test_each_lever_fits_its_chart_and_equals_its_script(lever):
    chosen, program = {"lever": lever, "ask": False, "sets": 30, "seed": 1}, {}
    exec(script(Settings(**chosen)), program)
    shown = {readout.name: readout.value for readout in final_view("what-moves-it", **chosen).readouts}
    assert shown == pytest.approx(program["results"], abs=1e-9)
    assert WORDING[lever].top / 2 < max(shown.values()) < WORDING[lever].top


def test_the_summary_explains_exactly_the_three_departures_from_the_textbook():
    view = final_view("what-moves-it", view="summary")
    table, reasons = view.figures
    assert len(table["rows"]) == len(LEVERS)
    assert [why for _, why in reasons["paragraphs"]] == [
        WORDING[lever].surprise.why for lever in ("depth", "gamma", "data-knn")
    ]
    assert "8 of the 11" in view.caption
