"""Are a table's rows independent, in groups, or in time order?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..errors import InputError
from ..tables.table import Table
from .columns import describe
from .identifiers import NAMED_ID


@dataclass(frozen=True)
class Structure:
    kind: Literal["independent", "groups", "time"]
    column: str = ""  # "" for none, or for the table's own row order
    evidence: str = ""  # a plain sentence
    chosen: bool = False  # by the caller, and not from the evidence
    trending: bool = False


def find_structure(
    table: Table,
    about: Sequence[str],
    *,
    rows: str = "auto",
    group: str | None = None,
    time: str | None = None,
) -> Structure:
    """`about` names the target, or the columns of the statistic. Naming `group` or `time` implies `rows`."""
    if rows not in ("auto", "independent", "groups", "time"):
        raise InputError(f'rows must be "auto", "independent", "groups" or "time", not {rows!r}.')
    for name in (*about, *filter(None, (group, time))):
        table[name]
    columns = {name: column for name, column in describe(table).items() if name not in about}
    repeating = [name for name, column in columns.items() if 3 <= column.distinct <= len(table) / 2]
    repeating.sort(key=lambda name: (columns[name].kind != "text", columns[name].distinct))
    ids = [name for name in repeating if NAMED_ID.search(name)]
    if group or rows == "groups":
        if not (group := group or next(iter(ids + repeating), None)):
            raise InputError("This needs a column of groups, but no column's values repeat.")
        return Structure(
            "groups", group, f"The rows are treated as grouped by “{group}”, as you chose.", True
        )
    if time or rows == "time":
        time = time or next((name for name, column in columns.items() if column.kind == "date"), "")
        return Structure("time", time, "The rows are treated as in time order, as you chose.", True)
    if rows == "independent":
        return Structure("independent", "", "The rows are treated as independent, as you chose.", True)
    if ids:
        return Structure(
            "groups", ids[0], f"The rows look grouped by “{ids[0]}”: several rows share each value."
        )
    return Structure("independent", "", "The rows look independent.")
