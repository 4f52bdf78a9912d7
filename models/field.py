"""What a field starts from: its grain, and a child's first painting."""

import numpy as np

from models.arrays import F64, U8, U32
from models.colour import pack, unpack
from models.kernels.chance import chances

_GRAIN_OCTAVES = ((6, 0.7), (14, 0.3))  # knots across the field, and weight
_EMBERS = 7  # discs in a child's first field
_EMBER_RADII = (0.006, 0.03)  # shares of the side


def grain(key: int, side: int) -> U8:
    """Smooth noise that wraps both ways, and is the same picture at every side."""
    noise = sum(weight * _value_noise(key + knots, knots, side) for knots, weight in _GRAIN_OCTAVES)
    return np.rint(255 * np.clip(0.5 + 1.4 * (noise - 0.5), 0, 1)).astype(np.uint8)


def first_painting(key: int, side: int, colour: int) -> U32:
    """A scatter of discs in shades of the well's colour."""
    painted = np.zeros((side, side), np.uint32)
    places = (np.arange(side) + 0.5) / side
    for y, u, size, *tint in chances(key, 6 * _EMBERS).reshape(_EMBERS, 6):
        shade = pack(0.75 * unpack(colour) + 0.45 * np.array(tint))
        radius = _EMBER_RADII[0] + size * size * (_EMBER_RADII[1] - _EMBER_RADII[0])
        y = 0.12 + 0.76 * y  # clear of the sphere's poles
        across = np.abs(places - u)
        painted[np.square(places - y)[:, None] + np.square(np.minimum(across, 1 - across)) < radius * radius] = shade
        painted[int(y * side), int(u * side)] = shade
    return painted


def resized(painted: U32, side: int) -> U32:
    """The same picture on a field of another side. In shrinking, a cell is painted if any under it was."""
    if side >= len(painted):
        return painted.repeat(side // len(painted), axis=0).repeat(side // len(painted), axis=1)
    return painted.reshape(side, -1, side, len(painted) // side).max(axis=(1, 3))


def recentred(painted: U32, side: int) -> U32 | None:
    """The same cells in the middle of a field of another side, or None if they do not fit."""
    margin = abs(side - len(painted)) // 2
    if side >= len(painted):
        return np.pad(painted, margin)
    middle = painted[margin:-margin, margin:-margin].copy()
    return middle if np.count_nonzero(middle) == np.count_nonzero(painted) else None


def _value_noise(key: int, knots: int, side: int) -> F64:
    values = chances(key, knots * knots).reshape(knots, knots)
    places = (np.arange(side) + 0.5) * knots / side
    below = places.astype(np.intp)
    t = places - below
    ease = t * t * (3 - 2 * t)
    for _ in range(2):
        values = (values[below] * (1 - ease[:, None]) + values[(below + 1) % knots] * ease[:, None]).T
    return np.ascontiguousarray(values)
