import pytest

PUBLISHED = "3, 3, 5, 5, 5, 6, 6, 8, 8, 8"


def test_the_published_splits_are_stored_and_computed_live(visit):
    stored = visit.open("validation-set").readouts()
    assert PUBLISHED in visit.text(".verdict")
    visit.live().press("New splits")
    assert PUBLISHED not in visit.text(".verdict")
    assert "Published draws" not in visit.text("main")
    assert visit.readout("true-error") == pytest.approx(stored["true-error"])

    visit.set("splits", 11).set("split-seed", 0)
    assert "3, 3, " in visit.text(".verdict")
    visit.set("splits", 10).set("diagram", "k-fold")
    assert PUBLISHED in visit.text(".verdict")
    assert "Published draws" in visit.text("main")
    assert "10 runs for one curve" in visit.text()
    assert visit.readouts() == pytest.approx(stored)

    visit.set("split", 4)
    assert "On split 4, the validation set picks degree 8" in visit.text(".verdict")


def test_too_few_points_get_a_sentence_beside_working_figures(visit):
    visit.open("validation-set?view=cost&n=20&train-share=0.1")
    assert "stops at degree 1" in visit.text()
    assert visit.readout("validation-cost") > visit.readout("k-fold-cost")
