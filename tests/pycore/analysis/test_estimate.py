"""`estimate`: what each way of asking gives, and what is refused."""

import itertools

import numpy as np
import pytest

import pycore as pc

rng = np.random.default_rng(0)
N = 60
X, NOISE = rng.normal(size=(2, N))
ARM, SITE = rng.permutation(["drug", "placebo"] * 30), rng.permutation(["east", "north", "west"] * 20)
Y = 2 * X + (ARM == "drug") + NOISE
TABLE = {"x": X, "y": Y, "arm": ARM, "site": SITE, "cured": np.where(Y > 1, "yes", "no")}

BEFORE = rng.normal(100, 15, 12)
AFTER = BEFORE + rng.normal(2, 1, 12)
ORDER = rng.permutation(24)
LONG = {
    "who": np.array([f"p{i}" for i in range(12)] * 2)[ORDER],
    "when": np.repeat(["before", "after"], 12)[ORDER],
    "score": np.concatenate([BEFORE, AFTER])[ORDER],
}


def ask(table, statistic=None, of=None, **options):
    return pc.estimate(table, statistic, of, **{"rng": 0, "resamples": 200} | options)


@pytest.mark.parametrize(
    ("statistic", "options", "data", "measure"),
    [
        ("mean", {"of": "y"}, Y, "mean"),
        ("median", {"of": "y"}, Y, "median"),
        ("sd", {"of": "y"}, Y, "sd"),
        ("quantile", {"of": "y", "q": 0.25}, Y, pc.Quantile(0.25)),
        ("proportion", {"of": "cured"}, Y > 1, "proportion"),
        ("proportion", {"of": "site", "category": "west"}, SITE == "west", "proportion"),
        ("mean-difference", {"of": "y", "by": "arm"}, np.c_[Y, ARM == "drug"], pc.Difference()),
        ("mean-difference", {"of": ["arm", "y"]}, np.c_[Y, ARM == "drug"], pc.Difference()),
        ("median", {"of": "y", "by": "arm"}, np.c_[Y, ARM == "drug"], pc.Difference("median")),
        (
            "proportion-difference",
            {"of": ("cured", "arm")},
            np.c_[Y > 1, ARM == "drug"],
            pc.Difference("proportion"),
        ),
        ("mean-change", {"of": "y", "against": "x"}, np.c_[X, Y], pc.Paired()),
        ("mean_difference", {"of": ["x", "y"]}, np.c_[X, Y], pc.Paired()),
        ("correlation", {"of": ["x", "y"]}, np.c_[X, Y], "correlation"),
        ("slope", {"of": "y", "against": "x"}, np.c_[X, Y], "slope"),
        ("slope", {"of": ["x", "y"]}, np.c_[X, Y], "slope"),
        ("alpha", {"of": ["x", "y"]}, np.c_[X, Y], "alpha"),
    ],
)
def test_it_is_the_recommended_bootstrap_of_the_right_rows(statistic, options, data, measure):
    result, boot = ask(TABLE, statistic, **options), pc.bootstrap(data, measure, 200, rng=0)
    assert (result.estimate, result.se, *result.interval) == pytest.approx(
        (boot.estimate, boot.se, *boot.interval())
    )
    assert (result.method, result.unit) == (boot.method, "rows")
    assert result.interval_name in result.sentence
    assert f"method={boot.method!r}" in repr(result)


def test_each_choice_can_be_passed_back():
    result = ask(TABLE, "proportion-difference", "cured", by="arm")
    again = ask(
        TABLE, "proportion-difference", "cured", by="arm", **{c.keyword: c.value for c in result.choices}
    )
    assert again.sentence == result.sentence


def test_two_of_several_categories_are_compared_and_the_rest_counted():
    result = ask(TABLE, "mean-difference", "y", by="site", compare=("east", "west"))
    assert result.estimate == pytest.approx(Y[SITE == "east"].mean() - Y[SITE == "west"].mean())
    assert result.notes == ("Left out: 20 rows are in neither category.",)


def test_the_same_ids_in_both_groups_are_pairs():
    found, named = (ask(LONG, "mean-difference", "score", by="when", **more) for more in ({}, {"id": "who"}))
    assert found.estimate == pytest.approx((AFTER - BEFORE).mean())
    assert (found.interval, found.n, found.unit) == (named.interval, 12, "groups")
    assert found.p_value == pc.permutation_test(AFTER - BEFORE, "mean").p_value < 0.01
    apart = ask(LONG, "mean-difference", "score", by="when", rows="independent")
    assert np.ptp(apart.interval) > 10 * np.ptp(found.interval)
    assert apart.p_value > 0.5


def test_a_difference_of_medians_stays_one_but_keeps_pairs_together():
    result = ask(LONG, "median-difference", "score", by="when")
    assert result.estimate == pytest.approx(np.median(AFTER) - np.median(BEFORE))
    assert (result.unit, result.structure.column) == ("groups", "who")


def test_unmatched_ids_are_named_and_repeats_averaged():
    long = {"id": [1, 2, 3, 4, 1, 2, 3, 3, 7], "t": list("aaaabbbbb"), "y": [1, 2, 3, 4, 2, 4, 5, 7, 9]}
    result = ask(long, "mean-change", "y", by="t", id="id")
    assert (result.estimate, result.n) == (2, 3)
    assert "only one of the two groups: “4” and “7”" in repr(result)
    assert "averaged" in repr(result)


def test_two_columns_can_be_separate_groups():
    result = ask(
        {"a": [1, 2, 3, None], "b": [4, 6, 8, 10]}, "mean-difference", "a", against="b", paired=False
    )
    assert (result.estimate, result.n) == (-5, 7)


def test_whole_groups_are_shuffled_for_the_p_value():
    ward = np.arange(60) // 10
    table = {"ward": ward, "arm": ward // 3, "y": ward + NOISE / 10}
    result = ask(table, "mean-difference", "y", by="arm", group="ward")
    assert (result.unit, result.p_value) == ("groups", 2 / 20)


def test_a_series_is_put_in_order_and_gets_no_p_value():
    day = rng.permutation(N)
    result = ask(TABLE | {"day": day}, "slope", "y", against="x", time="day")
    boot = pc.bootstrap(
        np.c_[X, Y][np.argsort(day)], "slope", 200, rng=0, scheme=pc.Blocks(result.design.length)
    )
    assert result.interval == pytest.approx(boot.interval())
    assert (result.unit, result.p_value) == ("blocks", None)
    assert "order in time" in result.test


@pytest.mark.parametrize(
    ("table", "statistic", "options", "why"),
    [
        (TABLE, "max", {"of": "y"}, "Estimate a quantile instead"),
        (TABLE, "quantile", {"of": "y", "q": 0.99}, "at least 368 rows"),
        ({"y": [0.1] * 12}, "mean", {}, "cannot say"),
        (
            {"x": range(9), "y": range(0, 27, 3)},
            "slope",
            {"of": ["x", "y"], "rows": "independent"},
            "cannot say",
        ),
        (TABLE, "mean", {"of": "y", "resamples": 5}, "at least 39 resamples"),
    ],
)
def test_no_interval_comes_with_the_reason(table, statistic, options, why):
    result = ask(table, statistic, **options)
    assert (result.interval, result.method) == (None, None)
    assert why in result.sentence
    assert "confidence interval" not in result.sentence


def test_a_named_method_gives_a_maximums_interval_but_the_sentence_quotes_none():
    result = ask(TABLE, "max", "y", method="percentile")
    assert result.interval[1] == Y.max()
    assert "confidence interval" not in result.sentence


@pytest.mark.parametrize("column", [[0] * 30, ["no"] * 30, [False] * 30])
def test_an_outcome_that_never_happened_has_a_proportion_of_0(column):
    result = ask({"y": column}, "proportion")
    assert (result.estimate, *result.interval) == pytest.approx((0, 0, 0.1135), abs=1e-4)


@pytest.mark.parametrize("count", ["520 of 1,000", " 520/1000", "520 out of 1 000", (520, 1000)])
def test_a_typed_count_is_the_table_that_it_stands_for(count):
    assert ask(count).interval == pytest.approx(
        ask({"y": np.arange(1000) < 520}, "proportion", rows="independent").interval
    )


def test_two_counts_are_the_table_that_they_stand_for():
    table = {"y": [1] * 9 + [0] * 11 + [1] * 3 + [0] * 22, "g": ["b"] * 20 + ["a"] * 25}
    typed, read = ask(["9 of 20", "3 of 25"]), ask(table, "proportion", "y", by="g", rows="independent")
    assert (typed.estimate, *typed.interval, typed.p_value) == pytest.approx(
        (read.estimate, *read.interval, read.p_value)
    )


def test_coefficients_are_least_squares_on_each_resample():
    result = ask(TABLE, "coefficients", "y", against=["x", "site"])
    rows = np.c_[X, SITE == "north", SITE == "west", np.ones(N), Y]
    boot = pc.bootstrap(rows, lambda rows: np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0], 200, rng=0)
    terms = result.coefficients
    assert list(terms) == ["x", "site: north", "site: west", "(intercept)"]
    assert [term.estimate for term in terms.values()] == pytest.approx(boot.estimate)
    assert [term.se for term in terms.values()] == pytest.approx(boot.se)
    assert result.interval == terms["x"].interval == pytest.approx(boot[0].interval())
    assert terms["x"].p_value < 0.001 < terms["site: west"].p_value


def test_a_category_of_one_row_has_no_interval_and_spoils_no_other():
    terms = ask(
        TABLE | {"site": ["west"] + ["east"] * 59}, "coefficients", "y", against=["x", "site"]
    ).coefficients
    assert terms["site: west"].interval is None
    assert terms["x"].interval[0] < 2 < terms["x"].interval[1]


def test_the_steps_rise_to_the_same_result():
    steps = list(pc.estimate_in_steps(TABLE, "correlation", ["x", "y"], rng=0))
    assert all(a.share <= b.share <= 1 for a, b in itertools.pairwise(steps))
    assert steps[-1].so_far.interval == pc.estimate(TABLE, "correlation", ["x", "y"], rng=0).interval


def test_the_p_value_does_not_depend_on_the_number_of_resamples():
    few, many = (ask(TABLE, "mean", "x", by="arm", resamples=count).p_value for count in (50, 300))
    assert few == many


@pytest.mark.parametrize(
    ("table", "statistic", "options", "sentence"),
    [
        (TABLE, "mode", {"of": "y"}, "must be one of"),
        (TABLE, "mean", {}, "Name the column"),
        (TABLE, "mean", {"of": "z"}, "no column"),
        (TABLE, "mean", {"of": "site"}, "holds text"),
        (TABLE, "mean", {"of": "y", "groups": "site"}, "no keyword groups"),
        (TABLE, "mean", {"of": "y", "level": 95}, "between 0 and 1"),
        (TABLE, "mean", {"of": "y", "method": "best"}, "must be one of"),
        (TABLE, "mean-difference", {"of": "y"}, "two things to compare"),
        (TABLE, "mean-difference", {"of": "y", "by": "site"}, "Name two categories"),
        (TABLE, "mean-change", {"of": "y", "by": "arm"}, "Name one with id"),
        (TABLE, "proportion", {"of": "site"}, "Name the category"),
        (TABLE, "proportion", {"of": "cured", "category": "Yes"}, "no category “Yes”"),
        (TABLE, "slope", {"of": "y", "against": "y"}, "only one part"),
        (TABLE | {"z": 2 * X}, "coefficients", {"of": "y", "against": ["x", "z"]}, "worked out exactly"),
        ({"y": [1, None]}, "mean", {}, "at least 2 rows, but has 1; 1 row lacks"),
        ("52%", None, {}, "two whole numbers"),
        ("1,5 of 10", None, {}, "two whole numbers"),
        ("11 of 10", None, {}, "from 0 to the total"),
        ("0 of 0", None, {}, "must be from 1"),
        ("5 of 10", "median", {}, "need a table"),
    ],
)
def test_a_question_that_cannot_be_answered_gets_a_sentence(table, statistic, options, sentence):
    with pytest.raises(pc.InputError, match=sentence):
        ask(table, statistic, **options)


@pytest.mark.parametrize(
    ("statistic", "name", "options"),
    [
        (pc.Difference("mean"), "mean-difference", {"by": "arm"}),
        (pc.Difference("median"), "median-difference", {"by": "arm"}),
        (pc.Paired(), "mean-change", {"against": "x"}),
        (pc.Quantile(0.25), "quantile", {"q": 0.25}),
    ],
)
def test_bootstraps_statistics_are_taken_in_place_of_their_names(statistic, name, options):
    columns = {key: value for key, value in options.items() if key != "q"}
    assert ask(TABLE, statistic, "y", **columns).sentence == ask(TABLE, name, "y", **options).sentence


TENTHS = X.round(1)
EXACT = {"x": TENTHS, "z": NOISE, "line": 1.8 * TENTHS + 32, "same": np.full(N, 0.1), "twice": 2 * TENTHS}
EXACT |= {"later": (TENTHS + 0.3).round(1), "far": TENTHS + 1e6, "further": TENTHS + 1e6 + 0.3}


@pytest.mark.parametrize(
    ("statistic", "of", "against", "shown"),
    [
        ("correlation", "line", "x", "is 1 ("),
        ("slope", "far", "x", "is 1 ("),
        ("slope", "same", "x", "is 0 ("),
        ("coefficients", "twice", ["z", "x"], "“z” 0; “x” 2; “(intercept)” 0 ("),
        ("mean-change", "later", "x", "is 0.3 ("),
        ("median-change", "later", "x", "is 0.3 ("),
        ("mean-change", "further", "far", "is 0.3 ("),
        ("sd-change", "later", "x", "is 0 ("),
    ],
)
def test_rounding_errors_are_not_reported_as_results(statistic, of, against, shown):
    result = ask(EXACT, statistic, of, against=against)
    assert shown in result.sentence
    assert (result.se, result.interval) == (None, None)
    assert np.ptp(result.replicates) == 0 or result.coefficients


@pytest.mark.parametrize(("statistic", "against"), [("mean", None), ("slope", "x"), ("coefficients", "x")])
def test_a_t_interval_is_the_estimate_and_t_standard_errors(statistic, against):
    result = ask({"x": X[:6], "y": Y[:6]}, statistic, "y", against=against)
    margin = 2.570582 * result.se
    assert result.interval == pytest.approx((result.estimate - margin, result.estimate + margin), abs=1e-5)
    assert ("bootstrap" in result.sentence) == (statistic != "mean")


def test_an_interval_by_formula_is_not_credited_to_the_bootstrap():
    for result in (ask("9 of 20"), ask(["9 of 20", "3 of 25"]), ask(TABLE, "proportion", "cured")):
        assert result.interval_name in result.sentence
        assert "bootstrap" not in result.sentence


@pytest.mark.parametrize(("statistic", "against"), [("mean", None), ("correlation", "x")])
def test_the_advice_for_a_drifting_series_leads_to_an_interval(statistic, against):
    x, y = np.random.default_rng(1).normal(0.2, 1, (2, 150)).cumsum(axis=1)
    result = ask({"x": x, "y": y}, statistic, "y", against=against)
    assert (result.se, result.interval) == (None, None)
    assert "to your table with the change in “y”" in result.why
    assert "Use the interval" not in repr(result)
    table = {"x": x, "y": y, "dx": np.diff(x, prepend=np.nan), "dy": np.diff(y, prepend=np.nan)}
    assert ask(table, statistic, "dy", against=against and "dx").interval


def test_shuffled_years_and_months_are_resampled_in_calendar_order():
    draws = np.random.default_rng(1)
    level = np.convolve(draws.normal(size=243), np.ones(4), "valid")
    table = {"year": 2000 + np.arange(240) // 12, "month": 1 + np.arange(240) % 12, "level": level}
    order = draws.permutation(240)
    shuffled = pc.estimate({name: column[order] for name, column in table.items()}, "mean", of="level", rng=0)
    assert shuffled.unit == "blocks"
    assert shuffled.design.sample.data.ravel().tolist() == level.tolist()


def test_the_sentence_says_when_it_takes_the_order_of_rows_for_time():
    level = np.convolve(np.random.default_rng(1).normal(size=243), np.ones(4), "valid")
    assert pc.estimate({"level": level}, "mean", of="level", rng=0).sentence.endswith('(rows="independent").')


def test_in_long_form_it_is_the_pairs_that_look_independent():
    found = pc.estimate(LONG, "mean-change", of="score", by="when", resamples=50, rng=0)
    assert found.structure.evidence.startswith("The pairs look independent")


def test_no_treatment_is_what_a_treatment_is_compared_with():
    table = {"y": Y, "feed": np.where(ARM == "drug", "High", "None")}
    assert (
        "High minus None"
        in pc.estimate(table, "mean-difference", of="y", by="feed", resamples=50, rng=0).sentence
    )


def test_a_note_says_when_patients_with_more_visits_count_more():
    patient = np.repeat(np.arange(20), [2, 4] * 10)
    table = {"patient": patient, "age": X[patient], "y": Y}
    age, y = (pc.estimate(table, "mean", of=name, resamples=50, rng=0).notes for name in ("age", "y"))
    assert "counts once for each of its rows" in age[0]
    assert not y
