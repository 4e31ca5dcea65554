"""The splitters beside scikit-learn's. Both sides list every split's training rows."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from sklearn import model_selection as theirs

import pycore as pc

from . import Call, Jobs


def _listed(splitter: Callable[..., Iterable[Any]], *arguments: object) -> Call:
    return lambda: deque(map(tuple, splitter(*arguments)), maxlen=1)


def _in_time_order(splitter: Any, times: Any) -> Iterable[Any]:
    """scikit-learn takes the rows to be in time order already."""
    order = np.argsort(times, kind="stable")
    return ((order[train], order[held_out]) for train, held_out in splitter.split(order))


def _jobs(n: int) -> Jobs:
    rng, rows, singles = np.random.default_rng(0), np.arange(n), min(n, 2000)
    labels, groups = rng.integers(0, 3, n), rng.integers(0, n // 5, n)
    words, names = np.array(["cat", "dog", "ox"], object)[labels], groups.astype(str).astype(object)
    shuffled = {"n_splits": 10, "shuffle": True, "random_state": 0}
    jobs = {
        "k_fold": (_listed(pc.k_fold, n, 10, rng), _listed(theirs.KFold(**shuffled).split, rows)),
        "leave_one_out of up to 2,000": (
            _listed(pc.leave_one_out, singles),
            _listed(theirs.LeaveOneOut().split, rows[:singles]),
        ),
        "hold_out": (
            _listed(pc.hold_out, n, 0.5, rng),
            _listed(theirs.ShuffleSplit(1, test_size=0.5).split, rows),
        ),
        "repeated_k_fold": (
            _listed(pc.repeated_k_fold, n, 5, 10, rng),
            _listed(theirs.RepeatedKFold(n_splits=5, n_repeats=10).split, rows),
        ),
    }
    for kind, classes, members in (("numbers", labels, groups), ("text", words, names)):
        jobs[f"stratified_k_fold of {kind}"] = (
            _listed(pc.stratified_k_fold, classes, 10, rng),
            _listed(theirs.StratifiedKFold(**shuffled).split, rows, classes),
        )
        jobs[f"group_k_fold of {kind}"] = (
            _listed(pc.group_k_fold, members, 10, rng),
            _listed(partial(theirs.GroupKFold(10).split, groups=members), rows),
        )
    for kind, times in (
        ("times in order", rows),
        ("shuffled dates", rng.permutation(n).astype("datetime64[D]")),
    ):
        jobs[f"blocked_k_fold of {kind}"] = (
            _listed(pc.blocked_k_fold, times, 10),
            _listed(_in_time_order, theirs.KFold(10), times),
        )
        jobs[f"forward_chaining of {kind}"] = (
            _listed(pc.forward_chaining, times, 10),
            _listed(_in_time_order, theirs.TimeSeriesSplit(10), times),
        )
    return jobs


def cases(scale: int) -> dict[str, Call]:
    return {name: ours for name, (ours, _) in _jobs(1000 * scale).items()}


def rivals() -> Jobs:
    return {f"{name}, n = {n:,}": calls for n in (200, 50_000) for name, calls in _jobs(n).items()}
