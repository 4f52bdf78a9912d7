"""The field as a texture."""

from dataclasses import dataclass

import numpy as np

from components.tables import Cells
from models.arrays import U32, Array
from models.kernels.field_light import brightness_change, shine_cells


@dataclass(frozen=True, slots=True, eq=False)
class FieldPlate:
    pixels: U32
    change: float


def field_plate(cells: Cells, before: FieldPlate | None) -> FieldPlate:
    pixels = np.empty(cells.lit.shape, np.uint32)
    lit, colour, painted, data, phase = (frozen(cells[name]) for name in ("lit", "colour", "painted", "data", "phase"))
    shine_cells(lit, colour, painted, data, phase, pixels)
    return FieldPlate(pixels, brightness_change(before.pixels, pixels) if before else 0.0)


def frozen(column: Array) -> Array:
    """numba compiles anew for an array that may be written or has gaps, so kernels get one kind only."""
    view = np.ascontiguousarray(column).view()
    view.flags.writeable = False
    return view
