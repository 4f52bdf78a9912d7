"""Keeps particles that are near on the skin near in memory."""

import numpy as np

from models.arrays import I64, U32
from models.kernels.jit import kernel


@kernel
def tile_order(u: U32, y: U32, row_bits: int, col_bits: int) -> I64:
    """The stable order that sorts particles by tile, row by row, on a grid of 2^row_bits × 2^col_bits tiles."""
    tiles = np.empty(u.size, np.uint32)
    for i in range(u.size):
        tiles[i] = (y[i] >> (32 - row_bits) << col_bits) | (u[i] >> (32 - col_bits))
    places = np.zeros(1 << (row_bits + col_bits), np.uint64)
    for tile in tiles:
        places[tile] += 1
    placed = np.uint64(0)
    for n in range(places.size):
        places[n], placed = placed, placed + places[n]
    order = np.empty(u.size, np.int64)
    for i in range(u.size):
        order[places[tiles[i]]] = i
        places[tiles[i]] += 1
    return order
