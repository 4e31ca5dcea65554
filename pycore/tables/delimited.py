"""Rows from text whose cells are divided by commas, semicolons, tabs, bars or spaces."""

import codecs
import csv
import math
import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice, takewhile

import numpy as np

from ..errors import InputError
from . import limits
from .numbers import is_number
from .other_text import refuse_other_text
from .rows import CELL_END, ROW_END, Block, Source, quote

# Commas come last: they are the likeliest to stand inside cells as well.
SEPARATORS = "\t;|,"
ALIGNED = "  "  # two spaces or more, so that a cell may hold one
SAMPLE_LINES = 100
BLOCK_BYTES = 1 << 17
NOT_TEXT = "The file cannot be read as text. Save it as CSV or xlsx, or name its encoding."
_COMMENT = re.compile(r"#+(?:\s|$)|\s*$")
_EUROSTAT = re.compile(rb"[^\t\n]*\\(?:TIME_PERIOD|time) *\t")
_EUROSTAT_FLAGS = re.compile(rb"(?<=[\d:]) [a-z]{1,4}(?=[\t\n]|$)")


def open_text(file_bytes: bytes, separator: str | None, encoding: str | None, header: int | None) -> Source:
    data, notes = _as_utf8(file_bytes, encoding)
    if b"\r" in data:
        data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    count = int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")))
    limits.within(count, limits.ROWS, "rows")
    if data.count(CELL_END, 0, 4) > 1:
        raise InputError(NOT_TEXT)
    if eurostat := _EUROSTAT.match(data):
        data, flags = _EUROSTAT_FLAGS.subn(b"", data)
        notes += ["Eurostat's flags, the letters after some values, were left out."] if flags else []
    file = BytesIO(data := data.replace(CELL_END, b""))
    comments = sum(1 for _ in takewhile(_COMMENT.match, map(bytes.decode, BytesIO(data))))
    lines = _decoded(b"".join(islice(file, comments + 10 * SAMPLE_LINES)))
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.IGNORECASE):
        lines[0] = ""
    top = next((i for i, line in enumerate(lines) if not _COMMENT.match(line)), 0)
    if separator is None and declared:
        separator = declared[1]
    elif separator is None:
        separator = find_separator(lines[top:])
        refuse_other_text(lines, data[-100:].rstrip(), separator)
    if (len(separator) > 1 and separator != ALIGNED) or separator in ('"', "\n", "\r"):
        raise InputError(f"The separator must be one character, and not a quote, but it is {separator!r}.")
    if not header:
        notes += _skip_comments(lines, top, separator)
    if separator == "\t" and b'"' in data:
        _keep_lone_quotes(lines := lines + _decoded(file.read()))
    file = BytesIO(b"\n".join(["\n".join(lines).encode(), memoryview(data)[file.tell() :]]))
    blocks = _blocks(file, separator)
    return Source(blocks, count + 1, separator[:1], notes=tuple(notes), header=1 if eurostat else None)


def _decoded(lines: bytes) -> list[str]:
    return lines.decode().removesuffix("\n").split("\n")


def _skip_comments(lines: list[str], top: int, separator: str) -> list[str]:
    """Blank the # lines above `top`. The last one stays if it could name the columns."""
    comments = [i for i in range(top) if lines[i].strip()]
    if comments and separator:
        last = lines[comments[-1]] if separator.strip() else lines[comments[-1]].lstrip("#")
        names, first = (_cells(line[:100_000], separator) for line in (last, lines[top]))
        if len(names) == len(first) and (separator.strip() or any(map(is_number, first))):
            lines[comments.pop()] = last
    elif comments and is_number(lines[top]):
        comments.pop()
    for i in comments:
        lines[i] = ""
    return [f"The comments marked #, down to line {comments[-1] + 1}, were skipped."] if comments else []


def _keep_lone_quotes(lines: list[str]) -> None:
    """Between tabs, a quotation mark is only a character if its line and the next are whole rows."""
    tabs = Counter(line.count("\t") for line in lines[:SAMPLE_LINES] if "\t" in line).most_common(1)
    inside = False
    for i, line in enumerate(lines):
        if not tabs or line.count('"') % 2 == 0:
            continue
        below = next((other for other in lines[i + 1 : i + 10] if other), line)
        if not inside and line.count("\t") == below.count("\t") == tabs[0][0]:
            lines[i] = "\t".join(
                '"' + cell.replace('"', '""') + '"' if cell.count('"') % 2 else cell
                for cell in line.split("\t")
            )
        elif inside or line.startswith('"') or '\t"' in line:
            inside = not inside


def _as_utf8(file_bytes: bytes, encoding: str | None) -> tuple[bytes, list[str]]:
    """The text, and a note if its encoding had to be assumed."""
    from charset_normalizer import from_bytes

    # The library scores text as prose, which misjudges figures. So no score rules a match out or ranks it.
    encodings = [_codec(encoding)] if encoding else ["utf_8", "utf_16", "cp1252"]
    matches = from_bytes(file_bytes, cp_isolation=encodings, threshold=math.inf)
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None:
        raise InputError(f"The file cannot be read as {encoding} text." if encoding else NOT_TEXT)
    text = str(match)
    if encoding or match.encoding != "cp1252" or not (accent := re.search(r"[^\0-\x7f]", text)):
        return text.encode(errors="replace"), []
    nearby = re.split(r'[\s,;|"]+', text[max(accent.start() - 40, 0) : accent.start() + 2000])
    words = ", ".join(map(quote, list(dict.fromkeys(word for word in nearby if not word.isascii()))[:3]))
    return text.encode(), [
        f"The file is not Unicode, so it was read as Windows-1252 (Western European), which gives {words}. "
        "If that looks wrong, choose another encoding in the options."
    ]


def _codec(encoding: str) -> str:
    """A byte-order mark is dropped in any case, so utf-8-sig is utf-8."""
    try:
        return codecs.lookup(encoding).name.removesuffix("-sig")
    except LookupError:
        raise InputError(f"There is no encoding {quote(encoding)}.") from None


def find_separator(lines: list[str]) -> str:
    """The character that divides the first lines most evenly, or "" if each line is one cell."""
    sample = [line[:100_000] for line in lines if line.strip()][:SAMPLE_LINES]
    if len(sample) > 1 and not any(mark in sample[0] for mark in SEPARATORS) and _one_number_a_line(sample):
        return ""
    best = max(SEPARATORS, key=lambda separator: _evenness(sample, separator))
    numbers_among_tabs = best == "\t" and sample and re.search(r"\d\.? {2,}[-\d?]", sample[-1])
    if _evenness(sample, best):
        return " " if numbers_among_tabs and _lines_up(sample, " ") else best
    spaced = [separator for separator in (" ", ALIGNED) if _lines_up(sample, separator)]
    # Where both fit the rows, the one that fits the header too is right.
    fitting = (mark for mark in spaced if len(_cells(sample[0], mark)) == len(_cells(sample[-1], mark)))
    return next(fitting, spaced[0] if spaced else "")


def _lines_up(sample: list[str], separator: str) -> bool:
    """Whether spaces divide the lines below the first into the same number of cells, with a number among them."""
    rows = [_cells(line, separator) for line in sample]
    even = len({len(cells) for cells in rows[1:]}) == 1
    return even and len(rows[0]) > 1 and len(rows[-1]) > 1 and any(map(is_number, rows[-1]))


def _one_number_a_line(sample: list[str]) -> bool:
    """Under a lone name, 1,5 is one number and not two."""
    numbers = [is_number(line) for line in sample[1:]]
    divided = any(mark in line for line in sample for mark in "\t;|")
    named = any("," in line and not re.search(r"\d", line) for line in sample[1:])
    return not divided and not named and 2 * sum(numbers) > len(numbers)


def _cells(line: str, separator: str) -> list[str]:
    lines, delimiter = _for_csv([line], separator)
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _for_csv(lines: list[str], separator: str) -> tuple[list[str], str]:
    """The lines, and the one character that divides them."""
    if separator == " ":
        return [line.strip().replace("\t", " ") for line in lines], " "
    if separator == ALIGNED:
        return [re.sub(r"\s{2,}", "\t", line.strip()) for line in lines], "\t"
    # In a single column nothing divides, but quotes still count.
    return lines, separator or "\x1f"


def _evenness(sample: list[str], separator: str) -> int:
    """One point for each line that `separator` divides, and another if into the usual number of cells."""
    widths = [len(_cells(line, separator)) if '"' in line else line.count(separator) + 1 for line in sample]
    divided = [width for width in widths if width > 1]
    if not divided:
        return 0
    below_title = len(widths) - widths.index(divided[0])
    if widths[0] == 1 and (len(divided) < 2 or 3 * len(divided) < 2 * below_title):
        return 0
    return len(divided) + max(Counter(divided).values())


def _blocks(file: BytesIO, separator: str) -> Iterator[Block]:
    done, mark = 0, separator or "\x1f"
    while data := file.read(BLOCK_BYTES) + file.readline():
        if _is_plain(data, mark):
            cells = data.translate(bytes.maketrans(f"{mark}\n".encode(), CELL_END + ROW_END), b'"')
            count = cells.count(ROW_END)
            yield Block(cells, np.arange(done + 1, done + count + 1))
        else:
            block, count = _by_csv(_decoded(data), file, separator, done)
            yield block
        done += count


def _is_plain(data: bytes, mark: str) -> bool:
    """Whether every `mark` ends a cell, any quotes only stand round cells, and nothing is padded or blank."""
    text, escaped = "\n" + data.decode(), re.escape(mark)
    if not mark.isascii() or " " in mark or text[-1] != "\n" or (" " in text and f"{mark} " in text):
        return False
    simple = rf'(?:(?:"[^"\n{escaped}]*+"|[^"\n{escaped}]*+)[\n{escaped}])*+'
    return not re.search(rf'\n(?: |[\s"{escaped}]*?\n)', text) and (
        '"' not in text or bool(re.fullmatch(simple, text))
    )


def _by_csv(lines: list[str], rest: BytesIO, separator: str, done: int) -> tuple[Block, int]:
    """The rows that start in `lines`, and the number of lines that they take. A quote may run on into `rest`."""
    lines, delimiter = _for_csv(lines, separator)

    def feed() -> Iterator[str]:
        yield from [line + "\n" for line in lines]
        for line in chain(rest, [b""]):  # so that a quote left open on the last line runs on too
            lines.extend(_for_csv(_decoded(line), separator)[0])
            yield lines[-1] + "\n"

    reader, rows, starts = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True), [], [0]
    try:
        while starts[-1] < len(lines):
            rows.append(next(reader))
            if reader.line_num > starts[-1] + 1:
                # A row of several lines must be quoted properly, or a stray quote has swallowed rows.
                spanned = lines[starts[-1] : reader.line_num]
                next(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
            starts.append(reader.line_num)
    except csv.Error:
        raise InputError(
            f"Line {done + starts[-1] + 1} opens a quotation mark that is not closed, "
            f"or has a cell of more than {csv.field_size_limit():,} characters."
        ) from None
    return Block.of(rows, np.add(starts[:-1], done + 1)), len(lines)
