"""The programs behind each tab. Each reads the same file in the same way as the page."""

import pycore as pc
from pycore.progress import finish

from .columns import Picks
from .how_sure import count_scripts as counts
from .how_sure import plan as sure_plan
from .how_sure import scipy_script
from .how_sure import script as sure
from .settings import Settings
from .source import open_table
from .which_model import script as model
from .which_model.query import make_query, with_answer


def script(s: Settings) -> str:
    return _program(s, for_work=False)


def work_script(s: Settings) -> str:
    return _program(s, for_work=True)


def _program(s: Settings, for_work: bool) -> str:
    if s.view == "sure" and s.ask == "counts":
        return (counts.work_script if for_work else counts.script)(s)
    opened = finish(open_table(s, stand_in=True))
    source, table = opened.source, opened.table
    if source is None or table is None:
        return 'print("The file has not been read yet.")\n'
    try:
        if s.view == "model":
            query = finish(with_answer(s, make_query(s, table, source.example, Picks())))
            return (model.work_script if for_work else model.script)(query, source)
        if s.view == "sure":
            question = sure_plan.make_plan(s, table, source.example, Picks())
            return (scipy_script.work_script if for_work else sure.script)(question, source, s)
    except pc.InputError as refusal:
        return f"print({str(refusal)!r})\n"
    imports, read = source.opening_lines()
    return f"""\
import numpy as np
import pycore as pc
{imports}
{read}
print(table)

results = {{
    "rows": len(table),
    "columns": len(table.names),
    "missing": int(sum(table.missing(name).sum() for name in table.names)),
    "duplicates": len(table) - len(np.unique(table.first_copies())),
}}
print(results)
"""
