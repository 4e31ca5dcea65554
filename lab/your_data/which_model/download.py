"""Every prediction for the second file. The page asks for them only when they are to be saved."""

from pycore import InputError
from pycore.progress import finish

from ..columns import Picks
from ..settings import Settings
from ..source import open_table
from . import new_rows
from .query import assessing, make_query, with_answer


def predictions(s: Settings) -> dict[str, object]:
    opened = finish(open_table(s, stand_in=True))
    if not (opened.source and opened.table and s.new_rows):
        raise InputError("Choose a table, and then a file of new rows.")
    query = finish(with_answer(s, make_query(s, opened.table, opened.source.example, Picks())))
    result = finish(assessing(query))
    cells = new_rows.columns(result, finish(new_rows.predicting(result, s.new_rows, new_rows.reading_of(s))))
    return {"columns": list(cells), "rows": list(zip(*cells.values(), strict=True))}
