"""Voronoi nets on the skin."""

import numpy as np

from models.arrays import F32, F64, I32
from models.kernels.jit import kernel


@kernel
def nearest_three(sites: F64, reach: float, girth: F64, cols: int) -> tuple[F32, I32]:
    """Each grid node's distances to the three nearest sites (u, y) within reach, and the nearest's index."""
    rows = len(girth)
    squares = np.full((rows, cols, 3), np.inf, np.float32)
    nearest = np.full((rows, cols), -1, np.int32)
    for site in range(len(sites)):
        u, y = sites[site]
        home = int(y * rows)
        for way in (-1, 1):
            step = (way - 1) // 2
            across = abs((home + step + 0.5) / rows - y) / girth[home]
            while across < reach and abs(step) < rows // 2:
                row = (home + step) % rows
                h = 0.5 * (girth[row] + girth[home])
                span = min(int(np.sqrt(reach * reach - across * across) / h * cols), cols // 2 - 1)
                for place in range(int(u * cols) - span, int(u * cols) + span + 1):
                    col, along = place & (cols - 1), (place / cols - u) * h
                    square = np.float32(along * along + across * across)
                    first, second, third = squares[row, col, 0], squares[row, col, 1], squares[row, col, 2]
                    if square < first:
                        nearest[row, col] = site
                    squares[row, col, 0] = min(first, square)
                    squares[row, col, 1] = min(second, max(first, square))
                    squares[row, col, 2] = min(third, max(second, square))
                step += way
                across += 2 / (rows * (girth[row] + girth[(home + step) % rows]))
    return np.sqrt(np.minimum(squares, np.float32(reach * reach))), nearest
