"""Lays a pattern on the field."""

from dataclasses import replace

import numpy as np

from components.commands import KEEP, Paint
from components.pattern import Pattern
from game.patterns.cells import LARGEST_FIELD
from models.colour import DARK, OPAQUE
from models.errors import InputError
from models.timeline import MAX_MODEL_LEVEL, field_side


def model_level_for(pattern: Pattern) -> int | None:
    """The lowest model level whose field holds the pattern at full size."""
    levels = range(MAX_MODEL_LEVEL + 1)
    return next((level for level in levels if field_side(level) >= max(pattern.cells.shape)), None)


def fit(pattern: Pattern, side: int) -> Pattern:
    """The pattern as it goes on a field of this side. Only a picture is shrunk: other patterns depend on every cell."""
    height, width = pattern.cells.shape
    if max(height, width) <= side:
        return pattern
    if pattern.scalable:
        from game.patterns.formats.picture import shrunk  # Pillow is slow to import

        return replace(pattern, cells=shrunk(pattern.cells, side))
    level = model_level_for(pattern)
    remedy = (
        f"no model level holds it, as the largest field is {LARGEST_FIELD} × {LARGEST_FIELD}"
        if level is None
        else f"model level {level} would hold it, in a universe of at least that level"
    )
    raise InputError(f"the pattern is {width} × {height} cells and the field is {side} × {side}: {remedy}")


def stamp(
    pattern: Pattern, side: int, row: int | None = None, col: int | None = None, colour: int | None = None
) -> Paint:
    """Paint centred on a cell, or on the middle of the field. `colour` is for a pattern with none of its own."""
    cells = fit(pattern, side).cells
    if not cells.size:
        return Paint(0, 0, np.full((1, 1), KEEP, np.uint32))
    colours = cells if colour is None or pattern.coloured else np.uint32(colour | OPAQUE)
    top, left = (
        ((side // 2 if centre is None else centre) - length // 2) % side
        for centre, length in zip((row, col), cells.shape, strict=True)
    )
    return Paint(top, left, np.where(cells == DARK, np.uint32(KEEP), colours))
