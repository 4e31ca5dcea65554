import numpy as np
import pytest

import pycore as pc
from lab.kit.panels import wording
from lab.kit.session import final_view, views
from lab.your_data import script
from lab.your_data.settings import Settings
from lab.your_data.which_model.download import predictions
from lab.your_data.which_model.settings import PARTS, SPLITTERS
from tests.lab.your_data import STUDY, advice, as_file, figure, messy, numbers, study, upload

SMALL = {"view": "model", "target": ["y"], "k": 4, "repeats": 2, "neighbours": 5, "depth": 2, "degree": 3}
QUICK = {"view": "model", "target": ["y"], "learners": ["linear", "logistic"]}


@pytest.fixture
def agree(tmp_path, monkeypatch):
    """Both scripts, run beside the file, must give the numbers on screen."""
    monkeypatch.chdir(tmp_path)

    def check(file=STUDY, **chosen):
        file = upload(file.content.decode(), "it's mine.csv")
        (tmp_path / file.name).write_bytes(file.content)
        view = final_view("your-data", file=file, **chosen)
        assert view.refusal == ""
        for write in (script.script, script.work_script):
            exec(write(Settings(file=file, **chosen)), program := {})
            assert "nested-error" in program["results"]
            shown = {name: numbers(view)[name] for name in program["results"]}
            assert program["results"] == pytest.approx(shown, rel=1e-6)
        return view

    return check


def cells(view, id):
    return [[wording(cell) for cell in row] for row in figure(view, id)["rows"]]


@pytest.mark.parametrize(
    "splitter", [name for name in SPLITTERS if name not in ("stratified", "loocv", "auto")]
)
def test_regression_agrees_with_scikit_learn(agree, splitter):
    chosen = {"predictors": ["dose", "age", "site"], "learners": ["ridge"], "splitter": splitter}
    view = agree(**SMALL, **chosen, group=["ward"])
    assert "n = 47; left out: 1 row lacks “y”; seed 0" in figure(view, "report")["text"]


def test_the_other_learners_agree_with_scikit_learn(agree):
    agree(**SMALL, predictors=["dose"], learners=["linear", "polynomial", "tree"], splitter="hold-out")
    agree(
        **SMALL,
        predictors=["dose", "age"],
        learners=["lasso", "knn"],
        splitter="hold-out",
        metric=["absolute-error"],
    )
    agree(study(14), **SMALL, predictors=["dose"], learners=["linear"], splitter="loocv")


@pytest.mark.parametrize("metric", ["misclassification", "balanced-error", "auc", "log-loss", "brier"])
@pytest.mark.parametrize("target", ["cured", "site"])
def test_classification_agrees_with_scikit_learn(agree, metric, target):
    chosen = {"target": [target], "predictors": ["dose", "y"], "learners": ["logistic"], "metric": [metric]}
    agree(**SMALL | chosen, splitter="hold-out")


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(
    ("target", "learner"),
    [("y", "ridge"), ("y", "tree"), ("cured", "knn"), ("cured", "logistic"), ("site", "logistic")],
)
def test_every_part_shows_the_librarys_answer(part, target, learner):
    chosen = {
        "target": [target],
        "learners": [learner],
        "part": part,
        "splitter": "hold-out",
        "over": ["site"],
    }
    view = final_view("your-data", view="model", file=STUDY, **chosen)
    result = pc.assess(pc.read_table(STUDY.content), target, learners=[learner], folds="hold-out")
    assert view.refusal == ""
    assert [numbers(view)[name] for name in ("nested-error", "low", "high")] == [
        result.error,
        *result.interval,
    ]
    assert figure(view, "report")["text"] == result.sentence


def test_nothing_is_quoted_until_a_target_is_chosen():
    view = final_view("your-data", view="model", file=STUDY)
    assert not view.readouts
    assert figure(view, "ask")["title"] == "What do you want to predict?"


def test_unused_columns_and_luck_stand_beside_the_result():
    view = final_view("your-data", **QUICK | {"target": ["outcome"]}, file=messy())
    for words in [
        "“name” (all different)",
        "“row” (row numbers)",
        "“town” (over 50",
        "(constant)",
        "baseline",
    ]:
        assert words in advice(view)


def prices():
    other, change = np.random.default_rng(0).normal(size=(2, 200))
    return as_file(other=other, change=change, y=np.where(change > 0, "up", "down"), z=2 * other)


def test_a_column_that_gives_the_target_away_is_asked_about_and_the_answer_is_for_that_target():
    asked = final_view("your-data", **QUICK, file=prices())
    assert figure(asked, "report")["text"] == ""
    assert numbers(asked)["with-suspects"] < 0.05 < 0.35 < numbers(asked)["nested-error"]
    for card, name in zip(figure(asked, "suspects")["cards"], ["nested-error", "with-suspects"], strict=True):
        answered = final_view("your-data", **QUICK, file=prices(), **card.values)
        assert numbers(answered)["nested-error"] == numbers(asked)[name]
        assert figure(answered, "report")["text"]
        another = final_view("your-data", **QUICK | {"target": ["z"]}, file=prices(), **card.values)
        assert "“other”" in figure(another, "suspects")["title"]


def test_a_threshold_is_tried_on_the_same_predictions_and_counts_only_once_it_is_used():
    chosen = QUICK | {"target": ["cured"], "file": STUDY, "part": "errors", "predictors": ["dose"]}
    usual, tried = (final_view("your-data", **chosen, threshold=each) for each in (None, ["0.01"]))
    assert numbers(tried) == numbers(usual)
    assert cells(tried, "held-out")[0][2] == "0" != cells(usual, "held-out")[0][2]
    *_, use = figure(tried, "threshold")["paragraphs"][-1]
    used = final_view("your-data", **chosen, **use.values)
    assert numbers(used)["nested-error"] > numbers(usual)["nested-error"]
    assert "a probability of 0.01" in figure(used, "report")["text"]
    assert (
        "0.01"
        not in figure(final_view("your-data", **chosen | {"target": ["arm"]}, **use.values), "report")["text"]
    )


def test_predictions_follow_the_second_files_rows_and_keep_its_columns():
    file = as_file(
        x=np.arange(30.0) % 7,
        code=["007", "A1"] * 15,
        y=np.arange(30) % 7 * 2 + np.arange(30) % 2 + np.sin(np.arange(30)) / 9,
    )
    new = upload("who,code,x,day\n=me,007,1,2024-01-31\nyou,007,3,\n", "new.csv")
    chosen = QUICK | {"file": file, "new_rows": new, "part": "predict", "known": ["y", "x", "code"]}
    saved = predictions(Settings(**chosen))
    assert saved["columns"] == ["predicted y", "who", "code", "x", "day"]
    assert [row[1:] for row in saved["rows"]] == [("=me", "007", 1, "2024-01-31"), ("you", "007", 3, None)]
    assert [row[0] for row in saved["rows"]] == pytest.approx([2, 6], abs=0.1)
    refused = final_view("your-data", **chosen | {"new_rows": upload("a,b\n1,2\n3,4\n")})
    assert "none of the model's columns" in figure(refused, "new-rows")["words"][0]
    assert numbers(refused)["n"] == 30


def test_a_forecast_is_tested_on_later_rows_unless_the_folds_say_otherwise():
    shuffled, by_time = (
        numbers(
            final_view("your-data", view="model", data="co2", splitter=splitter, learners=["linear", "knn"])
        )
        for splitter in ("k-fold", "auto")
    )
    assert by_time["nested-error"] > 2 * shuffled["nested-error"]


def test_the_raw_data_and_the_first_scores_come_before_the_end():
    pictures = [each() for each in views("your-data", Settings(**QUICK, file=study(49))) if callable(each)]
    assert figure(pictures[0], "raw")
    assert any(len(figure(each, "curves")["plot"]["data"][1]["x"]) for each in pictures if each.progress)


def test_unticking_everything_gets_a_sentence_and_keeps_the_ticks():
    for name in ("predictors", "learners"):
        view = final_view("your-data", **QUICK | {name: []}, file=STUDY)
        assert view.refusal == f"Tick at least one {name[:-1]}."
        assert view.picks[name].options


def test_the_answer_leads_with_the_baseline_when_nothing_beats_it_and_codes_can_be_called_classes():
    rng = np.random.default_rng(0)
    chosen = QUICK | {"file": as_file(x=rng.normal(size=60), y=rng.integers(3, size=60))}
    view = final_view("your-data", **chosen)
    assert "No model beats the baseline" in str(figure(view, "answer"))
    assert "A typical miss" in str(figure(view, "answer"))
    assert "codes for classes" in advice(view)
    as_classes = final_view("your-data", **chosen, task="classification", part="errors")
    assert sum(int(cell) for row in cells(as_classes, "held-out") for cell in row[1:]) == 60


def test_a_threshold_in_use_agrees_with_scikit_learn(agree):
    chosen = {"target": ["cured"], "predictors": ["dose", "age"], "learners": ["logistic", "tree"], "k": 4}
    view = agree(**SMALL | chosen, splitter="hold-out", positive=["yes"], decide_at=["cured", "yes", "0.2"])
    assert "optimistic" not in next(each.label for each in view.readouts if each.name == "best-cv")


def test_predictions_show_the_threshold_and_the_probability_that_it_applies_to():
    new = as_file(dose=[-2, 2], site=["west", "West"])
    chosen = {"target": ["cured"], "predictors": ["dose", "site"], "positive": ["yes"], "part": "predict"}
    view = final_view("your-data", **QUICK | chosen, file=STUDY, new_rows=new)
    assert "says “yes” when the probability of that is at least 0.5" in view.caption
    assert figure(view, "predictions")["columns"][1:4] == ["predicted cured", "probability of yes", "dose"]
    assert len(figure(view, "new-rows")["words"]) == 1


def test_a_giveaway_that_is_left_out_says_so_beside_its_tick():
    x, other = np.random.default_rng(0).normal(size=(2, 60))
    file = as_file(x=x, other=other, y=np.where(x > 0, "up", "down"))
    view = final_view("your-data", **QUICK, file=file, not_known=["y", "x"])
    assert view.picks["predictors"].options == [("x", "x (left out)"), ("other", "other")]
