"""Runs the library's tests in Pyodide, where sorting, integer sizes and float errors differ."""

import pytest


def main(arguments: list[str]) -> int:
    options = ["-q", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
    return pytest.main([*options, "--ignore-glob=*_references.py", *(arguments or ["tests/pycore"])])
