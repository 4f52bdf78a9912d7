"""Plaintext (.cells): rows of dots and Os, under comments that start with an exclamation mark."""

import re

from components.pattern import Pattern
from game.names import clean_name
from game.patterns.cells import from_points
from game.patterns.formats.text import check_marks, marked_cells, tagged, without_title
from game.patterns.rules import canonical_rule
from models.errors import InputError

_COMMENT = re.compile(r"\n *+[!#][^\n]*")
_DRAWN_IN_HASHES = re.compile(r"(?=[^.]*+\.)[#. \n]++")  # which would otherwise pass for comments


def read_plaintext(text: str) -> Pattern:
    if "#" in text and _DRAWN_IN_HASHES.fullmatch(text):
        text = text.replace("#", "O")
    check_marks(without_title(_COMMENT.sub("\n", text)))
    rows = without_title(_COMMENT.sub("", text))  # an empty line is a row of dead cells, and a comment is not
    if rows.isspace():
        found = "it is in MCell's format" if tagged(text, "#MCell") else "there is no pattern here"
        raise InputError(f"{found}: expected RLE, plaintext, Life 1.05 or 1.06, macrocell or JSON")
    if "." in rows:  # then spaces are only an indent
        rows = rows.replace(" ", "")
    rule = canonical_rule(tagged(text, "! *(?i:rule) *[:=]"))
    return Pattern(from_points(*marked_cells(rows)), rule, clean_name(tagged(text, "! *(?i:name):")))
