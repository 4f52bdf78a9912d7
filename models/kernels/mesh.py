"""Between particles and the mesh: deposit, gradient, and the push.

Node (j, i) lies at y = (j + ½)/rows, u = i/cols. Rows have `PAD` spare columns, the first of which stands for
column 0, so that inner loops need not wrap. Particles go through in blocks, and each block through several short
loops: those that do arithmetic vectorise, and those that touch the mesh also fetch what the next blocks will need.
"""

import numpy as np
from numpy import float32, int32, uint32, uint64

from models.arrays import F32, I32, U8, U32, U64
from models.kernels.jit import kernel
from models.kernels.simd import blend_pairs, prefetch
from models.metric import TURN, Shape, girth_and_slope

PAD = 8  # more than the one needed, so that rows do not share cache sets
TALLY_TOTAL = 2**31 - 2**26  # the units that all the mass is counted as: one cell can hold them, rounding and all
_BLOCK = 1024
_LINE = 16  # particles to a cache line
_ROWS_AHEAD = 8  # a tile's height

_girth_and_slope = kernel(girth_and_slope)


@kernel
def deposit(u: U32, y: U32, mass: F32, units: float, tally: U64, touched: U8, row_bits: int, col_bits: int) -> int:
    """Cloud-in-cell, in integers so that no order of adding can change it. Returns the units laid.

    An element of the tally is two counts, for its own row and the next, so that a particle costs two additions.
    A row is emptied when it is first touched, and the others may hold anything.
    """
    cells, fu, fy = np.empty(_BLOCK, uint32), np.empty(_BLOCK, float32), np.empty(_BLOCK, float32)
    left, right = np.empty(_BLOCK, uint64), np.empty(_BLOCK, uint64)
    total, one = 0, uint64(1)
    for start in range(0, u.size, _BLOCK):
        block = slice(start, start + _BLOCK)
        count = _locate(u[block], y[block], row_bits, col_bits, cells, fu, fy)
        _touch(cells[:count], tally, (1 << col_bits) + PAD, touched)
        total += _weights(mass[block], float32(units), fu, fy, left.view(int32), right.view(int32))
        for line in range(0, count, _LINE):
            coming = start + _BLOCK + line
            prefetch(u, coming), prefetch(y, coming), prefetch(mass, coming)
            for i in range(uint64(line), uint64(min(line + _LINE, count))):
                cell, first, second = uint64(cells[i]), left[i], right[i]
                tally[cell] += first
                tally[cell + one] += second
    return total


@kernel
def _locate(u: U32, y: U32, row_bits: int, col_bits: int, cells: U32, fu: F32, fy: F32) -> int:
    """Each particle's cell, and where in it the particle lies."""
    stride, half_row = uint32((1 << col_bits) + PAD), uint32(1 << (31 - row_bits))
    row_up, row_down, col_up, col_down = row_bits & 31, -row_bits & 31, col_bits & 31, -col_bits & 31
    for i in range(u.size):
        shifted = uint32(y[i] - half_row)
        cells[i] = uint32(uint32(shifted >> uint32(row_down)) * stride) + uint32(u[i] >> uint32(col_down))
        fu[i] = float32(int32(uint32(u[i] << uint32(col_up)) >> uint32(8))) * float32(2.0**-24)
        fy[i] = float32(int32(uint32(shifted << uint32(row_up)) >> uint32(8))) * float32(2.0**-24)
    return u.size


@kernel
def _weights(mass: F32, units: float32, fu: F32, fy: F32, left: I32, right: I32) -> int:
    half, total = float32(0.5), int32(0)
    for i in range(mass.size):
        whole = int32(mass[i] * units + half)
        upper = int32(float32(whole) * fy[i] + half)
        lower = int32(whole - upper)
        lower_right, upper_right = int32(float32(lower) * fu[i] + half), int32(float32(upper) * fu[i] + half)
        left[2 * i], left[2 * i + 1] = lower - lower_right, upper - upper_right
        right[2 * i], right[2 * i + 1] = lower_right, upper_right
        total = int32(total + whole)
    return int(total)


@kernel
def _touch(cells: U32, tally: U64, stride: int, touched: U8) -> None:
    """Open a block's rows. In sorted particles they are a short run, unless some have crossed the seam."""
    low, high = cells[0], cells[0]
    for i in range(cells.size):
        low, high = min(low, cells[i]), max(high, cells[i])
    first, last = int(low) // stride, int(high) // stride
    run = last - first < touched.size // 2
    for i in range(last + 1 - first if run else cells.size):
        row = first + i if run else int(cells[i]) // stride
        if not touched[row]:
            touched[row] = 1
            tally[row * stride : (row + 1) * stride] = 0


@kernel
def drain(tallies: U64, touched: U8, first: int, mean: float, contrast: F32) -> None:
    """The density contrast on the rows from `first`, from every thread's tally."""
    rows, cols = touched.shape[1], contrast.shape[1]
    totals, scale = np.zeros((2, cols + 1), int32), float32(1 / mean)
    for j in range(-1, len(contrast)):
        row, here, onward = (first + j) % rows, totals[j & 1], totals[1 - (j & 1)]
        for part in range(len(tallies)):
            if touched[part, row]:
                _add_halves(tallies[part, row].view(int32), here, onward)
        if j >= 0:
            out = contrast[j]
            here[0] += here[cols]
            for i in range(cols):
                out[i] = float32(here[i]) * scale - float32(1)
        here[:] = 0


@kernel
def _add_halves(counts: I32, lower: I32, upper: I32) -> None:
    for i in range(lower.size):
        lower[i] += counts[2 * i]
        upper[i] += counts[2 * i + 1]


@kernel
def gradient(depth: F32, first: int, girth: F32, pull: F32) -> None:
    """The pull (g_u, g_y) on the rows from `first`. `depth` is −φ on those rows and one more on each side.

    Each difference is averaged [1 4 1] sideways, which makes its error the same in every direction.
    `pull` has one more row than the mesh, which repeats row 0.
    """
    rows, cols = girth.size, depth.shape[1]
    sums, rises, four = np.empty(cols + 3, float32), np.empty(cols + 3, float32), float32(4)
    for j in range(depth.shape[0] - 2):
        row = first + j
        below, here, above, out = depth[j], depth[j + 1], depth[j + 2], pull[row]
        for i in range(cols):
            sums[i + 1], rises[i + 1] = below[i] + above[i] + four * here[i], above[i] - below[i]
        for line in (sums, rises):
            line[0], line[cols + 1], line[cols + 2] = line[cols], line[1], line[2]
        along, across = float32(cols / 12) / girth[row], float32(rows / 12) * girth[row]
        for i in range(cols + 1):
            out[2 * i] = (sums[i + 2] - sums[i]) * along
            out[2 * i + 1] = (rises[i] + rises[i + 2] + four * rises[i + 1]) * across
        if row == 0:
            for i in range(out.size):
                pull[rows, i] = out[i]


@kernel
def push(
    u: U32, y: U32, vu: F32, vy: F32, pull: U64, shape: Shape, row_bits: int, col_bits: int, kick: float, drift: float
) -> None:
    """Kick by the pull, which comes as pairs of float32, and then drift along the skin."""
    cells, first, second = np.empty(_BLOCK, uint32), np.empty(_BLOCK, float32), np.empty(_BLOCK, float32)
    felt, stride = np.empty(_BLOCK, uint64), uint64((1 << col_bits) + PAD)
    for start in range(0, u.size, _BLOCK):
        block = slice(start, start + _BLOCK)
        count = _locate(u[block], y[block], row_bits, col_bits, cells, first, second)
        for line in range(0, count, _LINE):
            coming = start + _BLOCK + line
            prefetch(u, coming), prefetch(y, coming), prefetch(vu, coming), prefetch(vy, coming)
            for i in range(uint64(line), uint64(min(line + _LINE, count))):
                prefetch(pull, uint64(cells[i]) + uint64(_ROWS_AHEAD) * stride)
                blend_pairs(pull, uint64(cells[i]), stride, first[i], second[i], felt, i)
        _measure(y[block], shape, first, second)
        _kick(vu[block], vy[block], felt.view(float32), second, float32(kick), float32(drift))
        _drift(u[block], y[block], vu[block], vy[block], first, second, float32(drift))


@kernel
def _measure(y: U32, shape: Shape, girth: F32, slope: F32) -> None:
    for i in range(y.size):
        girth[i], slope[i] = _girth_and_slope(float32(int32(y[i] - uint32(TURN // 2))) * float32(1 / TURN), shape)


@kernel
def _kick(vu: F32, vy: F32, felt: F32, slope: F32, kick: float32, dt: float32) -> None:
    """The local frame turns as a body moves. The implicit midpoint rule turns its velocity and keeps its speed."""
    one, half_dt = float32(1), float32(0.5) * dt
    for i in range(vu.size):
        pu, py, rate = vu[i] + kick * felt[2 * i], vy[i] + kick * felt[2 * i + 1], half_dt * slope[i]
        turn = rate * pu * (one - rate * py)
        norm = float32(2) / (one + turn * turn)
        vu[i], vy[i] = (pu - turn * py) * norm - pu, (py + turn * pu) * norm - py


@kernel
def _drift(u: U32, y: U32, vu: F32, vy: F32, girth: F32, slope: F32, dt: float32) -> None:
    half_dt, turns = float32(0.5) * dt, dt * float32(TURN)
    for i in range(u.size):
        halfway = girth[i] * max(float32(1) + half_dt * slope[i] * vy[i], float32(0.5))
        u[i] += uint32(int32(vu[i] * turns / halfway))
        y[i] += uint32(int32(vy[i] * turns * halfway))
