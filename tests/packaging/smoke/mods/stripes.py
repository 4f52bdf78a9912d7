"""Paints rows with a kernel of its own, and leans on parts of the standard library and numpy that the game does not."""

import csv
import statistics

import numpy as np
from numba import njit

import pulsecore


@njit(cache=True)
def paint(cells, row, colour):
    for col in range(0, cells.shape[1], 3):
        cells[row, col] = colour


class Stripes(pulsecore.System):
    def process(self, world):
        middle = statistics.median(map(int, next(csv.reader(["1,5,9"]))))
        row = round(np.fft.rfft([middle, 1, 1, 1])[0].real)
        paint(world.cells.painted, row, pulsecore.rgb((1.0, 0.5, 0.0)))


def setup(mod):
    mod.system(Stripes)
