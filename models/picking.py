"""Which well a tap means. Reaches are in pixels at UI scale 1."""

import numpy as np

from models.arrays import Array
from models.surfaces import short_way

REACH, DARK_REACH = 90.0, 60.0
TAP = 8.0  # a press let go within this of where it began is a tap, not a drag
MASS_PULL = 0.12  # for each doubling of mass
STELLAR_HANDICAP = 1.6  # so that a tap in a galaxy finds its central well
DARK_HANDICAP = 1.25  # so that a drawn well wins a near tie
_LEAST_FLAT_REACH, _FLAT_REACH_SHARE = 3.0, 0.1  # cells, and of the field's side


def scores(distance: Array, mass: Array, stellar: Array, dark: Array) -> Array:
    """The lowest wins. A well out of reach scores infinity."""
    score = distance / (1 + MASS_PULL * np.log2(1 + mass))
    score *= np.where(stellar, STELLAR_HANDICAP, 1) * np.where(dark, DARK_HANDICAP, 1)
    return np.where(distance <= np.where(dark, DARK_REACH, REACH), score, np.inf)


def pick(distance: Array, visible: Array, mass: Array, stellar: Array, dark: Array) -> int | None:
    """The index of the well that a tap at these distances selects on the torus."""
    return _lowest(np.where(visible, scores(distance, mass, stellar, dark), np.inf))


def flat_reach(side: int) -> float:
    return max(_LEAST_FLAT_REACH, side * _FLAT_REACH_SHARE)


def pick_flat(u: Array, y: Array, row: float, col: float, side: int) -> int | None:
    """The index of the nearest well within reach of a place on the flat field, which wraps."""
    distance = side * np.hypot(short_way(u - col / side), short_way(y - row / side))
    return _lowest(np.where(distance <= flat_reach(side), distance, np.inf))


def _lowest(score: Array) -> int | None:
    return int(score.argmin()) if np.isfinite(score).any() else None
