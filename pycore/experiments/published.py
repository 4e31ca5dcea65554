"""The draws of the published run, in which eight experiments share `default_rng(0)` in turn."""

import numpy as np

# The generator's state at the start of each experiment, and the unused half of its last 64-bit draw.
STATES: dict[str, tuple[int, int | None]] = {
    "holding_out": (0x1AA1B5345996452D09585EB7A69561E3, None),
    "what_cv_estimates": (0x1708D8F66E3B90C66AEE6AEB92C91B6E, None),
    "screening": (0x8F38430DF8C2531BAFB84D2313F62538, None),
    "portfolio": (0xCB499146E947F93E04BE886BEF3E3ADF, None),
    "luck_of_the_sample": (0xA75E7FA3AE0F75889218D12679B75BB5, None),
    "mtcars_slope": (0x536326F4292B14CE2EC3F1F46A11F1CF, 2924484570),
    "inclusion": (0x22BD03F926045A59B583D157CB7AC74F, 379010770),
    "maximum": (0x6E685879A4A869E9FE4150A33721739F, None),
}


def published_rng(experiment: str) -> np.random.Generator:
    """A generator that stands where the published run stood when `experiment` began."""
    position, spare = STATES[experiment]
    bits = np.random.PCG64(0)
    state = bits.state
    state["state"]["state"] = position
    state["has_uint32"], state["uinteger"] = int(spare is not None), spare or 0
    bits.state = state
    return np.random.Generator(bits)
