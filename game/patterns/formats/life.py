"""Life 1.05, which is blocks of dots and stars, and Life 1.06, which is one live cell a line."""

import re

import numpy as np

from components.pattern import Pattern
from game.patterns.cells import from_points
from game.patterns.formats.text import check_marks, fault, marked_cells, quoted, tagged, without_comments
from game.patterns.rules import canonical_rule

BLOCK = re.compile(r"\n *+#[Pp](?![A-Za-z])([^\n]*)")
_NUMBER = "[-+]?+[0-9]{1,18}+"  # fits an int64
PAIR = f"({_NUMBER})[ ,;]++({_NUMBER})"
_PAIRS = re.compile(f"(?:\n *+(?:{_NUMBER}[ ,;]++{_NUMBER} *+)?+(?![^\n]))*+")


def read_life_105(text: str) -> Pattern:
    check_marks(without_comments(text))
    blocks, tops, lefts = [], [], []
    top = left = start = 0
    for mark in (*BLOCK.finditer(text), None):
        block = text[start : mark.start() if mark else None]
        rows = (without_comments(block + "\n") if "#" in block or not start else block).split()
        blocks += rows
        tops += range(top, top + len(rows))
        lefts += [left] * len(rows)
        top += len(rows)
        if mark and (written := mark[1].partition("#")[0].strip()):  # a bare #P carries on below
            corner = re.fullmatch(PAIR, written)
            if not corner:
                raise fault(text, mark.start(), f"#P needs two whole numbers, not {quoted(written)}")
            left, top = int(corner[1]), int(corner[2])
        start = mark.end() if mark else 0
    lines, cols = marked_cells("\n" + "\n".join(blocks))
    return Pattern(from_points(np.array(tops, np.int64)[lines], np.array(lefts, np.int64)[lines] + cols), _rule(text))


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
