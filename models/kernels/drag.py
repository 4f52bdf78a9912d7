"""Spin's drag on the field."""

import numpy as np
from numpy import float32, int32, uint64

from models.arrays import F32, Array
from models.kernels.jit import kernel

_GOLDEN = 0.6180339887498949


@kernel
def dragged_from(
    ring: F32, meridian: F32, axis: F32, turn: float, done: int, origin: Array, start: int, stop: int
) -> None:
    """For each cell, the flat index of the cell whose content reaches it in this drag.

    The sphere is turned about the axis by `turn` radians at its equator, and by less towards its poles.
    A drag moves whole cells, and rounds differently from the `done` before it, so that the fractions even out.
    `ring` and `meridian` hold the cosines and sines of longitude and of the angle from the north pole.
    """
    side = len(ring[0])
    mask, rounding = int32(side - 1), float32((0.5 + done * _GOLDEN) % 1)
    cos_u, sin_u = ring[0], ring[1]
    for row in range(start, stop):
        cos_y, sin_y, out = meridian[0, row], meridian[1, row], origin[row]
        east_cells, south_cells = float32(turn * side / (2 * np.pi)) / sin_y, float32(turn * side / np.pi)
        for col in range(side):
            lean = axis[0] * cos_u[col] + axis[1] * sin_u[col]
            height = lean * sin_y + axis[2] * cos_y
            share = float32(1) - height * height
            east = share * east_cells * (axis[2] * sin_y - lean * cos_y)
            south = share * south_cells * (axis[1] * cos_u[col] - axis[0] * sin_u[col])
            cols, rows = int32(np.floor(east + rounding)), int32(np.floor(south + rounding))
            out[col] = (int32(row - rows) & mask) * side + (int32(col - cols) & mask)


@kernel
def take(source: Array, origin: Array, target: Array) -> None:
    for i in range(origin.size):
        target[i] = source[uint64(origin[i])]
