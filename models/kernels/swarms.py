"""A body stands for a cloud, so close up it is drawn as a swarm of specks round its place.

In a disc the swarm is sheared along its orbit and crowds into two trailing arms. That is drawing, not simulation.
Places and lengths are on a plane that touches the skin, where the skin's area is 1.
"""

import numpy as np
from numpy import float32

from models.arrays import F32, F64, I32, I64, U32
from models.kernels.chance import chance
from models.kernels.jit import kernel

X, Y, SIZE, SENSE, PHASE, WINDING = range(6)  # the columns of a disc's row
_REACH = 3.2  # of a disc, in sizes
_CROWDING = 0.5  # radians by which specks lean to an arm; at 0.5 they meet in a sharp ridge
_KNOT = 5  # specks that stay together, which gives clouds their grain


@kernel
def homes(x: F32, y: F32, discs: F64) -> I32:
    """The row of the disc that each place lies deepest in, or −1. Discs come sorted by x."""
    found = np.full(x.size, -1, np.int32)
    if not len(discs):
        return found
    widest, across = _REACH * discs[:, SIZE].max(), discs[:, X].copy()
    for i in range(x.size):
        best = _REACH * _REACH
        for n in range(np.searchsorted(across, x[i] - widest), len(discs)):
            if discs[n, X] > x[i] + widest:
                break
            depth = ((x[i] - discs[n, X]) ** 2 + (y[i] - discs[n, Y]) ** 2) / discs[n, SIZE] ** 2
            if depth < best:
                best, found[i] = depth, n
    return found


@kernel
def _scatter(key: int, index: int) -> tuple[float32, float32]:
    """Two numbers from a bell curve of width about 1."""
    bits = np.int64(chance(key, index) * 2.0**48)
    one = (bits & 255) + (bits >> 8 & 255) + (bits >> 16 & 255)
    other = (bits >> 24 & 255) + (bits >> 32 & 255) + (bits >> 40 & 255)
    return float32(one - 382.5) * float32(1 / 128), float32(other - 382.5) * float32(1 / 128)


@kernel
def swarm(ids: U32, x: F32, y: F32, width: F32, young: F32, counts: I64, home: I32, discs: F64) -> F32:
    """For each speck: x, y, and its place across an arm, from −1 on the inner side to 1 (0 outside a disc).

    A body's first speck is at its own place, and its nth is the same however many it has.
    """
    specks = np.zeros((counts.sum(), 3), float32)
    at = 0
    for i in range(ids.size):
        key, n = np.int64(ids[i]) * 1_000_003, home[i]
        for k in range(counts[i]):
            knot_x, knot_y = _scatter(key, 2 * (k // _KNOT))
            own_x, own_y = _scatter(key, 2 * k + 1)
            tight = float32(0.7) - float32(0.45) * young[i]
            dx, dy = (knot_x + tight * own_x) * width[i], (knot_y + tight * own_y) * width[i]
            if k == 0:
                specks[at, 0], specks[at, 1] = x[i], y[i]
            elif n < 0:
                specks[at, 0], specks[at, 1] = x[i] + dx, y[i] + dy
            else:
                specks[at, 0], specks[at, 1], specks[at, 2] = _in_disc(x[i], y[i], dx, dy, young[i], discs[n])
            at += 1
    return specks


@kernel
def _in_disc(x: float32, y: float32, dx: float32, dy: float32, young: float32, disc: F64) -> tuple[float, float, float]:
    f = float32
    px, py, size = f(x + dx - disc[X]), f(y + dy - disc[Y]), f(disc[SIZE])
    r = np.sqrt(px * px + py * py) + f(1e-9)
    own_r = np.sqrt(f((x - disc[X]) ** 2 + (y - disc[Y]) ** 2))
    strength = min(f(1), r / (f(0.35) * size)) * min(f(1), max(f(0), f(_REACH) - r / size))
    sense, winding = f(disc[SENSE]), f(disc[WINDING])
    angle = np.arctan2(py, px) - sense * winding * strength * (r - own_r) / (r + own_r + f(0.3) * size)
    across = np.sin(f(2) * (sense * angle + winding * np.log(r / size + f(0.12)) - f(disc[PHASE])))
    angle -= sense * f(_CROWDING) * strength * (f(0.4) + f(0.6) * young) * across
    return disc[X] + r * np.cos(angle), disc[Y] + r * np.sin(angle), across * strength
