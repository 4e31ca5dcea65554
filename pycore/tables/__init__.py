"""Tables as people save them, read into arrays."""

from .ambiguity import AmbiguousTable
from .reader import read_table, read_table_in_steps
from .table import Table

__all__ = ["AmbiguousTable", "Table", "read_table", "read_table_in_steps"]
