import ast
from importlib import import_module
from pathlib import Path

import pycore as pc


def test_the_names_that_type_checkers_see_are_the_names_that_load():
    imports = ast.parse(Path(pc.__file__).with_suffix(".pyi").read_text()).body
    declared = {name.name: import_module(f"pycore.{line.module}") for line in imports for name in line.names}
    assert sorted(declared) == dir(pc)
    assert all(getattr(pc, name) is getattr(module, name) for name, module in declared.items())
