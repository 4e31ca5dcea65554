"""Caches for the stages of a view, so that a setting pays only for what it touches."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Iterator
from functools import wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

KEPT_FOR_EACH_STAGE = 4
_caches: list[OrderedDict[Hashable, Any]] = []


def _recent(compute: Callable[P, T]) -> tuple[Callable[P, T], OrderedDict[Hashable, T]]:
    cache: OrderedDict[Hashable, T] = OrderedDict()
    _caches.append(cache)

    @wraps(compute)
    def recall(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (args, tuple(kwargs.items()))
        if key not in cache:
            cache[key] = compute(*args, **kwargs)
            if len(cache) > KEPT_FOR_EACH_STAGE:
                cache.popitem(last=False)
        cache.move_to_end(key)
        return cache[key]

    return recall, cache


def stage(compute: Callable[P, T]) -> Callable[P, T]:
    """Remember the last few results. Arguments are hashable, and callers don't change the result."""
    return _recent(compute)[0]


def long_stage(batches: Callable[P, Iterator[T]]) -> Callable[P, Iterator[T]]:
    """`stage` for a generator: a second call replays what was yielded, then carries on from there.

    Leave the count out of its arguments and stop reading when there is enough. A larger count then
    extends the run, and Stop costs nothing. Every item is kept, so yield only what is new.
    """

    def begin(*args: P.args, **kwargs: P.kwargs) -> tuple[list[T], Iterator[T]]:
        return [], batches(*args, **kwargs)

    recall, cache = _recent(begin)

    @wraps(batches)
    def replay(*args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        seen, rest = recall(*args, **kwargs)
        for position in count():
            if position == len(seen):
                try:
                    seen.append(next(rest))
                except StopIteration:
                    return
                except BaseException:
                    cache.clear()  # A generator that failed would otherwise pass for a finished one.
                    raise
            yield seen[position]

    return replay


def job_stage(job: Callable[P, Generator[S, None, T]]) -> Callable[P, Generator[S, None, T]]:
    """`long_stage` for a job that returns its result (see pycore/progress.py)."""

    @long_stage
    def pauses(*args: P.args, **kwargs: P.kwargs) -> Iterator[S | StopIteration]:
        yield StopIteration((yield from job(*args, **kwargs)))

    @wraps(job)
    def replay(*args: P.args, **kwargs: P.kwargs) -> Generator[S, None, T]:
        steps = pauses(*args, **kwargs)
        while not isinstance(step := next(steps), StopIteration):
            yield step
        result: T = step.value
        return result

    return replay


def forget_stages() -> None:
    for cache in _caches:
        cache.clear()
