"""The jobs that the library's benchmarks time, a module for each area.

A module's `rivals()` maps a job's name to our call and the rival's.
Its `cases(scale)` maps a name to our call on `scale` times the usual rows.
"""

from collections.abc import Callable

Call = Callable[[], object]
Jobs = dict[str, tuple[Call, Call]]
