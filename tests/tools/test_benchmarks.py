"""The library's benchmark leaves no public name out, and reports the worst first."""

import ast
import inspect

import pycore as pc
from benchmarks import library


def names_timed(area):
    """Each `pc.name` in `rivals`, or in the module's functions that it reaches."""
    body = ast.parse(inspect.getsource(area)).body
    unread = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
    reached = ["rivals"]
    while reached:
        for node in ast.walk(unread.pop(reached.pop(), ast.Pass())):
            if isinstance(node, ast.Name):
                reached.append(node.id)
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "pc":
                yield node.attr


def test_every_public_name_is_timed_beside_a_rival_or_has_a_reason():
    timed = {name for area in library.areas().values() for name in names_timed(area)}
    public = {name.removesuffix("_in_steps") for name in pc.__all__}
    assert public - timed == library.NO_CASE.keys()


def test_the_chosen_jobs_come_worst_first_with_their_memory(monkeypatch):
    monkeypatch.setattr(library, "SECONDS_A_JOB", 0)
    clock = [0]
    monkeypatch.setattr(library, "process_time", lambda: clock[0])

    def taking(seconds, megabytes=0):
        def call():
            clock[0] += seconds
            return bytes(megabytes * 10**6)

        return call

    jobs = {"k-NN, quick": (taking(1), taking(4)), "k-NN, slow": (taking(3, 6), taking(1, 2)), "tree": ()}
    timings = library.compare({"learners": jobs}, "K-nn")
    assert [(t.job, t.ratio, round(t.memory_ratio)) for t in timings] == [
        ("k-NN, slow", 3, 3),
        ("k-NN, quick", 0.25, 1),
    ]
