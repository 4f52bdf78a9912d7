"""Solves (s − ∇²) ψ = δ on the skin: an FFT along each row, then tridiagonal systems across them."""

import math

import numpy as np
from scipy import fftpack  # its real transforms work in place, and those of scipy.fft do not

from models.arrays import F32
from models.kernels.threads import Part, spread
from models.kernels.tridiagonal import sweep
from models.metric import Metric
from models.steady import steady

COLS_PER_ROW = 4  # which makes a cell square on the outer equator


class Solver:
    def __init__(self, metric: Metric, rows: int, cols: int, screening: float = 0.0, blur: float = 0.0) -> None:
        """`screening` is s. `blur` softens the source by [blur, 1 − 2·blur, blur] each way."""
        self.rows, self.cols = rows, cols
        self._blur = blur
        self._spectrum = np.zeros((rows + 2, cols), np.float32)
        self.source = self._spectrum[1:-1]  # write rows of it, and then `load` them
        # A transformed row holds the mean, and then each wavenumber's real and imaginary parts.
        sines = steady(np.sin(math.pi / cols * (np.arange(1, cols + 1) // 2)))
        # The half undoes the doubling of folding and unfolding.
        self._gain = (0.5 * (1 - 4 * blur * sines * sines)).astype(np.float32)
        half = rows // 2
        links = np.square(metric.girth(np.arange(half + 1) / rows) * rows)
        diagonal = np.square(2 * cols * sines / metric.row_girths(rows)[:half, None]) + screening
        pivots = np.stack([diagonal, diagonal]) + (links[:-1] + links[1:])[:, None]
        mirror = np.array([[-1.0], [1.0]])  # past either end lies the same value, or minus it
        pivots[:, 0] += mirror * links[0]
        pivots[:, -1] += mirror * links[-1]
        for j in range(1, half):
            pivots[:, j] -= links[j] * links[j] / pivots[:, j - 1]
        if not screening:
            pivots[0, -1, 0] = np.inf  # the mean of ψ is free, so pin the last row's
        self._pivots = (1 / pivots).astype(np.float32)
        self._links = links.astype(np.float32)

    def load(self, first: int, stop: int) -> None:
        self.source[first:stop] = fftpack.rfft(self.source[first:stop], overwrite_x=True)

    def solve(self) -> None:
        def task(part: Part) -> None:
            span = part.of(self.cols)
            sweep(self._spectrum, self._pivots, self._links, self._gain, self._blur, span.start, span.stop)

        spread(task, self.rows * self.cols)

    def read(self, first: int, stop: int) -> F32:
        """ψ on these rows, which may reach one past either end."""
        return fftpack.irfft(self._spectrum[first + 1 : stop + 1])

    def __call__(self, source: F32) -> F32:
        """The whole solve at once. Without screening, the source's mean must be 0."""
        self.source[:] = source
        self.load(0, self.rows)
        self.solve()
        return self.read(0, self.rows)
