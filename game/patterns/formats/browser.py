"""The browser game's JSON: `pattern` is rows of numbers, lit above 0, and `colors` is rows of CSS colours."""

import re
from typing import Any

import msgspec
import numpy as np

from components.pattern import Pattern
from game.patterns.cells import MAX_LIVE, check_size, cropped
from game.patterns.formats.text import quoted
from models.colour import OPAQUE, PRIME_COLOUR
from models.errors import InputError

SIGNATURE = re.compile(r"\s*+(?:\{|\[\s*+[\[{]|/[/*][^{]*+\{)")  # also of JSON that deserves JSON's own complaint
MAX_LISTS = 1 << 20  # far more than the rows of any pattern; each costs an object to decode
_HEX = re.compile("#([0-9a-f]{6})|#([0-9a-f]{3})")
_CHANNEL = r" *([0-9]{1,3}(?:\.[0-9]*)?) *"
_RGB = re.compile(rf"rgba?\({_CHANNEL}[, ]{_CHANNEL}[, ]{_CHANNEL}(?:[,/] *[0-9.]+%? *)?\)")


class _File(msgspec.Struct):
    """Rows are decoded one at a time, once their number and length are known to be within the limits."""

    pattern: list[msgspec.Raw]
    colors: list[msgspec.Raw] | None = None


def read_json(text: str) -> Pattern:
    if text.count("[") > MAX_LISTS or text.count(",") > MAX_LIVE:
        raise InputError(f"the JSON is too large: the limit is {MAX_LIVE:,} values in {MAX_LISTS:,} lists")
    file = _decode(text[1:].encode(errors="replace"), _File, "the JSON is not a pattern")
    check_size(height=len(file.pattern))
    rows = []
    for number, raw in enumerate(file.pattern, 1):
        values = _decode(raw, list[float | bool | None], f"row {number} of `pattern`")
        check_size(width=len(values))
        rows.append(np.flatnonzero(np.array(values, np.float64) > 0))
    cells = np.zeros((len(rows), max((lit[-1] + 1 for lit in rows if len(lit)), default=0)), np.uint32)
    coloured = False
    for row, lit in enumerate(rows):
        cells[row, lit] = PRIME_COLOUR
        if file.colors and row < len(file.colors):
            place = f"row {row + 1} of `colors`"
            names = _decode(file.colors[row], list[str | float | bool | None] | None, place) or []
            named = [col for col in lit.tolist() if col < len(names) and names[col]]
            colours = {name: _colour(str(name), place) for name in {names[col] for col in named}}
            cells[row, named] = [colours[names[col]] for col in named]
            coloured |= bool(named)
    return Pattern(cropped(cells), coloured=coloured)


def _decode(data: bytes | msgspec.Raw, kind: Any, place: str) -> Any:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{place}: {error}") from error


def _colour(name: str, place: str) -> int:
    spelling = name.strip().lower()
    if found := _HEX.fullmatch(spelling):
        return OPAQUE | int(found[1] or "".join(2 * digit for digit in found[2]), 16)
    if found := _RGB.fullmatch(spelling):
        channels = [round(float(channel)) for channel in found.groups()]
        if max(channels) <= 255:
            return OPAQUE | int.from_bytes(channels)
    raise InputError(f"{place}: {quoted(name)} is not a colour: write #rrggbb or rgb(r, g, b)")
