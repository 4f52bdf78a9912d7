"""Between particles and the mesh: deposit, gradient, and the push.

Node (j, i) lies at y = (j + ½)/rows, u = i/cols. A mesh is flat, with a spare row and `PAD` spare columns that
repeat the first, so that the inner loops need not wrap.
"""

import numpy as np
from numpy import float32, int32, int64, uint32, uint64

from models.arrays import F32, I64, U8, U32, Array
from models.kernels.jit import kernel
from models.metric import TABLE_BITS, TURN

PAD = 8  # more than the one needed, so that rows do not share cache sets
FRACTION_BITS = 12  # of a place within its cell, in the deposit
_BLOCK = 512  # particles whose mesh values are fetched before any arithmetic, which then vectorises
_NARROWEST = 0.5  # keeps h positive however far one step reaches


@kernel
def deposit(u: U32, y: U32, mass: F32, per_grain: float, tally: I64, touched: U8, row_bits: int, col_bits: int) -> int:
    """Cloud-in-cell, in integers so that no order of adding can change it. Returns the grains laid."""
    stride = uint64((1 << col_bits) + PAD)
    bits, one = uint64(FRACTION_BITS), uint64(1)
    mask, half_row = (one << bits) - one, uint32(1 << (31 - row_bits))
    y_shift, u_shift = uint32(32 - row_bits - FRACTION_BITS), uint32(32 - col_bits - FRACTION_BITS)
    scale, total = float32(per_grain), 0
    for i in range(u.size):
        fine_y, fine_u = uint64(uint32(y[i] - half_row) >> y_shift), uint64(u[i] >> u_shift)
        row = fine_y >> bits
        cell = row * stride + (fine_u >> bits)
        grains, across = int64(mass[i] * scale), int64(fine_u & mask)
        upper = grains * int64(fine_y & mask)
        lower = (grains << FRACTION_BITS) - upper
        tally[cell] += (lower << FRACTION_BITS) - lower * across
        tally[cell + one] += lower * across
        tally[cell + stride] += (upper << FRACTION_BITS) - upper * across
        tally[cell + stride + one] += upper * across
        touched[row] = 1
        total += grains
    return total


@kernel
def drain(tallies: I64, touched: U8, first: int, mean: float, contrast: F32) -> None:
    """Sum each thread's tally into the density contrast of the rows from `first`, and leave the tallies empty."""
    rows, cols = touched.shape[1], contrast.shape[1]
    total = np.zeros(cols + 1, int64)
    # Whole tallies overflow an int32, and AVX2 converts no int64. So they are cut to 31 bits in two pieces.
    low_bits = 24
    low_scale, high_scale = float32(1 / mean), float32((1 << low_bits) / mean)
    for j in range(contrast.shape[0]):
        row, out = first + j, contrast[j]
        for part in range(len(tallies)):
            if touched[part, row] or (row > 0 and touched[part, row - 1]):
                _move(tallies[part, row], total)
            if row == 0 and touched[part, rows - 1]:
                _move(tallies[part, rows], total)
        total[0] += total[cols]
        total[cols] = 0
        for i in range(cols):
            high, low = int32(total[i] >> (low_bits + 8)), int32((total[i] >> 8) & ((1 << low_bits) - 1))
            out[i] = (float32(high) * high_scale + float32(low) * low_scale) * float32(256) - float32(1)
            total[i] = 0


@kernel
def _move(source: I64, total: I64) -> None:
    for i in range(total.size):
        total[i] += source[i]
        source[i] = 0


@kernel
def gradient(depth: F32, first: int, girth: F32, pull: F32) -> None:
    """The pull (g_u, g_y) on the rows from `first`. `depth` is −φ on those rows and one more on each side."""
    rows, cols = girth.size, depth.shape[1]
    for j in range(depth.shape[0] - 2):
        row = first + j
        below, here, above, out = depth[j], depth[j + 1], depth[j + 2], pull[row]
        along, across = float32(0.5 * cols) / girth[row], float32(0.5 * rows) * girth[row]
        for i in range(cols - 2):
            out[2 * i + 2] = (here[i + 2] - here[i]) * along
            out[2 * i + 3] = (above[i + 1] - below[i + 1]) * across
        for i in (0, cols - 1, cols):
            out[2 * i] = (here[(i + 1) % cols] - here[(i - 1) % cols]) * along
            out[2 * i + 1] = (above[i % cols] - below[i % cols]) * across
        if row == 0:
            for i in range(out.size):
                pull[rows, i] = out[i]


@kernel
def push(
    u: U32,
    y: U32,
    vu: F32,
    vy: F32,
    pull: Array,
    taylor: Array,
    row_bits: int,
    col_bits: int,
    kick: float,
    drift: float,
) -> None:
    """Kick by the pull, then drift along the skin. `pull` and `taylor` come as uint64: pairs of float32."""
    pairs = np.empty((6, _BLOCK), uint64)
    values = pairs.view(float32)
    for start in range(0, u.size, _BLOCK):
        block = slice(start, start + _BLOCK)
        _fetch(u[block], y[block], pull, taylor, row_bits, col_bits, pairs)
        _advance(u[block], y[block], vu[block], vy[block], values, row_bits, col_bits, float32(kick), float32(drift))


@kernel
def _fetch(u: U32, y: U32, pull: Array, taylor: Array, row_bits: int, col_bits: int, pairs: Array) -> None:
    stride, one, half_row = uint64((1 << col_bits) + PAD), uint64(1), uint32(1 << (31 - row_bits))
    y_shift, u_shift = uint32(32 - row_bits), uint32(32 - col_bits)
    for i in range(u.size):
        cell = uint64(uint32(y[i] - half_row) >> y_shift) * stride + uint64(u[i] >> u_shift)
        band = uint64(y[i] >> uint32(32 - TABLE_BITS)) << one
        pairs[0, i], pairs[1, i] = pull[cell], pull[cell + one]
        pairs[2, i], pairs[3, i] = pull[cell + stride], pull[cell + stride + one]
        pairs[4, i], pairs[5, i] = taylor[band], taylor[band + one]


@kernel
def _advance(
    u: U32, y: U32, vu: F32, vy: F32, values: F32, row_bits: int, col_bits: int, kick: float32, dt: float32
) -> None:
    half, one, half_row = float32(0.5), float32(1), uint32(1 << (31 - row_bits))
    row_up, col_up = uint32(row_bits & 31), uint32(col_bits & 31)
    v00, v01, v10, v11, shape, bend = values[0], values[1], values[2], values[3], values[4], values[5]
    for i in range(u.size):
        fu, fy = _fraction(u[i], col_up), _fraction(uint32(y[i] - half_row), row_up)
        pu = vu[i] + kick * _blend(v00[2 * i], v01[2 * i], v10[2 * i], v11[2 * i], fu, fy)
        py = vy[i] + kick * _blend(v00[2 * i + 1], v01[2 * i + 1], v10[2 * i + 1], v11[2 * i + 1], fu, fy)
        # The metric halfway along the step, from its Taylor series in this band.
        h, slope, curve = shape[2 * i], shape[2 * i + 1], bend[2 * i]
        offset = (_fraction(y[i], uint32(TABLE_BITS)) - half) * float32(2.0**-TABLE_BITS) + half * dt * h * py
        h = max(h + offset * (slope + half * offset * curve), float32(_NARROWEST))
        rate = half * dt * (slope + offset * curve)
        # The frame turns as the body moves. The implicit midpoint rule keeps its speed exactly.
        turn = rate * (pu - rate * pu * py)
        norm = one / (one + turn * turn)
        mid_u, mid_y = (pu - turn * py) * norm, (py + turn * pu) * norm
        vu[i], vy[i] = mid_u + mid_u - pu, mid_y + mid_y - py
        u[i] += uint32(int32(mid_u / h * (dt * float32(TURN))))
        y[i] += uint32(int32(mid_y * h * (dt * float32(TURN))))


@kernel
def _fraction(position: uint32, bits: uint32) -> float32:
    """Where a position lies within its cell, on a grid of 2^bits."""
    return float32(int32(uint32(position << bits) >> uint32(8))) * float32(2.0**-24)


@kernel
def _blend(v00: float32, v01: float32, v10: float32, v11: float32, fu: float32, fy: float32) -> float32:
    lower, upper = v00 + fu * (v01 - v00), v10 + fu * (v11 - v10)
    return lower + fy * (upper - lower)
