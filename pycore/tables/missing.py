"""The usual spellings of "missing"."""

_SIGNS = {"", "-", "--", "---", "–", "—", ".", "..", "...", "?"}
_WORDS = {"na", "n/a", "n.a.", "n.a", "<na>", "nan", "nat", "null", "(null)", "\\n", "missing", "(blank)"}
_SPREADSHEET_ERRORS = {"#n/a", "#na", "#nv", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
_ANYWHERE = _SIGNS | _WORDS | _SPREADSHEET_ERRORS
# Among words these may be real answers.
_AMONG_NUMBERS = _ANYWHERE | {"none", "nil", "unknown", "n/d", "n.d.", "k.a.", "not available"}


def lacks_value(cell: str) -> bool:
    """Whether a cell in a column of numbers or dates is missing."""
    return cell.strip().lower() in _AMONG_NUMBERS


def lacks_text(cell: str) -> bool:
    """Whether a cell in a column of text is missing. Sodium and two first names are not."""
    return cell.lower() in _ANYWHERE and cell not in ("Na", "Nan", "Nat")
