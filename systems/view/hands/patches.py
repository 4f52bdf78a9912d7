"""Patches on a field that wraps both ways."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from components.commands import KEEP, Paint
from models.arrays import U32, Array


def span(used: ArrayLike) -> Array:
    """The shortest run of indices, which may wrap, that holds all those in use."""
    places, count = np.flatnonzero(used), np.size(used)
    gaps = np.diff(places, prepend=places[-1] - count)
    return (places[gaps.argmax()] + np.arange(count + 1 - gaps.max())) % count


def cropped(field: U32, used: Array) -> Paint:
    """The smallest patch that paints the cells in use as this field has them, and keeps the others."""
    rows, cols = span(used.any(axis=1)), span(used.any(axis=0))
    paint = Paint(int(rows[0]), int(cols[0]), np.full((len(rows), len(cols)), KEEP, np.uint32))
    for on_field, on_patch in _blocks(paint, len(field)):
        np.copyto(paint.patch[on_patch], field[on_field], where=used[on_field])
    return paint


def overlay(field: U32, paint: Paint) -> bool:
    """Paint a field in place. Returns whether that changed it."""
    changed = False
    for on_field, on_patch in _blocks(paint, len(field)):
        old, new = field[on_field], paint.patch[on_patch]
        differs = (new != KEEP) & (new != old)
        np.copyto(old, new, where=differs)
        changed |= bool(differs.any())
    return changed


def _blocks(paint: Paint, side: int) -> list[tuple[tuple[slice, ...], ...]]:
    """A patch cut at the seams: where each of its four parts lies on the field, and in the patch."""
    height, width = paint.patch.shape
    halves = _halves(paint.row % side, height, side), _halves(paint.col % side, width, side)
    return [tuple(zip(rows, cols, strict=True)) for rows, cols in product(*halves)]


def _halves(first: int, length: int, side: int) -> list[tuple[slice, slice]]:
    before = min(length, side - first)
    return [(slice(first, first + before), slice(before)), (slice(length - before), slice(before, length))]
