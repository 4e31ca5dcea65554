"""The lasso at one penalty, without the path to it: guess the signs, solve for them, and guess again.

This is the primal-dual active-set method. It need not settle.
"""

import numpy as np

from ..arrays import Floats
from ..learners.lasso import TIED, is_minimum

GUESSES = 12
# If each column keeps this share of its variance beside the earlier ones, there is one minimum, and it is accurate.
LEAST_PIVOT = 1e-4


def minimum_by_signs(x: Floats, y: Floats, penalty: float) -> Floats | None:
    """The coefficients for centred x and y, or None."""
    products, covariances = x.T @ x / len(x), y @ x / len(x)
    variances = products.diagonal()
    try:
        if (np.linalg.cholesky(products).diagonal() ** 2 < LEAST_PIVOT * variances).any():
            return None
    except np.linalg.LinAlgError:
        return None
    beta, signs = np.zeros((2, x.shape[1]))
    for _ in range(GUESSES):
        # Each column's covariance with the residuals that the others leave.
        pulls = covariances - products @ beta + variances * beta
        before, signs = signs, np.sign(pulls) * (np.abs(pulls) > penalty * (1 + TIED))
        if (signs == before).all():
            return beta if is_minimum(x, y, beta, penalty) else None
        used, beta = np.flatnonzero(signs), np.zeros(len(beta))
        beta[used] = np.linalg.solve(products[used][:, used], (covariances - penalty * signs)[used])
    return None
