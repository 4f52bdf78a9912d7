"""Writes cells in each format that the game reads, as other programs would. For the fuzzer, benchmarks and tests."""

import gzip
import io
import json
from collections.abc import Callable

import numpy as np
from PIL import Image

from components.pattern import Pattern
from game.patterns import to_rle
from models.arrays import Array

_LEAF_SIDE = 8
_BLOCK_ROWS = 5


def rle(lit: Array) -> bytes:
    return to_rle(Pattern(lit.astype(np.uint32), "B3/S23", "Sample")).encode()


def gzipped_rle(lit: Array) -> bytes:
    return gzip.compress(rle(lit), compresslevel=1, mtime=0)


def plaintext(lit: Array) -> bytes:
    return "\n".join(["!Name: Sample", *(row.rstrip(".") for row in _rows(lit, "O")), ""]).encode()


def life_105(lit: Array) -> bytes:
    lines, rows = ["#Life 1.05", "#D Sample", "#R 23/3"], _rows(lit, "*")
    for top in reversed(range(0, len(rows), _BLOCK_ROWS)):
        lines += [f"#P -3 {top - 7}", *rows[top : top + _BLOCK_ROWS]]
    return "\n".join([*lines, ""]).encode()


def life_106(lit: Array) -> bytes:
    return "".join(["#Life 1.06\n", *(f"{x - 3} {y - 7}\n" for y, x in np.argwhere(lit).tolist())]).encode()


def macrocell(lit: Array) -> bytes:
    numbers: dict[str, int] = {}

    def node(square: Array, level: int) -> int:
        if not square.any():
            return 0
        if len(square) == _LEAF_SIDE:
            line = "".join(row.rstrip(".") + "$" for row in _rows(square, "*"))
        else:
            quarters = (quarter for half in np.vsplit(square, 2) for quarter in np.hsplit(half, 2))
            line = " ".join(map(str, [level, *(node(quarter, level - 1) for quarter in quarters)]))
        return numbers.setdefault(line, len(numbers) + 1)

    level = (max(*lit.shape, _LEAF_SIDE) - 1).bit_length()
    node(np.pad(lit, [((1 << level) - length, 0) for length in lit.shape]), level)
    return "\n".join(["[M2] (sample)", "#R B3/S23", *numbers, ""]).encode()


def browser_json(lit: Array) -> bytes:
    palette = np.array([None, "#ff8000", "rgb(0, 128, 255)"], object)
    colours = palette[lit * (1 + np.arange(lit.shape[1]) % 2)]
    return json.dumps({"name": "Sample", "pattern": lit.astype(int).tolist(), "colors": colours.tolist()}).encode()


def png(lit: Array) -> bytes:
    return encoded(Image.fromarray((lit[..., None] * np.array([255, 128, 0, 255])).astype(np.uint8)), "PNG")


def jpeg(lit: Array) -> bytes:
    return encoded(Image.fromarray((lit * 255).astype(np.uint8)), "JPEG", quality=100)


def encoded(image: Image.Image, kind: str, **options: object) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def _rows(lit: Array, mark: str) -> list[str]:
    return [row.tobytes().decode() for row in np.where(lit, ord(mark), ord(".")).astype(np.uint8)]


TEXT_WRITERS = (rle, plaintext, life_105, life_106, macrocell, browser_json)
WRITERS: tuple[Callable[[Array], bytes], ...] = (*TEXT_WRITERS, gzipped_rle, png, jpeg)
