"""Run-length encoding, with Golly's extensions for many states."""

import re
from collections.abc import Iterator

import numpy as np

from components.pattern import Pattern
from game.names import clean_name
from game.patterns.cells import check_size, from_points
from game.patterns.formats.text import codes, fault, quoted, tagged, without_comments
from game.patterns.rules import canonical_rule, is_life_like, live_states
from models.arrays import I64, U32, Array
from models.errors import InputError

HEADER = re.compile(r"\n *+[xX] *+=[^\n]*")
LINE_LENGTH = 70
_KEY = re.compile("(?<![^ ,;])([A-Za-z]++) *=(?!=)")
_MAX_KEYS = 16
_SIZE = re.compile("-?[0-9]{1,18}")
_DATA = re.compile("(?<= )(?=[0-9b]*+[o$])[0-9bo$]++(?![^ !])")  # text from a web page may have lost its line breaks
_COUNT_DIGITS = 12  # a chunk of such counts cannot overflow
_FAULTS = (
    (r"[^0-9bo-zA-X.$ \n]", "{} has no meaning in RLE, where b is a dead cell, o a live one and $ ends a row"),
    (r" (?<=[0-9] ) *+[0-9]", "a space splits a count in two"),
)
_CHUNK = 1 << 18  # characters decoded at once, which bounds the memory taken
_TOKEN_END = re.compile("[^0-9p-y]|[p-y](?![A-X])")
_LETTERS = 24  # states A to X; each prefix from p to y adds as many again


def read_rle(text: str) -> Pattern:
    body = without_comments(text)
    rule, height = tagged(text, r"#r (?! *+-?\d+ +-?\d)"), 0  # with two numbers it is #R, a position
    if header := HEADER.search(body):
        data = _DATA.search(body, header.start(), header.end())
        end = data.start() if data else header.end()
        line = body[header.start() : end].strip()
        _, *parts = _KEY.split(line, maxsplit=_MAX_KEYS)
        fields = {key.lower(): value.strip(" ,;") for key, value in zip(parts[::2], parts[1::2], strict=True)}
        if not all(_SIZE.fullmatch(fields.get(key, "")) for key in "xy"):
            raise fault(body, header.start(), f"the header {quoted(line)} should be like 'x = 3, y = 3, rule = B3/S23'")
        rule, height = fields.get("rule") or fields.get("rules") or rule, int(fields["y"])
        body = "\n" * body.count("\n", 0, end) + body[end:]
    rule = canonical_rule(rule)
    body, ended, _ = body.partition("!")
    if "O" in body and is_life_like(rule) and not re.search("[AC-NP-W]", body):  # typed in capitals
        body = body.lower()
    for form, problem in _FAULTS:
        if found := re.search(form, body):
            raise fault(body, found.start(), problem.format(repr(found[0])))
    body = body.replace("\n", "").replace(" ", "")
    cells, rows = _decode(body, rule)
    if not ended and (rows < height or body[-1:].isdigit() or (height and not body)):
        raise InputError("the pattern is cut short: it stops before its last row, with no closing '!'")
    return Pattern(cells, rule, clean_name(tagged(text, "#[Nn] ")))


def _decode(body: str, rule: str) -> tuple[U32, int]:
    """The cells, and how many rows the data went through."""
    row = col = live = 0
    found = [np.zeros((3, 0), np.int64)]
    for chunk in _chunks(body.rstrip("0123456789")):
        counts, states, breaks = _tokens(chunk)
        rows = row + np.cumsum(counts * breaks)
        travelled = col + np.cumsum(counts * ~breaks)
        ends = travelled - np.maximum.accumulate(travelled * breaks)
        lit = live_states(states, rule)
        live += int(counts[lit].sum())
        check_size(width=int(counts[lit].max(initial=0)), live=live)
        found.append(np.stack([rows[lit], (ends - counts)[lit], counts[lit]]))
        row, col = int(rows[-1]), int(ends[-1])
        if max(row, col) >= 10**_COUNT_DIGITS:
            check_size(col, row)
    rows, starts, lengths = np.concatenate(found, axis=1)
    cols = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(live)
    return from_points(np.repeat(rows, lengths), cols), row + 1


def _chunks(body: str) -> Iterator[str]:
    start = 0
    while start < len(body):
        token_end = _TOKEN_END.search(body, start + _CHUNK)
        end = token_end.end() if token_end else len(body)
        yield body[start:end]
        start = end


def _tokens(chunk: str) -> tuple[I64, I64, Array]:
    """Each token's count, its state, and whether it ends a row."""
    text = codes(chunk)
    capital = (text >= ord("A")) & (text <= ord("X"))
    digit = (text >= ord("0")) & (text <= ord("9"))
    prefixed = capital & np.roll((text >= ord("p")) & (text <= ord("y")), 1)
    prefixed[0] = False
    ends = np.flatnonzero(~digit & ~np.roll(prefixed, -1))
    starts = np.concatenate([[0], ends[:-1] + 1])
    digits = ends - prefixed[ends] - starts
    if digits.max() > _COUNT_DIGITS:
        check_size(10**_COUNT_DIGITS)
    counts = (digits == 0).astype(np.int64)
    for place in range(digits.max()):
        longer = np.flatnonzero(digits > place)
        counts[longer] = 10 * counts[longer] + text[starts[longer] + place] - ord("0")
    if not counts.all():
        raise InputError("the pattern has a run with a count of 0")
    letters = text[ends].astype(np.int64)
    states = np.where(capital[ends], letters - ord("A") + 1, letters >= ord("o"))  # old files use x, y and z for o
    states += prefixed[ends] * _LETTERS * (text[ends - 1].astype(np.int64) - ord("o"))
    return counts, states, letters == ord("$")


def to_rle(pattern: Pattern) -> str:
    """The pattern's shape, name and rule. RLE has no place for colours."""
    height, width = pattern.cells.shape
    lines = [f"#N {clean_name(pattern.name)}"] if pattern.name else []
    lines.append(f"x = {width}, y = {height}" + (f", rule = {pattern.rule}" if pattern.rule else ""))
    runs = {mark: ["", mark] + [f"{n}{mark}" for n in range(2, max(height, width) + 1)] for mark in "bo$"}
    tokens, last_row = [], 0
    for row in np.flatnonzero(pattern.cells.any(axis=1)).tolist():
        edges = np.flatnonzero(np.diff(pattern.cells[row] != 0, prepend=False, append=False))
        lengths = np.diff(edges, prepend=0).reshape(-1, 2).tolist()
        tokens.append(
            runs["$"][row - last_row] + "".join([runs["b"][dead] + runs["o"][live] for dead, live in lengths])
        )
        last_row = row
    lines += re.findall(f".{{0,{LINE_LENGTH - 1}}}[^0-9]", "".join(tokens) + "!")
    return "\n".join(lines) + "\n"
