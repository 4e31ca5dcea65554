"""Text that is no table. Almost any text can be cut into cells, so the usual mistakes are looked for by name."""

import re
from collections import Counter

from ..errors import InputError
from .numbers import is_number

HEAD_CHARACTERS, LINES_JUDGED, LINE_CHARACTERS = 4_000, 200, 400
LONGEST_NAME = 5  # in words

_CONTROL = re.compile("[\1-\10\16-\32]")
_DOCUMENT = re.compile(r"<(?:!doctype|html|\?xml|!--)", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z]", re.IGNORECASE)
_JSON = re.compile(r'\{\s*(?:"[^"\n]*"\s*:|\}\s*$)|\[\s*[\[{"]|\[[^\]]*\]\s*$')
_COMMENT = re.compile(r"#|//|/\*|\*|%|--|\"\"\"|'''")
_CODE = re.compile(
    r"(?:import [\w.]+(?:$| as |, )|import [{*\"]|from [\w.]+ import |(?:def|class|function) \w+ ?[(:{]"
    r"|(?:const|let|var|export) .*[=({]|(?:for|if|elif|else|while|with|try|except)\b.*[:{]$|return\b"
    r"|(?:SELECT|FROM|WHERE|CREATE|INSERT) |(?:echo|cd|set|export) "
    r"|[A-Za-z_][\w.$\[\]\"']*(?:, \w+)*(?:: \S+)? ?(?:<-|[-+*|]?=) ?\S"  # an assignment
    r"|[A-Za-z_][\w.$:]*\((?:.*[),;+])?$"  # a call
    r"|[)\]}]+[,;]?$|.*(?:\{|\);|%>%|\|>)$)"
)
_WORD = re.compile(r"[(“\"]?[^\W\d_]+(?:[-'’][^\W\d_]+)*[)”\"]?[,.;:!?]?")
# People put a space after a comma, and programs do not.
_DIVIDED = re.compile(r"[\t|]|[,;](?=\S)(?<!\d,(?=\d{3}\b))")


def refuse_other_text(lines: list[str], ending: bytes, separator: str) -> None:
    """Raise, naming what the text seems to be, unless its first `lines` could be a table divided by `separator`."""
    filled = [line for line in lines if line and not line.isspace()]
    if not filled:
        return
    head = "\n".join(filled)[:HEAD_CHARACTERS].lstrip()
    sampled = [line.strip()[:LINE_CHARACTERS] for line in filled[:: len(filled) // LINES_JUDGED + 1]]
    body = [line for line in sampled if not _COMMENT.match(line)]
    if len(_CONTROL.findall(head)) > 4 + len(head) / 50:
        kind = "a picture or another file that is not text"
    elif _DOCUMENT.match(head) or (_TAG.match(head) and ending.endswith(b">")):
        kind = "a web page (HTML or XML)"
    elif _JSON.match(head):
        kind = "JSON"
    elif head.startswith("{\\rtf"):
        kind = "a word processor's document (RTF)"
    elif _is_program(sampled[0], body):
        kind = "a program"
    elif _is_prose(body, separator) and not _has_header(lines, body, separator):
        kind = "ordinary sentences"
    else:
        return
    raise InputError(
        f"The file seems to be {kind}, not a table. Save the table as CSV or xlsx. "
        "If this is a table, name its separator in the options."
    )


def _is_program(first: str, body: list[str]) -> bool:
    """Under a plain name, lines such as `log(x)` are a column's values."""
    statements = sum(_CODE.match(line) is not None for line in body)
    opens_as_code = _CODE.match(first) or _COMMENT.match(first) or first.endswith(";")
    return bool(opens_as_code) and statements >= max(len(body) / 3, 2)


def _is_prose(body: list[str], separator: str) -> bool:
    """Sentences that repeat are answers to a question, and those among numbers are titles and footnotes."""
    sentences = sum(map(_is_sentence, set(body)))
    among_other_lines = not separator and sentences >= max(len(body) / 5, 3)
    return 4 * sum(map(is_number, body)) < len(body) and (2 * sentences >= len(body) or among_other_lines)


def _is_sentence(line: str) -> bool:
    if _DIVIDED.search(line) or line[0] == line[-1] == '"':
        return False
    pieces = line.split()
    words = sum(_WORD.fullmatch(piece) is not None for piece in pieces)
    enough = 3 if line.endswith((".", "!", "?")) else 7
    return line.endswith("。") or words >= max(enough, 0.7 * len(pieces))


def _has_header(lines: list[str], body: list[str], separator: str) -> bool:
    """Whether names stand above rows of their own width. A title differs by the blank line under it."""
    rows = [line.split(separator.strip() or None) if separator else [line] for line in body]
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if separator and width > 1 and count >= max(0.7 * len(rows), 2):
        return all(map(_is_name, next(row for row in rows if len(row) == width)))
    top, below = [*(line.strip() for line in lines[:2]), ""][:2]
    return bool(below) and _is_name(top)


def _is_name(cell: str) -> bool:
    """A few words, or a survey's question."""
    cell = cell.strip()
    return cell.endswith("?") or (len(cell.split()) <= LONGEST_NAME and not cell.endswith((*".,:!。",)))
