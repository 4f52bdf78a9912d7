"""The first ripples, and the even lattice of bodies that they move."""

import math

import numpy as np

from models.arrays import F32, F64, I64, U32
from models.gravity.solver import COLS_PER_ROW, Solver
from models.metric import Metric, to_turns
from models.scaffold import regrid

START_CONTRAST = 0.1  # rms
_SMOOTHING = 0.0014  # lengths where the skin's area is 1
_BROAD = 0.019
_BROAD_KEPT = 0.04  # of ripples broader than that, which would otherwise fall into a few lumps and lose their shape
_GOLDEN, _SILVER = (math.sqrt(5) - 1) / 2, math.sqrt(2) - 1
_STRIDES_TRIED = 200


def smoothed(values: F64, metric: Metric, length: float, passes: int = 1) -> F64:
    """A grid blurred over a length on the skin, which is round wherever it lies."""
    rows = len(values)
    solver = Solver(metric, rows, COLS_PER_ROW * rows, screening=1 / (length * length))
    for _ in range(passes):
        values = solver(values.astype(np.float32)).astype(np.float64) / (length * length)
    return values


def contrast(weights: F64, metric: Metric) -> F32:
    """The density contrast at the big bang, from the cells' weights."""
    fine = smoothed(weights, metric, _SMOOTHING, passes=2)
    ripples = fine - (1 - _BROAD_KEPT) * smoothed(fine, metric, _BROAD, passes=2)
    ripples -= regrid(ripples, 1, 1)
    rms = math.sqrt(regrid(ripples * ripples, 1, 1).item())
    return (ripples * (START_CONTRAST / rms if rms > 0 else 0)).astype(np.float32)


def even_lattice(count: int, shift: float = 0.0) -> tuple[U32, U32, I64]:
    """u, y and ids of points spread evenly over the skin, in order of y.

    A golden-ratio lattice stays even however the equal-area map stretches it.
    The ids stride through it, so that those below any n are evenly spread too.
    """
    index = np.arange(count)
    u = index * _stride(count, _GOLDEN) % count
    return to_turns((u + 0.5) / count + shift), to_turns((index + 0.5) / count), index * _stride(count, _SILVER) % count


def _stride(count: int, ratio: float) -> int:
    """The step near this share of the count that visits every point, and lines up with itself least."""

    def worst_alignment(stride: int) -> float:
        larger, smaller, worst = count, stride, 0
        while smaller:
            worst, larger, smaller = max(worst, larger // smaller), smaller, larger % smaller
        return worst if larger == 1 else math.inf

    middle = round(count * ratio)
    near = range(max(1, middle - _STRIDES_TRIED), middle + _STRIDES_TRIED)
    return min(near, key=lambda stride: (worst_alignment(stride), abs(stride - middle)))
