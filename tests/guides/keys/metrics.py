import pytest


def a_test_for_a_rare_illness(run):
    assert run["accuracy"] == pytest.approx(run["majority"], abs=0.005)
    return "Not by itself: a useless rule does about as well"


def the_area_under_the_curve(run):
    higher = run.at(threshold=0.05)
    assert run["recall"] > higher["recall"]
    assert run["auc"] == higher["auc"]
    return "Nothing"


def choose_the_best_threshold(run):
    assert run["optimism"] > 0.02
    assert run["true-tuned"] > run["tuned"]
    return "Worse"


def what_you_have_learned(run):
    useless = run.at(ill=1, signal=0, threshold=0.5)
    assert (useless["accuracy"], useless["recall"]) == (0.99, 0)
    return "How much of the fraud does it find?"
