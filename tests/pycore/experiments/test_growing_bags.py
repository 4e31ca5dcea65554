import numpy as np
import pytest

import pycore as pc
from pycore.experiments.curves import NODES, draw_curve, true_error
from pycore.experiments.growing_bags import grow_bags


@pytest.mark.parametrize(("n", "bags"), [(13, 6), (207, 11)])
def test_the_running_errors_equal_those_of_bagging_with_that_many_bags(n, bags):
    rng, tree = np.random.default_rng(n), pc.TreeRegressor(3)
    x, y = draw_curve(rng, n, 0.3)
    folds = pc.k_fold(n, 5, rng)
    batches = [*grow_bags(pc.Bagging(tree, bags, 2), x, y, folds, 0.3)]
    errors = np.hstack([[batch.out_of_bag, batch.cv, batch.true] for batch in batches])
    assert errors.shape == (3, bags)
    for count in (1, 5, bags):
        model = pc.Bagging(tree, count, 2)
        fit = model.fit(x, y)
        cv = pc.cross_validate(model, x, y, folds).error
        expected = [fit.out_of_bag().error, cv, float(true_error(fit.predict(NODES), 0.3))]
        assert errors[:, count - 1] == pytest.approx(expected)
