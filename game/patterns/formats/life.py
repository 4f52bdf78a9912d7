"""Life 1.05, which is blocks of dots and stars, and Life 1.06, which is one live cell a line."""

import re

import numpy as np

from components.pattern import Pattern
from game.patterns.cells import from_points
from game.patterns.formats.text import check_marks, codes, fault, marked_cells, quoted, tagged, without_comments
from game.patterns.rules import canonical_rule
from models.arrays import I64

BLOCK = re.compile(r"\n *+#[Pp](?![A-Za-z])([^\n]*)")
_NUMBER = "[-+]?+[0-9]{1,18}+"  # fits an int64
PAIR = f"({_NUMBER})[ ,;]++({_NUMBER})"
_PAIRS = re.compile(f"(?:(?>\n *+(?:{_NUMBER}[ ,;]++{_NUMBER} *+)?(?![^\n])))*+")


def read_life_105(text: str) -> Pattern:
    body = without_comments(text)
    check_marks(body)
    body = body.replace(" ", "")
    lines, cols = marked_cells(body)
    filled = np.diff(np.flatnonzero(codes(body) == ord("\n"))) > 1
    rows: I64 = np.cumsum(filled) - filled  # a blank line is not a row here, as it is in plaintext
    starts, tops, lefts = _blocks(text)
    block = np.searchsorted(starts, lines, side="right") - 1
    return Pattern(from_points((tops - rows[starts])[block] + rows[lines], lefts[block] + cols), _rule(text))


def read_life_106(text: str) -> Pattern:
    body = without_comments(text)
    good = _PAIRS.match(body)
    if good and good.end() < len(body):
        line = body[good.end() + 1 : body.index("\n", good.end() + 1)]
        raise fault(body, good.end(), f"Life 1.06 needs two whole numbers a line, not {quoted(line.strip())}")
    numbers = np.fromstring(body.replace(",", " ").replace(";", " ").strip(), np.int64, sep=" ")
    return Pattern(from_points(numbers[1::2], numbers[0::2]), _rule(text))


def _rule(text: str) -> str:
    return canonical_rule(tagged(text, r"#(?i:rule\b[ :=]*|r(?![a-z]{2}))"))


def _blocks(text: str) -> I64:
    """For each block, the line that it starts on and the row and column of its corner. A bare #P starts none."""
    blocks, line, place = [(0, 0, 0)], 0, 0
    for mark in BLOCK.finditer(text):
        line, place = line + text.count("\n", place, mark.start()), mark.start()
        if written := mark[1].partition("#")[0].strip():
            corner = re.fullmatch(PAIR, written)
            if not corner:
                raise fault(text, place, f"#P needs two whole numbers, not {quoted(written)}")
            blocks.append((line, int(corner[2]), int(corner[1])))
    return np.array(blocks, np.int64).T
