"""Golly's macrocell format: a quadtree, children first, in which equal squares are written once."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from components.pattern import Pattern
from game.names import clean_name
from game.patterns.cells import check_size, from_points
from game.patterns.formats.text import fault, quoted, tagged
from game.patterns.rules import canonical_rule, live_states
from models.arrays import U32
from models.errors import InputError

SIGNATURE = re.compile(r"\n *+\[[Mm]2\][^\n]*")
MAX_NODES = 1 << 19  # six times those of a soup that fills the largest field
MAX_TREE_LEVEL = 1024
_LEAF_LEVEL, _LEAF_SIDE = 3, 8
_STATES = 256
_LINE = re.compile(r"\n *+([^\n#]++)")
_LEAF = re.compile(r"(?:[.*]{0,8}+\$){0,7}[.*]{0,8}+\$?")
_BRANCH = re.compile(r"[0-9]{1,9}+(?: ++[0-9]{1,9}+){4}")
_QUARTERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_NO_PARTS = (0, 0, 0) * len(_QUARTERS)


class _Node(NamedTuple):
    """A square of 2^level cells a side, and the tight box of its live cells."""

    level: int
    live: int = 0
    top: int = 0
    left: int = 0
    height: int = 0
    width: int = 0
    bits: int = 0  # of a leaf: a byte a row, from the corner of the box
    parts: tuple[int, ...] = _NO_PARTS  # of a branch: each quarter's node, and the row and column of its box in this


def read_macrocell(text: str) -> Pattern:
    rule = canonical_rule(tagged(text, "#[Rr] "))
    signature = SIGNATURE.search(text)
    nodes = [_Node(0)]
    for found in _LINE.finditer(text, signature.end() if signature else 0):
        line = found[1].rstrip()
        if len(nodes) > MAX_NODES:
            raise InputError(f"the pattern is too large: its tree has more than the limit of {MAX_NODES:,} nodes")
        if _LEAF.fullmatch(line):
            node = _leaf(_LEAF_LEVEL, [_row_bits(row) for row in line.split("$")])
        elif _BRANCH.fullmatch(line):
            level, *children = map(int, line.split())
            if level == 1 and max(children) < _STATES:
                node = _leaf(
                    level, [_is_live(a, rule) + 2 * _is_live(b, rule) for a, b in (children[:2], children[2:])]
                )
            elif 1 < level <= MAX_TREE_LEVEL and all(
                not child or (child < len(nodes) and nodes[child].level == level - 1) for child in children
            ):
                node = _branch(level, children, nodes)
            else:
                raise fault(text, found.start(), f"{quoted(line)} is not made of earlier squares of half its side")
        else:
            raise fault(text, found.start(), f"{quoted(line)} is neither a leaf nor a node of a macrocell tree")
        nodes.append(node)
    has_root = all(node.level < nodes[-1].level for node in nodes[:-1])
    if not has_root and "#FRAME" not in text:  # a timeline has one for each frame
        raise InputError("the pattern is cut short: its macrocell tree has no single root")
    return Pattern(_draw(nodes), rule, clean_name(tagged(text, "#[Nn] ")))


@cache
def _row_bits(row: str) -> int:
    return sum(1 << col for col, mark in enumerate(row) if mark == "*")


@cache
def _is_live(state: int, rule: str) -> bool:
    return bool(live_states(np.array(state), rule))


def _leaf(level: int, rows: list[int]) -> _Node:
    bits, columns = int.from_bytes(rows, "little"), 0
    if not bits:
        return _Node(level)
    for row in rows:
        columns |= row
    top, left = ((bits & -bits).bit_length() - 1) // _LEAF_SIDE, (columns & -columns).bit_length() - 1
    bits >>= top * _LEAF_SIDE + left
    height = -(-bits.bit_length() // _LEAF_SIDE)
    return _Node(level, bits.bit_count(), top, left, height, columns.bit_length() - left, bits)


def _branch(level: int, children: list[int], nodes: list[_Node]) -> _Node:
    half = 1 << level - 1
    held = [
        (child, nodes[child], down * half + nodes[child].top, across * half + nodes[child].left)
        for child, (down, across) in zip(children, _QUARTERS, strict=True)
        if nodes[child].live
    ]
    if not held:
        return _Node(level)
    top, left = min(row for _, _, row, _ in held), min(col for _, _, _, col in held)
    height = max(row + node.height for _, node, row, _ in held) - top
    width = max(col + node.width for _, node, _, col in held) - left
    live = sum(node.live for _, node, _, _ in held)
    check_size(width, height, live)
    parts = tuple(value for child, _, row, col in held for value in (child, row - top, col - left))
    return _Node(level, live, top, left, height, width, parts=parts + _NO_PARTS[len(parts) :])


def _draw(nodes: list[_Node]) -> U32:
    """Opens the root a level at a time. Places count from the root's box, so they stay small in any tree."""
    parts = np.array([node.parts for node in nodes], np.int32).reshape(len(nodes), len(_QUARTERS), 3)
    bits = np.array([node.bits for node in nodes], "<u8")
    squares = np.array([[len(nodes) - 1, 0, 0]], np.int32)  # node, row, column
    while parts[squares[0, 0]].any():  # every leaf lies at the same depth
        quarters = parts[squares[:, 0]]
        quarters[..., 1:] += squares[:, None, 1:]
        squares = quarters[quarters[..., 0] > 0]
    rows, cols = [], []
    leaves = bits[squares[:, 0]].view(np.uint8).reshape(-1, _LEAF_SIDE)
    for row in range(_LEAF_SIDE):
        leaf, col = np.nonzero(np.unpackbits(leaves[:, row, None], axis=1, bitorder="little"))
        rows.append(squares[leaf, 1] + row)
        cols.append(squares[leaf, 2] + col)
    return from_points(np.concatenate(rows), np.concatenate(cols))
