"""The solve across rows: one tridiagonal system for each wavenumber, swept side by side.

The metric is the same above and below the equator. So each cyclic system parts into an even and an odd one
of half the size, and neither is cyclic. While the sweep runs, the even part lies in the first half of the rows
and the odd part, mirrored, in the second.
"""

import numpy as np
from numpy import float32

from models.arrays import F32
from models.kernels.jit import kernel


@kernel
def sweep(spectrum: F32, pivots: F32, coupling: F32, gain: F32, blur: float, start: int, stop: int) -> None:
    """Solve in place for columns start to stop, after a [blur, 1 − 2·blur, blur] smoothing across rows.

    Rows 1 to n hold the data, and rows 0 and n + 1 get copies that wrap it.
    """
    rows, width = spectrum.shape[0] - 2, stop - start
    half = rows // 2
    source = np.empty((2, 3, width), float32)  # even and odd, for the rows j − 1, j and j + 1, in a ring
    running = np.zeros((2, width), float32)
    gains, side, middle = gain[start:stop], float32(blur), float32(1 - 2 * blur)
    _fold(spectrum[1, start:stop], spectrum[rows, start:stop], source[0, 0], source[1, 0])
    _fold(spectrum[rows, start:stop], spectrum[1, start:stop], source[0, 2], source[1, 2])
    for j in range(half):
        here, ahead, behind = j % 3, (j + 1) % 3, (j + 2) % 3
        _fold(spectrum[j + 2, start:stop], spectrum[rows - 1 - j, start:stop], source[0, ahead], source[1, ahead])
        for parity in range(2):
            out, pivot = spectrum[rows - j if parity else j + 1, start:stop], pivots[parity, j, start:stop]
            before, at, after, last = (
                source[parity, behind],
                source[parity, here],
                source[parity, ahead],
                running[parity],
            )
            link = coupling[j]
            for k in range(width):
                last[k] = (((before[k] + after[k]) * side + at[k] * middle) * gains[k] + link * last[k]) * pivot[k]
                out[k] = last[k]
    running[:] = 0
    even, odd = running[0], running[1]
    for j in range(half - 1, -1, -1):
        lower, upper, link = spectrum[j + 1, start:stop], spectrum[rows - j, start:stop], coupling[j + 1]
        even_pivot, odd_pivot = pivots[0, j, start:stop], pivots[1, j, start:stop]
        for k in range(width):
            even[k] = lower[k] + link * even_pivot[k] * even[k]
            odd[k] = upper[k] + link * odd_pivot[k] * odd[k]
        _fold(even, odd, lower, upper)
    for k in range(start, stop):
        spectrum[0, k], spectrum[rows + 1, k] = spectrum[rows, k], spectrum[1, k]


@kernel
def _fold(first: F32, second: F32, total: F32, difference: F32) -> None:
    for k in range(first.size):
        total[k], difference[k] = first[k] + second[k], first[k] - second[k]
