import numpy as np
import pytest

from pycore.experiments.bent_line import BentLine, claimed_errors, new_slopes


# At large n, the true SE is √(E[x² r²] / n) and the formula's is √(E[r²] / n), for the residual r.
@pytest.mark.parametrize(
    ("population", "true", "formula"),
    [(BentLine(0, 0), 1, 1), (BentLine(0, 1), 2.6, 1), (BentLine(0.5, 0), 3.5, 1.5)],
)
def test_the_bootstrap_follows_the_true_se_and_the_formula_does_not(population, true, formula):
    rng, n = np.random.default_rng(0), 500
    slopes = np.concatenate([*new_slopes(population, n, 2000, rng)])
    assert len(slopes) == 2000
    assert slopes.mean() == pytest.approx(1, abs=0.01)
    assert slopes.std() == pytest.approx(np.sqrt(true / n), rel=0.05)
    claimed = np.mean([*claimed_errors(population, n, 60, 100, rng, rng)], 0)
    assert claimed == pytest.approx(np.sqrt([formula / n, true / n]), rel=0.07)
