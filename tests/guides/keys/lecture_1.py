import numpy as np
import pytest


def new_points_arrive(run):
    assert run["fresh-error"] > 10 * run["training-error"]
    return "Much larger"


def every_degree_at_once(run):
    test = run.layer("test-errors", "test error")
    return f"Degree {test['x'][test['y'].argmin()]:g}"


def move_one_point(run):
    assert run["moved"] < run.before["moved"] / 2
    return "Much less"


def many_training_sets(run):
    assert run["bias-squared"] > 10 * run["variance"]
    return "No"


def a_flexible_model(run):
    assert run["plain-bias"] == 0
    assert run["variance"] > 2 * run["noise-variance"]
    return "It can be far away"


def the_trade_off(run):
    assert run.layer("stack", "sum")["y"].argmin() == run.values["degree"] == 3
    assert run["plain-bias"] > 0
    return "No"


def nearest_neighbours(run):
    assert run["bias-squared-end"] > run["bias-squared-start"] + 0.1
    assert run["variance-end"] < run["variance-start"] / 10
    return "More bias, less variance"


def more_data(run):
    assert run["bias-squared-end"] == pytest.approx(run["bias-squared-start"], rel=0.05)
    assert run["variance-end"] < run["variance-start"] / 10
    return "Only variance"


def learning_curves(run):
    gains = [run[f"{side}-validation"] - run.layer(side, "validation")["y"][-1] for side in "ab"]
    return ["The line (learner A)", "The tree (learner B)"][np.argmax(gains)]


def your_diagnosis(run):
    assert run["a-validation"] < 0.7 * run.before.layer("a", "validation")["y"][-1]
    return "A deeper tree"
