"""Wells and their children. Masses are shares of the matter sent out."""

import math

import numpy as np

from models.arrays import F64, Bools
from models.levels import MAX_LEVEL, MAX_SPIN, Regime
from models.steady import steady

MOST_WELLS = 1500  # simulated; past it, each stands for law ÷ simulated
ASCENDANT_SHARE = 1.15e-3  # the Ascendant Mass
GREATEST_RISE = math.log2(8.1)
FEEDING_REACH, MERGING_REACH = 0.006, 0.0022  # where the skin's area is 1
GALACTIC_SHARE, STELLAR_SHARE = 4e-5, 6e-6  # their first masses
STELLAR_WELLS_PER_MATTER = 9000  # of it that dies as supernovas
_MOST_PROTO_WELLS = 16
_PROTO_SHARE, _POOREST = 8.5e-4, 0.8
_KEPT_AT_LEVEL_0 = 0.6
_COLLAPSE_SHARE = 5e-4
_APPETITE = 0.13
_HUNGRY_SHARE = 4e-5  # a lighter well feeds more slowly
_ORBIT = 2.75  # an orbit's angular momentum over M₁M₂; equal wells with no spin then merge to the known 0.69
_DEPTH_STEP = 2.0**-20


def progeny(level: int) -> int:
    """The wells that a universe of this level may hold."""
    return round(float(steady(1213 ** (level / 28))))


def proto_wells(regime: Regime, law: int) -> int:
    """A third of the law, or all of it where no other kind can form."""
    return min(_MOST_PROTO_WELLS, law if regime == Regime.LIGHT else -(-law // 3))


def proto_mass(depth: float, richness: F64) -> F64:
    """What each Proto Well takes at the big bang, from the data round its node against the mean, richest first.

    They take less in the shallowest universes, so that a careless genesis there can fail.
    """
    kept = min(1, _KEPT_AT_LEVEL_0 + depth / 30)
    return (
        kept * _PROTO_SHARE * np.sqrt(np.maximum(richness - _POOREST, 0.1)) / np.square(np.arange(1, len(richness) + 1))
    )


def collapse(share: F64) -> Bools:
    """Which galaxies are heavy enough to form a well, if they have none."""
    return share >= _COLLAPSE_SHARE


def appetite(share: F64) -> F64:
    """The part of the matter in its reach that each well takes in an e-fold."""
    return _APPETITE * np.minimum(1, share / _HUNGRY_SHARE)


def ascendant(share: F64) -> Bools:
    return share >= ASCENDANT_SHARE


def merged_spin(mass: F64, spin: F64, other_mass: F64, other_spin: F64, orbit: F64) -> F64:
    """The spin vectors of pairs once merged. `orbit` is each orbit's axis, shorter than 1 for a ragged one."""
    total = (mass + other_mass)[:, None]
    one, other = mass[:, None] / total, other_mass[:, None] / total
    merged = one * one * spin + other * other * other_spin + _ORBIT * one * other * orbit
    return merged * (MAX_SPIN / np.maximum(length(merged), MAX_SPIN))[:, None]


def child_depth(depth: float, share: F64) -> F64:
    """Below 0, a well is too small to seed."""
    rise = steady(np.log2(np.maximum(share / ASCENDANT_SHARE, _DEPTH_STEP)))
    rise = np.floor(np.minimum(rise, GREATEST_RISE) / _DEPTH_STEP) * _DEPTH_STEP
    return np.where(share > 0, np.minimum(depth + rise, MAX_LEVEL), -1.0)


def length(vectors: F64) -> F64:
    x, y, z = vectors.T
    return np.sqrt(x * x + y * y + z * z)
