"""What the text formats share.

Their readers take tidy text, in which every line starts with a line feed and so does the end. A search for the start
of a line then looks for one plain character, which is many times quicker than `^`.
"""

import re

import numpy as np

from game.patterns.cells import MAX_LIVE, check_size
from models.arrays import I64, U8
from models.errors import InputError

MAX_LINES = MAX_LIVE
LIVE_MARKS, DEAD_MARKS = "O*oXx", ". "
_QUOTED_LENGTH = 30
_PLAIN = {
    "\r\r\n": "\n",  # a Windows file sent through a second conversion
    "\r\n": "\n",
    "\r": "\n",
    "\t": " ",
    "\N{NO-BREAK SPACE}": " ",
    "\N{ZERO WIDTH SPACE}": "",
    "\N{ZERO WIDTH NO-BREAK SPACE}": "",
    "\N{MINUS SIGN}": "-",
    "\N{HORIZONTAL ELLIPSIS}": "...",
    "\N{SUBSTITUTE}": "",  # ends a DOS file
}
# Leading lines that are blank or hold a word: rows of cells, coordinates and run-length data have none.
_TITLE = re.compile(
    r"""(?:(?>
        \n[\n\ ]*(?=\n)
      | \n\ *+ (?! [.*] | [ox]++[.\ ] | x\ *= | [-+]?\d++[\ ,;]++[-+]?\d )  # not data or a header with a remark
        (?=[^\n]*?[ac-n][a-z]) [^\n$]*+ (?=\n)
    ))*+""",
    re.IGNORECASE | re.VERBOSE,
)
_FENCE = re.compile(r"```[a-z]*|\[/?code\]")  # round a pattern copied from a chat or a forum


def tidy(text: str) -> str:
    for odd, plain in _PLAIN.items():
        text = text.replace(odd, plain)
    if text.count("\n") > MAX_LINES:
        raise InputError(f"the text is too long: the limit is {MAX_LINES:,} lines")
    if "```" in text or "code]" in text:
        text = _FENCE.sub("", text)
    return f"\n{text}\n"


def without_comments(text: str) -> str:
    """With each # comment and any title blanked. Lines keep their numbers."""
    return without_title(re.sub("#[^\n]*", "", text))


def without_title(text: str) -> str:
    title = _TITLE.match(text)
    start = title.end() if title else 0
    return "\n" * text.count("\n", 0, start) + text[start:]


def tagged(text: str, tag: str) -> str:
    """The rest of the first line that starts with the regular expression `tag`, or nothing."""
    found = re.search(rf"\n *+(?:{tag})([^\n]*)", text)
    return found[1].strip() if found else ""


def quoted(text: str) -> str:
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")


def fault(text: str, place: int, problem: str) -> InputError:
    """An error that names the line holding this place."""
    line = text.count("\n", 0, place + 1)
    return InputError(f"line {line}: {problem}")


def codes(text: str) -> U8:
    """Of text already known to be ASCII."""
    return np.frombuffer(text.encode("ascii"), np.uint8)


def check_marks(text: str) -> None:
    """Rows of cells hold only live and dead marks, and those that use dots have no gaps."""
    if stray := re.search(f"[^{LIVE_MARKS}{DEAD_MARKS}\n]", text):
        raise fault(
            text, stray.start(), f"{stray[0]!r} is not a cell: write O or * for a live one and . for a dead one"
        )
    if "." in text and (gap := re.search(" (?<=[^ \n] ) *+[^\n]", text)):
        raise fault(text, gap.start(), "a space in a row of dots may or may not be a cell: remove it or write a dot")


def marked_cells(text: str) -> tuple[I64, I64]:
    """The line, counted from 0, and the column of each live mark."""
    check_size(live=sum(map(text.count, LIVE_MARKS)))
    characters = codes(text)
    live = np.flatnonzero(np.isin(characters, codes(LIVE_MARKS), kind="sort"))
    starts = np.flatnonzero(characters == ord("\n")) + 1
    lines = np.searchsorted(starts, live, side="right") - 1
    return lines, live - starts[lines]
