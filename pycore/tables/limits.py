"""The largest tables that are read. They keep a browser tab's memory within bounds."""

from ..errors import InputError

FILE_MB = 100
UNPACKED_MB = 200
TEXT_MB = 1_000  # a workbook stores a repeated text once
ROWS = 1_048_576  # as many as a spreadsheet holds
COLUMNS = 2_000
CELLS = 30_000_000
SHEET_CELLS = 10_000_000  # from A1 to the farthest filled cell


def within(count: float, limit: int, unit: str) -> None:
    """Refuse a count that is past its limit."""
    if count > limit:
        raise InputError(f"The file is past the limit of {limit:,} {unit}. Save a part of it, and read that.")
