"""Finds galaxies on the grid of clouds, which has 2^bits rows and four times as many columns."""

import numpy as np
from numpy import float32, int32, uint32, uint64

from models.arrays import F32, F64, I32, U8, U32
from models.kernels.jit import kernel
from models.matter import State
from models.metric import TURN

# The columns of a galaxy's sums. All but the first two are weighted by density, and so speak for its bright middle.
MASS, STARS, WEIGHT, X, Y, VX, VY, R2, V2, SPIN = range(10)
SUMS = 10


@kernel
def cloud_of(u: uint32, y: uint32, bits: int) -> uint64:
    """The flat index of the cloud at a place."""
    return (uint64(y >> uint32(32 - bits)) << uint64(bits + 2)) | uint64(u >> uint32(30 - bits))


@kernel
def offset(u: uint32, y: uint32, from_u: float, from_y: float, girth: float) -> tuple[float, float]:
    """The way to a body from a place near it, in true lengths."""
    along, across = int32(u - uint32(from_u * TURN)), int32(y - uint32(from_y * TURN))
    return along * girth / TURN, across / (girth * TURN)


@kernel
def weigh_clouds(u: U32, y: U32, mass: F32, bits: int) -> F64:
    """Exact, since masses are whole grains."""
    clouds = np.zeros(4 << 2 * bits)
    for i in range(u.size):
        clouds[cloud_of(u[i], y[i], bits)] += mass[i]
    return clouds


@kernel
def blurred(values: F32) -> F32:
    """[1 2 1] each way, wrapping."""
    rows, cols = values.shape
    out, line = np.empty_like(values), np.empty(cols + 2, float32)
    for row in range(rows):
        above, here, below, target = values[row - 1], values[row], values[(row + 1) % rows], out[row]
        for i in range(cols):
            line[i + 1] = above[i] + below[i] + float32(2) * here[i]
        line[0], line[-1] = line[-2], line[1]
        for i in range(cols):
            target[i] = (line[i] + line[i + 2] + float32(2) * line[i + 1]) * float32(1 / 16)
    return out


@kernel
def basins(density: F32, least: float) -> tuple[I32, I32]:
    """Each cloud this dense joins the peak that it climbs to. Returns its peak's number or −1, and the peaks."""
    rows, cols = density.shape
    flat = density.ravel()
    uphill, basin = np.full(flat.size, -1, int32), np.full(flat.size, -1, int32)
    peaks, count = np.empty(flat.size, int32), 0
    for cloud in range(flat.size):
        if flat[cloud] >= least:
            best = cloud
            for row in range(cloud // cols - 1, cloud // cols + 2):
                for col in range(cloud - 1, cloud + 2):
                    other = (row & (rows - 1)) * cols + (col & (cols - 1))
                    if flat[other] > flat[best] or (flat[other] == flat[best] and other < best):
                        best = other
            uphill[cloud] = best
            if best == cloud:
                peaks[count], basin[cloud] = cloud, count
                count += 1
    for cloud in range(flat.size):
        if uphill[cloud] >= 0:
            top = cloud
            while uphill[top] != top:
                top = uphill[top]
            basin[cloud] = basin[top]
    return basin, peaks[:count]


@kernel
def sum_basins(
    u: U32, y: U32, vu: F32, vy: F32, mass: F32, state: U8,
    bits: int, density: F32, basin: I32, peaks: F64, sums: F64,
) -> None:  # fmt: skip
    """Add each body to its basin's sums, taken about the peak. `peaks` holds u, y and the girth there."""
    for i in range(u.size):
        cloud = cloud_of(u[i], y[i], bits)
        if basin[cloud] >= 0:
            n = uint64(basin[cloud])
            dx, dy = offset(u[i], y[i], peaks[n, 0], peaks[n, 1], peaks[n, 2])
            weight, px, py = np.float64(mass[i]) * density[cloud], np.float64(vu[i]), np.float64(vy[i])
            sums[n, MASS] += mass[i]
            sums[n, STARS] += mass[i] * (state[i] == State.STAR.value)
            sums[n, WEIGHT] += weight
            sums[n, X] += weight * dx
            sums[n, Y] += weight * dy
            sums[n, VX] += weight * px
            sums[n, VY] += weight * py
            sums[n, R2] += weight * (dx * dx + dy * dy)
            sums[n, V2] += weight * (px * px + py * py)
            sums[n, SPIN] += weight * (dx * py - dy * px)


@kernel
def mass_by_state(mass: F32, state: U8, states: int) -> tuple[F64, F64]:
    """The mass, which is exact, and the number of bodies in each state."""
    masses, counts = np.zeros((4, states)), np.zeros((4, states))  # four sets, so that the additions overlap
    for i in range(mass.size):
        masses[i & 3, state[i]] += mass[i]
        counts[i & 3, state[i]] += 1
    return masses[0] + masses[1] + masses[2] + masses[3], counts[0] + counts[1] + counts[2] + counts[3]


@kernel
def weigh_squares(u: U32, y: U32, mass: F32, bits: int) -> F64:
    """The mass in each square of a grid with 2^bits a side, which is exact."""
    grids = np.zeros((1 << 2 * bits, 4))
    for i in range(u.size):
        grids[(uint64(y[i] >> uint32(32 - bits)) << uint64(bits)) | uint64(u[i] >> uint32(32 - bits)), i & 3] += mass[i]
    return grids[:, 0] + grids[:, 1] + grids[:, 2] + grids[:, 3]
