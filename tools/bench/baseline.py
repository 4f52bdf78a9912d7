"""The yardstick for every ratio: a flat particle-mesh step in plain numpy and scipy, on one thread."""

from time import perf_counter

import numpy as np
from scipy import fft

from models.arrays import F32, Array

SIDE = 1024  # of the mesh, which has a body a cell
_REPEATS = 15


def baseline_seconds() -> float:
    """The best of a few steps. The bodies lie in mesh order, which is numpy's best case."""
    lattice = np.indices((SIDE, SIDE)).reshape(2, -1)
    places = ((lattice + 3 * np.sin(lattice[::-1] / 9)) % SIDE).astype(np.float32)
    speeds = np.zeros_like(places)
    waves = np.meshgrid(fft.fftfreq(SIDE), fft.rfftfreq(SIDE), indexing="ij")
    squares = np.maximum(waves[0] ** 2 + waves[1] ** 2, 1e-12)
    greens = [(1e-3j * wave / (2 * np.pi * squares)).astype(np.complex64) for wave in waves]
    best = np.inf
    for _ in range(_REPEATS):
        began = perf_counter()
        _step(places, speeds, greens)
        best = min(best, perf_counter() - began)
    return best


def _step(places: F32, speeds: F32, greens: list[Array]) -> None:
    whole = np.floor(places)
    (down, right), (row, col) = places - whole, whole.astype(np.intp)
    rows = ((row & (SIDE - 1)) * SIDE, 1 - down), (((row + 1) & (SIDE - 1)) * SIDE, down)
    cols = (col & (SIDE - 1), 1 - right), ((col + 1) & (SIDE - 1), right)
    corners = [(start + step, first * second) for start, first in rows for step, second in cols]
    density = np.zeros(SIDE * SIDE)
    for cells, weights in corners:
        density += np.bincount(cells, weights, SIDE * SIDE)
    spectrum = fft.rfft2(density.astype(np.float32).reshape(SIDE, SIDE))
    for speed, green in zip(speeds, greens, strict=True):
        pull = fft.irfft2(spectrum * green, (SIDE, SIDE), overwrite_x=True).ravel()
        for cells, weights in corners:
            speed += pull.take(cells) * weights
    places += np.float32(1e-3) * speeds
