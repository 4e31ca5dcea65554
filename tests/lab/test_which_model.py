import numpy as np
import pytest

from lab.kit.session import final_view, views
from lab.your_data.settings import Settings
from lab.your_data.which_model.settings import SPLITTERS
from tests.lab.your_data import (
    advice,
    as_file,
    figure,
    messy,
    numbers,
    scripts_agree,  # noqa: F401
    study,
)

SMALL = {"view": "model", "k": 3, "repeats": 2, "neighbours": 5, "depth": 2, "degree": 3}


@pytest.mark.parametrize("splitter", [name for name in SPLITTERS if name not in ("stratified", "loocv")])
def test_regression_agrees_with_scikit_learn(agree, splitter):
    chosen = {"predictors": ["dose", "age", "site"], "learners": ["ridge", "knn"], "splitter": splitter}
    view = agree(**SMALL, **chosen, group=["ward"])
    assert "n = 47; left out: 1 row lacks “y”; seed 0" in figure(view, "report")["text"]
    assert "mean imputation of 2 cells" in figure(view, "report")["text"]


def test_the_other_learners_and_folds_agree_with_scikit_learn(agree):
    agree(**SMALL, predictors=["dose"], learners=["linear", "polynomial", "tree"])
    agree(study(14), **SMALL, predictors=["dose"], learners=["linear"], splitter="loocv")
    view = agree(
        **SMALL,
        target=["cured"],
        predictors=["dose", "y"],
        learners=["centroid", "knn"],
        splitter="stratified",
    )
    counts = [
        [int(getattr(cell, "text", cell)) for cell in row[1:]] for row in figure(view, "held-out")["rows"]
    ]
    assert np.sum(counts) == 48
    assert 1 - np.trace(counts) / 48 == pytest.approx(numbers(view)["nested-error"])


def test_duplicates_are_reported_and_flatter_until_they_are_kept_together(agree):
    errors = []
    for seed in range(8):
        rng = np.random.default_rng(seed)
        file = as_file(
            x=np.tile(rng.normal(size=10), 2), label=np.tile(rng.permutation(list("ababababab")), 2)
        )
        chosen = {"view": "model", "file": file, "learners": ["knn"], "neighbours": 1, "splitter": "loocv"}
        views = [final_view("your-data", **chosen, together=together) for together in (False, True)]
        errors.append([numbers(view)["nested-error"] for view in views])
    assert "10 rows are duplicates" in advice(views[0])
    assert "Keep duplicates in one fold" in advice(views[0])
    apart, together = np.mean(errors, axis=0)
    assert apart == 0
    assert together > 0.4
    agree(**chosen, together=True)


def test_a_class_with_one_row_runs_beside_the_majority_error():
    view = final_view("your-data", view="model", file=as_file(x=range(10), label="AAAAAAAAAB"))
    assert numbers(view)["baseline"] == pytest.approx(0.1)
    assert "“B” has one row, so it cannot be predicted while held out" in advice(view)


@pytest.mark.parametrize("seed", range(3))
def test_shuffled_folds_flatter_a_forecast(seed):
    shuffled, by_time = (
        numbers(final_view("your-data", view="model", data="co2", splitter=splitter, split_seed=seed))
        for splitter in ("k-fold", "time")
    )
    assert by_time["nested-error"] > 3 * shuffled["nested-error"]


def test_ids_and_nearly_empty_columns_are_passed_over_and_named():
    view = final_view("your-data", view="model", file=messy())
    assert "predicting “outcome” from “lipid”," in figure(view, "report")["text"]
    for words in ["“name” (all different)", "“row” (row numbers)", "“town” (over 50", "(constant)"]:
        assert words in advice(view)


def test_a_repeated_id_suggests_its_groups():
    assert "share one “SubjectID”" in advice(final_view("your-data", view="model", file=messy()))
    grouped = final_view("your-data", view="model", file=messy(), splitter="group")
    assert "share one" not in advice(grouped)
    assert "“SubjectID”" in figure(grouped, "report")["text"]


def test_noise_is_seldom_said_to_beat_the_baseline_but_a_signal_is():
    def claims(seed, slope):
        x, noise = np.random.default_rng(seed).normal(size=(2, 40))
        file = as_file(x=x, y=slope * x + noise)
        caption = final_view("your-data", view="model", file=file, learners=["ridge", "knn"]).caption
        return "could be luck" not in caption and "does not beat" not in caption

    assert sum(claims(seed, 0) for seed in range(20)) <= 1
    assert all(claims(seed, 3) for seed in range(3))


def test_many_small_folds_pause_before_they_are_all_fitted():
    s = Settings(view="model", data="mtcars", splitter="repeated", k=20, repeats=10)
    shares = (picture.args[0].share for picture in views("your-data", s) if callable(picture))
    assert next(filter(None, shares)) < 0.01


def test_few_times_or_groups_move_k_or_get_a_plain_sentence(agree):
    def table(times):
        x, noise = np.random.default_rng(0).normal(size=(2, 60))
        return as_file(x=x, year=2000 + np.arange(60) % times, y=x + noise)

    chosen = {"view": "model", "learners": ["ridge"]}
    assert "allow 4 folds, but not 5" in advice(agree(table(12), **chosen, splitter="time"))
    assert "allow 3 folds, but not 2" in advice(agree(table(3), **chosen, splitter="group", k=2))
    refusal = final_view("your-data", file=table(4), **chosen, splitter="time").refusal
    assert refusal.startswith("“year” has 4 different times")
