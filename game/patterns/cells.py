"""A pattern's cells in their tight box, and the limits on how many there may be."""

import numpy as np

from models.arrays import U32, Array
from models.colour import PRIME_COLOUR
from models.errors import InputError
from models.levels import readable
from models.timeline import MAX_MODEL_LEVEL, field_side

LARGEST_FIELD = field_side(MAX_MODEL_LEVEL)
MAX_SIDE = 4 * LARGEST_FIELD
MAX_LIVE = 4 * LARGEST_FIELD**2
_LONGEST_EXACT = 40  # bits of a size that is still worth printing in full


def check_size(width: int = 0, height: int = 0, live: int = 0) -> None:
    """Readers call this with what they know so far, before they allocate for it."""
    if max(width, height) > MAX_SIDE:
        raise InputError(
            f"the pattern is too large: it spans at least {_figure(max(width, height))} cells, and the limit is "
            f"{MAX_SIDE:,} a side (the largest field is {LARGEST_FIELD:,} × {LARGEST_FIELD:,})"
        )
    if live > MAX_LIVE:
        raise InputError(f"the pattern is too large: it has more than the limit of {MAX_LIVE:,} live cells")


def from_points(rows: Array, cols: Array) -> U32:
    """The tight box of live cells at these places, in the colour of patterns that bring none."""
    if not len(rows):
        return np.zeros((0, 0), np.uint32)
    top, left = int(rows.min()), int(cols.min())
    height, width = int(rows.max()) - top + 1, int(cols.max()) - left + 1
    check_size(width, height, len(rows))
    cells = np.zeros((height, width), np.uint32)
    cells[rows - top, cols - left] = PRIME_COLOUR
    return cells


def cropped(cells: U32) -> U32:
    """Without the dark margins."""
    rows, cols = np.flatnonzero(cells.any(axis=1)), np.flatnonzero(cells.any(axis=0))
    if not len(rows):
        return np.zeros((0, 0), np.uint32)
    return np.ascontiguousarray(cells[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1])


def _figure(size: int) -> str:
    return f"{size:,}" if size.bit_length() <= _LONGEST_EXACT else readable(size.bit_length() - 1)
