"""A body stands for a cloud, so close up it is drawn as a swarm of specks round its place.

In a disc the swarm is sheared along its orbit and crowds into two trailing arms. That is drawing, not simulation.
Lengths are where the skin's area is 1.
"""

import numpy as np
from numpy import float32

from models.arrays import F32, I32, I64, U32
from models.kernels.chance import chance
from models.kernels.jit import kernel

U, Y, GIRTH, SIZE, SENSE, PHASE, WINDING, STARRY = range(8)  # the columns of a disc's row
_REACH = 2.7  # of a disc, in sizes
_CROWDING = 0.33  # radians by which specks lean to an arm; at 0.5 they would meet in a sharp ridge
_BULGE = 0.7  # the share by which old stars near the middle are drawn in
_WISP_TILES, _WISP = 17, 0.00025  # tables of wisps round the ring, and how far they move a speck
_HOME_GRID = (256, 1024)
_ARM_LIGHT, _KNOT_LIGHT = (0.06, 0.28, 0.8), (6.0, 0.8, 1.9)


@kernel
def _way(start: float32, end: float32) -> float32:
    return end - start - np.rint(end - start)


@kernel
def homes(u: F32, y: F32, discs: F32) -> I32:
    """The row of the disc that each place lies deepest in, or −1. It is judged on a grid."""
    rows, cols = _HOME_GRID
    home, depths = np.full(_HOME_GRID, -1, np.int32), np.full(_HOME_GRID, _REACH * _REACH, float32)
    for n, disc in enumerate(discs):
        tall, wide = disc[SIZE] * disc[GIRTH] * rows, disc[SIZE] / disc[GIRTH] * cols
        middle_row, middle_col = disc[Y] * rows, disc[U] * cols
        for row in range(int(np.floor(middle_row - _REACH * tall)), int(middle_row + _REACH * tall) + 1):
            for col in range(int(np.floor(middle_col - _REACH * wide)), int(middle_col + _REACH * wide) + 1):
                depth = ((row + 0.5 - middle_row) / tall) ** 2 + ((col + 0.5 - middle_col) / wide) ** 2
                if depth < depths[row % rows, col % cols]:
                    depths[row % rows, col % cols], home[row % rows, col % cols] = depth, n
    found = np.empty(u.size, np.int32)
    for i in range(u.size):
        found[i] = home[int(y[i] * rows) % rows, int(u[i] * cols) % cols]
    return found


@kernel
def _scatter(key: int, index: int) -> tuple[float32, float32]:
    """Two numbers from a bell curve of width about 1."""
    bits = np.int64(chance(key, index) * 2.0**48)
    one = (bits & 255) + (bits >> 8 & 255) + (bits >> 16 & 255)
    other = (bits >> 24 & 255) + (bits >> 32 & 255) + (bits >> 40 & 255)
    return float32(one - 382.5) * float32(1 / 128), float32(other - 382.5) * float32(1 / 128)


@kernel
def _wisp(wisps: F32, x: float32, y: float32) -> tuple[float32, float32]:
    """Two smooth noises at a place, from a table that repeats once in every unit."""
    last = len(wisps) - 1
    across, down = x * float32(len(wisps)), y * float32(len(wisps))
    col, row = np.floor(across), np.floor(down)
    s, t, left, above = across - col, down - row, int(col) & last, int(row) & last
    one = other = float32(0)
    for at, weight in ((above, float32(1) - t), ((above + 1) & last, t)):
        one += weight * (wisps[at, left, 0] + s * (wisps[at, (left + 1) & last, 0] - wisps[at, left, 0]))
        other += weight * (wisps[at, left, 1] + s * (wisps[at, (left + 1) & last, 1] - wisps[at, left, 1]))
    return one, other


@kernel
def swarm(
    ids: U32, u: F32, y: F32, width: F32, light: F32, counts: I64, first: int, discs: F32, bands: F32, wisps: F32
) -> F32:
    """For each speck: u, y, red, green, blue and dust. `light` is a body's colour and youth, which its specks vary.

    Specks count from `first`. Speck 0 is at the body's own place, and each other is the same however many there are.
    `bands` has, for each band of y, the girth h and the integral of 1/h², which with u maps the skin without shear.
    """
    f = float32
    specks, home = np.zeros((counts.sum(), 6), f), homes(u, y, discs)
    tiles_down = np.rint(_WISP_TILES * bands[-1, 1]) / bands[-1, 1]
    at = 0
    for i in range(ids.size):
        key, young, total = int(ids[i]) * 1_000_003, light[i, 3], light[i, 0] + light[i, 1] + light[i, 2]
        band = int(y[i] * (len(bands) - 1))
        girth, band_y = bands[band, 0], f(band / (len(bands) - 1))
        for k in range(first, first + counts[i]):
            du = dy = held = arm = dust = knot = f(0)
            if k:
                du, dy = _scatter(key, k)
                du, dy = du * width[i], dy * width[i]
                if home[i] >= 0:
                    disc = discs[home[i]]
                    own_x, own_y = _way(disc[U], u[i]) * girth, _way(disc[Y], y[i]) / girth
                    du, dy, held, arm, dust, knot = _in_disc(own_x, own_y, du, dy, young, disc, wisps)
                if held < 1:  # free gas is drawn into wisps
                    down = bands[band, 1] + ((y[i] - band_y) / girth + dy) / girth
                    one, other = _wisp(wisps, (u[i] + du / girth) * f(_WISP_TILES), down * f(tiles_down))
                    slide = f(_WISP) * girth * young * (f(1) - held)
                    du, dy = du + one * slide, dy + other * slide
            specks[at, 0], specks[at, 1], specks[at, 5] = u[i] + du / girth, y[i] + dy * girth, dust * total
            for c in range(3):
                specks[at, 2 + c] = light[i, c] + total * (arm * f(_ARM_LIGHT[c]) + knot * f(_KNOT_LIGHT[c]))
            at += 1
    return specks


@kernel
def _in_disc(
    x: float32, y: float32, dx: float32, dy: float32, young: float32, disc: F32, wisps: F32
) -> tuple[float32, float32, float32, float32, float32, float32]:
    """For a speck at (dx, dy) from a body at (x, y) from the disc's middle: its new offset from that body,
    how firmly the disc holds it, and its part in an arm, a dust lane and a glowing knot."""
    f = float32
    size, sense, winding = disc[SIZE], disc[SENSE], disc[WINDING]
    px, py = (x + dx) / size, (y + dy) / size
    r, own_r = np.sqrt(px * px + py * py), np.sqrt(x * x + y * y) / size
    held = min(f(1), max(f(0), (f(_REACH) - r) * f(0.8)))
    strength = held * min(f(1), r * r * f(12))
    angle = sense * np.arctan2(py, px) - winding * held * (r - own_r) / (r + own_r + f(0.3))
    r *= f(1) - (f(_BULGE) - f(0.3) * young) * held / (f(1) + f(2.5) * r * r)
    wound, turned = winding * np.log(r + f(0.1)), angle - disc[PHASE]
    unwound = turned + f(0.45) * wound  # so that the noise trails too
    one, other = _wisp(wisps, f(0.22) * r * np.cos(unwound) + winding, f(0.22) * r * np.sin(unwound))
    phase = f(2) * (turned + wound) + f(0.38) * one
    across, along = np.sin(phase), np.cos(phase)
    angle += strength * (f(0.05) * one - f(_CROWDING) * (f(0.45) + f(0.55) * young) * across)
    r *= size * (f(1) + f(0.03) * strength * other)
    arm = disc[STARRY] * young * strength * max(f(0), along) ** 2
    lane = max(f(0), f(0.45) * along - f(0.89) * across) ** 6 + f(0.25) * max(f(0), -other - f(0.3))
    dust = young * strength * lane * max(f(0), f(1) - f(0.6) * other)
    knot = arm * max(f(0), other - f(0.7))
    return r * np.cos(angle) - x, sense * r * np.sin(angle) - y, held, arm, dust, knot
